// A board on which a run of marks wins, with what a mark on each free cell would make of the four
// lines through it kept up to date move by move. Side 0 starts.
// Threats bear gomoku's names whatever the run: a "five" is a whole line, a "four" lacks one mark,
// and a "three" lacks two.
#pragma once

#include "common/engine/lines/network.h"
#include "common/rules/game.h"

enum {
    MAX_TRACKS = 2 * MAX_SIDE - 1,
    SHAPES = 2 * MAX_SIDE + 2,
    GRADES = 7, // of shapes: slight, two, open two, three, open three, four, and better
    KINDS = GRADES * GRADES,
    MAX_CACHED_RUN = 6,
    CELL_SET_WORDS = (MAX_CELLS + 63) / 64,
    MAX_CHANGES_PER_MOVE = DIRECTIONS * (MAX_SIDE - 1) + 1,
};

// The cache has a part for each run, past those of the shorter ones, with two index bits a cell.
#define SHAPE_CACHE_SIZE(run) (1 << 2 * (2 * (run)-1))
#define SHAPE_CACHE_START(run) (SHAPE_CACHE_SIZE(run) / 8)

// What a mark on a cell would make.
typedef enum {
    THREAT_NONE,
    THREAT_THREE, // an open three: the next mark could make an open four
    THREAT_DOUBLE_THREE,
    THREAT_FOUR,
    THREAT_FOUR_THREE,
    THREAT_OPEN_FOUR, // two cells to win on, along one line or two
    THREAT_FIVE,
    THREATS,
} Threat;

// What one side could make of one cell. All zero for a taken cell.
typedef struct {
    uint8_t shapes[DIRECTIONS];
    uint16_t weight; // how promising it is
    uint8_t threat;
    uint8_t kind; // its two best shapes: the higher grade times GRADES, plus the lower
} Prospect;

// What a cell of each kind adds to the estimate of the side to move, in sixteenths of a point of
// score: [0] if it is that side's cell, and [1] if the other's. Fitted by
// tests/bench/train_lines_worth.c.
extern const int KIND_WORTH[KINDS][2];

// Where a cell lies on the row, column or diagonal through it.
typedef struct {
    uint8_t track, offset;
} Spot;

typedef struct {
    int live_shapes;        // with none, no line can be made any more
    int weight;             // of all cells
    int worth[2];           // of all cells, by KIND_WORTH
    int16_t cells[THREATS]; // how many make each threat; THREAT_NONE is not counted reliably
} Totals;

typedef struct {
    int cell;
    Prospect prospects[2];
} Change;

typedef struct {
    int change_count;
    Totals totals[2];
    uint64_t fours[2][CELL_SET_WORDS];
} Undo;

typedef struct {
    Rules rules;
    int cell_count, free_count;
    int side; // to move
    uint64_t key;
    bool is_taken[MAX_CELLS];
    Prospect prospects[MAX_CELLS][2];
    Totals totals[2];
    uint64_t fours[2][CELL_SET_WORDS]; // the cells that make THREAT_FOUR or more
    bool keeps_weights;                // if not, weights, kinds and worths are out of date

    int strides[DIRECTIONS];
    Spot spots[MAX_CELLS][DIRECTIONS];
    uint32_t on_board[DIRECTIONS][MAX_TRACKS]; // sets of offsets
    uint32_t marks[2][DIRECTIONS][MAX_TRACKS];
    int shape_weights[SHAPES];

    int undo_count, change_count;
    Undo undos[MAX_CELLS];
    uint16_t moves[MAX_CELLS]; // since the board was loaded
    LineNetwork network;       // see judge.h
    Change changes[MAX_CELLS * MAX_CHANGES_PER_MOVE];
    // [1] is for exact rules.
    uint8_t shape_cache[2][SHAPE_CACHE_START(MAX_CACHED_RUN) + SHAPE_CACHE_SIZE(MAX_CACHED_RUN)];
} LineBoard;

// The board must be zeroed before its first use, and is too large for a stack.
void line_board_load(LineBoard *board, const Game *game);

// Nothing may be played after a five.
void line_board_play(LineBoard *board, int cell);
void line_board_undo(LineBoard *board);

// Whether the side would complete a line on this cell along a row or a column.
bool line_board_wins_straight(const LineBoard *board, int side, int cell);

// Whether a mark here would make a three, open or not, after which it could make a four.
bool line_board_leads_on(const LineBoard *board, int side, int cell);

// Whether two cells lie within one possible line.
bool line_board_aligns(const LineBoard *board, int a, int b);

// The first cell where the side makes this threat, a four or more. There must be one.
int line_board_find(const LineBoard *board, int side, Threat threat);

// The cells of a set, in ascending order. Returns how many there are.
static inline int line_board_list(const LineBoard *board, const uint64_t *set, uint16_t *cells) {
    int count = 0;
    for (int word = 0; word * 64 < board->cell_count; word++)
        for (uint64_t bits = set[word]; bits; bits &= bits - 1)
            cells[count++] = word * 64 + __builtin_ctzll(bits);
    return count;
}

// Whether a cell is free, and in a line that one of the sides could still make.
static inline bool line_board_is_live(const LineBoard *board, int cell) {
    uint32_t shapes[2];
    for (int side = 0; side < 2; side++)
        memcpy(&shapes[side], board->prospects[cell][side].shapes, sizeof shapes[side]);
    return shapes[0] | shapes[1];
}

// How promising a cell is for a side, even where the board does not keep weights.
int line_board_weigh(const LineBoard *board, int side, int cell);

static inline Threat line_board_threat(const LineBoard *board, int side, int cell) {
    return board->prospects[cell][side].threat;
}

static inline int line_board_count(const LineBoard *board, int side, Threat threat) {
    return board->totals[side].cells[threat];
}

enum { WORTH_PER_POINT = 16 };

// The part of the estimate that is not fitted. It guides play where lines are far from whole.
static inline int line_board_lead_in_weight(const LineBoard *board) {
    return board->totals[board->side].weight - board->totals[!board->side].weight;
}

// How much the side to move should want a cell, to build and to block.
static inline int line_board_urgency(const LineBoard *board, int cell) {
    const Prospect *prospects = board->prospects[cell];
    return 3 * prospects[board->side].weight + 2 * prospects[!board->side].weight;
}
