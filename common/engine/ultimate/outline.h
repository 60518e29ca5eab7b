// A position of Ultimate in a player's terms: how near each side is to winning each small board,
// and what that board would do for it. The network's inputs are read from this.
#pragma once

#include "common/engine/ultimate/board.h"
#include "common/engine/vector.h"

enum {
    // A side's progress in a small board: 0 with no line left, 1 with only empty lines, 2 to 4 with
    // one, two or more lines begun, 5 with a place that finishes a line, and 6 with several.
    PROGRESS_READY = 5,
    PROGRESS_STEPS = 7,
    // A small board's role for a side: 0 if it is in no line of boards that can still be made, and
    // otherwise one more than the boards won in the best such line.
    ROLES = 4,
    // A side's standing in an open board is PROGRESS_STEPS * role + progress. In a closed one it is
    // one of these, plus one where boards are counted.
    STANDING_WON = ROLES * PROGRESS_STEPS,
    STANDING_NOT_WON = STANDING_WON + 2,
    STANDINGS = STANDING_NOT_WON + 2,
};

// The sets are of open small boards, and are given for each side.
typedef struct {
    UltimateBoard board;
    uint16_t ready[2];                 // it can win them with one mark
    uint16_t useful[2];                // their role is 1 or more
    uint16_t lined[2];                 // 2 or more
    uint16_t deciding[2];              // 3: to win one is to win the game
    uint16_t barred[2];                // it has no line left in them; closed boards may be here too
    uint8_t progress[2][SMALL_BOARDS]; // or the standing, in a closed board
} Outline;

Outline outline_of(const UltimateBoard *board);

ALWAYS_INLINE int outline_progress(unsigned own, unsigned other) {
    static const uint8_t BY_FINISHES[10] = {0, 5, 6, 6, 6, 6, 6, 6, 6, 6};
    static const uint8_t BY_BEGUN[9] = {0, 2, 3, 4, 4, 4, 4, 4, 4};
    unsigned lines = NINE_FACTS[other].missed_lines;
    int finishing = BY_FINISHES[NINE_FACTS[NINE_FACTS[own].finishes & ~(own | other)].size];
    int beginning = BY_BEGUN[NINE_FACTS[NINE_FACTS[own].begun_lines & lines].size];
    int progress = finishing > beginning ? finishing : beginning;
    return progress + (!progress & (lines != 0));
}

ALWAYS_INLINE int outline_standing(const Outline *outline, int side, int small) {
    int role = (outline->useful[side] >> small & 1) + (outline->lined[side] >> small & 1) +
               (outline->deciding[side] >> small & 1);
    return PROGRESS_STEPS * role + outline->progress[side][small];
}

// A side's ready boards once it has this progress in an open one.
ALWAYS_INLINE unsigned outline_ready_after(const Outline *outline, int side, int small,
                                           int progress) {
    return (outline->ready[side] & ~(1U << small)) | (progress >= PROGRESS_READY) << small;
}

ALWAYS_INLINE void outline_note_progress(Outline *outline, int side, int small, int progress) {
    outline->progress[side][small] = progress;
    outline->ready[side] = outline_ready_after(outline, side, small, progress);
    outline->barred[side] |= !progress << small;
}

ALWAYS_INLINE void outline_note_open(Outline *outline, int side, int small) {
    const UltimateBoard *board = &outline->board;
    outline_note_progress(outline, side, small,
                          outline_progress(board->marks[side][small], board->marks[!side][small]));
}

ALWAYS_INLINE void outline_note_closed(Outline *outline, int side, int small) {
    bool is_won = outline->board.won[side] >> small & 1;
    outline->progress[side][small] =
        (is_won ? STANDING_WON : STANDING_NOT_WON) + outline->board.counts_boards;
    outline->ready[side] &= ~(1U << small);
}

ALWAYS_INLINE void outline_cast_roles(Outline *outline, int side) {
    unsigned won = outline->board.won[side];
    unsigned closed = outline->board.closed;
    unsigned lines = NINE_FACTS[(closed | outline->barred[side]) & ~won].missed_lines;
    outline->useful[side] = NINE_FACTS[lines].line_places & ~closed;
    outline->lined[side] = NINE_FACTS[lines & ~NINE_FACTS[won].missed_lines].line_places & ~closed;
    outline->deciding[side] = NINE_FACTS[won].finishes & outline->useful[side];
}

ALWAYS_INLINE void outline_play(const Outline *from, int move, Outline *to) {
    int small = move >> 4;
    *to = *from;
    ultimate_play(&to->board, move);
#pragma GCC unroll 2
    for (int side = 0; side < 2; side++) {
        if (to->board.closed == from->board.closed)
            outline_note_open(to, side, small);
        else
            outline_note_closed(to, side, small);
        outline_cast_roles(to, side);
    }
}

// What a move does to its own small board.
typedef struct {
    int small, place;
    unsigned movers_marks;
    int movers_progress, others_progress;
    bool is_quiet; // like most moves, it closes no board and changes no role
} Step;

ALWAYS_INLINE Step outline_step(const Outline *outline, int move) {
    int side = outline->board.side;
    Step step = {.small = move >> 4, .place = move & 15};
    unsigned own = step.movers_marks = outline->board.marks[side][step.small] | 1U << step.place;
    unsigned other = outline->board.marks[!side][step.small];
    step.movers_progress = outline_progress(own, other);
    step.others_progress = outline_progress(other, own);
    bool bars = (step.others_progress == 0) & (outline->useful[!side] >> step.small);
    step.is_quiet = !(bars | NINE_FACTS[own].has_line | ((own | other) == ALL_NINE));
    return step;
}

ALWAYS_INLINE void outline_play_quietly(const Outline *from, Step step, Outline *to) {
    int side = from->board.side;
    *to = *from;
    to->board.marks[side][step.small] = step.movers_marks;
    to->board.side = !side;
    to->board.active = from->board.closed >> step.place & 1 ? FREE_CHOICE : step.place;
    outline_note_progress(to, side, step.small, step.movers_progress);
    outline_note_progress(to, !side, step.small, step.others_progress);
}

// The small boards whose role for a side differs between two positions.
ALWAYS_INLINE unsigned outline_recast_boards(const Outline *a, const Outline *b, int side) {
    return (a->useful[side] ^ b->useful[side]) | (a->lined[side] ^ b->lined[side]) |
           (a->deciding[side] ^ b->deciding[side]);
}

// Whether the side to move can make a line of small boards with this move.
ALWAYS_INLINE bool outline_can_make_line(const Outline *outline) {
    const UltimateBoard *board = &outline->board;
    unsigned playable = board->active == FREE_CHOICE ? ALL_NINE : 1U << board->active;
    return outline->deciding[board->side] & outline->ready[board->side] & playable;
}

// Whether a side that has not won yet can do no better than a draw.
ALWAYS_INLINE bool outline_cannot_win(const Outline *outline, int side) {
    return !outline->board.counts_boards & !outline->useful[side];
}
