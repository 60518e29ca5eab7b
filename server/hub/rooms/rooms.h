// The rooms as a whole: loading them, their timers, and what follows from a batch or a search.
#pragma once

#include "server/hub/rooms/live.h"
#include "server/store/store.h"

// The pointers at the head of `rooms` are set by the caller first.
void rooms_start(Rooms *rooms);
bool rooms_load(Rooms *rooms, Store *store, Buffer *error);
void rooms_take_over(Rooms *rooms, const StoredRoom *stored);

// From now on rooms tell nobody anything, and do nothing by themselves.
void rooms_stop(Rooms *rooms);

// Nobody may be in any. It can be used again, as if just started.
void rooms_free(Rooms *rooms);

Millis rooms_next_due(const Rooms *rooms);
void rooms_run_timers(Rooms *rooms);

// Plays the move of a search that was not cancelled.
void rooms_finish_search(Rooms *rooms, const Job *job);

// One of these follows each batch. The second is for one that failed and that nobody waited for.
void rooms_note_committed(Rooms *rooms);
void rooms_note_unwritten(Rooms *rooms);

// Has the spectators of a room with a change that is not committed wait for it, so that they are
// dropped with it. Call before the commit is settled.
void rooms_hold_spectators(Rooms *rooms);

// Puts back the rooms that the failed batch and the gathering one changed.
void rooms_undo(Rooms *rooms);
