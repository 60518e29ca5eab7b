// The alpha-beta search below the root. It gives its depth to the moves that the judge finds
// promising, and skips the rest; but never where that could make a proof of what is none.
#pragma once

#include "common/engine/lines/board.h"
#include "common/engine/search.h"

typedef struct {
    Search *search;
    LineBoard *board; // prepared for the judge
} Explorer;

// How much less deeply a move is searched at first, by its rank from 0 and by how far its promise
// falls short of the best move's.
int explore_doubt(const LineBoard *board, int rank, int shortfall);

// The score of a move that makes no five. The window's depth is in plies.
int explore_root_move(const Explorer *explorer, int cell, int doubt, Window window);
