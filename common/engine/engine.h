// The computer player, for every board and level. It reads no clock and does no I/O: the caller
// says when to stop.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/engine/level.h"
#include "common/rules/game.h"

// How long one search may run. Whenever it stops, it still gives a legal answer. With no limits,
// or NULL, it runs until the position is solved: too long for `best` on more than 16 cells.
typedef struct {
    uint64_t max_nodes;                 // 0 for no bound
    bool (*should_stop)(void *context); // asked several times a millisecond; may be NULL
    // Asked after each depth, and told for how many the choice has neither changed nor lost worth.
    // May be NULL.
    bool (*is_enough)(void *context, int steady_depths);
    void *context;
    bool is_portable; // leaves AVX2 unused, for tests and benchmarks
} SearchLimits;

// The working memory of searches: bounded, and taken on first use. One serves any number of
// games, but one thread at a time.
typedef struct Engine Engine;

Engine *engine_new(void);
void engine_free(Engine *engine);

// From now on `best` and rankings search on so many threads, the caller's among them. The limits
// are the caller's thread's. With more than one, a search is not repeatable.
enum { MAX_THREADS = 64 };
void engine_use_threads(Engine *engine, int threads);

// Lets its table, of 8 MiB, be larger, up to this. It counts only before the first search.
void engine_use_memory(Engine *engine, size_t bytes);

// Whether the board is small enough to be solved, so that moves, hints and reviews can be exact.
bool engine_can_solve(Rules rules);

// A move for the side to move in a game that is not over. The seed decides among equal moves.
// The limits hold only a level that uses time.
int engine_choose(Engine *engine, const Game *game, Level level, uint64_t seed,
                  const SearchLimits *limits);

// The moves worth recommending in a game that is not over, in ascending order. Returns how many
// there are, at least one. `is_lost` says whether every move is proved to lose.
int engine_hint(Engine *engine, const Game *game, const SearchLimits *limits,
                uint16_t cells[MAX_CELLS], bool *is_lost);

// How many positions the engine has searched in all.
uint64_t engine_nodes(const Engine *engine);
