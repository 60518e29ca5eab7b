// Ultimate as bitboards, for speed. Tests hold it to common/rules. Side 0 starts.
// A set of places, or of small boards, is nine bits. A move is a small board and a place in it.
#pragma once

#include "common/rules/game.h"

enum { ALL_NINE = 0x1ff, FREE_CHOICE = SMALL_BOARDS, MAX_ULTIMATE_MOVES = 81 };

typedef struct {
    uint16_t marks[2][SMALL_BOARDS];
    uint16_t won[2];
    uint16_t closed; // won or full
    uint8_t side;    // to move
    uint8_t active;  // a small board, or FREE_CHOICE
    bool counts_boards;
} UltimateBoard;

typedef struct {
    uint16_t finishes; // the places that would complete a line, taken or not
    uint8_t size;
    bool has_line;
    uint8_t missed_lines, begun_lines; // a bit for each line that has none of the set, or just one
    uint16_t line_places;              // with the set read as such lines, all their places
} NineFacts;

extern const NineFacts NINE_FACTS[ALL_NINE + 1];

UltimateBoard ultimate_load(const Game *game);

static inline int ultimate_move(int small, int place) {
    return small << 4 | place;
}

static inline int ultimate_move_of_cell(int cell) {
    return ultimate_move(ultimate_board_of(cell), ultimate_place_of(cell));
}

static inline int ultimate_cell_of_move(int move) {
    return ultimate_cell(move >> 4, move & 15);
}

static inline unsigned ultimate_playable_boards(const UltimateBoard *board) {
    return board->active == FREE_CHOICE ? ALL_NINE & ~board->closed : 1U << board->active;
}

static inline unsigned ultimate_free_places(const UltimateBoard *board, int small) {
    return ALL_NINE & ~(board->marks[0][small] | board->marks[1][small]);
}

// The free places where a side would win an open small board.
static inline unsigned ultimate_finishes(const UltimateBoard *board, int side, int small) {
    return NINE_FACTS[board->marks[side][small]].finishes & ultimate_free_places(board, small);
}

// For a game that is not over.
static inline int ultimate_list_moves(const UltimateBoard *board,
                                      uint8_t moves[MAX_ULTIMATE_MOVES]) {
    int count = 0;
    for (unsigned boards = ultimate_playable_boards(board); boards; boards &= boards - 1) {
        int small = __builtin_ctz(boards);
        for (unsigned places = ultimate_free_places(board, small); places; places &= places - 1)
            moves[count++] = ultimate_move(small, __builtin_ctz(places));
    }
    return count;
}

static inline void ultimate_play(UltimateBoard *board, int move) {
    int small = move >> 4;
    int place = move & 15;
    int side = board->side;
    board->marks[side][small] |= 1U << place;
    unsigned is_won = NINE_FACTS[board->marks[side][small]].has_line;
    board->won[side] |= is_won << small;
    board->closed |= (is_won | !ultimate_free_places(board, small)) << small;
    board->active = board->closed >> place & 1 ? FREE_CHOICE : place;
    board->side = !side;
}

static inline bool ultimate_is_over(const UltimateBoard *board) {
    return NINE_FACTS[board->won[!board->side]].has_line || board->closed == ALL_NINE;
}

// Of a game that is over, for the side that would move next: 1 won, 0 drawn, -1 lost.
static inline int ultimate_result(const UltimateBoard *board) {
    NineFacts mine = NINE_FACTS[board->won[board->side]];
    NineFacts theirs = NINE_FACTS[board->won[!board->side]];
    if (theirs.has_line)
        return -1;
    return board->counts_boards ? (mine.size > theirs.size) - (mine.size < theirs.size) : 0;
}

// Whether the side to move can make a line of small boards with this move.
static inline bool ultimate_can_make_line(const UltimateBoard *board) {
    unsigned boards = NINE_FACTS[board->won[board->side]].finishes;
    for (boards &= ultimate_playable_boards(board); boards; boards &= boards - 1)
        if (ultimate_finishes(board, board->side, __builtin_ctz(boards)))
            return true;
    return false;
}
