// A second solver for the tests: plain minimax over common/rules, with nothing left out.
#pragma once

#include "common/rules/game.h"

// Remembers positions of one set of rules, on at most 16 cells, with either mark starting.
typedef struct Reference Reference;

Reference *reference_new(Rules rules);
void reference_free(Reference *reference);

// For the side to move: 0 for a draw, or 100 less the length of the whole game for a win, and the
// negative of that for a loss.
int reference_value(Reference *reference, const Game *game);

// The same for the side that makes this legal move.
int reference_value_of_move(Reference *reference, const Game *game, int cell);

// Calls `visit` once for each position that can follow from this one, itself and endings included.
void for_each_position(const Game *game, void (*visit)(const Game *game, void *context),
                       void *context);
