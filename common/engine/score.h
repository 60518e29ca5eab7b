// What a position is worth to the side to move. Near zero a score is an estimate, in log-odds
// times SCORE_UNIT. Near SCORE_WIN it is a proof, and tells how many moves are left.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

#include "common/rules/rules.h"

enum {
    SCORE_UNIT = 256,
    SCORE_MAX_ESTIMATE = 20000,
    SCORE_WIN = 30000,
    SCORE_PROVED = SCORE_WIN - 2 * MAX_CELLS,
    SCORE_INFINITE = SCORE_WIN + 1,
};

// Plies are the moves of both sides, up to and with the last of the game.
static inline int score_win_in(int plies) {
    return SCORE_WIN - plies;
}

static inline int score_loss_in(int plies) {
    return plies - SCORE_WIN;
}

static inline bool score_is_win(int score) {
    return score >= SCORE_PROVED;
}

static inline bool score_is_loss(int score) {
    return score <= -SCORE_PROVED;
}

static inline bool score_is_proved(int score) {
    return abs(score) >= SCORE_PROVED;
}

// The same score for a position this many plies further from the end.
static inline int score_delayed(int score, int plies) {
    return score_is_win(score) ? score - plies : score_is_loss(score) ? score + plies : score;
}

// The expected result, from 0 for a loss to 1 for a win.
static inline double score_chance(int score) {
    return 1 / (1 + exp(-(double)score / SCORE_UNIT));
}

static inline int max_of(int a, int b) {
    return a > b ? a : b;
}

static inline int min_of(int a, int b) {
    return a < b ? a : b;
}

// Keeps an estimate from passing for a proof.
static inline int score_of_estimate(int estimate) {
    return max_of(-SCORE_MAX_ESTIMATE, min_of(estimate, SCORE_MAX_ESTIMATE));
}
