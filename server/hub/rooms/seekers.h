// The queues of those who wait for a quick match, and whom each would meet.
#pragma once

#include "server/hub/rooms/live.h"

typedef struct {
    const RoomPolicy *policy;
    const Peer *peer;
    const LiveRoom *own_room; // or NULL

    // For a rated game.
    const PlayerId *player;
    int rating_hundredths;
    bool can_wait; // for a nearer rating: its client can follow its seat to another room
} Seeker;

// Which of SEEK_QUEUES it joins, on a shared store. All who could meet get the same.
int seekers_queue(const SeekRequest *seek);

void seekers_update(Lobby *lobby, LiveRoom *live, Millis now);

// The seeker who waits in this room, or would if `peer` held its seat.
Seeker seeker_in(const LiveRoom *live, const Peer *peer);

// The room of the oldest who wants the same, or for a rated game of the nearest; or NULL.
LiveRoom *seekers_find(const Lobby *lobby, const Seeker *seeker, Millis now);

// Two rated seekers who have waited until they are near enough. `*moving` can follow its seat.
bool seekers_find_pair(const Lobby *lobby, Millis now, LiveRoom **moving, LiveRoom **staying);
