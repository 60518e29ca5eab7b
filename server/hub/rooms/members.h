// Who is connected to a room, and how they are told things. None of this changes the room itself.
#pragma once

#include "server/hub/rooms/live.h"

// The peer's place in the room, or NULL.
Member *member_find(const LiveRoom *live, const Peer *peer);

// Whoever is in the room, or NULL if it is empty.
Member *member_any(const LiveRoom *live);

// The place must be free, and the peer must have no other there.
void member_attach(Rooms *rooms, LiveRoom *live, Peer *peer, Seat seat);
void member_detach(Rooms *rooms, Member *member);

// What is sent about a room waits for the room's changes to be committed.
void members_tell_one(Rooms *rooms, const LiveRoom *live, Peer *peer, const Message *message);
void members_tell_all(Rooms *rooms, LiveRoom *live, const Message *message, bool skips_players);

// To one peer, or with NULL to everyone in the room.
void members_send_state(Rooms *rooms, LiveRoom *live, Peer *peer);

// `type` is one whose only field is the room's code.
void members_send_notice(Rooms *rooms, const LiveRoom *live, Peer *peer, MessageType type);
