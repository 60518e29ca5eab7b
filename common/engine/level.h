// How well the computer plays: one of four named levels, or one of ten numbered strengths.
#pragma once

#include "common/rules/rules.h"

enum { STRENGTH_COUNT = 10 };

typedef enum {
    LEVEL_NONE,
    LEVEL_RANDOM,
    LEVEL_EASY,
    LEVEL_MEDIUM,
    LEVEL_BEST,
    LEVEL_FIRST_STRENGTH,
    LEVEL_LAST_STRENGTH = LEVEL_FIRST_STRENGTH + STRENGTH_COUNT - 1,
} Level;

// The strength, from 1, or the named level where that is 0. The protocol sends the two apart.
static inline Level level_of(Level named, int strength) {
    return strength ? (Level)(LEVEL_FIRST_STRENGTH + strength - 1) : named;
}

// From 1, or 0 for a named level.
static inline int level_strength(Level level) {
    return level >= LEVEL_FIRST_STRENGTH ? (int)level - LEVEL_FIRST_STRENGTH + 1 : 0;
}

// The level itself if it has a name, or else the nearest that has.
Level level_named(Level level);

// The strength that any level plays at: 0 for `random`, which is below the first.
int level_rung(Level level);

// Whether a board is deep enough to tell ten strengths apart.
bool rules_have_strengths(Rules rules);

// What plays on this board: a strength that it lacks becomes the nearest named level.
Level level_on_board(Level level, Rules rules);

// The next step up or down on this board, or LEVEL_NONE at either end.
Level level_step(Level level, Rules rules, bool is_up);

// Whether it searches for as long as it is let. Every other level stops by itself, and plays the
// same however busy the machine is.
static inline bool level_uses_time(Level level) {
    return level == LEVEL_BEST || level == LEVEL_LAST_STRENGTH;
}
