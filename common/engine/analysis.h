// The engine's view of one position, in the same terms for every board. It is for the coach.
#pragma once

#include "common/engine/engine.h"
#include "common/engine/search.h"
#include "common/engine/small/solver.h"

// For a board that the solver takes: see solver_score_moves.
int engine_solve(Engine *engine, const Game *game, const SearchLimits *limits,
                 SolvedMove moves[MAX_SMALL_CELLS]);

// For any other board: its best move, and beside it the score of the legal move `played`, unless
// that is NO_MOVE.
Analysis engine_analyse(Engine *engine, const Game *game, int played, const SearchLimits *limits);

// The same, but it depends only on its like since engine_start_afresh, which must come first.
Analysis engine_analyse_repeatably(Engine *engine, const Game *game, int played, uint64_t nodes);
void engine_start_afresh(Engine *engine);
