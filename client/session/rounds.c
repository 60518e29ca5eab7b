#include "client/session/rounds.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "client/session/asking.h"
#include "client/session/departure.h"
#include "client/session/display.h"
#include "client/session/enrolment.h"
#include "client/session/entry.h"
#include "client/session/reviewing.h"
#include "client/words/language.h"
#include "client/words/results.h"
#include "client/words/tournament.h"

enum { RESULT_MS = 4000, TICK_MS = 1000 };

// `code` may be in the bulletin, which outlasts this.
static void visit(Session *session, const char *code, Goal goal) {
    Route *route = &session->route;
    enrolment_end_visit(session);
    snprintf(route->destination.room.text, sizeof route->destination.room.text, "%s", code);
    route->plan.goal = goal;
    route->plan.is_mine = goal == GOAL_JOIN;
    session->enrolment.is_visiting = true;
    display_waiting(session, phrase_of(_("Opening the game...")));
    entry_ask(session);
}

// It is sent again on each new connection, also for a seat that has moved to another device.
static void take_pairing(Session *session, const Paired *paired) {
    Enrolment *enrolment = &session->enrolment;
    if (!enrolment->is_playing || strcasecmp(paired->room, enrolment->paired_room.text) == 0)
        return;
    snprintf(enrolment->paired_room.text, sizeof enrolment->paired_room.text, "%s", paired->room);
    const ShownRoom *room = &session->model.room;
    if (room_is_seated(room) && strcasecmp(paired->room, room->state.room) == 0)
        return;
    display_catch_up(session);
    if (room_is_seated(room) && room_has_finished_game(room))
        session->news = phrase_of(_("The last game: %s"), phrase_result(room).text);
    session_tell(session, NOTICE_BELL, (Phrase){0});
    visit(session, paired->room, GOAL_JOIN);
}

static void take_standings(Session *session, const StandingsPage *standings, Arena *backing) {
    Enrolment *enrolment = &session->enrolment;
    Bulletin *bulletin = &enrolment->bulletin;
    bulletin_take_standings(bulletin, standings, backing, uv_now(session->loop));
    bool was_paused = session->model.room.is_paused;
    display_tournament(session);
    if (!was_paused)
        session_tell(session, NOTICE_INFO, phrase_pause(&session->model.room));
    if (enrolment->wish == REQUEST_RECLAIM && bulletin->place.standing)
        enrolment->wish = REQUEST_FOLLOW;
    enrolment_show(session);
}

static bool is_ours(const Session *session, const char *code) {
    return strcasecmp(code, session->enrolment.code.text) == 0;
}

bool rounds_take_event(Session *session, const Message *event, Arena *backing) {
    MessageType type = event->type;
    if (type == MESSAGE_PAIRED && is_ours(session, event->body.paired.tournament)) {
        take_pairing(session, &event->body.paired);
    } else if (type == MESSAGE_PLACE && is_ours(session, event->body.place.tournament)) {
        bulletin_take_place(&session->enrolment.bulletin, &event->body.place, backing);
    } else if (type == MESSAGE_STANDINGS && is_ours(session, event->body.standings.tournament)) {
        take_standings(session, &event->body.standings, backing);
    } else if (type == MESSAGE_CANCELLED && is_ours(session, event->body.cancelled.tournament)) {
        bulletin_clear(&session->enrolment.bulletin);
        departure_fail(session, phrase_of(_("The tournament has been deleted.")));
    } else {
        return false;
    }
    return true;
}

// A person has a moment to see how the pairing ended, and as long as they like to review it.
static uint64_t return_when_due(Session *session, uint64_t now) {
    Enrolment *enrolment = &session->enrolment;
    const TournamentRoom *pairing = session->model.room.state.tournament;
    if (session->model.scene != SCENE_ROOM || !pairing || !pairing->result) {
        enrolment->return_at = 0;
        return NEVER;
    }
    if (!enrolment->return_at)
        enrolment->return_at = now + (session->is_for_person ? RESULT_MS : 0);
    if (now < enrolment->return_at)
        return enrolment->return_at;
    enrolment_return(session);
    return NEVER;
}

uint64_t rounds_advance(Session *session, uint64_t now) {
    Enrolment *enrolment = &session->enrolment;
    if (enrolment->retry_at && enrolment->retry_at <= now)
        enrolment_greet(session);
    uint64_t next = return_when_due(session, now);
    if (session->model.scene == SCENE_REPORT && bulletin_is_ticking(&enrolment->bulletin)) {
        if (now >= enrolment->shown_at + TICK_MS)
            enrolment_show(session);
        next = earlier_of(next, enrolment->shown_at + TICK_MS);
    }
    return earlier_of(next, enrolment->retry_at ? enrolment->retry_at : NEVER);
}

// What the person asks for.

static void take_withdrawal(Session *session, const char *answer) {
    if (answer && !enrolment_send(session, (Request){.type = REQUEST_WITHDRAW}))
        session_complain(session, _("That has to wait until the connection is back."));
}

static void ask_to_withdraw(Session *session) {
    Phrase text = phrase_of(_("You will not be paired again. The points that you have won stay."));
    asking_open(session,
                (Prompt){PROMPT_YES_OR_NO, .title = _("Leave the tournament?"), .text = text,
                         .yes = _("leave the tournament")},
                take_withdrawal);
}

static void take_going_away(Session *session, const char *answer) {
    if (answer)
        departure_begin(session, LEAVE_KEEPING_SEAT);
}

// One q too many, after a review or a game, must not cost a round.
static void go_away(Session *session) {
    Phrase text = phrase_of(_("You stay in the tournament, but forfeit a game that starts while "
                              "you are away."));
    if (session->enrolment.is_playing && bulletin_has_us_in(&session->enrolment.bulletin))
        asking_open(session,
                    (Prompt){PROMPT_YES_OR_NO, .title = _("Go away for now?"), .text = text,
                             .yes = _("go away")},
                    take_going_away);
    else
        take_going_away(session, "");
}

static void open_page(Session *session, BulletinPage page) {
    session->enrolment.bulletin.page = page;
    enrolment_show(session);
}

void rounds_command(Session *session, ReportCommand command) {
    const Bulletin *bulletin = &session->enrolment.bulletin;
    const PairingReport *ours = bulletin->place.pairing;
    if (command == REPORT_NEXT_PAGE || command == REPORT_PREVIOUS_PAGE) {
        int page = bulletin->standings.page + (command == REPORT_NEXT_PAGE ? 1 : -1);
        enrolment_send(session, (Request){REQUEST_FOLLOW, .body.follow.page = page});
    } else if (command == REPORT_OWN_GAMES) {
        const char *id = session->route.credentials.player.text;
        enrolment_send(session, (Request){REQUEST_PAIRINGS, .body.pairings.player = id});
    } else if (command == REPORT_PLAY) {
        session->enrolment.is_playing = true;
        if (ours && ours->room)
            visit(session, ours->room, GOAL_JOIN);
    } else if (command == REPORT_ENTER) {
        enrolment_enter(session);
    } else if (command == REPORT_WITHDRAW) {
        ask_to_withdraw(session);
    } else if (command == REPORT_ROUND) {
        open_page(session, BULLETIN_ROUND);
    } else if (bulletin->page != BULLETIN_STANDINGS) {
        open_page(session, BULLETIN_STANDINGS);
    } else {
        go_away(session);
    }
}

void rounds_open_row(Session *session, int row) {
    const PairingReport *pairing = bulletin_pairing_at(&session->enrolment.bulletin, row);
    const char *id = session->route.credentials.player.text;
    bool is_x = strcmp(pairing->x, id) == 0, is_o = pairing->o && strcmp(pairing->o, id) == 0;
    if (pairing->room && !pairing->result) {
        visit(session, pairing->room,
              (is_x || is_o) && session->enrolment.is_playing ? GOAL_JOIN : GOAL_WATCH);
    } else if (pairing->room && *pairing->games) {
        session->model.room.seat = is_x ? SEAT_X : is_o ? SEAT_O : SEAT_SPECTATOR;
        reviewing_fetch(session, pairing->room, (int)strlen(pairing->games));
    } else {
        session_complain(session, _("No game was played there."));
    }
}
