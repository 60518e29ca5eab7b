#include "common/engine/ultimate/network.h"

#include <string.h>

#include "common/engine/score.h"

const Network TRAINED_NETWORK = {
#include "common/engine/ultimate/weights.inc"
};

enum { HAS_FINISH = 1 << 18, HAS_NO_ROOM = 1 << 19 };

static inline uint64_t side_features(unsigned own, unsigned barred) {
    unsigned finishes = NINE_FACTS[own].finishes & ~barred;
    return own | finishes << 9 | (finishes ? HAS_FINISH : 0) |
           (NINE_FACTS[ALL_NINE & ~barred].has_line ? 0 : HAS_NO_ROOM);
}

static inline uint64_t features_of(const UltimateBoard *board, int grid, int viewer) {
    if (grid == BIG_GRID) {
        unsigned mine = board->won[viewer];
        unsigned theirs = board->won[!viewer];
        return side_features(mine, board->closed & ~mine) |
               side_features(theirs, board->closed & ~theirs) << SIDE_FEATURES;
    }
    // The marks of a closed board no longer matter, and who won it is part of the big grid.
    if (board->closed >> grid & 1) {
        bool is_won = (board->won[0] | board->won[1]) >> grid & 1;
        return is_won ? 0 : HAS_NO_ROOM | (uint64_t)HAS_NO_ROOM << SIDE_FEATURES;
    }
    unsigned mine = board->marks[viewer][grid];
    unsigned theirs = board->marks[!viewer][grid];
    return side_features(mine, theirs) | side_features(theirs, mine) << SIDE_FEATURES;
}

uint64_t network_features(const UltimateBoard *board, int grid, int viewer) {
    return features_of(board, grid, viewer);
}

static inline uint64_t viewed_by(int viewer, uint64_t features) {
    uint64_t of_side_0 = features & ((1U << SIDE_FEATURES) - 1);
    return viewer == 0 ? features : features >> SIDE_FEATURES | of_side_0 << SIDE_FEATURES;
}

// Compilers turn these loops of fixed length into vector instructions.
static inline void change_features(int16_t *restrict sums, const int16_t (*restrict rows)[HIDDEN],
                                   uint64_t before, uint64_t after) {
    for (uint64_t gained = after & ~before; gained; gained &= gained - 1) {
        const int16_t *row = rows[__builtin_ctzll(gained)];
#pragma GCC unroll 8
        for (int i = 0; i < HIDDEN; i++)
            sums[i] += row[i];
    }
    for (uint64_t lost = before & ~after; lost; lost &= lost - 1) {
        const int16_t *row = rows[__builtin_ctzll(lost)];
#pragma GCC unroll 8
        for (int i = 0; i < HIDDEN; i++)
            sums[i] -= row[i];
    }
}

static void refresh_grid(const Network *network, Appraisal *appraisal, int grid) {
    uint64_t before = appraisal->features[grid];
    uint64_t after = appraisal->features[grid] = features_of(&appraisal->board, grid, 0);
    int first = network_first_input(&appraisal->board, grid);
    for (int viewer = 0; viewer < 2; viewer++)
        change_features(appraisal->sums[viewer], network->inputs + first, viewed_by(viewer, before),
                        viewed_by(viewer, after));
}

void network_appraise(const Network *network, const UltimateBoard *board, Appraisal *appraisal) {
    *appraisal = (Appraisal){.board = *board};
    for (int grid = 0; grid < GRIDS; grid++)
        refresh_grid(network, appraisal, grid);
}

void network_play(const Network *network, const Appraisal *from, int move, Appraisal *to) {
    *to = *from;
    ultimate_play(&to->board, move);
    refresh_grid(network, to, move >> 4);
    if (to->board.closed != from->board.closed)
        refresh_grid(network, to, BIG_GRID);
}

// Each hidden unit is clipped to between 0 and 1, and squared.
static inline int output(const Network *network, const int16_t *sums, int head) {
    int total = 0;
    for (int i = 0; i < HIDDEN; i++) {
        int16_t unit = sums[i] + network->biases[head][i];
        unit = unit < 0 ? 0 : unit;
        unit = unit > HIDDEN_ONE ? HIDDEN_ONE : unit;
        total += (int16_t)(unit * network->outputs[head][i]) * unit;
    }
    return score_of_estimate(total / (HIDDEN_ONE * HIDDEN_ONE * OUTPUT_ONE / SCORE_UNIT));
}

int network_score_after(const Network *network, const Appraisal *from, int move,
                        const UltimateBoard *next) {
    int viewer = next->side;
    int16_t sums[HIDDEN];
    memcpy(sums, from->sums[viewer], sizeof sums);
    int grids[] = {move >> 4, BIG_GRID};
    for (int i = 0; i < 1 + (next->closed != from->board.closed); i++)
        change_features(sums, network->inputs + network_first_input(next, grids[i]),
                        viewed_by(viewer, from->features[grids[i]]),
                        features_of(next, grids[i], viewer));
    return output(network, sums, next->active);
}
