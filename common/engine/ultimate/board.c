#include "common/engine/ultimate/board.h"

// The compiler works out the table. In octal, each digit is a row.
#define OVER_LINES(f, set)                                                                     \
    (f(set, 0007, 0) | f(set, 0070, 1) | f(set, 0700, 2) | f(set, 0111, 3) | f(set, 0222, 4) | \
     f(set, 0444, 5) | f(set, 0421, 6) | f(set, 0124, 7))
#define HELD(set, line) __builtin_popcount((line) & (set))
#define LAST_GAP(set, line, bit) (HELD(set, line) == 2 ? (line) & ~(set) : 0)
#define IS_WHOLE(set, line, bit) (HELD(set, line) == 3)
#define IS_MISSED(set, line, bit) ((HELD(set, line) == 0) << (bit))
#define IS_BEGUN(set, line, bit) ((HELD(set, line) == 1) << (bit))
#define IF_LISTED(set, line, bit) (((set) >> (bit)&1) * (line))
#define FACTS(set)                                                                     \
    {OVER_LINES(LAST_GAP, set),  __builtin_popcount(set),   OVER_LINES(IS_WHOLE, set), \
     OVER_LINES(IS_MISSED, set), OVER_LINES(IS_BEGUN, set), OVER_LINES(IF_LISTED, set)},
#define EIGHT(f, digits)                                                                       \
    f(digits##0) f(digits##1) f(digits##2) f(digits##3) f(digits##4) f(digits##5) f(digits##6) \
        f(digits##7)
#define SIXTY_FOUR(digits)  \
    EIGHT(FACTS, digits##0) \
    EIGHT(FACTS, digits##1) \
    EIGHT(FACTS, digits##2) \
    EIGHT(FACTS, digits##3) \
    EIGHT(FACTS, digits##4) EIGHT(FACTS, digits##5) EIGHT(FACTS, digits##6) EIGHT(FACTS, digits##7)

const NineFacts NINE_FACTS[ALL_NINE + 1] = {SIXTY_FOUR(00) SIXTY_FOUR(01) SIXTY_FOUR(02) SIXTY_FOUR(
    03) SIXTY_FOUR(04) SIXTY_FOUR(05) SIXTY_FOUR(06) SIXTY_FOUR(07)};

UltimateBoard ultimate_load(const Game *game) {
    UltimateBoard board = {
        .active = FREE_CHOICE,
        .counts_boards = game->rules.kind == RULES_ULTIMATE_COUNT,
    };
    for (int i = 0; i < game->move_count; i++)
        ultimate_play(&board, ultimate_move_of_cell(game->moves[i]));
    return board;
}
