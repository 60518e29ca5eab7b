#include "server/hub/requests/routing.h"

#include <stdlib.h>

#include "server/hub/requests/dismissal.h"
#include "server/hub/requests/gate.h"
#include "server/hub/requests/tokens.h"
#include "server/hub/rooms/lobby.h"
#include "server/hub/rooms/seekers.h"
#include "server/hub/tournaments/directory.h"
#include "server/hub/trunks/forwarding.h"

enum {
    MOST_UNANSWERED = 32,
    // Long enough for a takeover. After it, the client may have more luck on another server.
    OWNER_WAIT_MS = 10000,
};

// What a request is about.

static void seek_code(Sought *sought, const char *text) {
    sought->has_code = text && room_code_parse(text, &sought->code);
}

static void seek_token(Sought *sought, const char *token) {
    sought->has_token = token;
    if (token)
        sought->token = token_digest(token);
}

static Sought sought_by(Call *call) {
    Request *request = &call->request;
    const char **tournament = request_tournament(request);
    Sought sought = {0};
    if (request->type == REQUEST_ADMIN) {
        seek_code(&sought,
                  request->body.admin.action == ADMIN_CLOSE ? request->body.admin.code : NULL);
    } else if (request->type == REQUEST_CREATE) {
        seek_token(&sought, request->body.create.new_token);
    } else if (request->type == REQUEST_ORGANISE) {
        seek_token(&sought, request->body.organise.new_token);
    } else if (request->type == REQUEST_SEEK) {
        seek_token(&sought, request->body.seek.new_token);
        sought.has_queue = true;
        sought.queue = seekers_queue(&request->body.seek);
    } else {
        seek_code(&sought, tournament ? *tournament : call->room);
        seek_token(&sought, token_returned_with(call));
    }
    return sought;
}

static bool is_here(const Call *call, const Sought *sought) {
    if (!sought->has_code)
        return call->live || (!sought->has_token && !sought->has_queue);
    return call->live || directory_find(call->requests->tournaments, sought->code) ||
           lobby_find(&call->rooms->lobby, sought->code);
}

// Sending it on.

static Routing forward(Call *call, Circuit *circuit) {
    bool has_guessed_out =
        !call_may_spend(call, &call->peer->address->guesses, GUESS_LIMIT, CAUSE_TOO_MANY_GUESSES);
    forwarding_send_request(circuit, call->text, call->length, has_guessed_out);
    return ROUTE_ELSEWHERE;
}

static Routing wait_for(Call *call, ServerId owner) {
    Millis now = call->requests->time->now;
    if (!call->journey.stranded_until)
        call->journey.stranded_until = now + OWNER_WAIT_MS;
    if (now < call->journey.stranded_until)
        call_strand(call, owner);
    else
        requests_dismiss(call->requests, call->peer, BYE_SHUTDOWN);
    return ROUTE_ELSEWHERE;
}

bool routing_has_news(const Requests *requests, const Question *stranded) {
    ServerId owner = stranded->query.owner;
    return !lease_find_other(&requests->commit->lease, owner) ||
           trunks_find(requests->trunks, owner) ||
           stranded->journey.stranded_until <= requests->time->now;
}

// As on one server, coming back to a seat is free.
static bool pays_to_look(const Call *call) {
    const JoinRequest *join = &call->request.body.join;
    return call->request.type != REQUEST_JOIN || !(join->token || join->mine);
}

static Routing send_to(Call *call, ServerId owner) {
    const Lease *lease = &call->requests->commit->lease;
    if (owner == lease->self.id && lease->has_missed_survey)
        return wait_for(call, owner);
    if (!owner || owner == lease->self.id || call->peer->is_stand_in)
        return ROUTE_HERE;
    Trunk *trunk = trunks_find(call->requests->trunks, owner);
    if (!trunk)
        return wait_for(call, owner);
    if (pays_to_look(call) && !call_charge(call))
        return ROUTE_REFUSED;
    return forward(call, forwarding_circuit(trunk, call->peer));
}

// A stand-in's request is looked up too: its room may be on the way here, in a survey.
static Routing look_up(Call *call, Sought sought) {
    if (call->located && !call->located->has_failed)
        return send_to(call, call->located->owner);
    if (call->located)
        refuse(&call->problem, ERROR_STORAGE_FAILED, "The server cannot read its database.");
    else if (!pays_to_look(call) || call_can_pay(call))
        call_ask_store(call, (Query){QUERY_OWNER, .sought = sought});
    return call->peer->question ? ROUTE_ELSEWHERE : ROUTE_REFUSED;
}

static Routing steer_by_subject(Call *call) {
    Sought sought = sought_by(call);
    return is_here(call, &sought) ? ROUTE_HERE : look_up(call, sought);
}

// The host's requests.

// The store does not know who is connected where, so each server is asked in turn. The one that has
// the player answers. If all pass, the player is offline.
static Routing search_for(Call *call, const PlayerId *player) {
    Journey *journey = &call->journey;
    Peer *peer = call->peer;
    const Lease *lease = &call->requests->commit->lease;
    if (journey->is_search_out && !peer->was_passed_on)
        return ROUTE_ELSEWHERE;
    journey->is_search_out = peer->was_passed_on = false;
    if (peers_find_player(call->requests->peers, player))
        return ROUTE_HERE;
    if (peer->is_stand_in) {
        peer_note(call->requests->peers, peer, NOTE_PASSED_ON);
        return ROUTE_ELSEWHERE;
    }
    const ServerCard *next = lease_first_from(lease, journey->searched_through + 1);
    next = next == &lease->self ? lease_first_from(lease, next->number + 1) : next;
    Trunk *trunk = next ? trunks_find(call->requests->trunks, next->id) : NULL;
    if (!trunk)
        return next ? wait_for(call, next->id) : ROUTE_HERE;
    *journey = (Journey){.searched_through = next->number, .is_search_out = true};
    call_park(call);
    return forward(call, forwarding_circuit(trunk, peer));
}

// A connection's id ends in its server's number, and so does the place where a page of them ends.
static Routing send_by_number(Call *call, const char *id) {
    int number = id ? (int)(strtoll(id, NULL, 10) % SERVER_NUMBERS) : 0;
    const ServerCard *server = lease_first_from(&call->requests->commit->lease, number);
    return send_to(call, server ? server->id : 0);
}

static Routing steer_for_host(Call *call) {
    const AdminRequest *admin = &call->request.body.admin;
    PlayerId player;
    if (!gate_admits_host(call, admin->key))
        return ROUTE_REFUSED;
    if (admin->action == ADMIN_WHO)
        return send_by_number(call, admin->after);
    if (!admin->target || admin->action == ADMIN_UNBAN || admin->action == ADMIN_CLOSE)
        return steer_by_subject(call);
    return player_id_parse(admin->target, &player) ? search_for(call, &player)
                                                   : send_by_number(call, admin->target);
}

bool routing_holds_back(Call *call) {
    return forwarding_find_busy(call->peer) && call_park(call);
}

Routing routing_steer(Call *call) {
    RoomCode code;
    Circuit *own = call->peer->circuits && call->room && room_code_parse(call->room, &code)
                       ? forwarding_find_room(call->peer, code)
                       : NULL;
    if (own && own->unanswered > 0 && own->unanswered < MOST_UNANSWERED)
        return forward(call, own);
    if (routing_holds_back(call))
        return ROUTE_ELSEWHERE;
    if (own)
        return forward(call, own);
    if (call->live || call->tournament)
        return ROUTE_HERE;
    if (call->request.type == REQUEST_ADMIN)
        return steer_for_host(call);
    return steer_by_subject(call);
}
