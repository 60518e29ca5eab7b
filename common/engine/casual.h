// The easy and medium levels. They look one move ahead, and err as people do: they overlook a
// line, most of all a diagonal, or play near the last move without a plan.
#pragma once

#include "common/engine/engine.h"
#include "common/engine/lines/board.h"
#include "common/rng.h"

// Any legal move.
int casual_random(const Game *game, Rng *rng);

// `board` holds the same position as `game`.
int casual_lines(const Game *game, const LineBoard *board, Level level, Rng *rng);
int casual_misere(const Game *game, Level level, Rng *rng);
int casual_ultimate(const Game *game, Level level, Rng *rng);
