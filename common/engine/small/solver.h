// Exact play on boards of up to 16 cells, misère included.
#pragma once

#include "common/engine/budget.h"

enum { MAX_SMALL_CELLS = 16 };

typedef struct {
    int cell;
    int score;     // see score.h
    bool is_exact; // if the budget ran out first, the score is that of a draw
} SolvedMove;

// Remembers what it has solved, for any number of rules.
typedef struct Solver Solver;

Solver *solver_new(void);
void solver_free(Solver *solver);

static inline bool solver_takes(Rules rules) {
    return rules_cell_count(rules) <= MAX_SMALL_CELLS;
}

// Scores every legal move, in ascending order of cells, and returns how many there are.
// Positions of up to nine free cells are solved whatever the budget.
int solver_score_moves(Solver *solver, const Game *game, Budget *budget,
                       SolvedMove moves[MAX_SMALL_CELLS]);

// The moves that rank first, as a set of cells: those with the best score, and of these the ones
// that most often go on to beat an opponent who moves at random.
unsigned solver_best_moves(Solver *solver, const Game *game, Budget *budget);
