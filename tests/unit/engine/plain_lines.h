// Yardsticks for boards where a run of marks wins. They read the Game's cells and share no code
// with the engine.
#pragma once

#include "common/rules/game.h"

// The player that looks one move ahead: it scores each cell by the marks in every stretch of five
// through it, for both sides. For gomoku only.
int pattern_player_choose(const Game *game, uint64_t seed);

// The fewest plies, up to `limit`, in which the side to move wins by continuous fours, or 0.
int shortest_win_by_fours(const Game *game, int limit);

// Whether this move starts such a win of at most `limit` plies.
bool wins_by_fours(const Game *game, int cell, int limit);

// A random gomoku position whose shortest win by fours takes exactly this many plies.
Game find_win_by_fours(int plies, uint64_t seed);

// Whether the side to move wins, or loses, whatever is tried. For a few free cells only.
bool wins_by_trying_all(const Game *game);
bool loses_by_trying_all(const Game *game);
