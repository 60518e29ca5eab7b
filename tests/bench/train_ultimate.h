// The games of self-play that train_ultimate_games writes and train_ultimate reads, one after
// another as they lie in memory.
#pragma once

#include <stdlib.h>

#include "common/engine/ultimate/board.h"

typedef struct {
    bool counts_boards;
    uint8_t length;
    uint8_t moves[MAX_ULTIMATE_MOVES];
    bool was_random[MAX_ULTIMATE_MOVES]; // not the search's choice
    int16_t scores[MAX_ULTIMATE_MOVES];  // by the search, of the position before each move
} PlayedGame;

// An argument as a number, or 0 unless it is a positive one.
static inline int positive_argument(const char *text) {
    char *end;
    long number = strtol(text, &end, 10);
    return *end || number < 1 || number > INT32_MAX ? 0 : number;
}
