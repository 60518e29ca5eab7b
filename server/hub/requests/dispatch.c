#include "server/hub/requests/dispatch.h"

#include <stdlib.h>
#include <utlist.h>

#include "server/hub/requests/dismissal.h"
#include "server/hub/requests/gate.h"
#include "server/hub/requests/handlers.h"
#include "server/hub/requests/routing.h"
#include "server/hub/requests/tokens.h"
#include "server/hub/rooms/lobby.h"
#include "server/hub/rooms/members.h"
#include "server/hub/tournaments/directory.h"
#include "server/hub/tournaments/door.h"
#include "server/hub/tournaments/followers.h"
#include "server/hub/trunks/forwarding.h"

// From NEEDS_ROOM on, each includes the one before it.
typedef enum {
    NEEDS_NOTHING,
    NEEDS_TOURNAMENT,
    NEEDS_ROOM,
    NEEDS_PLACE, // a seat, or a spectator's
    NEEDS_SEAT,
} Need;

static const struct {
    bool (*handle)(Call *call);
    Need need;
} HANDLERS[REQUEST_TYPE_COUNT] = {
    [REQUEST_HELLO] = {handle_hello, NEEDS_NOTHING},
    [REQUEST_PING] = {handle_ping, NEEDS_NOTHING},
    [REQUEST_CREATE] = {handle_create, NEEDS_NOTHING},
    [REQUEST_SEEK] = {handle_seek, NEEDS_NOTHING},
    [REQUEST_LIST] = {handle_list, NEEDS_NOTHING},
    [REQUEST_PEEK] = {handle_peek, NEEDS_NOTHING},
    [REQUEST_GAMES] = {handle_games, NEEDS_NOTHING},
    [REQUEST_REPLAY] = {handle_replay, NEEDS_NOTHING},
    [REQUEST_REVIEW] = {handle_review, NEEDS_NOTHING},
    [REQUEST_STRENGTHS] = {handle_strengths, NEEDS_NOTHING},
    [REQUEST_SEATS] = {handle_seats, NEEDS_NOTHING},
    [REQUEST_HISTORY] = {handle_history, NEEDS_NOTHING},
    [REQUEST_PROFILE] = {handle_profile, NEEDS_NOTHING},
    [REQUEST_LEADERS] = {handle_leaders, NEEDS_NOTHING},
    [REQUEST_FORGET] = {handle_forget, NEEDS_NOTHING},
    [REQUEST_ADMIN] = {handle_admin, NEEDS_NOTHING},
    [REQUEST_SUGGEST] = {handle_suggest, NEEDS_NOTHING},
    [REQUEST_ORGANISE] = {handle_organise, NEEDS_NOTHING},
    [REQUEST_TOURNAMENTS] = {handle_tournaments, NEEDS_NOTHING},
    [REQUEST_ENTER] = {handle_enter, NEEDS_TOURNAMENT},
    [REQUEST_WITHDRAW] = {handle_withdraw, NEEDS_TOURNAMENT},
    [REQUEST_RECLAIM] = {handle_reclaim, NEEDS_TOURNAMENT},
    [REQUEST_FOLLOW] = {handle_follow, NEEDS_TOURNAMENT},
    [REQUEST_UNFOLLOW] = {handle_unfollow, NEEDS_TOURNAMENT},
    [REQUEST_DIRECT] = {handle_direct, NEEDS_TOURNAMENT},
    [REQUEST_PAIRINGS] = {handle_pairings, NEEDS_TOURNAMENT},
    [REQUEST_SHEET] = {handle_sheet, NEEDS_TOURNAMENT},
    [REQUEST_JOIN] = {handle_join, NEEDS_ROOM},
    [REQUEST_WATCH] = {handle_watch, NEEDS_ROOM},
    [REQUEST_LEAVE] = {handle_leave, NEEDS_PLACE},
    [REQUEST_CHAT] = {handle_chat, NEEDS_PLACE},
    [REQUEST_MOVE] = {handle_move, NEEDS_SEAT},
    [REQUEST_RESIGN] = {handle_resign, NEEDS_SEAT},
    [REQUEST_REMATCH] = {handle_rematch, NEEDS_SEAT},
    [REQUEST_DRAW] = {handle_draw, NEEDS_SEAT},
    [REQUEST_TAKEBACK] = {handle_takeback, NEEDS_SEAT},
    [REQUEST_ACCEPT] = {handle_accept, NEEDS_SEAT},
    [REQUEST_DECLINE] = {handle_decline, NEEDS_SEAT},
    [REQUEST_CLAIM] = {handle_claim, NEEDS_SEAT},
    [REQUEST_HINT] = {handle_hint, NEEDS_SEAT},
};

// Any answer about a room tells of its state, so it waits until that is committed. A seeker's seat
// may have moved from a room that is gone.
static void find_room(Call *call) {
    const Lobby *lobby = &call->rooms->lobby;
    RoomCode code;
    LiveRoom *live =
        call->room && room_code_parse(call->room, &code) ? lobby_find(lobby, code) : NULL;
    if (live)
        peer_await(call->requests->peers, call->peer, live->batch);
    if (live && !live->room.is_closed)
        call->live = live;
    else if (token_returned_with(call))
        call->live = token_find_room(call, token_returned_with(call));
    call->member = call->live ? member_find(call->live, call->peer) : NULL;
}

// Rooms and tournaments share their codes, so this may be one that was given as a room's.
static void find_tournament(Call *call, const char *text) {
    Tournaments *tournaments = call->requests->tournaments;
    RoomCode code;
    LiveTournament *live = room_code_parse(text, &code) ? directory_find(tournaments, code) : NULL;
    if (!live)
        return;
    tournaments_take_reports(tournaments);
    peer_await(call->requests->peers, call->peer, live->batch);
    call->tournament = live->is_deleted ? NULL : live;
}

static void find_subject(Call *call) {
    const char **room = request_room(&call->request);
    call->room = room ? *room : NULL;
    find_room(call);
    if (HANDLERS[call->request.type].need == NEEDS_TOURNAMENT)
        find_tournament(call, *request_tournament(&call->request));
    else if (HANDLERS[call->request.type].need == NEEDS_ROOM && !call->live)
        find_tournament(call, call->room);
}

static bool grant(Call *call, Need need) {
    if (need == NEEDS_TOURNAMENT && !call->tournament)
        return refuse_because(&call->problem, CAUSE_UNKNOWN_TOURNAMENT);
    if (need == NEEDS_ROOM && call->tournament)
        return refuse_because(&call->problem, CAUSE_TOURNAMENT_CODE);
    if (need >= NEEDS_ROOM && !call->live)
        return refuse(&call->problem, ERROR_NO_SUCH_ROOM, "There is no room \"%s\".", call->room);
    if (need >= NEEDS_PLACE && !call->member)
        return refuse_because(&call->problem, CAUSE_NOT_IN_ROOM);
    return need < NEEDS_SEAT || call->member->seat != SEAT_SPECTATOR ||
           refuse_because(&call->problem, CAUSE_ONLY_WATCHING);
}

// Play is never held up: these cost nothing if they are accepted, which changes the room. Nor does
// coming back to one, since a connection may hold more seats than a burst has requests.
static bool is_free_if_accepted(const Call *call) {
    switch (call->request.type) {
    case REQUEST_MOVE:
    case REQUEST_ACCEPT:
        return true;
    case REQUEST_REMATCH:
        return !room_offer_stands(&call->live->room, OFFER_REMATCH,
                                  room_acting_mark(&call->live->room, call->member->seat));
    case REQUEST_JOIN:
        return (call->request.body.join.token || call->request.body.join.mine) && !call->member;
    default:
        return false;
    }
}

static bool could_be_a_guess_at_a_tournament(const Call *call) {
    const LiveTournament *live = call->tournament;
    if (!live || !live->tournament.setup.is_private)
        return !live;
    return !follower_find(live, call->peer) &&
           tournament_find_player(&live->tournament, &call->peer->credentials.id) == NO_INDEX;
}

// Whether the reply could tell the peer that a code which is not public is in use.
static bool could_be_a_guess(const Call *call) {
    if (call->tournament || HANDLERS[call->request.type].need == NEEDS_TOURNAMENT)
        return could_be_a_guess_at_a_tournament(call);
    if (!call->room || call->request.type == REQUEST_PEEK)
        return false;
    if (!call->live)
        return true;
    const char *token = token_returned_with(call);
    if ((token && token_seat(call->live, token)) ||
        room_seat_of_player(&call->live->room, &call->peer->credentials.id))
        return false;
    return (token && call->request.body.join.token) ||
           (call->live->room.setup.policy.is_private && !call->member);
}

// Once an address has guessed wrong too often, a right guess must look just like a wrong one.
// Public rooms, and seats with their tokens, stay open to others who share the address.
static bool may_guess(Call *call) {
    Peer *peer = call->peer;
    bool has_spare =
        call_may_spend(call, &peer->address->guesses, GUESS_LIMIT, CAUSE_TOO_MANY_GUESSES);
    if ((has_spare && !peer->has_guessed_out) || !could_be_a_guess(call))
        return true;
    if (call->requests->commit->lease.is_shared) // the wait must not show which server refused
        refuse_for_now(&call->problem, CAUSE_TOO_MANY_GUESSES,
                       (int)(GUESS_LIMIT.interval_us / 1000));
    return false;
}

static void charge_for_guess(const Call *call) {
    ErrorCode code = call->problem.code;
    if (code == ERROR_NO_SUCH_ROOM || code == ERROR_NO_SUCH_GAME || code == ERROR_BAD_TOKEN ||
        code == ERROR_NO_SUCH_TOURNAMENT)
        bucket_try_spend(&call->peer->address->guesses, GUESS_LIMIT, call->requests->time->now);
}

static bool answer(Call *call, bool is_admitted) {
    RequestType type = call->request.type;
    bool has_paid = call->answer; // on its first run
    bool is_granted =
        is_admitted && (has_paid || may_guess(call)) && grant(call, HANDLERS[type].need);
    bool pays_first = !has_paid && is_granted && !is_free_if_accepted(call);
    if (is_granted && (!pays_first || call_charge(call)) && HANDLERS[type].handle(call))
        return true;
    charge_for_guess(call);
    if (!has_paid && !pays_first)
        call_charge(call); // past the limit, `rate_limited` replaces the problem
    return false;
}

static void conclude(Call *call, bool is_admitted) {
    Requests *requests = call->requests;
    Peer *peer = call->peer;
    if (answer(call, is_admitted))
        requests->accepted[call->request.type] += !peer->question;
    else if (call->problem.code == ERROR_BANNED)
        requests_refuse(requests, peer, &call->request.id, &call->problem);
    else
        peer_send_error(requests->peers, peer, &call->request.id, &call->problem);
    // It has become a guest, but its player is still stored. A new connection can ask again.
    if (call->answer && call->answer->kind == QUERY_FORGET && call->answer->has_failed)
        requests_dismiss(requests, peer, BYE_STORAGE_FAILED);
}

static Routing route(Call *call, bool is_admitted) {
    if (!call->requests->commit->lease.is_shared || call->answer)
        return ROUTE_HERE;
    if (is_admitted)
        return routing_steer(call);
    return routing_holds_back(call) ? ROUTE_ELSEWHERE : ROUTE_HERE;
}

static void run(Call *call) {
    STACK_ARENA(backing, 1024);
    bool is_admitted =
        request_decode(call->text, call->length, &call->request, &backing, &call->problem) &&
        gate_admits(call);
    if (is_admitted)
        find_subject(call);
    Routing routing = route(call, is_admitted);
    if (routing != ROUTE_ELSEWHERE)
        conclude(call, is_admitted && routing == ROUTE_HERE);
    if (!call->peer->question)
        peer_note(call->requests->peers, call->peer, NOTE_DONE);
    arena_free(&backing);
}

void requests_take(Requests *requests, Peer *peer, const char *text, size_t length) {
    if (!peer->is_dismissed)
        run(&(Call){requests, requests->rooms, peer, text, .length = length});
}

// Requests that have waited.

static void run_again(Requests *requests, Question *question) {
    Peer *peer = question->peer;
    Call call = {requests,       requests->rooms,  peer,
                 question->text, question->length, .journey = question->journey};
    if (question->waits_for == WAITS_FOR_STORE)
        *(question->query.kind == QUERY_OWNER ? &call.located : &call.answer) = &question->query;
    if (peer) {
        peer->question = NULL;
        run(&call);
        peer_resume(requests->peers, peer);
    }
    query_clear(&question->query);
    free(question);
}

void requests_resume(Requests *requests, Query *answer) {
    run_again(requests, CONTAINER_OF(answer, Question, query));
}

void requests_take_parked(Requests *requests, Peer *peer) {
    if (peer->question && peer->question->waits_for == WAITS_FOR_REPLIES &&
        !forwarding_find_busy(peer))
        run_again(requests, peer->question);
}

// utlist's macros are sound, but the analyser cannot follow them.
// NOLINTBEGIN(clang-analyzer-*)

void requests_wake_stranded(Requests *requests) {
    Query *stranded = requests->stranded;
    requests->stranded = NULL;
    for (Query *next; stranded; stranded = next) {
        next = stranded->next;
        Question *question = CONTAINER_OF(stranded, Question, query);
        if (!question->peer || routing_has_news(requests, question))
            run_again(requests, question);
        else
            DL_APPEND(requests->stranded, stranded);
    }
}

// NOLINTEND(clang-analyzer-*)
