#include "common/engine/lines/moves.h"

#include "common/engine/lines/threats.h"

// Loops of a fixed length become vector code with any compiler, on any processor.
enum { BLOCK = 16, UNLISTED = INT16_MIN };
_Static_assert(MAX_CELLS % BLOCK == 0, "the last block is whole");

static void keep_parries(Moves *moves, const LineBoard *board, const int16_t *promises) {
    for (int block = 0; block < moves->length; block += BLOCK)
        for (int i = 0; i < BLOCK; i++)
            moves->promises[block + i] = UNLISTED;
    uint16_t cells[MAX_CELLS];
    for (int i = threats_list_parries(board, cells); i-- > 0;)
        moves->promises[cells[i]] = max_of(promises[cells[i]], UNLISTED + 1);
}

static void keep_free_cells(Moves *restrict moves, const LineBoard *restrict board,
                            int16_t *restrict promises) {
    const uint8_t *is_taken = (const uint8_t *)board->is_taken;
    for (int cell = board->cell_count; cell < moves->length; cell++)
        promises[cell] = 0;
    for (int block = 0; block < moves->length; block += BLOCK)
        for (int i = 0; i < BLOCK; i++) {
            int16_t promise = promises[block + i] > UNLISTED ? promises[block + i] : UNLISTED + 1;
            moves->promises[block + i] = is_taken[block + i] ? UNLISTED : promise;
        }
    for (int cell = board->cell_count; cell < moves->length; cell++)
        moves->promises[cell] = UNLISTED;
}

// A mark where no line can pass is as good as none, and one more mark never harms unless the rules
// are exact. Such cells are worth looking for once a board fills up.
static void drop_dead_cells(Moves *moves, const LineBoard *board) {
    bool has_live_cell = board->totals[0].live_shapes || board->totals[1].live_shapes;
    bool is_roomy = judge_has_network(board) && 2 * board->free_count > board->cell_count;
    if (is_roomy || !has_live_cell || rules_are_exact(board->rules))
        return;
    for (int cell = 0; cell < board->cell_count; cell++)
        moves->promises[cell] = line_board_is_live(board, cell) ? moves->promises[cell] : UNLISTED;
}

void moves_list(Moves *moves, LineBoard *board, const Impression *impression) {
    int16_t promises[MAX_CELLS];
    judge_moves(board, impression, promises);
    moves->length = (board->cell_count + BLOCK - 1) / BLOCK * BLOCK;
    if (threats_has_open_three(board, !board->side)) {
        keep_parries(moves, board, promises);
    } else {
        keep_free_cells(moves, board, promises);
        drop_dead_cells(moves, board);
    }
}

Choice moves_take_best(Moves *moves) {
    int16_t columns[BLOCK], best = UNLISTED;
    memcpy(columns, moves->promises, sizeof columns);
    for (int block = BLOCK; block < moves->length; block += BLOCK)
        for (int i = 0; i < BLOCK; i++) {
            int16_t promise = moves->promises[block + i];
            columns[i] = promise > columns[i] ? promise : columns[i];
        }
    for (int i = 0; i < BLOCK; i++)
        best = columns[i] > best ? columns[i] : best;
    if (best == UNLISTED)
        return (Choice){NO_MOVE, best};
    int cell = 0;
    while (columns[cell] != best)
        cell++;
    while (moves->promises[cell] != best)
        cell += BLOCK;
    moves->promises[cell] = UNLISTED;
    return (Choice){cell, best};
}
