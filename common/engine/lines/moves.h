// The moves of one position, handed out by falling promise. Most positions need only the first few.
#pragma once

#include "common/engine/lines/judge.h"
#include "common/engine/search.h"

typedef struct {
    int length;                  // a whole number of blocks
    int16_t promises[MAX_CELLS]; // of each cell, or INT16_MIN if it is not to be played
} Moves;

// Leaves out only moves that are sure to be no better than one that is listed.
void moves_list(Moves *moves, LineBoard *board, const Impression *impression);

// Takes out the most promising move, with its promise as its score. NO_MOVE if none is left.
Choice moves_take_best(Moves *moves);
