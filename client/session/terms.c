// Offering to play again on another board or clock.
#include "client/session/asking.h"
#include "client/session/session.h"
#include "client/words/language.h"
#include "client/words/menu.h"
#include "client/words/names.h"

// Only between people who are apart, on a server that lasts.
static bool may_be_slow(const Session *session) {
    return session->route.venue == VENUE_REMOTE && !room_is_solitary(&session->model.room);
}

static void take_pace(Session *session, const char *answer) {
    if (!answer)
        return;
    int index = prompt_choice_of(&session->model.prompt, answer);
    bool is_slow = index >= CLOCK_CHOICE_COUNT;
    bool is_timed = !is_slow && CLOCK_CHOICES[index].clock.initial_ms;
    session_offer_terms(session, session->offered_rules,
                        is_timed ? &CLOCK_CHOICES[index].clock : NULL,
                        is_slow ? DAYS_CHOICES[index - CLOCK_CHOICE_COUNT] : 0);
}

static void take_board(Session *session, const char *answer) {
    if (!answer)
        return;
    const ShownRoom *room = &session->model.room;
    Rules chosen = menu_board(prompt_choice_of(&session->model.prompt, answer), room->state.rated);
    session->offered_rules = chosen.kind ? chosen : room->board.rules;
    Prompt prompt = {PROMPT_CHOICE, .title = _("Which clock?")};
    for (int i = 0; i < CLOCK_CHOICE_COUNT; i++)
        prompt_add_choice(&prompt, phrase_of("%s", _(CLOCK_CHOICES[i].label)));
    for (int i = 0; i < DAYS_CHOICE_COUNT && may_be_slow(session); i++)
        prompt_add_choice(&prompt, phrase_days(DAYS_CHOICES[i]));
    asking_open(session, prompt, take_pace);
}

void session_choose_terms(Session *session) {
    const ShownRoom *room = &session->model.room;
    if (!session_begin_in(session, SCENE_ROOM))
        return;
    if (!room->may_change_terms) {
        session_complain(session, room->state.status == STATUS_OVER
                                      ? _("That cannot be done now.")
                                      : _("The game is not over yet."));
        return;
    }
    Prompt prompt = {PROMPT_CHOICE, .title = _("Which board?"),
                     .text = phrase_of(_("You go on in this room, and keep the score."))};
    for (int i = 0; menu_board(i, room->state.rated).kind; i++)
        prompt_add_choice(&prompt, phrase_rules_title(menu_board(i, room->state.rated)));
    prompt_add_choice(&prompt, phrase_of(_("The same board")));
    asking_open(session, prompt, take_board);
}
