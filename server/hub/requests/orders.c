#include "server/hub/requests/orders.h"

#include <stdio.h>

#include "server/hub/requests/dismissal.h"
#include "server/hub/rooms/people.h"
#include "server/hub/tournaments/people.h"
#include "server/hub/trunks/forwarding.h"

// Connections.

// It is dismissed first, so that it hears why, and not that its rooms have closed.
static void throw_out(Requests *requests, Peer *peer, Cause cause) {
    Problem problem;
    refuse_because(&problem, cause);
    peer_send_error(requests->peers, peer, &(RequestId){0}, &problem);
    peer_dismiss(requests->peers, peer, BYE_REFUSED);
    for (Member *member = peer->memberships, *next; member; member = next) {
        next = member->next_of_peer;
        if (member->seat != SEAT_SPECTATOR)
            rooms_give_up(requests->rooms, member->live, member->seat);
    }
    requests_withdraw(requests, peer, false);
}

static void set_muted(Peer *peer, bool is_muted) {
    peer->is_muted = is_muted;
    for (const Member *member = peer->memberships; member; member = member->next_of_peer)
        if (member->seat != SEAT_SPECTATOR)
            member->live->sides[member->seat == SEAT_O].is_muted = is_muted;
}

static void set_name(Peer *peer, const char *name) {
    snprintf(peer->who.name, sizeof peer->who.name, "%.*s", NAME_SIZE - 1, name);
}

static void give_name(Requests *requests, Peer *peer, const char *name) {
    set_name(peer, name);
    peer->has_given_name = true;
    for (Member *member = peer->memberships; member; member = member->next_of_peer)
        rooms_rename(requests->rooms, member->live, member->seat, peer->who.name);
}

void orders_reach_peer(Requests *requests, const Order *order, Peer *peer) {
    OrderKind kind = order->kind;
    bool throws_out = kind == ORDER_KICK || kind == ORDER_BAN;
    if (peer->is_dismissed || (throws_out && peer->is_host))
        return;
    forwarding_send_order(peer, order);
    if (throws_out) {
        throw_out(requests, peer, kind == ORDER_KICK ? CAUSE_KICKED : CAUSE_BANNED);
    } else if (kind == ORDER_MUTE || kind == ORDER_UNMUTE) {
        set_muted(peer, kind == ORDER_MUTE);
    } else if (kind == ORDER_RENAME) {
        give_name(requests, peer, order->text);
    } else if (kind == ORDER_FORGET) {
        peer->credentials = (Credentials){0};
        set_name(peer, GUEST_NAME);
    }
}

static bool is_about(const Order *order, const Peer *peer, const Peer *guest) {
    if (order->kind == ORDER_BAN && order->banned.is_address)
        return memcmp(order->banned.bytes, &peer->address->key, sizeof(NetworkKey)) == 0;
    return peer == guest || player_id_is_same(&peer->credentials.id, &order->player);
}

static void announce(Requests *requests, const Order *order, Peer *peer) {
    Message message = {.type = MESSAGE_ANNOUNCEMENT, .body.announcement = {order->text}};
    if (!requests->config->password || peer->has_password || peer->is_host)
        peer_send(requests->peers, peer, &message);
}

// A stand-in is reached through its client's own server.
static void reach_peers(Requests *requests, const Order *order, const Peer *guest) {
    for (Peer *peer = requests->peers->all; peer; peer = peer->next)
        if (!peer->is_stand_in && order->kind == ORDER_ANNOUNCE)
            announce(requests, order, peer);
        else if (!peer->is_stand_in && is_about(order, peer, guest))
            orders_reach_peer(requests, order, peer);
}

// Seats and tournaments.

static void reach_places(Requests *requests, const Order *order) {
    const PlayerId *player = &order->player;
    if (order->kind == ORDER_KICK) {
        tournaments_withdraw_player(requests->tournaments, player);
    } else if (order->kind == ORDER_RENAME) {
        rooms_rename_all(requests->rooms, player, order->text);
        tournaments_rename_player(requests->tournaments, player, order->text);
    } else if (order->kind == ORDER_BAN) {
        if (!order->banned.is_address)
            rooms_give_up_all(requests->rooms, player);
        tournaments_remove_player(requests->tournaments, player);
    } else if (order->kind == ORDER_FORGET) {
        rooms_forget(requests->rooms, player);
        tournaments_forget_player(requests->tournaments, player);
    }
}

void orders_give(Requests *requests, const Order *order, const Peer *guest) {
    reach_peers(requests, order, guest);
    reach_places(requests, order);
    if (requests->commit->lease.is_shared)
        commit_post(requests->commit, order);
}

void orders_give_again(Requests *requests) {
    for (const OrderWrite *write = requests->commit->gathering->orders; write; write = write->next)
        reach_places(requests, &write->order);
}

// Games that have ended here since the order was given are stored with the old name.
static void store_again(Requests *requests, const Order *order) {
    Query query = {order->kind == ORDER_FORGET ? QUERY_FORGET : QUERY_RENAME,
                   .player = order->player};
    snprintf(query.name, sizeof query.name, "%.*s", NAME_SIZE - 1,
             order->kind == ORDER_FORGET ? GUEST_NAME : order->text);
    Question *nobodys = must_alloc(sizeof *nobodys);
    nobodys->query = query;
    commit_ask(requests->commit, &nobodys->query);
}

void orders_take_posted(Requests *requests, const PostedOrder *posted) {
    const Order *order = &posted->order;
    if (!posted->is_inherited)
        reach_peers(requests, order, NULL);
    reach_places(requests, order);
    if ((order->kind == ORDER_FORGET || order->kind == ORDER_RENAME) &&
        player_id_is_set(&order->player))
        store_again(requests, order);
}
