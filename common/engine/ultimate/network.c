#include "common/engine/ultimate/network.h"

const Network TRAINED_NETWORK = {
#include "common/engine/ultimate/weights.inc"
};

// Compilers turn the loops over the hidden units into vector instructions, as wide as the function
// that they are inlined into allows.

ALWAYS_INLINE void add_row(int16_t *restrict sums, const int16_t *restrict row) {
#pragma GCC unroll 16
    for (int i = 0; i < HIDDEN; i++)
        sums[i] += row[i];
}

ALWAYS_INLINE void subtract_row(int16_t *restrict sums, const int16_t *restrict row) {
#pragma GCC unroll 16
    for (int i = 0; i < HIDDEN; i++)
        sums[i] -= row[i];
}

void network_appraise(const Network *network, const UltimateBoard *board, Appraisal *appraisal) {
    *appraisal = (Appraisal){.outline = outline_of(board)};
    for (int viewer = 0; viewer < 2; viewer++) {
        uint16_t inputs[MAX_LASTING_INPUTS];
        for (int i = inputs_list_lasting(&appraisal->outline, viewer, inputs); i-- > 0;)
            add_row(appraisal->sums[viewer], network->inputs[inputs[i]]);
    }
}

// A quiet move adds a mark, and changes two standings.
ALWAYS_INLINE void sum_quiet_move(const Network *network, const Appraisal *from, Step step,
                                  bool viewer_moves, int16_t *restrict sums) {
    const Outline *last = &from->outline;
    int side = last->board.side;
    int viewer = viewer_moves ? side : !side;
    const int16_t *before = from->sums[viewer];
    const int16_t *mark = network->inputs[input_of_mark(step.small, step.place, viewer_moves)];
    const int16_t(*movers)[HIDDEN] =
        &network->inputs[input_of_standing(last, step.small, side, viewer)];
    const int16_t(*others)[HIDDEN] =
        &network->inputs[input_of_standing(last, step.small, !side, viewer)];
    const int16_t *movers_next =
        movers[input_shift(last->progress[side][step.small], step.movers_progress)];
    const int16_t *others_next =
        others[input_shift(last->progress[!side][step.small], step.others_progress)];
    NO_ALIASING
#pragma GCC unroll 16
    for (int i = 0; i < HIDDEN; i++)
        sums[i] =
            before[i] + mark[i] + movers_next[i] - movers[0][i] + others_next[i] - others[0][i];
}

ALWAYS_INLINE void swap_input(const Network *network, int16_t *sums, int lost, int gained) {
    subtract_row(sums, network->inputs[lost]);
    add_row(sums, network->inputs[gained]);
}

ALWAYS_INLINE void sum_any_move(const Network *network, const Appraisal *from, int move,
                                const Outline *next, int viewer, int16_t *restrict sums) {
    const Outline *last = &from->outline;
    int small = move >> 4;
    // A mark that closes its board is taken out again with the others.
    const int16_t *mark =
        network->inputs[input_of_mark(small, move & 15, viewer == last->board.side)];
    NO_ALIASING
#pragma GCC unroll 16
    for (int i = 0; i < HIDDEN; i++)
        sums[i] = from->sums[viewer][i] + mark[i];
    swap_input(network, sums, input_of_lead(last, viewer), input_of_lead(next, viewer));
    swap_input(network, sums, input_of_race(last, viewer), input_of_race(next, viewer));
    // Both sides' boards are in one set, since the end of each loop is a mispredicted branch.
    unsigned changed = outline_recast_boards(last, next, 0) | outline_recast_boards(last, next, 1)
                                                                  << 16;
    for (changed |= 0x10001U << small; changed; changed &= changed - 1) {
        int side = __builtin_ctz(changed) / 16;
        int other = __builtin_ctz(changed) % 16;
        swap_input(network, sums, input_of_standing(last, other, side, viewer),
                   input_of_standing(next, other, side, viewer));
    }
    if (next->board.closed == last->board.closed)
        return;
    unsigned viewers = next->board.marks[viewer][small];
    for (unsigned marks = viewers | next->board.marks[!viewer][small]; marks; marks &= marks - 1) {
        int place = __builtin_ctz(marks);
        subtract_row(sums, network->inputs[input_of_mark(small, place, viewers >> place & 1)]);
    }
}

ALWAYS_INLINE void play(const Network *network, const Appraisal *from, int move, Appraisal *to,
                        bool is_last) {
    int side = from->outline.board.side;
    Step step = outline_step(&from->outline, move);
    if (step.is_quiet) {
        outline_play_quietly(&from->outline, step, &to->outline);
        sum_quiet_move(network, from, step, true, to->sums[side]);
        if (!is_last)
            sum_quiet_move(network, from, step, false, to->sums[!side]);
        return;
    }
    outline_play(&from->outline, move, &to->outline);
    for (int i = 0; i < 2 - is_last; i++)
        sum_any_move(network, from, move, &to->outline, side ^ i, to->sums[side ^ i]);
}

// The estimate for the side to move. Each hidden unit is clipped to between 0 and 1, and squared.
ALWAYS_INLINE int output(const Network *network, const int16_t *sums, TurnInputs turn) {
    const int16_t *head = network->inputs[turn.head];
    const int16_t *options = network->inputs[turn.options];
    const int16_t *exits = network->inputs[turn.exits];
    const int16_t *weights = network->outputs[turn.head - FIRST_HEAD];
    int total = 0;
#pragma GCC unroll 16
    for (int i = 0; i < HIDDEN; i++) {
        int16_t unit = sums[i] + head[i] + options[i] + exits[i];
        unit = unit < 0 ? 0 : unit;
        unit = unit > HIDDEN_ONE ? HIDDEN_ONE : unit;
        total += (int16_t)(unit * weights[i]) * unit;
    }
    return total / (HIDDEN_ONE * HIDDEN_ONE * OUTPUT_ONE / SCORE_UNIT);
}

// Whether the side to move can close the last small board, and be left with more of them.
ALWAYS_INLINE bool can_win_by_count(const UltimateBoard *board) {
    unsigned open = ALL_NINE & ~board->closed;
    if (NINE_FACTS[open].size > 1 || !board->counts_boards)
        return false;
    int small = __builtin_ctz(open);
    int lead = NINE_FACTS[board->won[board->side]].size - NINE_FACTS[board->won[!board->side]].size;
    if (ultimate_finishes(board, board->side, small))
        return lead >= 0;
    return lead > 0 && NINE_FACTS[ultimate_free_places(board, small)].size == 1;
}

// The look at a move that does not end the game, given the estimate for the opponent. A side that
// cannot win is never ahead.
ALWAYS_INLINE Look look_of(const Outline *outline, int side, int move, int estimate) {
    int least = outline_cannot_win(outline, !side) ? 0 : -SCORE_MAX_ESTIMATE;
    int most = outline_cannot_win(outline, side) ? 0 : SCORE_MAX_ESTIMATE;
    return (Look){max_of(least, min_of(-estimate, most)), move, least == most};
}

ALWAYS_INLINE Look look_at_any_move(const Network *network, const Appraisal *position, int move) {
    Outline next;
    outline_play(&position->outline, move, &next);
    if (ultimate_is_over(&next.board))
        return (Look){-ultimate_result(&next.board) * score_win_in(1), move, true};
    if (outline_can_make_line(&next) || can_win_by_count(&next.board))
        return (Look){score_loss_in(2), move, true};
    _Alignas(64) int16_t sums[HIDDEN];
    sum_any_move(network, position, move, &next, next.board.side, sums);
    return look_of(&next, !next.board.side, move,
                   output(network, sums, inputs_of_present_turn(&next)));
}

// The same, without making the move.
ALWAYS_INLINE Look look_at_quiet_move(const Network *network, const Appraisal *position, int move,
                                      Step step) {
    const Outline *outline = &position->outline;
    int side = outline->board.side;
    bool is_free = outline->board.closed >> step.place & 1;
    Turn reply = turn_of(outline, !side, step.place);
    reply.active = is_free ? FREE_CHOICE : step.place;
    reply.other_marks |= (step.place == step.small) << step.place;
    reply.own_ready = outline_ready_after(outline, !side, step.small, step.others_progress);
    reply.other_ready = outline_ready_after(outline, side, step.small, step.movers_progress);
    if (reply.own_ready & outline->deciding[!side] & (-is_free | 1U << step.place))
        return (Look){score_loss_in(2), move, true};
    _Alignas(64) int16_t sums[HIDDEN];
    sum_quiet_move(network, position, step, false, sums);
    return look_of(outline, side, move, output(network, sums, inputs_of_turn(reply)));
}

ALWAYS_INLINE int look(const Network *network, const Appraisal *restrict position,
                       Look *restrict looks, int count, int enough) {
    // In the last open board, any move may give away the count.
    bool is_last_board = NINE_FACTS[position->outline.board.closed].size == SMALL_BOARDS - 1;
    for (int i = 0; i < count; i++) {
        int move = looks[i].move;
        Step step = outline_step(&position->outline, move);
        Look seen = (step.is_quiet & !is_last_board)
                        ? look_at_quiet_move(network, position, move, step)
                        : look_at_any_move(network, position, move);
        looks[i] = seen;
        if (seen.score >= enough)
            return i + 1;
    }
    return count;
}

static void play_portably(const Network *network, const Appraisal *from, int move, Appraisal *to,
                          bool is_last) {
    play(network, from, move, to, is_last);
}

static int look_portably(const Network *network, const Appraisal *position, Look *looks, int count,
                         int enough) {
    return look(network, position, looks, count, enough);
}

static const NetworkPath PORTABLE_PATH = {play_portably, look_portably};

#if HAS_AVX2_PATH
AVX2_FUNCTION static void play_with_avx2(const Network *network, const Appraisal *from, int move,
                                         Appraisal *to, bool is_last) {
    play(network, from, move, to, is_last);
}

AVX2_FUNCTION static int look_with_avx2(const Network *network, const Appraisal *position,
                                        Look *looks, int count, int enough) {
    return look(network, position, looks, count, enough);
}

static const NetworkPath AVX2_PATH = {play_with_avx2, look_with_avx2};
#else
#define AVX2_PATH PORTABLE_PATH
#endif

const NetworkPath *network_path(bool uses_avx2) {
    return uses_avx2 ? &AVX2_PATH : &PORTABLE_PATH;
}
