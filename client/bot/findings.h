// What `gato check` learns from the games that a bot plays. No I/O.
#pragma once

#include "client/bot/contestant.h"
#include "common/engine/review.h"

enum { EXAM_CELLS = 9, EXAM_POSITIONS = 19683 }; // three to the ninth

// One of the bot's moves, in the game where it was made.
typedef struct {
    Game game;
    Mark bot;
    int index;
    MoveVerdict verdict;
} Blunder;

// Zeroed at the start. X starts every game, so a position says whose move it is.
typedef struct {
    int games, wins, draws, losses;

    Blunder shortest_loss; // if there are losses; the move is the one that lost
    int slip_count;        // positions in which it could force a win, and gave that up
    Blunder first_slip;

    bool is_sample; // it answered one position in two ways
    Game fickle_position;
    int fickle_cells[2];

    Answer fault; // its `fault` is FAULT_NONE unless the bot misbehaved
    Game fault_position;

    uint8_t answers[EXAM_POSITIONS]; // the cell plus one
    bool has_slipped[EXAM_POSITIONS];
} Findings;

void findings_add_game(Findings *findings, Engine *engine, const Game *game, Mark bot);

static inline bool findings_pass(const Findings *findings) {
    return !findings->losses && !findings->fault.fault;
}
