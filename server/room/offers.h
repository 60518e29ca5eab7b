// Rematches, draws and takebacks. An offer is part of the room, so two that cross make one
// agreement, and none outlives the position that it was made in.
#pragma once

#include "server/room/room.h"

typedef enum {
    OFFERING_REFUSED,
    OFFERING_REPEATS, // the same offer stands already
    OFFERING_IS_NEW,
    OFFERING_AGREES, // it accepts the opponent's, or needs nobody's consent
} Offering;

// What this offer would do. A draw or a takeback needs a running game.
Offering offer_weigh(const Room *room, Offer offer, Problem *problem);

// Makes an offer that is new or that agrees.
void offer_make(Room *room, Offer offer, Millis now);
