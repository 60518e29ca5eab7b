// The yardstick for Ultimate: plain UCT with uniformly random playouts, on the engine's own
// bitboards. Published scores are against exactly this player, so it is not to be changed.
#pragma once

#include "common/engine/engine.h"

typedef struct Uct Uct;

Uct *uct_new(void);
void uct_free(Uct *uct);

// A node of the limits is one playout.
int uct_choose(Uct *uct, const Game *game, uint64_t seed, const SearchLimits *limits);
uint64_t uct_playouts(const Uct *uct);
