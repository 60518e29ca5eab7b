// How rooms come to be: from a spec, which needs no connection, or from what was stored.
#pragma once

#include "server/domain/room.h"

typedef struct {
    RoomPolicy policy;
    const uint16_t *opening;     // `policy.opening` moves
    const Occupant *reserved[2]; // by side; NULL for a seat that anyone may take
    Fixture fixture;
} RoomSpec;

// Whether a request that gives a strength names the computer too.
bool room_strength_check(Level computer, int strength, Problem *problem);

// Whether a room can be made from it.
bool room_policy_check(const RoomPolicy *policy, Problem *problem);
bool room_spec_check(const RoomSpec *spec, Problem *problem);

// Both make a room with nobody connected, which waits for COMMAND_OPEN or COMMAND_RECOVER. `terms`
// must outlive it, and an image must be sound.
void room_make(Room *room, const RoomSpec *spec, int64_t serial, RoomCode code,
               const RoomTerms *terms);
void room_load(Room *room, const RoomImage *image, const RoomTerms *terms);
