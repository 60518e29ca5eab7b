#include "client/session/entry.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "client/session/browsing.h"
#include "client/session/departure.h"
#include "client/session/display.h"
#include "client/session/enrolment.h"
#include "client/session/release1.h"
#include "client/session/reviewing.h"
#include "client/session/roll_call.h"
#include "client/words/language.h"
#include "client/words/names.h"
#include "client/words/people.h"
#include "client/words/refusals.h"

enum { LIST_REFRESH_MS = 2000 };

// Asking.

static Request request_for_seat(const Route *route) {
    const Destination *destination = &route->destination;
    if (*destination->token)
        return (Request){REQUEST_JOIN, .body.join = {.token = destination->token,
                                                     .unless_moved = route->has_joined}};
    if (route->plan.is_mine)
        return (Request){REQUEST_JOIN, .body.join.mine = true};
    if (*destination->room.text)
        return (Request){REQUEST_JOIN, .body.join.new_token = route->new_token};
    return plan_request(&route->plan, route->new_token);
}

static bool check_strength(Session *session) {
    const Route *route = &session->route;
    const Plan *plan = &route->plan;
    if (plan_strength(plan) && !session->exchange.features.has_strengths) {
        departure_fail(session,
                       phrase_no_strengths(address_text(&route->destination.address).text));
        return false;
    }
    if (plan->goal == GOAL_PLAY && level_strength(plan->level) && !plan_strength(plan))
        session_tell(
            session, NOTICE_INFO,
            phrase_of(_("This board has only the four levels, so the computer plays at %s."),
                      phrase_level(level_named(plan->level)).text));
    return true;
}

static void ask_for_seat(Session *session) {
    Route *route = &session->route;
    const Features *features = &session->exchange.features;
    if (!*route->destination.room.text && !features->has_large_boards &&
        !release1_knows(route->plan.rules)) {
        departure_fail(session,
                       phrase_of(_("The server at %s is too old for %s. Choose another board."),
                                 address_text(&route->destination.address).text,
                                 phrase_rules_title(route->plan.rules).text));
        return;
    }
    if (!*route->destination.room.text && !features->has_players &&
        !plan_is_solitary(&route->plan) && (route->plan.is_rated || route->plan.days)) {
        departure_fail(session, phrase_no_players(address_text(&route->destination.address).text));
        return;
    }
    if (!*route->destination.room.text && !check_strength(session))
        return;
    route->is_new_token_out =
        features->has_fair_play && !*route->destination.token && !route->plan.is_mine;
    exchange_ask(&session->exchange, request_for_seat(route));
}

void entry_ask(Session *session) {
    Exchange *exchange = &session->exchange;
    const Route *route = &session->route;
    if (enrolment_is_open(session) && !session->enrolment.is_visiting)
        return;
    if (browsing_is_open(session))
        browsing_advance(session);
    else if (route->plan.goal == GOAL_LIST)
        exchange_ask(exchange,
                     listing_begin(&session->listing, exchange->features.has_tournaments));
    else if (route->plan.goal == GOAL_WATCH)
        exchange_ask(exchange, (Request){.type = REQUEST_WATCH});
    else if (route->plan.goal != GOAL_REPLAY)
        ask_for_seat(session);
    else if (session->model.scene != SCENE_REVIEW)
        exchange_ask(exchange,
                     (Request){REQUEST_REPLAY, .body.replay.game = route->destination.game});
}

// Being let in.

// A quick match that waited in one room may be paired in another.
static void take_seat(Session *session, const Joined *joined, Arena *backing) {
    Route *route = &session->route;
    Destination *destination = &route->destination;
    ShownRoom *room = &session->model.room;
    bool is_new_room = !route->has_joined || strcasecmp(joined->room, destination->room.text) != 0;
    if (is_new_room) {
        display_clear_room(session);
        session->model.scene = SCENE_WAITING;
        coach_clear(&session->coach);
        session->feed.is_from_start =
            joined->token && !route->plan.is_mine && (route->has_joined || !*destination->token);
    }
    snprintf(destination->room.text, sizeof destination->room.text, "%s", joined->room);
    if (joined->token)
        snprintf(destination->token, sizeof destination->token, "%s", joined->token);
    route->has_joined = true;
    route->is_new_token_out = false;
    room->seat = joined->seat;
    room->is_hosted = route->venue == VENUE_HOSTED;
    room->link = route_link(route, 0, NULL);
    session->exchange.is_granted = true;
    if (is_new_room && *destination->token && !enrolment_is_open(session) &&
        !((session->server || route_find_file(route)) &&
          (plan_is_solitary(&route->plan) || route_save_seat(route, room))))
        display_saving_failure(session);
    chat_hold_backlog(&session->chat, joined, backing);
}

static void take_page(Session *session, const RoomPage *page, Arena *backing) {
    exchange_settle(&session->exchange);
    Request more = listing_add(&session->listing, page, backing, &session->model.rooms);
    if (more.type) {
        exchange_ask(&session->exchange, more);
        return;
    }
    session->model.tournaments = session->listing.shown.tournaments;
    session->model.scene = SCENE_ROOMS;
    session->listing.refresh_at = uv_now(session->loop) + LIST_REFRESH_MS;
}

static void take_replay(Session *session, const Replay *replay) {
    exchange_settle(&session->exchange);
    Phrase problem = reviewing_open_replay(session, replay, session->route.destination.game);
    if (*problem.text)
        departure_fail(session, problem);
}

// Being turned away.

Phrase entry_word_refusal(const Session *session, const Refusal *refusal) {
    const Destination *destination = &session->route.destination;
    LinkText server = address_text(&destination->address);
    return phrase_refusal(refusal,
                          (RefusedSubject){server.text, destination->room.text, destination->game});
}

// A host stays on to watch, since leaving would stop the server under its own seat.
void entry_give_way(Session *session) {
    Route *route = &session->route;
    bool stays = route->venue == VENUE_HOSTED;
    if (enrolment_is_open(session)) {
        enrolment_return(session);
        session_complain(session, _("Your seat was taken over on another device."));
        return;
    }
    session_tell(session, stays ? NOTICE_INFO : NOTICE_SUMMARY,
                 phrase_of(_("Your seat was taken over on another device.")));
    if (!stays) {
        departure_forget_room(session);
        departure_without_goodbye(session);
        return;
    }
    route->plan.goal = GOAL_WATCH;
    route->destination.token[0] = '\0';
    session->model.room.seat = SEAT_SPECTATOR;
    session->model.room.may = 0;
    exchange_settle(&session->exchange);
    session_tell(
        session, NOTICE_INFO,
        phrase_of(_("This gato still hosts the game, so keep it open. You are watching.")));
    entry_ask(session);
}

// `games` are those of a room that is not open, newest first.
static void lead_to_past_games(Session *session, const GameList *games) {
    Route *route = &session->route;
    const char *code = route->destination.room.text;
    if (!games || games->games.count == 0 || route->venue != VENUE_REMOTE) {
        departure_fail(session,
                       entry_word_refusal(session, &(Refusal){.code = ERROR_NO_SUCH_ROOM}));
        return;
    }
    int last = games->games.items[0].game;
    if (!session->is_for_person) {
        departure_fail(session,
                       phrase_of(_("Room %s has closed. To see its last game, run: gato replay %s"),
                                 code, route_link(route, last, NULL).text));
        return;
    }
    session_tell(session, NOTICE_PROBLEM,
                 phrase_of(_("Room %s has closed. This is its last game."), code));
    route->plan.goal = GOAL_REPLAY;
    route->destination.game = last;
    entry_ask(session);
}

// A newcomer is told at once that a server is full. Whoever has a place there waits for it.
static bool will_pass(const Session *session, ErrorCode code) {
    const Route *route = &session->route;
    bool has_place = route->has_joined || *route->destination.token || enrolment_is_open(session) ||
                     session->model.scene == SCENE_ROOMS;
    return code == ERROR_RATE_LIMITED ||
           (has_place && (code == ERROR_SERVER_FULL || code == ERROR_STORAGE_FAILED));
}

static bool wait_out(Session *session, const Refusal *refusal) {
    bool is_first = !session->exchange.refused_since;
    if (!will_pass(session, refusal->code) || !exchange_wait_out(&session->exchange, refusal))
        return false;
    if (is_first)
        session_tell(session, NOTICE_CONNECTION,
                     phrase_of(_("%s gato will try again by itself."),
                               entry_word_refusal(session, refusal).text));
    return true;
}

static void take_missing_room(Session *session) {
    departure_forget_room(session);
    if (session->route.has_joined)
        departure_fail(session, phrase_of(_("The room has closed.")));
    else if (!exchange_ask(&session->exchange, (Request){.type = REQUEST_GAMES}))
        lead_to_past_games(session, NULL);
}

static void fail_to_sit(Session *session, const Refusal *refusal) {
    if (refusal->code == ERROR_BAD_TOKEN)
        departure_forget_room(session);
    departure_fail(session, entry_word_refusal(session, refusal));
}

// Our player may have sat there on another device, which also gives the seat a new token.
static bool may_have_seat_there(const Session *session, ErrorCode code) {
    const Route *route = &session->route;
    return (code == ERROR_ROOM_FULL || code == ERROR_BAD_TOKEN) && !route->has_joined &&
           !route->plan.is_mine && session->exchange.features.has_players;
}

// Never a seat that another window is using.
static void take_own_seats(Session *session, const SeatPage *page) {
    Route *route = &session->route;
    Destination *destination = &route->destination;
    for (int i = 0; page && i < page->seats.count; i++)
        route->plan.is_mine |= strcmp(page->seats.items[i].room, destination->room.text) == 0 &&
                               !held_seat_is_in_use(&page->seats.items[i]);
    if (route->plan.is_mine) {
        destination->token[0] = '\0';
        entry_ask(session);
    } else {
        fail_to_sit(session,
                    &(Refusal){.code = *destination->token ? ERROR_BAD_TOKEN : ERROR_ROOM_FULL});
    }
}

// A room that has closed since is no news: the standings say how its pairing ended.
static void take_refused_visit(Session *session, const Refusal *refusal) {
    if (refusal->code != ERROR_NO_SUCH_ROOM)
        session_tell(session, NOTICE_PROBLEM, entry_word_refusal(session, refusal));
    enrolment_return(session);
}

static void take_refusal(Session *session, const Refusal *refusal) {
    if (wait_out(session, refusal))
        return;
    session->route.is_new_token_out = false;
    if (refusal->cause == CAUSE_SEAT_MOVED) {
        entry_give_way(session);
    } else if (enrolment_is_open(session)) {
        take_refused_visit(session, refusal);
    } else if (refusal->cause == CAUSE_TOURNAMENT_CODE) {
        enrolment_begin(session);
        enrolment_greet(session);
    } else if (refusal->code == ERROR_NO_SUCH_ROOM) {
        take_missing_room(session);
    } else if (refusal->code == ERROR_ROOM_FULL && route_reclaim_seat(&session->route)) {
        entry_ask(session); // only now: until then a second terminal means to be the second player
    } else if (may_have_seat_there(session, refusal->code)) {
        exchange_ask(&session->exchange, (Request){.type = REQUEST_SEATS});
    } else {
        fail_to_sit(session, refusal);
    }
}

void entry_take_reply(Session *session, const Message *reply, Arena *backing) {
    RequestType asked = session->exchange.awaited;
    bool is_for_room =
        asked != REQUEST_LIST && asked != REQUEST_REPLAY && asked != REQUEST_TOURNAMENTS;
    if (browsing_is_open(session))
        browsing_take_reply(session, reply, backing);
    else if (asked == REQUEST_SEATS)
        take_own_seats(session, reply->type == MESSAGE_SEATS ? &reply->body.seats : NULL);
    else if (asked == REQUEST_GAMES)
        lead_to_past_games(session, reply->type == MESSAGE_GAMES ? &reply->body.games : NULL);
    else if (reply->type == MESSAGE_ERROR)
        take_refusal(session, &reply->body.error);
    else if (reply->type == MESSAGE_JOINED && is_for_room)
        take_seat(session, &reply->body.joined, backing);
    else if (reply->type == MESSAGE_TOURNAMENTS && asked == REQUEST_TOURNAMENTS)
        exchange_ask(&session->exchange,
                     listing_add_tournaments(&session->listing, &reply->body.tournaments, backing));
    else if (reply->type == MESSAGE_ROOMS && asked == REQUEST_LIST)
        take_page(session, &reply->body.rooms, backing);
    else if (reply->type == MESSAGE_REPLAY && asked == REQUEST_REPLAY)
        take_replay(session, &reply->body.replay);
    else
        departure_fail(session, phrase_of(_("The server's answer makes no sense.")));
}
