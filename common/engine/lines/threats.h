// The search for forced wins, in which every move of the attacker must be answered.
// What it finds is a proof: the defender is given every move that could help.
#pragma once

#include "common/engine/lines/board.h"
#include "common/engine/search.h"

typedef struct {
    Threat least;     // THREAT_FOUR for continuous fours, or THREAT_THREE for open threes too
    int threats;      // how many may come before the open four
    bool stays_close; // each must build on the attacker's last move, which is quick but may miss
} Attack;

// A win for the side to move, scored for a position `ply` moves into a search, or else NO_MOVE.
Choice threats_find_win(Search *search, LineBoard *board, Attack attack, int ply);

static inline bool threats_has_open_three(const LineBoard *board, int side) {
    return line_board_count(board, side, THREAT_OPEN_FOUR) > 0;
}

// Against a side that could make an open four, only these moves can help: a four of one's own, or
// a mark in a line where the other side could make one.
static inline int threats_list_parries(const LineBoard *board, uint16_t *cells) {
    uint64_t either[CELL_SET_WORDS];
    for (int word = 0; word < CELL_SET_WORDS; word++)
        either[word] = board->fours[0][word] | board->fours[1][word];
    return line_board_list(board, either, cells);
}
