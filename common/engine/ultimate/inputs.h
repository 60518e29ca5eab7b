// The yes-or-no inputs of Ultimate's network, numbered as one side, the viewer, sees a position.
#pragma once

#include "common/engine/score.h"
#include "common/engine/ultimate/outline.h"

enum {
    MAX_LEAD = 3,
    HEADS = 2 * (FREE_CHOICE + 1), // one for each variant and value of `active`
    FORCED_OPTIONS = 8 * 4 * 3,
    FORCED_EXITS = 4 * 4 * 4,

    // These last from move to move.
    FIRST_MARK = 0,
    FIRST_STANDING = FIRST_MARK + SMALL_BOARDS * 9 * 2,
    FIRST_LEAD = FIRST_STANDING + SMALL_BOARDS * STANDINGS * 2,
    FIRST_RACE = FIRST_LEAD + 2 * (2 * MAX_LEAD + 1) * (SMALL_BOARDS + 1),
    // These describe one turn, for the side to move.
    FIRST_HEAD = FIRST_RACE + 2 * ROLES * ROLES,
    FIRST_OPTIONS = FIRST_HEAD + HEADS,
    FIRST_EXITS = FIRST_OPTIONS + FORCED_OPTIONS + 3 * 4,
    INPUTS = FIRST_EXITS + FORCED_EXITS + 4 * 4,

    MAX_LASTING_INPUTS = MAX_ULTIMATE_MOVES + 2 * SMALL_BOARDS + 2,
};

// Only an open board's marks are inputs: those of a closed one no longer matter.
ALWAYS_INLINE int input_of_mark(int small, int place, bool is_viewers) {
    return FIRST_MARK + (small * 9 + place) * 2 + is_viewers;
}

ALWAYS_INLINE int input_of_standing(const Outline *outline, int small, int side, int viewer) {
    return FIRST_STANDING + (small * STANDINGS + outline_standing(outline, side, small)) * 2 +
           (side == viewer);
}

// What is added to the input of a standing when only its progress changes.
ALWAYS_INLINE int input_shift(int progress_before, int progress_after) {
    return (progress_after - progress_before) * 2;
}

// The lead in boards won, and how many are closed.
ALWAYS_INLINE int input_of_lead(const Outline *outline, int viewer) {
    const UltimateBoard *board = &outline->board;
    int lead = NINE_FACTS[board->won[viewer]].size - NINE_FACTS[board->won[!viewer]].size;
    int step = MAX_LEAD + max_of(-MAX_LEAD, min_of(lead, MAX_LEAD));
    return FIRST_LEAD + (step * (SMALL_BOARDS + 1) + NINE_FACTS[board->closed].size) * 2 +
           board->counts_boards;
}

ALWAYS_INLINE int best_role(const Outline *outline, int side) {
    return !!outline->useful[side] + !!outline->lined[side] + !!outline->deciding[side];
}

// How near each side is to a line of boards.
ALWAYS_INLINE int input_of_race(const Outline *outline, int viewer) {
    return FIRST_RACE + (best_role(outline, viewer) * ROLES + best_role(outline, !viewer)) * 2 +
           outline->board.counts_boards;
}

static inline int inputs_list_lasting(const Outline *outline, int viewer,
                                      uint16_t inputs[MAX_LASTING_INPUTS]) {
    const UltimateBoard *board = &outline->board;
    int count = 0;
    inputs[count++] = input_of_lead(outline, viewer);
    inputs[count++] = input_of_race(outline, viewer);
    for (int side = 0; side < 2; side++)
        for (int small = 0; small < SMALL_BOARDS; small++) {
            inputs[count++] = input_of_standing(outline, small, side, viewer);
            unsigned marks = board->closed >> small & 1 ? 0 : board->marks[side][small];
            for (; marks; marks &= marks - 1)
                inputs[count++] = input_of_mark(small, __builtin_ctz(marks), side == viewer);
        }
    return count;
}

// All that the inputs of one turn depend on. The sets are those of an Outline.
typedef struct {
    unsigned active, closed, counts_boards;
    unsigned own_marks, other_marks; // in the active board, if there is one
    unsigned own_ready, own_lined;
    unsigned other_ready, other_lined, other_deciding;
} Turn;

ALWAYS_INLINE Turn turn_of(const Outline *outline, int side, unsigned active) {
    const UltimateBoard *board = &outline->board;
    int small = active == FREE_CHOICE ? 0 : active;
    return (Turn){active,
                  board->closed,
                  board->counts_boards,
                  board->marks[side][small],
                  board->marks[!side][small],
                  outline->ready[side],
                  outline->lined[side],
                  outline->ready[!side],
                  outline->lined[!side],
                  outline->deciding[!side]};
}

typedef struct {
    int head;    // where the mover must play
    int options; // how many safe moves it has, and whether it can win or block a small board
    int exits;   // to what kinds of board it can send the opponent
} TurnInputs;

ALWAYS_INLINE int size_up_to(int most, unsigned set) {
    return min_of(NINE_FACTS[set].size, most);
}

ALWAYS_INLINE TurnInputs inputs_of_free_turn(Turn turn, int head) {
    unsigned threats = turn.other_ready;
    int gain = !!turn.own_ready + !!(turn.own_ready & turn.own_lined);
    int danger = !!threats + !!(threats & turn.other_lined) + !!(threats & turn.other_deciding);
    return (TurnInputs){head, FIRST_OPTIONS + FORCED_OPTIONS + gain * 4 + danger,
                        FIRST_EXITS + FORCED_EXITS + size_up_to(3, turn.own_ready) * 4 +
                            size_up_to(3, threats)};
}

ALWAYS_INLINE TurnInputs inputs_of_turn(Turn turn) {
    int head = FIRST_HEAD + turn.active * 2 + turn.counts_boards;
    if (turn.active == FREE_CHOICE)
        return inputs_of_free_turn(turn, head);
    unsigned fatal = turn.other_ready & turn.other_deciding;
    // The places to play, by where they send the opponent.
    unsigned places = ALL_NINE & ~(turn.own_marks | turn.other_marks);
    unsigned binding = places & ~turn.closed;
    unsigned bearable = (fatal ? binding : places) & ~fatal;
    unsigned safe = binding & ~turn.other_ready;

    unsigned wins = NINE_FACTS[turn.own_marks].finishes;
    unsigned blocks = NINE_FACTS[turn.other_marks].finishes;
    int room = size_up_to(2, bearable) + !!safe + size_up_to(4, safe);
    int win = !!(wins & bearable) + !!(wins & bearable & binding) + !!(wins & safe);
    int block = !!(blocks & places) + !!(blocks & safe);
    int calm = size_up_to(3, safe & ~turn.own_ready);
    int cheap = size_up_to(3, binding & ~(turn.other_ready & turn.other_lined));
    int idle = size_up_to(3, binding & ~turn.other_lined);
    return (TurnInputs){head, FIRST_OPTIONS + (room * 4 + win) * 3 + block,
                        FIRST_EXITS + (calm * 4 + cheap) * 4 + idle};
}

ALWAYS_INLINE TurnInputs inputs_of_present_turn(const Outline *outline) {
    return inputs_of_turn(turn_of(outline, outline->board.side, outline->board.active));
}
