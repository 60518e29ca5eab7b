// What a finished game means for its two players, in any database.
#pragma once

#include "server/store/batch.h"

// One game's part in a player's score against one rival.
typedef struct {
    const PlayerId *player; // the rival's id; or else NULL, and
    const char *computer;   // its level, or "" for any guest
    const char *name;
    double score;
    int fastest; // the marks on the board at a win there, or 0
} Rivalry;

// A game between guests is in nobody's history.
bool outcome_has_players(const FinishedGame *game);

// Works the game's `ratings` out from its `ratings_before`.
void outcome_rate(FinishedGame *game);

// False if the game does not count against a rival.
bool outcome_rivalry(const FinishedGame *game, int side, Rivalry *rivalry);
