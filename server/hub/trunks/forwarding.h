// A client's channels to the owners of its rooms. Only one of them has requests unanswered at a
// time, which keeps the client's replies in order.
#pragma once

#include "protocol/code.h"
#include "server/hub/trunks/trunks.h"

// Finds or opens it.
Channel *forwarding_channel(Trunk *trunk, Peer *peer);

// These give NULL if there is none.
Channel *forwarding_find_busy(const Peer *peer);
Channel *forwarding_find_room(const Peer *peer, RoomCode code);

// `has_guessed_out` says that its address may guess at no more codes just now.
void forwarding_send_request(Channel *channel, const char *text, size_t length,
                             bool has_guessed_out);

// Passes the owner's lines to the client, and takes the notes among them.
void forwarding_take_output(Channel *channel, const char *lines, size_t length);

// To every owner.
void forwarding_send_order(const Peer *peer, const Order *order);
void forwarding_leave_rooms(const Peer *peer);
void forwarding_end_input(const Peer *peer);
void forwarding_close_all(Peer *peer, bool is_let_down);

// Tells the owner nothing.
void forwarding_drop(Channel *channel);

static inline const RoomCode *channel_rooms(const Channel *channel, int *count) {
    *count = (int)(channel->rooms.length / sizeof(RoomCode));
    return (const void *)channel->rooms.bytes;
}
