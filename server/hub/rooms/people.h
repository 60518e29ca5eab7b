// What is done to a person's seats from outside: by the host, or when they ask to be forgotten.
#pragma once

#include "server/hub/rooms/holders.h"

// Gives the seat up, as `leave` does. Its holder is told that the room has closed.
void rooms_give_up(Rooms *rooms, LiveRoom *live, Seat seat);
void rooms_give_up_all(Rooms *rooms, const PlayerId *player);

// The room's chat, which has the old name, is cleared too.
void rooms_rename(Rooms *rooms, LiveRoom *live, Seat seat, const char *name);
void rooms_rename_all(Rooms *rooms, const PlayerId *player, const char *name);

// Gives up all their seats, and leaves each as a guest's.
void rooms_forget(Rooms *rooms, const PlayerId *player);
