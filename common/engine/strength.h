// What each numbered strength does about one move.
#pragma once

#include "common/engine/level.h"
#include "common/rng.h"

typedef struct {
    Level level;    // a named one
    uint64_t nodes; // with `best`: how far it searches, or 0 for as long as it is let
} Attention;

// A strength's attention comes and goes, as a person's does, so this is drawn for each move.
Attention strength_draw_attention(int strength, Rules rules, Rng *rng);
