// The coach: what each move of a game did to its outcome, and why.
#pragma once

#include "common/engine/motif.h"

typedef enum { OUTLOOK_NONE, OUTLOOK_LOSS, OUTLOOK_DRAW, OUTLOOK_WIN } Outlook;

// Why a move made the mover's outlook worse.
typedef enum {
    WHY_NONE,
    WHY_MISSED_WIN,         // another move won on the spot
    WHY_MISSED_BLOCK,       // it lets the opponent win on the next move
    WHY_ALLOWED_FORK,       // it lets the opponent make two threats at once
    WHY_MISSED_FORK,        // another move made two threats at once
    WHY_MADE_LINE,          // misère: it completed a line that could have been avoided
    WHY_ALLOWED_FORCED_WIN, // it lets the opponent force a longer win
    WHY_MISSED_FORCED_WIN,  // another move forced a longer win
    WHY_LOST_GROUND,        // an estimate: the chances fell, with nothing proved
} Why;

enum { MAX_BEST_CELLS = 16 };

typedef struct {
    int cell;
    Outlook before, after; // for the mover
    Why why;               // WHY_NONE unless `after` is worse than `before`
    double chance;         // the mover's expected score after the move, 0 to 1
    int best_count;
    uint16_t best[MAX_BEST_CELLS]; // the cells that keep `before`: all of them, where exact

    // Of a mistake.
    Motif motif;
    const Variation *variation; // may be NULL; the review owns it
} MoveVerdict;

// A review is made in steps, so that its caller can show progress and share the processor. It
// depends on the game alone: not on time, nor on which engine takes each step.
typedef struct Review Review;

// Copies the game, which may have stopped short of its end.
Review *review_new(const Game *game);
// With so many nodes for a first look at each move, in place of the usual number.
Review *review_new_with_nodes(const Game *game, uint64_t nodes);
void review_free(Review *review);

// Judges one more position, in some tens of milliseconds. Not to be called once the review is done.
void review_step(Review *review, Engine *engine);
int review_steps_done(const Review *review);
int review_steps_total(const Review *review);

// Once it is done: whether it is a proof or an estimate, and one verdict for each move of the
// game, which the review owns.
bool review_is_exact(const Review *review);
const MoveVerdict *review_verdicts(const Review *review);
