// Opening rooms, and peers entering and leaving them.
#pragma once

#include "server/domain/spec.h"
#include "server/hub/rooms/door.h"

// Whether one more room fits, in all and for this address, which may be NULL. Finished rooms with
// nobody in them are closed to make way.
bool rooms_make_way(Rooms *rooms, ClientAddress *address, Problem *problem);

// Opens a room from a spec that has been checked. With a reply, its peer is connected to `seat`.
LiveRoom *rooms_open(Rooms *rooms, const RoomSpec *spec, RoomCode code, Seat seat,
                     ShownRating rating, const Reply *reply);

// The reply's peer takes the free seat.
void rooms_sit(Rooms *rooms, LiveRoom *live, const Occupant *occupant, ShownRating rating,
               const Reply *reply);

// The reply's peer takes a seat that is its own, or watches. Whoever held the seat gets `replaced`.
void rooms_enter(Rooms *rooms, LiveRoom *live, Seat seat, const Reply *reply);

// It keeps its seat. `is_let_down` says that the server is at fault, so the clock waits for it:
// for a stand-in, from when its server was last heard.
void rooms_exit(Rooms *rooms, Member *member, bool is_let_down);
void rooms_exit_all(Rooms *rooms, Peer *peer, bool is_let_down);

// Whether the mover's time is up, but their server has been silent since before then. The flag
// must not fall yet: if that server is dead, they get the time back.
bool rooms_await_word_of_mover(const Rooms *rooms, const LiveRoom *live);

// Closes a seeker's waiting room, whose seat has gone to another. A holder other than `mover` is
// sent `moved`.
void rooms_close_moved(Rooms *rooms, LiveRoom *live, const Peer *mover);

// Seats the seeker of `from`, who is offline there, in `to`.
void rooms_move_seeker(Rooms *rooms, LiveRoom *from, LiveRoom *to);
