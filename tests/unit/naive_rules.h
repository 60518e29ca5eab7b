// The rules a second time, as plainly as they can be put, for common/rules to be compared with.
// Nothing is kept from move to move: every answer comes from looking over the whole board.
#pragma once

#include "common/rules/game.h"

typedef struct {
    Rules rules;
    char grid[MAX_SIDE][MAX_SIDE]; // 'x', 'o' or 0
    char turn;
    int last_row, last_column; // -1 before the first move
} NaiveGame;

NaiveGame naive_start(Rules rules, char first);
void naive_play(NaiveGame *game, int row, int column);

// 'x' or 'o' for the winner, '-' for a draw, and '.' while the game goes on.
char naive_result(const NaiveGame *game);

// The same for one of Ultimate's small boards, by its row and column from 0 to 2.
char naive_small_result(const NaiveGame *game, int board_row, int board_column);

// For a game that goes on.
bool naive_allows(const NaiveGame *game, int row, int column);
