// Positions for tests, written as people would.
#pragma once

#include <criterion/criterion.h>

#include "common/rules/game.h"

// Plays moves such as "b2 a1 c3", with X starting. The test fails if one is refused.
Game game_after(const char *rules, const char *moves);

// The cell of a name such as "b2".
int cell_named(const Game *game, const char *name);

// Like cr_assert, which is slow in a hot loop because it reports every pass to the runner.
#define MUST(condition, ...)             \
    do {                                 \
        if (!(condition))                \
            cr_assert_fail(__VA_ARGS__); \
    } while (0)

typedef struct {
    char text[5 * MAX_CELLS + 32];
} GameText;

// The rules and moves of a game, for a failure's message.
GameText game_text(const Game *game);
