// How long `gato engine` may think about one move. A plain value, worked out from no clock.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "common/rules/game.h"

enum { NO_LIMIT = -1 };

typedef struct {
    int64_t turn_ms; // the answer must be out by then, or NO_LIMIT
    int64_t left_ms; // for this and all later moves of the game, or NO_LIMIT
} TimeLimits;

typedef struct {
    int64_t most_us;  // the search stops then, whatever it is doing
    int64_t usual_us; // what the move is worth, if time saved now can be used later; otherwise 0
} Allowance;

// At least one limit is given.
Allowance allowance_of(TimeLimits limits, const Game *game);

// Whether to answer now and not begin another depth. See SearchLimits for `steady_depths`.
bool allowance_is_enough(Allowance allowance, int64_t spent_us, int steady_depths);
