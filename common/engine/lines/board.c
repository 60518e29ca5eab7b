#include "common/engine/lines/board.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

#include "common/engine/score.h"
#include "common/engine/table.h"
#include "common/engine/vector.h"

// A shape is what a mark would make along one direction: how many marks the best line through it
// would still lack, and whether it would be open, with two ways to finish. Shapes beyond the named
// ones go on in pairs.
enum {
    SHAPE_DEAD,
    SHAPE_FIVE,
    SHAPE_FOUR,
    SHAPE_OPEN_FOUR,
    SHAPE_THREE,
    SHAPE_OPEN_THREE,
    SHAPE_TWO,
    SHAPE_OPEN_TWO,
    NAMED_SHAPES,
};

static const int NAMED_SHAPE_WEIGHTS[NAMED_SHAPES] = {0, 1000, 150, 400, 56, 140, 16, 48};
static const int THREAT_WEIGHTS[THREATS] = {[THREAT_DOUBLE_THREE] = 300,
                                            [THREAT_FOUR_THREE] = 500,
                                            [THREAT_OPEN_FOUR] = 600,
                                            [THREAT_FIVE] = 8000};

const int KIND_WORTH[KINDS][2] = {
#include "common/engine/lines/worth.inc"
};

static int weight_of_shape(int shape, int run) {
    enum { LONGEST_NAMED_RUN = 5, PER_MARK = 64 };
    if (shape == SHAPE_DEAD)
        return 0;
    int lacking = shape / 2;
    int weight = shape < NAMED_SHAPES ? NAMED_SHAPE_WEIGHTS[shape] : 7 + shape % 2;
    // The first marks of a long line have no named shape. Its free cells share their weight.
    int early_marks = max_of(0, min_of(run - 1 - lacking, run - LONGEST_NAMED_RUN));
    return weight + PER_MARK * early_marks / (lacking + 1);
}

// Both sets hold the 2 * run - 1 cells around the new mark. `usable` ones are free or its side's.
static int classify(uint64_t own, uint64_t usable, int run, bool is_exact) {
    uint64_t window = (UINT64_C(1) << run) - 1;
    uint64_t best_gaps = 0;
    int fewest = run;
    bool is_open = false;
    for (int start = 0; start < run; start++, window <<= 1) {
        uint64_t flanks = (window << 1 | window >> 1) & ~window;
        if ((usable & window) != window || (is_exact && (own & flanks)))
            continue;
        uint64_t gaps = window & ~own;
        int lacking = __builtin_popcountll(gaps);
        if (lacking > fewest)
            continue;
        // Two lines that differ in one gap each can both be brought to within a mark at once.
        is_open = lacking == fewest && (is_open || __builtin_popcountll(gaps ^ best_gaps) == 2);
        fewest = lacking;
        best_gaps = gaps;
    }
    return fewest == run ? SHAPE_DEAD : fewest == 0 ? SHAPE_FIVE : 2 * fewest + is_open;
}

// One side's view of a track, shifted so that the cells around offset 0 start at bit 0.
typedef struct {
    uint64_t own, usable;
} Track;

// What the updating of shapes depends on. Gomoku gets code of its own, in which these are constant.
typedef struct {
    int run;
    bool is_exact, keeps_weights;
} Manner;

static Manner manner_of(const LineBoard *board) {
    return (Manner){board->rules.run, rules_are_exact(board->rules), board->keeps_weights};
}

ALWAYS_INLINE Track track_of(const LineBoard *board, int side, int direction, int track, int run) {
    int reach = run - 1;
    uint64_t usable = board->on_board[direction][track] & ~board->marks[!side][direction][track];
    return (Track){(uint64_t)board->marks[side][direction][track] << reach, usable << reach};
}

ALWAYS_INLINE int shape_at(LineBoard *board, Track track, int offset, Manner manner) {
    int run = manner.run;
    assert(run >= MIN_RUN);
    int span = 2 * run - 1;
    uint64_t around = (UINT64_C(1) << span) - 1;
    uint64_t own = (track.own >> offset & around) | UINT64_C(1) << (run - 1);
    uint64_t usable = track.usable >> offset & around;
    if (manner.is_exact) {
        // A mark just past either end would make the outermost line on that side too long.
        uint64_t before = track.own << 1 >> offset & 1;
        uint64_t after = track.own >> (offset + span) & 1;
        usable &= ~(before | after << (span - 1));
    }
    if (run > MAX_CACHED_RUN)
        return classify(own, usable, run, manner.is_exact);
    uint8_t *cached =
        &board->shape_cache[manner.is_exact][SHAPE_CACHE_START(run) + (own << span | usable)];
    if (__builtin_expect(!*cached, false))
        *cached = 1 + classify(own, usable, run, manner.is_exact);
    return *cached - 1;
}

enum { THREE = 1, FOUR = 1 << 4, FIVE = 1 << 8 };
static const uint16_t TALLIES[SHAPES] = {
    [SHAPE_OPEN_THREE] = THREE,
    [SHAPE_FOUR] = FOUR,
    [SHAPE_OPEN_FOUR] = 2 * FOUR,
    [SHAPE_FIVE] = FIVE,
};

static inline Threat threat_of(const uint8_t shapes[DIRECTIONS]) {
    int tally = TALLIES[shapes[0]] + TALLIES[shapes[1]] + TALLIES[shapes[2]] + TALLIES[shapes[3]];
    // Each threat in Threat's order asks for a higher tally than the one before.
    return (tally >= THREE) + (tally >= 2 * THREE) + (tally >= FOUR) + (tally >= FOUR + THREE) +
           (tally >= 2 * FOUR) + (tally >= FIVE);
}

static int kind_of(const uint8_t shapes[DIRECTIONS]) {
    static const uint8_t GRADE_OF[SHAPES] = {
        [SHAPE_TWO] = 1,  [SHAPE_OPEN_TWO] = 2,  [SHAPE_THREE] = 3, [SHAPE_OPEN_THREE] = 4,
        [SHAPE_FOUR] = 5, [SHAPE_OPEN_FOUR] = 6, [SHAPE_FIVE] = 6,
    };
    int a = GRADE_OF[shapes[0]], b = GRADE_OF[shapes[1]];
    int c = GRADE_OF[shapes[2]], d = GRADE_OF[shapes[3]];
    int second = max_of(min_of(max_of(a, b), max_of(c, d)), max_of(min_of(a, b), min_of(c, d)));
    return max_of(max_of(a, b), max_of(c, d)) * GRADES + second;
}

int line_board_weigh(const LineBoard *board, int side, int cell) {
    const Prospect *prospect = &board->prospects[cell][side];
    int weight = THREAT_WEIGHTS[prospect->threat];
    for (int direction = 0; direction < DIRECTIONS; direction++)
        weight += board->shape_weights[prospect->shapes[direction]];
    return weight;
}

static inline void count_weight_in(Totals *totals, const Prospect *prospect, int sign) {
    totals->weight += sign * prospect->weight;
    for (int role = 0; role < 2; role++)
        totals->worth[role] += sign * KIND_WORTH[prospect->kind][role];
}

static void reweigh(LineBoard *board, int side, int cell) {
    Prospect *prospect = &board->prospects[cell][side];
    count_weight_in(&board->totals[side], prospect, -1);
    prospect->kind = kind_of(prospect->shapes);
    prospect->weight = line_board_weigh(board, side, cell);
    count_weight_in(&board->totals[side], prospect, 1);
}

static inline void set_threat(LineBoard *board, int side, unsigned cell, Threat threat) {
    Prospect *prospect = &board->prospects[cell][side];
    board->totals[side].cells[prospect->threat]--;
    board->totals[side].cells[threat]++;
    uint64_t flips = (prospect->threat >= THREAT_FOUR) != (threat >= THREAT_FOUR);
    board->fours[side][cell / 64] ^= flips << cell % 64;
    prospect->threat = threat;
}

ALWAYS_INLINE void reshape(LineBoard *board, int side, int cell, int direction, int shape,
                           Manner manner) {
    Prospect *prospect = &board->prospects[cell][side];
    int before = prospect->shapes[direction];
    prospect->shapes[direction] = shape;
    board->totals[side].live_shapes += (shape != SHAPE_DEAD) - (before != SHAPE_DEAD);
    if (TALLIES[shape] != TALLIES[before])
        set_threat(board, side, cell, threat_of(prospect->shapes));
    if (manner.keeps_weights && shape != before)
        reweigh(board, side, cell);
}

static inline void remember(const LineBoard *board, Change *change, int cell) {
    change->cell = cell;
    memcpy(change->prospects, board->prospects[cell], sizeof change->prospects);
}

ALWAYS_INLINE void refresh_neighbours(LineBoard *board, int cell, Manner manner) {
    Change *change = &board->changes[board->change_count];
    int reach = manner.run - 1;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Spot spot = board->spots[cell][direction];
        Track first = track_of(board, 0, direction, spot.track, manner.run);
        Track second = track_of(board, 1, direction, spot.track, manner.run);
        uint64_t within_reach = ((UINT64_C(2) << 2 * reach) - 1) << spot.offset;
        if (manner.is_exact) // a mark also spoils the lines that end next to it
            within_reach |= within_reach << 1 | within_reach >> 1;
        uint64_t free_cells = (first.usable & second.usable & within_reach) >> reach;
        for (int stride = board->strides[direction]; free_cells; free_cells &= free_cells - 1) {
            int offset = __builtin_ctzll(free_cells);
            int near = cell + (offset - spot.offset) * stride;
            remember(board, change++, near);
            reshape(board, 0, near, direction, shape_at(board, first, offset, manner), manner);
            reshape(board, 1, near, direction, shape_at(board, second, offset, manner), manner);
        }
    }
    board->change_count = change - board->changes;
}

static void clear_prospect(LineBoard *board, int side, int cell) {
    Prospect *prospect = &board->prospects[cell][side];
    for (int direction = 0; direction < DIRECTIONS; direction++)
        board->totals[side].live_shapes -= prospect->shapes[direction] != SHAPE_DEAD;
    if (board->keeps_weights)
        count_weight_in(&board->totals[side], prospect, -1);
    set_threat(board, side, cell, THREAT_NONE);
    *prospect = (Prospect){0};
}

// Puts a mark on a free cell, or takes it off again.
static void toggle_mark(LineBoard *board, int side, int cell) {
    board->is_taken[cell] = !board->is_taken[cell];
    board->free_count += board->is_taken[cell] ? -1 : 1;
    board->key ^= key_of(2 * cell + side);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Spot spot = board->spots[cell][direction];
        board->marks[side][direction][spot.track] ^= 1U << spot.offset;
    }
}

void line_board_play(LineBoard *board, int cell) {
    Undo *undo = &board->undos[board->undo_count];
    board->moves[board->undo_count++] = cell;
    undo->change_count = board->change_count;
    memcpy(undo->totals, board->totals, sizeof undo->totals);
    memcpy(undo->fours, board->fours, sizeof undo->fours);
    toggle_mark(board, board->side, cell);
    remember(board, &board->changes[board->change_count++], cell);
    clear_prospect(board, 0, cell);
    clear_prospect(board, 1, cell);
    Manner manner = manner_of(board);
    if (manner.run == 5 && !manner.is_exact && !manner.keeps_weights)
        refresh_neighbours(board, cell, (Manner){5, false, false});
    else
        refresh_neighbours(board, cell, manner);
    board->side = !board->side;
}

void line_board_undo(LineBoard *board) {
    const Undo *undo = &board->undos[--board->undo_count];
    board->side = !board->side;
    toggle_mark(board, board->side, board->moves[board->undo_count]);
    memcpy(board->totals, undo->totals, sizeof board->totals);
    memcpy(board->fours, undo->fours, sizeof board->fours);
    for (int i = undo->change_count, end = board->change_count; i < end; i++) {
        const Change *change = &board->changes[i];
        memcpy(board->prospects[change->cell], change->prospects, sizeof change->prospects);
    }
    board->change_count = undo->change_count;
}

static void lay_out(LineBoard *board, Rules rules) {
    memset(board, 0, offsetof(LineBoard, undos));
    board->rules = rules;
    board->keeps_weights = true;
    board->cell_count = board->free_count = rules_cell_count(rules);
    board->key = key_of((uint64_t)rules_key(rules) << 32);
    memcpy(board->strides, (int[]){1, rules.width, rules.width + 1, rules.width - 1},
           sizeof board->strides);
    for (int shape = 0; shape < SHAPES; shape++)
        board->shape_weights[shape] = weight_of_shape(shape, rules.run);
    for (int cell = 0; cell < board->cell_count; cell++) {
        int row = cell / rules.width;
        int column = cell % rules.width;
        Spot spots[DIRECTIONS] = {
            {row, column}, {column, row}, {column - row + MAX_SIDE - 1, row}, {column + row, row}};
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            board->spots[cell][direction] = spots[direction];
            board->on_board[direction][spots[direction].track] |= 1U << spots[direction].offset;
        }
    }
}

static void survey_cell(LineBoard *board, int side, int cell) {
    Manner manner = {board->rules.run, rules_are_exact(board->rules), false};
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Spot spot = board->spots[cell][direction];
        Track track = track_of(board, side, direction, spot.track, manner.run);
        reshape(board, side, cell, direction, shape_at(board, track, spot.offset, manner), manner);
    }
    reweigh(board, side, cell);
}

void line_board_load(LineBoard *board, const Game *game) {
    lay_out(board, game->rules);
    board->side = game->turn != game->first;
    for (int cell = 0; cell < board->cell_count; cell++)
        if (game->cells[cell] != MARK_NONE)
            toggle_mark(board, game->cells[cell] != game->first, cell);
    for (int cell = 0; cell < board->cell_count; cell++)
        for (int side = 0; side < 2 && !board->is_taken[cell]; side++)
            survey_cell(board, side, cell);
}

bool line_board_wins_straight(const LineBoard *board, int side, int cell) {
    return memchr(board->prospects[cell][side].shapes, SHAPE_FIVE, FIRST_DIAGONAL) != NULL;
}

bool line_board_leads_on(const LineBoard *board, int side, int cell) {
    const uint8_t *shapes = board->prospects[cell][side].shapes;
    bool makes_three = false;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        makes_three |= shapes[direction] == SHAPE_THREE || shapes[direction] == SHAPE_OPEN_THREE;
    return makes_three;
}

bool line_board_aligns(const LineBoard *board, int a, int b) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Spot from = board->spots[a][direction];
        Spot to = board->spots[b][direction];
        if (from.track == to.track)
            return abs(from.offset - to.offset) < board->rules.run;
    }
    return false;
}

int line_board_find(const LineBoard *board, int side, Threat threat) {
    for (int word = 0;; word++) {
        assert(word < CELL_SET_WORDS);
        for (uint64_t bits = board->fours[side][word]; bits; bits &= bits - 1) {
            int cell = word * 64 + __builtin_ctzll(bits);
            if (line_board_threat(board, side, cell) == threat)
                return cell;
        }
    }
}
