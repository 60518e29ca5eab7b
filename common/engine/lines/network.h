// The trained network of boards where five in a row win. It estimates a position and says how
// promising each move is, in integers only.
//
// Each pattern has a row of weights. A free cell's features, as one side sees it, are the rows of
// its four patterns added up and clipped. The features of all cells are summed for each side, and
// small layers turn the sums into the estimate, and into weights by which a cell's own features
// give its promise.
#pragma once

#include "common/engine/lines/pattern.h"

enum {
    FEATURES = 32,   // features of a cell for one side
    HEAD_UNITS = 32, // units of a hidden layer
    // A row's weights lie within MAX_ROW_WEIGHT of ROW_ZERO, so that most are printable characters.
    ROW_ZERO = 'P',
    MAX_ROW_WEIGHT = 63,
    MAX_FEATURE = 127,
    FEATURE_BITS = 5, // after the point, of features and of the weights that multiply them
    HEAD_BITS = 8,    // after the point, of the layers' inputs and weights
    MAX_HEAD_INPUT = 8191,
    MAX_HEAD_WEIGHT = 2047,
    PROMISE_UNIT = 64, // a move with this much more promise is e times as likely to be the best
    MAX_NETWORK_PLIES = 96,
};

typedef struct {
    _Alignas(32) int16_t first[HEAD_UNITS][2 * FEATURES];
    int16_t second[HEAD_UNITS][HEAD_UNITS];
    int16_t promise[2 * FEATURES][HEAD_UNITS];
    int16_t estimate[HEAD_UNITS];
    int32_t first_biases[HEAD_UNITS], second_biases[HEAD_UNITS], promise_biases[2 * FEATURES];
    _Alignas(32) uint8_t rows[LINE_PATTERNS * FEATURES + 1]; // a string
    int32_t estimate_bias;
} LineWeights;

typedef struct {
    uint8_t features[2][FEATURES]; // all zero once the cell is taken
    uint16_t patterns[2][DIRECTIONS];
    Arms arms[2];
} CellView;

// What a move changed.
typedef struct {
    int cell, count;
    uint16_t sums[2][FEATURES];
    uint16_t cells[2 * DIRECTIONS * ARM_LENGTH + 1];
    CellView views[2 * DIRECTIONS * ARM_LENGTH + 1];
} NetworkStep;

// The network's view of one board. It follows moves only when it is asked something, so that a
// search by threats pays nothing for it.
typedef struct {
    bool uses_avx2;
    int cell_count, first_side, step_count;
    Reach reach;
    uint8_t owners[MAX_CELLS];
    uint16_t sums[2][FEATURES];
    CellView views[MAX_CELLS];
    NetworkStep steps[MAX_NETWORK_PLIES];
} LineNetwork;

// What the network makes of one position.
typedef struct {
    int16_t hidden[HEAD_UNITS];
    int estimate; // for the side to move
} Impression;

static inline bool line_network_knows(Rules rules) {
    return rules.run == ARM_LENGTH + 1 && min_of(rules.width, rules.height) > 2 * ARM_LENGTH;
}

// `owners` holds 0 for a free cell, or 1 plus a side.
void line_network_load(LineNetwork *network, Rules rules, const uint8_t *owners, int side_to_move,
                       bool uses_avx2);

// Goes to the position that these moves, at most MAX_NETWORK_PLIES, make of the loaded one.
void line_network_follow(LineNetwork *network, const uint16_t *moves, int count);

void line_network_look(const LineNetwork *network, Impression *impression);

// The promise of every cell, given the impression of this same position.
void line_network_promise(const LineNetwork *network, const Impression *impression,
                          int16_t promises[MAX_CELLS]);
