#include "server/core/members.h"

#include <stdlib.h>
#include <utlist.h>

#include "server/core/world.h"

// Up to this many spectators, each one's coming and going is told at once.
enum { SMALL_AUDIENCE = 16 };

Member *member_find(const LiveRoom *live, const Peer *peer) {
    for (int side = 0; side < 2; side++)
        if (live->sides[side].holder && live->sides[side].holder->peer == peer)
            return live->sides[side].holder;
    Member *member = live->spectators ? peer->memberships : NULL;
    while (member && member->live != live)
        member = member->next_of_peer;
    return member;
}

static Member *holder_of(const LiveRoom *live, Seat seat) {
    return seat == SEAT_SPECTATOR ? NULL : live->sides[seat == SEAT_O].holder;
}

static void set_holder(const Hub *hub, LiveRoom *live, Seat seat, Member *holder) {
    for (Mark mark = MARK_X; mark <= MARK_O; mark++) {
        if (seat_holds(seat, mark)) {
            live->sides[side_of(mark)].holder = holder;
            live->sides[side_of(mark)].offline_since = hub->now;
        }
    }
}

static void track_emptiness(Hub *hub, LiveRoom *live) {
    bool was_empty = live->room.empty_since != NEVER;
    if (live->is_closed || was_empty == !live->members)
        return;
    live->room.empty_since = live->members ? NEVER : hub->now;
    live_note(hub, live);
}

void member_exit(Hub *hub, Member *member) {
    LiveRoom *live = member->live;
    Peer *peer = member->peer;
    set_holder(hub, live, member->seat, NULL);
    live->spectators -= member->seat == SEAT_SPECTATOR;
    DL_DELETE(live->members, member);
    DL_DELETE2(peer->memberships, member, prev_of_peer, next_of_peer);
    peer->room_count--;
    free(member);
    track_emptiness(hub, live);
}

static void make_way(Hub *hub, LiveRoom *live, const Peer *peer, Seat seat) {
    Member *own = member_find(live, peer);
    if (own)
        member_exit(hub, own);
    Member *older = holder_of(live, seat);
    if (older) {
        RoomCodeText code = room_code_text(live->room.code);
        peer_send(hub, older->peer,
                  &(Message){.type = MESSAGE_REPLACED, .body.replaced = {code.text}});
        member_exit(hub, older);
    }
}

void member_enter(Hub *hub, LiveRoom *live, Peer *peer, Seat seat) {
    make_way(hub, live, peer, seat);
    Member *member = must_alloc(sizeof *member);
    *member = (Member){.peer = peer, .live = live, .seat = seat};
    if (seat == SEAT_SPECTATOR)
        DL_APPEND(live->members, member);
    else
        DL_PREPEND(live->members, member);
    DL_APPEND2(peer->memberships, member, prev_of_peer, next_of_peer);
    peer->room_count++;
    live->spectators += seat == SEAT_SPECTATOR;
    set_holder(hub, live, seat, member);
    track_emptiness(hub, live);
}

// Telling a crowd of each newcomer would cost the square of its size, so the wait grows with it.
static void recount_later(Hub *hub, LiveRoom *live) {
    live->recount_at = earlier(live->recount_at, hub->now + live->spectators / 2);
    live_settle(hub, live);
}

void member_arrive(Hub *hub, LiveRoom *live, Peer *peer, Seat seat) {
    const Member *own = member_find(live, peer);
    if (own && own->seat == seat) {
        live_send_state(hub, live, peer);
        return;
    }
    bool changes_nothing_shown = !own && holder_of(live, seat);
    member_enter(hub, live, peer, seat);
    if (changes_nothing_shown) {
        live_send_state(hub, live, peer);
    } else if (seat == SEAT_SPECTATOR && live->spectators > SMALL_AUDIENCE) {
        live_send_state(hub, live, peer);
        recount_later(hub, live);
    } else {
        live_publish(hub, live);
    }
}

void member_depart(Hub *hub, Member *member) {
    LiveRoom *live = member->live;
    bool is_one_of_a_crowd = member->seat == SEAT_SPECTATOR && live->spectators > SMALL_AUDIENCE;
    member_exit(hub, member);
    if (is_one_of_a_crowd)
        recount_later(hub, live);
    else
        live_publish(hub, live);
}
