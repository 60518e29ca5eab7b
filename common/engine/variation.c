#include "common/engine/variation.h"

#include "common/engine/analysis.h"

enum {
    ESTIMATED_LENGTH = 6,
    // In multiples of the nodes that were given. The table holds most of a proof, so its searches
    // end early, and it seldom comes to these.
    MOST_FOR_A_WINNING_MOVE = 4,
    MOST_IN_ALL = 12,
};

// The quickest win, or the longest defence.
static Choice solve(Engine *engine, const Game *game) {
    SolvedMove moves[MAX_SMALL_CELLS];
    Choice best = {NO_MOVE, -SCORE_INFINITE};
    for (int i = 0, count = engine_solve(engine, game, NULL, moves); i < count; i++)
        if (moves[i].score > best.score)
            best = (Choice){moves[i].cell, moves[i].score};
    return best;
}

// Asking about its own choice makes a search go on to the proof even where the move is forced.
static Choice search(Engine *engine, const Game *game, bool must_win, uint64_t nodes) {
    Choice best = engine_analyse_repeatably(engine, game, NO_MOVE, nodes / 4 + 1).best;
    if (must_win && !score_is_win(best.score))
        best = engine_analyse_repeatably(engine, game, best.move, MOST_FOR_A_WINNING_MOVE * nodes)
                   .best;
    return best;
}

void variation_trace(Variation *variation, Engine *engine, const Game *start, bool is_won,
                     uint64_t nodes) {
    Game game = *start;
    game_play_all(&game, variation->moves, variation->length);
    bool is_small = solver_takes(game.rules);
    uint64_t last_node = engine_nodes(engine) + MOST_IN_ALL * nodes;
    while (!game_is_over(&game) &&
           variation->length < (is_won ? MAX_VARIATION : ESTIMATED_LENGTH)) {
        bool must_win = is_won && game.turn == start->turn;
        Choice choice = is_small ? solve(engine, &game) : search(engine, &game, must_win, nodes);
        game_play(&game, choice.move);
        variation->moves[variation->length++] = choice.move;
        if ((must_win && !score_is_win(choice.score)) ||
            (!is_small && engine_nodes(engine) > last_node))
            is_won = false;
    }
    variation->is_proof = is_won && game.winner == start->turn;
}
