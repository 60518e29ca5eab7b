// Play that shows why a move was a mistake.
#pragma once

#include "common/engine/engine.h"

enum { MAX_VARIATION = 41 };

typedef struct {
    bool is_instead; // it starts with the better move, and not with the reply to the one played
    bool is_proof;   // it ends the game, and its winner had a forced win at every turn
    int length;
    uint16_t moves[MAX_VARIATION];
} Variation;

// Adds good play by both sides from `start`, which is not over, on from any moves that it has.
// Where the side that starts is known to win, that goes to the end, and otherwise a few moves. It
// takes a small multiple of `nodes`, and is repeatable as engine_analyse_repeatably is.
void variation_trace(Variation *variation, Engine *engine, const Game *start, bool is_won,
                     uint64_t nodes);
