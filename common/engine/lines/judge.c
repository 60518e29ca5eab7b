#include "common/engine/lines/judge.h"

void judge_prepare(LineBoard *board, bool uses_avx2) {
    if (!line_network_knows(board->rules))
        return;
    uint8_t owners[MAX_CELLS];
    for (int cell = 0; cell < board->cell_count; cell++) {
        Spot spot = board->spots[cell][0];
        owners[cell] = board->is_taken[cell] + (board->marks[1][0][spot.track] >> spot.offset & 1);
    }
    line_network_load(&board->network, board->rules, owners, board->side, uses_avx2);
    board->keeps_weights = false;
}

void judge_position(LineBoard *board, Impression *impression) {
    if (judge_has_network(board)) {
        line_network_follow(&board->network, board->moves, board->undo_count);
        line_network_look(&board->network, impression);
        return;
    }
    int worth = board->totals[board->side].worth[0] + board->totals[!board->side].worth[1] +
                line_board_lead_in_weight(board);
    impression->estimate = score_of_estimate(worth / WORTH_PER_POINT);
}

void judge_moves(LineBoard *board, const Impression *impression, int16_t promises[MAX_CELLS]) {
    if (judge_has_network(board)) {
        line_network_follow(&board->network, board->moves, board->undo_count);
        line_network_promise(&board->network, impression, promises);
        return;
    }
    for (int cell = 0; cell < board->cell_count; cell++)
        promises[cell] = min_of(line_board_urgency(board, cell), INT16_MAX);
}
