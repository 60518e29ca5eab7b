// One game under any rules: the only judge of what is legal and who has won.
// A Game is a plain value that owns nothing, so copying one branches the game.
// Cells count row by row from 0 at the top left.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "common/rules/rules.h"

typedef enum { MARK_NONE, MARK_X, MARK_O } Mark;

typedef enum {
    ENDING_NONE,  // still being played
    ENDING_LINE,  // a line was made, which in misère loses
    ENDING_FULL,  // no move is left, and it is a draw
    ENDING_COUNT, // ultimate-count: no big line, but one side has more small boards
} Ending;

typedef enum {
    MOVE_LEGAL,
    MOVE_GAME_OVER,
    MOVE_OFF_BOARD,
    MOVE_BOARD_CLOSED, // Ultimate: that small board is won or full
    MOVE_WRONG_BOARD,  // Ultimate: the last move sent the player to another small board
    MOVE_CELL_TAKEN,
} MoveCheck;

enum {
    SMALL_BOARDS = 9,
    BOARD_DRAWN = 3, // beside the Marks in Game.boards
    ANY_BOARD = -1,
};

typedef struct {
    Rules rules;
    Mark first;
    Mark turn; // alternates even after the end
    Ending ending;
    Mark winner;
    int move_count;
    int active;                   // Ultimate: the forced small board, or ANY_BOARD
    uint8_t boards[SMALL_BOARDS]; // Ultimate: MARK_NONE while open, a winner, or BOARD_DRAWN
    uint8_t cells[MAX_CELLS];     // Marks
    uint16_t moves[MAX_CELLS];
} Game;

void game_start(Game *game, Rules rules, Mark first);
MoveCheck game_check(const Game *game, int cell);

// Plays a legal move for the side to move. An illegal one changes nothing.
MoveCheck game_play(Game *game, int cell);

// Plays moves until one is refused, and returns how many were played.
int game_play_all(Game *game, const uint16_t *moves, int count);

// The same for moves that are known to be legal, in a game just started. It is much quicker.
void game_restore(Game *game, const uint16_t *moves, int count);

typedef struct {
    uint16_t cell;
    Mark mark;
} PlacedMark;

// Puts marks on the board of a game that has just started, whoever's turn they would be, and gives
// `turn` the move. False if one cannot go there. Such a game cannot be rewound.
bool game_set_up(Game *game, const PlacedMark *marks, int count, Mark turn);

// Goes back to the position after the first `move_count` moves.
void game_rewind(Game *game, int move_count);

// Fills `cells` in ascending order, and returns how many there are.
int game_legal_moves(const Game *game, uint16_t cells[MAX_CELLS]);

// The line that ended the game, in ascending order: cells, or in Ultimate small boards.
// Of two lines made at once it is the longer. Returns its length, or 0.
int game_line(const Game *game, uint16_t line[MAX_SIDE]);

// Writes one of ".xo" for each cell, or one of ".xo-" for each small board, and a NUL.
void game_spell_cells(const Game *game, char text[MAX_CELLS + 1]);
void game_spell_boards(const Game *game, char text[SMALL_BOARDS + 1]);

static inline bool game_is_over(const Game *game) {
    return game->ending != ENDING_NONE;
}

static inline Mark mark_other(Mark mark) {
    return mark == MARK_X ? MARK_O : MARK_X;
}

// As people read it. The protocol spells marks in lower case.
static inline char mark_letter(Mark mark) {
    return mark == MARK_X ? 'X' : 'O';
}

// Who makes the move with this index, counted from 0.
static inline Mark mark_of_move(Mark first, int index) {
    return index % 2 == 0 ? first : mark_other(first);
}

// Ultimate's geometry. Small boards, and the places inside one, count 0 to 8 row by row.
static inline int ultimate_board_of(int cell) {
    return cell / 27 * 3 + cell % 9 / 3;
}

static inline int ultimate_place_of(int cell) {
    return cell / 9 % 3 * 3 + cell % 3;
}

static inline int ultimate_cell(int board, int place) {
    return (board / 3 * 3 + place / 3) * 9 + board % 3 * 3 + place % 3;
}
