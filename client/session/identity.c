#include "client/session/identity.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "client/session/asking.h"
#include "client/session/departure.h"
#include "client/words/language.h"
#include "client/words/people.h"
#include "client/words/refusals.h"
#include "common/reason.h"

static LinkText server_of(const Session *session) {
    return address_text(&session->route.destination.address);
}

static void start_over(Session *session, Plan plan, Phrase news) {
    session->next_plan = plan;
    session->news = news;
    departure_begin(session, LEAVE_KEEPING_SEAT);
}

// The seats that are kept for that server were the last player's.
static void replace_player(Session *session, const char *key, Phrase news) {
    const Address *server = &session->route.destination.address;
    bool had_player = *credentials_peek(server).player.text;
    if (!credentials_replace_key(server, key)) {
        departure_fail(session, phrase_of(_("Cannot save who you are: %s."), system_reason(errno)));
        return;
    }
    if (had_player)
        seats_forget_all_at(server);
    session->model.settings.server = *server;
    start_over(session, (Plan){.goal = GOAL_ME, .takes_profile_name = *key}, news);
}

static Phrase warn_of_replacing(const Session *session, const Credentials *present) {
    return phrase_of(_("This terminal is %s at %s. That player's games and ratings can then be "
                       "reached only by their private link, so save it first."),
                     phrase_tagged_name(session->model.settings.name, present->player.text).text,
                     server_of(session).text);
}

// By a private link.

static void take_link(Session *session, const char *answer) {
    if (!answer || !*answer)
        return;
    Plan plan = {.goal = GOAL_ME};
    snprintf(plan.target, sizeof plan.target, "%s", answer);
    if (player_link_parse(plan.target, &(Destination){0})) {
        start_over(session, plan, (Phrase){0});
        return;
    }
    session_tell(session, NOTICE_PROBLEM, phrase_bad_player_link());
    identity_ask_for_link(session);
}

void identity_ask_for_link(Session *session) {
    Prompt prompt = {PROMPT_TEXT, .title = _("Private link"),
                     .text = phrase_of(_("Paste the private link that your other device shows."))};
    asking_open(session, prompt, take_link);
}

static void take_adoption(Session *session, const char *answer) {
    if (answer)
        replace_player(session, session->route.destination.key,
                       phrase_of(_("This terminal now plays as the link's player.")));
    else
        start_over(session, (Plan){.goal = GOAL_ME}, phrase_of(_("Nothing was changed.")));
}

void identity_adopt(Session *session) {
    const Destination *destination = &session->route.destination;
    Credentials present = credentials_peek(&destination->address);
    if (*destination->password)
        credentials_set_password(&destination->address, destination->password);
    if (strcasecmp(present.key, destination->key) == 0) {
        session->model.settings.server = destination->address;
        start_over(session, (Plan){.goal = GOAL_ME}, phrase_of(_("That link is your own.")));
    } else if (*present.player.text) {
        asking_open(session,
                    (Prompt){PROMPT_YES_OR_NO, .title = _("Replace the player here?"),
                             .text = warn_of_replacing(session, &present), .yes = _("replace")},
                    take_adoption);
    } else {
        take_adoption(session, "");
    }
}

// Afresh.

static void take_new_name(Session *session, const char *answer) {
    if (!answer || !*answer)
        return;
    if (!settings_set_name(&session->model.settings, answer)) {
        session_tell(session, NOTICE_PROBLEM, phrase_bad_name());
        identity_ask_to_start_anew(session);
        return;
    }
    local_games_set_aside();
    replace_player(session, "", phrase_of(_("You are someone new here.")));
}

void identity_ask_to_start_anew(Session *session) {
    Prompt prompt = {PROMPT_TEXT, .title = _("Start as someone new"),
                     .text = warn_of_replacing(session, &session->route.credentials)};
    phrase_add(&prompt.text, _("To go on, type the new player's name."));
    asking_open(session, prompt, take_new_name);
}

// Being forgotten.

static void take_forgetting(Session *session, const char *answer) {
    if (answer && !exchange_ask(&session->exchange, (Request){.type = REQUEST_FORGET}))
        session_complain(session, _("That has to wait until the connection is back."));
}

void identity_ask_to_forget(Session *session) {
    Phrase text = phrase_of(_("The server at %s deletes your player and ratings, gives up your "
                              "seats, and takes your name off your games. This cannot be undone."),
                            server_of(session).text);
    asking_open(session,
                (Prompt){PROMPT_YES_OR_NO, .title = _("Be forgotten?"), .text = text,
                         .yes = _("forget me")},
                take_forgetting);
}

void identity_take_forgetting(Session *session) {
    replace_player(session, "", phrase_of(_("The server has forgotten you.")));
}
