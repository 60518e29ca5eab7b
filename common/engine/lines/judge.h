// What a search thinks of a position without looking ahead: an estimate, and the promise of each
// move. The network judges the boards that it knows, and the worth of shapes judges the others.
#pragma once

#include "common/engine/lines/board.h"

// For a board that has just been loaded.
void judge_prepare(LineBoard *board, bool uses_avx2);

static inline bool judge_has_network(const LineBoard *board) {
    return !board->keeps_weights;
}

void judge_position(LineBoard *board, Impression *impression);

// Given the impression of this same position. A taken cell's promise means nothing. The network's
// is in PROMISE_UNITs, and the other only puts moves in order.
void judge_moves(LineBoard *board, const Impression *impression, int16_t promises[MAX_CELLS]);
