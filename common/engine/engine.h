// The computer player, for every board and level. It reads no clock and does no I/O: the caller
// says when to stop.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "common/engine/level.h"
#include "common/rules/game.h"

// How long one search may run. Whenever it stops, it still gives a legal answer. With no limits,
// or NULL, it runs until the position is solved: too long for `best` on more than 16 cells.
typedef struct {
    uint64_t max_nodes;                 // 0 for no bound
    bool (*should_stop)(void *context); // asked several times a millisecond; may be NULL
    void *context;
    bool is_portable; // leaves AVX2 unused, for tests and benchmarks
} SearchLimits;

// The working memory of searches: bounded, and taken on first use. One serves any number of
// games, but one thread at a time.
typedef struct Engine Engine;

Engine *engine_new(void);
void engine_free(Engine *engine);

// Whether the board is small enough to be solved, so that moves, hints and reviews can be exact.
bool engine_can_solve(Rules rules);

// A move for the side to move in a game that is not over. The seed decides among equal moves.
int engine_choose(Engine *engine, const Game *game, Level level, uint64_t seed,
                  const SearchLimits *limits);

// The moves worth recommending in a game that is not over, in ascending order. Returns how many
// there are, at least one. `is_lost` says whether every move is proved to lose.
int engine_hint(Engine *engine, const Game *game, const SearchLimits *limits,
                uint16_t cells[MAX_CELLS], bool *is_lost);

// How many positions the engine has searched in all.
uint64_t engine_nodes(const Engine *engine);
