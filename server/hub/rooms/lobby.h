// Finds rooms by code, by age for `list`, and among those that may make way. It owns none of them.
#pragma once

#include "server/hub/rooms/live.h"

void lobby_add(Lobby *lobby, LiveRoom *live);
// Files it again after a change.
void lobby_update(Lobby *lobby, LiveRoom *live, Millis now);
// It must have closed, and been filed as such.
void lobby_remove(Lobby *lobby, LiveRoom *live);
void lobby_free(Lobby *lobby);

// Also finds a room whose closing has yet to be committed.
LiveRoom *lobby_find(const Lobby *lobby, RoomCode code);

// The next listed room, newest first and by rank if asked, or NULL. It moves `place` there.
const LiveRoom *lobby_next_listed(const Lobby *lobby, ListPlace *place, bool is_ranked);
