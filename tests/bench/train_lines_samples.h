// The positions that the network of line boards learns from, out of train_lines_play.c's games.
#pragma once

#include <stdio.h>

#include "common/rules/game.h"

enum { LONGEST_SAMPLE = 100 };

typedef struct {
    Rules rules;
    uint16_t moves[LONGEST_SAMPLE];
} PlayedGame;

typedef struct {
    int game;
    int16_t move_count;
    int16_t best; // the move to learn, or NO_MOVE
    float chance; // of the side to move, or negative if there is none to learn
} Sample;

typedef struct {
    int game_count, count;
    PlayedGame *games;
    Sample *all; // in the order of their games
} Samples;

Samples samples_read(FILE *file);
void samples_free(Samples *samples);
