// Ultimate's evaluation: a network of one hidden layer, trained by self-play
// (tests/bench/train_ultimate.c). Its inputs are yes-or-no features of ten grids, the nine small
// boards and the big one. A move changes few of them, so the hidden sums are kept up to date and
// not worked out afresh.
#pragma once

#include "common/engine/ultimate/board.h"

enum {
    BIG_GRID = SMALL_BOARDS,
    GRIDS = SMALL_BOARDS + 1,
    // For each side: 9 marks, 9 places that finish a line, whether there is one, and whether no
    // line is possible any more. The viewer's come first.
    SIDE_FEATURES = 20,
    GRID_FEATURES = 2 * SIDE_FEATURES,
    INPUTS = (GRIDS + 1) * GRID_FEATURES, // the big grid has inputs of its own in each variant
    HEADS = FREE_CHOICE + 1,              // one for each value of `active`
    HIDDEN = 64,
    HIDDEN_ONE = 128, // what stands for 1 in the hidden layer
    OUTPUT_ONE = 64,
    MAX_OUTPUT_WEIGHT = 255,
};

typedef struct {
    int16_t inputs[INPUTS][HIDDEN];
    int16_t biases[HEADS][HIDDEN];
    int16_t outputs[HEADS][HIDDEN];
} Network;

extern const Network TRAINED_NETWORK;

// A position with its features and hidden sums.
typedef struct {
    int16_t sums[2][HIDDEN];  // as each side views it
    uint64_t features[GRIDS]; // as side 0 views it
    UltimateBoard board;
} Appraisal;

uint64_t network_features(const UltimateBoard *board, int grid, int viewer);

// The input of a grid's first feature.
static inline int network_first_input(const UltimateBoard *board, int grid) {
    return (grid + (grid == BIG_GRID && board->counts_boards)) * GRID_FEATURES;
}

void network_appraise(const Network *network, const UltimateBoard *board, Appraisal *appraisal);
void network_play(const Network *network, const Appraisal *from, int move, Appraisal *to);

// The estimate, for the side then to move, of the board `next` that a move leads to.
int network_score_after(const Network *network, const Appraisal *from, int move,
                        const UltimateBoard *next);
