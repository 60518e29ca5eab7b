// A finished game as it is stepped through. A plain value, which owns nothing that it points to.
#pragma once

#include "client/values/board.h"
#include "client/values/share_link.h"

typedef struct {
    Replay replay;
    int step;           // how many moves are on the board: 0 to replay.moves.count
    Board board;        // after them. If the last was a mistake, better cells are advised
    int variation_step; // unless 0, the board is after so many moves of that mistake's variation
    const GameReview *verdicts;   // NULL until they are in
    int done, total;              // the coach's progress; total is at least 1
    ShareLink link;               // to this game, or ""
    int game;                     // its number in its room, or 0 for a file
    int earlier_game, later_game; // its finished neighbours there, or 0
} ShownReview;

// Whether the move with this index, from 0, is one of the verdicts' turning points.
bool review_is_mistake(const ShownReview *review, int index);

// Whether it is the one that decided the game.
bool review_is_deciding(const ShownReview *review, int index);

// The play that shows why the move on show was a mistake, or NULL.
const ShownVariation *review_variation(const ShownReview *review);

// Whether it is the move that cost the loser most, in a game with no turning point.
bool review_is_steepest_fall(const ShownReview *review, int index);

// Whether that move was given as the room's opening, so that neither player chose it.
bool review_is_opening(const ShownReview *review, int index);

// The step that shows the next (+1) or previous (-1) mistake, or 0.
int review_find_mistake(const ShownReview *review, int direction);

// The step at which the verdicts say that the holder of this seat should start, or 0.
int review_focus(const ShownReview *review, Seat seat);

// How many moves a retry from this step keeps, and the side that it then plays.
int review_retry_opening(const ShownReview *review);
Mark review_retry_mark(const ShownReview *review);

// X's expected score, 0 to 1, after `step` moves: the graph of a review whose verdicts are in.
double review_chance_of_x(const ShownReview *review, int step);
