#include "client/session/departure.h"

#include <stdio.h>
#include <stdlib.h>

#include "client/session/asking.h"
#include "client/session/display.h"
#include "client/words/language.h"
#include "client/words/results.h"
#include "client/words/standing.h"

enum {
    GOODBYE_MS = 20000, // time to notice a dead connection, and to make another
    HURRIED_GOODBYE_MS = 1000,
};

static void on_server_stopped(void *owner) {
    Session *session = owner;
    session->phase = PHASE_STOPPED;
    alarm_ring_soon(&session->alarm);
}

static void clear_scenes(Session *session) {
    Model *model = &session->model;
    if (session->census)
        model->seats = census_finish(session->census);
    session->census = NULL;
    free((KeptSeat *)model->seats.items);
    model->seats = (KeptSeats){0};
    model->rooms = (RoomPage){0};
    model->tournaments = (TournamentPage){0};
    bulletin_clear(&session->enrolment.bulletin);
    session->enrolment = (Enrolment){0};
    listing_clear(&session->listing);
    dossier_close(&session->dossier);
    report_clear(&model->report);
    asking_drop(session);
    coach_clear(&session->coach);
    display_clear_room(session);
    display_waiting(session, phrase_of(_("Leaving...")));
}

// The server may have given us the seat, although its answer never came.
static void keep_unheard_seat(Route *route, const ShownRoom *room) {
    if (!route->is_new_token_out || !*route->destination.room.text)
        return;
    snprintf(route->destination.token, sizeof route->destination.token, "%s", route->new_token);
    if (route_find_file(route))
        route_save_seat(route, room);
}

static void tell_of_tournament(const Session *session) {
    const Enrolment *enrolment = &session->enrolment;
    if (enrolment->is_playing && bulletin_has_us_in(&enrolment->bulletin))
        session_tell(
            session, NOTICE_SUMMARY,
            phrase_of(
                _("You have not withdrawn from the tournament. To come back, run: gato join %s"),
                route_tournament_link(&session->route, enrolment->code).text));
}

static void stop(Session *session) {
    LocalServer *server = session->server;
    tell_of_tournament(session);
    keep_unheard_seat(&session->route, &session->model.room);
    session->phase = server ? PHASE_STOPPING : PHASE_STOPPED;
    session->server = NULL;
    exchange_close(&session->exchange);
    clear_scenes(session);
    if (server)
        local_server_stop(server, on_server_stopped);
}

static void tell_score(const Session *session) {
    const State *state = &session->model.room.state;
    if (!state->players || !state->players->x || !state->players->o || state->tournament ||
        (state->game == 1 && room_waits_for_days(&session->model.room)))
        return;
    session_tell(session, NOTICE_SUMMARY, phrase_score(state));
    session_tell(session, NOTICE_SUMMARY, phrase_overall(state));
}

static void tell_of_kept_seat(const Session *session) {
    const ShownRoom *room = &session->model.room;
    if (!session->route.file.is_held || room->is_gone || room->state.tournament)
        return;
    bool has_menu = session->options->plan.goal == GOAL_MENU;
    session_tell(session, NOTICE_SUMMARY, phrase_keeping(room));
    session_tell(session, NOTICE_SUMMARY,
                 has_menu
                     ? phrase_of(_("Your seat is kept. To go on, choose Your games in the menu."))
                     : phrase_of(_("Your seat is kept. To go on with the game, run: gato resume")));
}

// Whether there may be another game in this seat, and somebody to play it with.
static bool has_future(const Session *session) {
    const ShownRoom *room = &session->model.room;
    return room_is_seated(room) && !room_is_solitary(room) && !room_is_deserted(room) &&
           (room->state.status == STATUS_WAITING || !session->server);
}

void departure_without_goodbye(Session *session) {
    tell_score(session);
    if (room_has_stake(&session->model.room) || has_future(session))
        tell_of_kept_seat(session);
    stop(session);
}

void departure_fail(Session *session, Phrase why) {
    if (session->phase == PHASE_ACTIVE) {
        session->model.failure = why;
        session_tell(session, NOTICE_FAILURE, why);
    }
    departure_without_goodbye(session);
}

void departure_forget_room(Session *session) {
    session->model.room.is_gone = true;
    seat_file_forget(&session->route.file);
}

// If the server has not heard us leave, it may yet start a game with us in it.
static void finish_leaving(Session *session, bool is_heard) {
    const ShownRoom *room = &session->model.room;
    bool may_start = room->state.status == STATUS_WAITING || room_our_offer(room) == OFFER_REMATCH;
    if (is_heard || !may_start || session->server)
        seat_file_forget(&session->route.file);
    else
        tell_of_kept_seat(session);
    stop(session);
}

static void await_goodbye(Session *session, Phase phase, Request request) {
    session->phase = phase;
    session->goodbye = request;
    session->goodbye_until = uv_now(session->loop) + GOODBYE_MS;
    exchange_settle(&session->exchange);
    exchange_ask(&session->exchange, request);
}

static void say_goodbye(Session *session) {
    const ShownRoom *room = &session->model.room;
    if (!room_is_seated(room) || room_has_stake(room) || room_waits_for_days(room) ||
        room->is_gone) {
        departure_without_goodbye(session);
        return;
    }
    tell_score(session);
    if (!session->exchange.is_ready) {
        finish_leaving(session, false);
        return;
    }
    coach_clear(&session->coach);
    display_waiting(session, phrase_of(_("Leaving...")));
    await_goodbye(session, PHASE_LEAVING,
                  (Request){REQUEST_LEAVE, .body.leave.unless_playing = !room_is_mid_game(room)});
}

void departure_begin(Session *session, Leaving how) {
    const ShownRoom *room = &session->model.room;
    if (session->phase != PHASE_ACTIVE)
        return;
    asking_drop(session);
    display_catch_up(session);
    bool resigns = how == LEAVE_FOR_GOOD && room_has_stake(room);
    if (resigns && session->exchange.is_ready && room->state.tournament)
        await_goodbye(session, PHASE_LEAVING, (Request){.type = REQUEST_LEAVE});
    else if (resigns && session->exchange.is_ready) // first, to hear the result and the score
        await_goodbye(session, PHASE_RESIGNING,
                      (Request){REQUEST_RESIGN, .body.resign.game = room->state.game});
    else if (how == LEAVE_INTERRUPTED && has_future(session))
        departure_without_goodbye(session);
    else if (resigns)
        departure_continue(session, false);
    else
        say_goodbye(session);
}

void departure_continue(Session *session, bool is_answered) {
    if (session->phase == PHASE_LEAVING) {
        finish_leaving(session, is_answered);
        return;
    }
    if (!is_answered && room_has_stake(&session->model.room))
        session_tell(session, NOTICE_SUMMARY,
                     phrase_of(_("The server has not confirmed that you resigned.")));
    say_goodbye(session);
}

void departure_hurry(Session *session) {
    session->goodbye_until =
        earlier_of(session->goodbye_until, uv_now(session->loop) + HURRIED_GOODBYE_MS);
}

void departure_rejoin(Session *session) {
    JoinRequest join = {.token = session->route.destination.token, .unless_moved = true};
    exchange_ask(&session->exchange, (Request){REQUEST_JOIN, .body.join = join});
}

static void turn_back(Session *session) {
    if (!session->notifier.events) { // nobody is left to play, but the seat stays for gato resume
        stop(session);
        return;
    }
    session->phase = PHASE_ACTIVE;
    session->next_plan.goal = GOAL_MENU;
    session->model.scene = SCENE_ROOM;
    exchange_settle(&session->exchange);
    display_catch_up(session);
    session_complain(session, _(cause_sentence(CAUSE_GAME_RUNNING)));
}

void departure_take_reply(Session *session, const Message *reply) {
    Refusal refusal = reply->type == MESSAGE_ERROR ? reply->body.error : (Refusal){0};
    if (refusal.code == ERROR_NO_SUCH_ROOM || refusal.code == ERROR_BAD_TOKEN ||
        refusal.code == ERROR_NOT_SEATED || refusal.cause == CAUSE_SEAT_MOVED)
        departure_forget_room(session);
    if (reply->type == MESSAGE_JOINED)
        exchange_ask(&session->exchange, session->goodbye);
    else if (refusal.cause == CAUSE_GAME_RUNNING && session->phase == PHASE_LEAVING)
        turn_back(session);
    else if (reply->type == MESSAGE_ERROR)
        departure_continue(session, session->model.room.is_gone);
    else if (session->phase == PHASE_LEAVING) // a resignation waits for its state
        departure_continue(session, true);
}
