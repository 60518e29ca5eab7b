#include "client/line/commands.h"
#include "client/line/telling.h"
#include "client/words/language.h"
#include "client/words/names.h"
#include "client/words/people.h"
#include "client/words/refusals.h"
#include "client/words/standing.h"

#define SAY_WORDS N_("say chat")
#define RESIGN_WORDS N_("resign")
#define REVIEW_WORDS N_("review r")
#define SEAT_WORDS N_("seat")
#define TERMS_WORDS N_("change")
#define HARDER_WORDS N_("harder")
#define EASIER_WORDS N_("easier")
#define MUTE_WORDS N_("mute unmute")

// Asking.

static bool asks_to_play_again(const ShownRoom *room) {
    return room_allows(room, ACTION_REMATCH) || room_allows(room, ACTION_ACCEPT);
}

// An answer that is on its way to one question must not land on the next.
static void follow_question(View *view) {
    RoomState *state = &view->room;
    if (state->unanswered.asked && state->unanswered.asked != ASKED_OWN_OFFER &&
        question_has_changed(state->unanswered, room_question(&view->model->room)))
        state->answerable_at = uv_now(view->loop) + READING_MS;
    state->unanswered = (RoomQuestion){0};
}

static bool is_asking_to_quit(const View *view) {
    const ShownRoom *room = &view->model->room;
    return room_has_stake(room) && view->room.quitting_game == room->state.game;
}

static Phrase prompt_after_game(View *view) {
    const Model *model = view->model;
    if (model->room.state.tournament) // what comes next comes by itself
        return console_is_interactive(view->console) && asks_to_play_again(&model->room)
                   ? phrase_of(_("Type y to start the next game sooner:"))
                   : (Phrase){0};
    if (model->room.may_change_terms && console_is_interactive(view->console))
        return phrase_of(_("Play again? (y/n, r to review, or change for another board)"));
    if (asks_to_play_again(&model->room))
        return phrase_of(_("Play again? (y/n, or r to review)"));
    if (!room_is_deserted(&model->room))
        return (Phrase){0};
    if (console_is_interactive(view->console) ||
        (room_is_seated(&model->room) && !view->room.wants_rematch))
        return phrase_of(_("Type r to review the game, or q to leave:"));
    session_leave(view->session, LEAVE_KEEPING_SEAT);
    return (Phrase){0};
}

static Phrase prompt_in_game(View *view) {
    const Model *model = view->model;
    Mark turn = model->room.board.turn;
    if (room_is_our_turn(&model->room)) {
        view->room.is_waiting_for_turn = false;
        if (model->room.seat == SEAT_BOTH)
            return phrase_of(_("%s, your move:"),
                             phrase_side(model->room.state.players, turn).text);
        return room_allows(&model->room, ACTION_ACCEPT)
                   ? phrase_of(_("Your move (%s), or answer the offer (y/n):"), phrase_mark(turn))
                   : phrase_of(_("Your move (%s):"), phrase_mark(turn));
    }
    if (view->room.is_waiting_for_turn)
        return (Phrase){0};
    if (room_allows(&model->room, ACTION_ACCEPT))
        return phrase_of(_("Accept the offer? (y/n)"));
    if (room_allows(&view->model->room, ACTION_CLAIM))
        return phrase_of(_("Claim the win? (y/n)"));
    return (Phrase){0};
}

Phrase line_room_prompt(View *view) {
    const Model *model = view->model;
    bool is_interactive = console_is_interactive(view->console);
    follow_question(view);
    if (is_asking_to_quit(view))
        return phrase_of(_("Resign (r), keep your seat for later (k), or go on playing (Enter)?"));
    view->room.quitting_game = 0;
    if (session_is_busy(view->session))
        return phrase_of("%s", is_interactive && model->room.is_in_doubt ? ">" : "");
    Phrase prompt =
        model->room.state.status == STATUS_OVER ? prompt_after_game(view) : prompt_in_game(view);
    if (*prompt.text)
        view->room.unanswered = room_question(&model->room);
    return *prompt.text || !is_interactive || model->scene != SCENE_ROOM ? prompt : phrase_of(">");
}

// Answering.

static const char *const ACTION_WORDS[ACTION_COUNT] = {
    [ACTION_REMATCH] = N_("again rematch"),  [ACTION_DRAW] = N_("draw"),
    [ACTION_TAKEBACK] = N_("takeback undo"), [ACTION_ACCEPT] = N_("accept"),
    [ACTION_DECLINE] = N_("decline"),        [ACTION_CLAIM] = N_("claim"),
    [ACTION_RESIGN] = RESIGN_WORDS,          [ACTION_HINT] = N_("hint h"),
};

static const struct {
    const char *words, *meaning;
    void (*show)(View *view);
} QUERIES[] = {
    {N_("board"), N_("show the board again"), tell_board},
    {N_("status score clock"), N_("show the score, the clocks and the connection"), tell_status},
    {N_("rules"), N_("tell the rules"), tell_rules},
    {N_("link"), N_("show the room's link"), tell_link},
};

static void show_help(View *view) {
    Console *console = view->console;
    bool is_seated = room_is_seated(&view->model->room);
    if (is_seated)
        console_say(console, phrase_move_forms(&view->model->room.board));
    console_say(console, phrase_of(_("Commands:")));
    for (int action = 0; action < ACTION_COUNT && is_seated; action++)
        command_explain(console, ACTION_WORDS[action], "", phrase_action(action));
    if (is_seated)
        command_explain(console, TERMS_WORDS, "", _("play again on another board or clock"));
    if (room_is_solitary(&view->model->room) && view->model->room.seat != SEAT_BOTH) {
        command_explain(console, HARDER_WORDS, "", _("after a win, play again one step up"));
        command_explain(console, EASIER_WORDS, "", _("after a loss, play again one step down"));
    }
    command_explain(console, REVIEW_WORDS, "", _("review the game"));
    if (is_seated)
        command_explain(console, SEAT_WORDS, "", _("move your seat to another device"));
    command_explain(console, SAY_WORDS, _("TEXT"), _("chat with the room"));
    command_explain(console, MUTE_WORDS, "", _("hide someone's chat, or show it again"));
    for (int i = 0; i < COUNT_OF(QUERIES); i++)
        command_explain(console, QUERIES[i].words, "", _(QUERIES[i].meaning));
    command_explain_quit(console, _("leave the room"));
}

void line_room_quit(View *view) {
    const ShownRoom *room = &view->model->room;
    view->room.quitting_game = room_needs_farewell(room) ? room->state.game : 0;
    if (view->room.quitting_game)
        console_say(view->console, phrase_keeping(room));
    else if (view->is_exiting || !session_return_to_standings(view->session))
        session_leave(view->session, LEAVE_KEEPING_SEAT);
}

static void answer_quitting(View *view, const char *line) {
    if (command_is(line, RESIGN_WORDS) || command_is(line, "r"))
        session_leave(view->session, LEAVE_FOR_GOOD);
    else if (command_is(line, N_("keep k")) || command_is_quit(line))
        session_leave(view->session, LEAVE_KEEPING_SEAT);
    else if (*line && !command_is_no(line))
        return;
    view->room.quitting_game = 0;
}

// Only once: whoever answers again has been asked again.
static bool is_too_soon(View *view) {
    bool is_early =
        uv_now(view->loop) < view->room.answerable_at && room_question(&view->model->room).asked;
    view->room.answerable_at = 0;
    if (is_early)
        console_say(view->console,
                    phrase_of(_("The question has just changed, so that answer was not taken.")));
    return is_early;
}

static void act(View *view, Action action) {
    const ShownRoom *room = &view->model->room;
    if ((action == ACTION_ACCEPT || action == ACTION_DECLINE) && is_too_soon(view))
        return;
    view->room.wants_rematch |= (action == ACTION_REMATCH || action == ACTION_ACCEPT) &&
                                room_is_seated(room) && room->state.status == STATUS_OVER;
    if (action == ACTION_HINT && room_allows(room, action) && !board_is_numbered(&room->board))
        console_say(view->console, phrase_of(_("Looking for a hint...")));
    session_act(view->session, action);
}

static void answer_yes_or_no(View *view, bool is_yes) {
    const ShownRoom *room = &view->model->room;
    if (is_too_soon(view))
        return;
    if (room->state.status == STATUS_OVER) {
        if (is_yes)
            act(view, ACTION_REMATCH);
        else
            line_room_quit(view);
    } else if (room_question(room).asked != ASKED_CLAIM) {
        act(view, is_yes ? ACTION_ACCEPT : ACTION_DECLINE);
    } else if (is_yes) {
        act(view, ACTION_CLAIM);
    } else {
        view->room.is_waiting_for_turn = true;
    }
}

static bool take_command(View *view, const char *line) {
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (command_is(line, ACTION_WORDS[action])) {
            act(view, action);
            return true;
        }
    }
    for (int i = 0; i < COUNT_OF(QUERIES); i++) {
        if (command_is(line, QUERIES[i].words)) {
            QUERIES[i].show(view);
            return true;
        }
    }
    return false;
}

// For a script, a number in Ultimate still counts through all 81 cells, as it always has.
static void play_typed(View *view, const char *line) {
    const Board *board = &view->model->room.board;
    int place = command_number(line, 1, SMALL_BOARDS) - 1;
    if (!board->is_ultimate || !board->turn || place < 0 || !console_is_interactive(view->console))
        session_move_typed(view->session, line);
    else if (board_only_open_small(board) == ANY_BOARD)
        console_say(view->console, phrase_several_boards());
    else
        session_move(view->session, ultimate_cell(board_only_open_small(board), place));
}

// A script's next move is kept for its turn, so that an offer cannot swallow it.
static void take_move(View *view, const char *line) {
    const Model *model = view->model;
    if (model->room.state.status == STATUS_OVER && room_is_seated(&model->room)) {
        console_say(
            view->console,
            phrase_of("%s", asks_to_play_again(&model->room)
                                ? _("The game is over. Answer y or n, or type help.")
                                : _("The game is over. Type r to review it, or q to leave.")));
    } else if (!console_is_interactive(view->console) && !room_is_our_turn(&model->room)) {
        view->room.is_waiting_for_turn = true;
        console_unread(view->console, line);
    } else if (uv_now(view->loop) < view->room.movable_at) {
        console_say(view->console,
                    phrase_of(_("The question has just changed, so that answer was not taken.")));
    } else {
        play_typed(view, line);
    }
}

void line_room_answer(View *view, const char *line) {
    const char *chat = command_match(line, SAY_WORDS);
    follow_question(view);
    if (is_asking_to_quit(view))
        answer_quitting(view, line);
    else if (chat)
        session_chat(view->session, chat);
    else if (command_is(line, REVIEW_WORDS))
        session_review_open(view->session);
    else if (command_is(line, SEAT_WORDS))
        tell_seat_link(view);
    else if (command_is(line, TERMS_WORDS))
        session_choose_terms(view->session);
    else if (command_is(line, HARDER_WORDS) || command_is(line, EASIER_WORDS))
        session_step_level(view->session, command_is(line, HARDER_WORDS));
    else if (command_is(line, MUTE_WORDS))
        session_choose_muted(view->session);
    else if (command_is_help(line))
        show_help(view);
    else if (command_is_quit(line))
        line_room_quit(view);
    else if (command_is_yes(line) || command_is_no(line))
        answer_yes_or_no(view, command_is_yes(line));
    else if (*line && !take_command(view, line))
        take_move(view, line);
}
