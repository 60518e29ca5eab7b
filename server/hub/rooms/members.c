#include "server/hub/rooms/members.h"

#include <stdlib.h>
#include <utlist.h>

#include "server/domain/snapshot.h"
#include "server/hub/rooms/audience.h"

Member *member_find(const LiveRoom *live, const Peer *peer) {
    for (int side = 0; side < 2; side++)
        if (live->sides[side].holder && live->sides[side].holder->peer == peer)
            return live->sides[side].holder;
    Member *member = live->audience ? peer->memberships : NULL;
    while (member && member->live != live)
        member = member->next_of_peer;
    return member;
}

Member *member_any(const LiveRoom *live) {
    for (int side = 0; side < 2; side++)
        if (live->sides[side].holder)
            return live->sides[side].holder;
    return live->audience ? live->audience->members : NULL;
}

void member_attach(Rooms *rooms, LiveRoom *live, Peer *peer, Seat seat) {
    Member *member = must_alloc(sizeof *member);
    *member = (Member){.peer = peer, .live = live, .seat = seat};
    DL_APPEND2(peer->memberships, member, prev_of_peer, next_of_peer);
    peer->room_count++;
    peer_note_room(rooms->peers, peer, live->room.setup.code, true);
    if (seat == SEAT_SPECTATOR)
        audience_add(live, member);
    for (Mark mark = MARK_X; mark <= MARK_O; mark++)
        if (seat_holds(seat, mark)) {
            live->sides[side_of(mark)].holder = member;
            live->sides[side_of(mark)].instance = peer->instance;
            if (peer->is_muted ||
                player_id_is_same(&peer->credentials.id,
                                  &live->room.setup.chairs[side_of(mark)].occupant.player))
                live->sides[side_of(mark)].is_muted = peer->is_muted;
        }
}

void member_detach(Rooms *rooms, Member *member) {
    LiveRoom *live = member->live;
    if (member->seat == SEAT_SPECTATOR)
        audience_remove(rooms, member);
    for (int side = 0; side < 2; side++)
        if (live->sides[side].holder == member)
            live->sides[side].holder = NULL;
    DL_DELETE2(member->peer->memberships, member, prev_of_peer, next_of_peer);
    member->peer->room_count--;
    peer_note_room(rooms->peers, member->peer, live->room.setup.code, false);
    free(member);
}

void members_tell_one(Rooms *rooms, const LiveRoom *live, Peer *peer, const Message *message) {
    peer_await(rooms->peers, peer, live->batch);
    peer_send(rooms->peers, peer, message);
}

void members_tell_all(Rooms *rooms, LiveRoom *live, const Message *message, bool skips_players) {
    Buffer *line = &rooms->line;
    line->length = 0;
    message_encode(message, line);
    int seats = skips_players ? 0 : live->room.setup.policy.is_hotseat ? 1 : 2;
    for (int side = 0; side < seats; side++) {
        const Member *holder = live->sides[side].holder;
        if (!holder)
            continue;
        peer_await(rooms->peers, holder->peer, live->batch);
        peer_send_text(rooms->peers, holder->peer, line->bytes, line->length);
    }
    bool is_state = message->type == MESSAGE_STATE;
    audience_tell(rooms, live, line, is_state, is_state && live->room.play.status != STATUS_OVER);
}

void members_send_state(Rooms *rooms, LiveRoom *live, Peer *peer) {
    STACK_ARENA(arena, 1024);
    Message message = {.type = MESSAGE_STATE,
                       .body.state = snapshot_state(&live->room, rooms->time->now, &arena)};
    if (peer)
        members_tell_one(rooms, live, peer, &message);
    else
        members_tell_all(rooms, live, &message, false);
    arena_free(&arena);
}

void members_send_notice(Rooms *rooms, const LiveRoom *live, Peer *peer, MessageType type) {
    RoomCodeText code = room_code_text(live->room.setup.code);
    members_tell_one(rooms, live, peer, &(Message){.type = type, .body.closed = {code.text}});
}
