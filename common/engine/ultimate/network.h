// Ultimate's evaluation: a network of one hidden layer, trained by self-play
// (tests/bench/train_ultimate.c). A move changes few of its inputs, so the hidden sums are kept up
// to date and not worked out afresh.
#pragma once

#include "common/engine/ultimate/inputs.h"

enum {
    HIDDEN = 128,
    HIDDEN_ONE = 256, // what stands for 1 in the hidden layer
    OUTPUT_ONE = 64,
    MAX_OUTPUT_WEIGHT = INT16_MAX / HIDDEN_ONE,
};

typedef struct {
    _Alignas(64) int16_t inputs[INPUTS][HIDDEN];
    int16_t outputs[HEADS][HIDDEN];
} Network;

extern const Network TRAINED_NETWORK;

// A position with the hidden sums of its lasting inputs.
typedef struct {
    _Alignas(64) int16_t sums[2][HIDDEN]; // as each side views it
    Outline outline;
} Appraisal;

void network_appraise(const Network *network, const UltimateBoard *board, Appraisal *appraisal);

// A first look at a move.
typedef struct {
    int16_t score; // for its maker
    uint8_t move;
    bool is_final; // no search could change it
} Look;

// The hot loops, in one of their two compiled forms.
typedef struct {
    // `is_last` saves work where moves will only be looked at from `to`, and none played.
    void (*play)(const Network *network, const Appraisal *from, int move, Appraisal *to,
                 bool is_last);
    // Scores the moves of `looks` in turn, until one scores `enough`. Returns how many it scored.
    // A proof counts its plies from the position.
    int (*look)(const Network *network, const Appraisal *position, Look *looks, int count,
                int enough);
} NetworkPath;

const NetworkPath *network_path(bool uses_avx2);
