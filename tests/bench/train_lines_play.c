// The engine plays itself on boards where five in a row win, and prints the games for
// train_lines_fit.c. A line holds the rules, the number of opening moves, those moves, and then
// for each turn the move played, the move that the search chose, and its score.
#include <stdio.h>

#include "common/engine/analysis.h"
#include "common/memory.h"
#include "tests/unit/engine/match.h"

enum {
    LONGEST_GAME = 100, // what lasts longer is mostly the filling of a drawn board
    MAX_OPENING_LEAD = 3 * SCORE_UNIT / 2,
    JUDGING_NODES = 300,
    CASUAL_MOVE_ONE_IN = 16,
};

// A few marks close together, anywhere but mostly near the centre.
static Game scatter(Rules rules, Rng *rng) {
    int side = 4 + rng_below(rng, 4);
    int spare = rules.width - side;
    int top = (rng_below(rng, spare + 1) + rng_below(rng, spare + 2)) / 2;
    int left = (rng_below(rng, spare + 1) + rng_below(rng, spare + 2)) / 2;
    Game game;
    game_start(&game, rules, MARK_X);
    for (int length = 1 + rng_below(rng, 8); game.move_count < length;) {
        int row = top + rng_below(rng, side);
        game_play(&game, row * rules.width + left + rng_below(rng, side));
    }
    return game;
}

static Choice think(Engine *engine, const Game *game, int nodes) {
    return engine_analyse(engine, game, NO_MOVE, &(SearchLimits){.max_nodes = nodes}).best;
}

static void play_game(Engine *engine, Rules rules, int nodes, Rng *rng) {
    Game game;
    do
        game = scatter(rules, rng);
    while (abs(think(engine, &game, JUDGING_NODES).score) > MAX_OPENING_LEAD && rng_below(rng, 8));
    printf("%s %d", rules_name(rules).text, game.move_count);
    for (int i = 0; i < game.move_count; i++)
        printf(" %d", game.moves[i]);
    while (!game_is_over(&game) && game.move_count < LONGEST_GAME) {
        Choice best = think(engine, &game, nodes);
        int cell = best.move;
        if (rng_below(rng, CASUAL_MOVE_ONE_IN) == 0)
            cell = engine_choose(engine, &game, LEVEL_MEDIUM, rng_next(rng), NULL);
        printf(" %d %d %d", cell, best.move, best.score);
        game_play(&game, cell);
    }
    putchar('\n');
    fflush(stdout);
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fputs("Usage: train_lines_play GAMES NODES SEED\n", stderr);
        return 2;
    }
    const char *boards[] = {"gomoku", "gomoku",  "gomoku",  "gomoku", "gomoku",
                            "gomoku", "20x20k5", "11x11k5", "gomoku", "gomoku-exact"};
    Engine *engine = engine_new();
    Rng rng = {strtoull(argv[3], NULL, 10)};
    for (int i = 0; i < atoi(argv[1]); i++)
        play_game(engine, game_named(boards[i % COUNT_OF(boards)]).rules, atoi(argv[2]), &rng);
    engine_free(engine);
    return 0;
}
