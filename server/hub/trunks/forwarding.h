// A client's circuits to the owners of its rooms. Only one of them has requests unanswered at a
// time, which keeps the client's replies in order.
#pragma once

#include "protocol/code.h"
#include "server/hub/trunks/trunks.h"

// Finds or opens it.
Circuit *forwarding_circuit(Trunk *trunk, Peer *peer);

// These give NULL if there is none.
Circuit *forwarding_find_busy(const Peer *peer);
Circuit *forwarding_find_room(const Peer *peer, RoomCode code);

// `has_guessed_out` says that its address may guess at no more codes just now.
void forwarding_send_request(Circuit *circuit, const char *text, size_t length,
                             bool has_guessed_out);

// Passes the owner's lines to the client, and takes the notes among them.
void forwarding_take_output(Circuit *circuit, const char *lines, size_t length);

// To every owner.
void forwarding_send_order(const Peer *peer, const Order *order);
void forwarding_leave_rooms(const Peer *peer);
void forwarding_end_input(const Peer *peer);
void forwarding_close_all(Peer *peer, bool is_let_down);

// Tells the owner nothing.
void forwarding_drop(Circuit *circuit);

static inline const RoomCode *circuit_rooms(const Circuit *circuit, int *count) {
    *count = (int)(circuit->rooms.length / sizeof(RoomCode));
    return (const void *)circuit->rooms.bytes;
}
