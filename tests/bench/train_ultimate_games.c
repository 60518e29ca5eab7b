// Plays Ultimate's engine against itself, and writes the games for train_ultimate to learn from.
#include <stdio.h>

#include "common/engine/ultimate/search.h"
#include "tests/bench/train_ultimate.h"

// Random moves show the network the kinds of position that a search meets beside the best line.
enum { MAX_RANDOM_OPENING = 8, RANDOM_MOVE_ONE_IN = 20, COUNTING_PER_CENT = 60 };

static Choice think(Table *table, const UltimateBoard *board, int nodes, Rng *rng) {
    Search search = {.budget.limits.max_nodes = nodes, .table = table, .rng = {rng_next(rng)}};
    table_age(table);
    return ultimate_analyse(&search, &TRAINED_NETWORK, board, NO_MOVE).best;
}

static PlayedGame play_game(Table *table, int nodes, Rng *rng) {
    PlayedGame game = {.counts_boards = rng_below(rng, 100) < COUNTING_PER_CENT};
    UltimateBoard board = {.active = FREE_CHOICE, .counts_boards = game.counts_boards};
    int opening = 1 + rng_below(rng, MAX_RANDOM_OPENING);
    for (; !ultimate_is_over(&board); game.length++) {
        Choice best = think(table, &board, nodes, rng);
        int move = ultimate_move_of_cell(best.move);
        if (game.length < opening || rng_below(rng, RANDOM_MOVE_ONE_IN) == 0) {
            uint8_t moves[MAX_ULTIMATE_MOVES] = {0};
            move = moves[rng_below(rng, ultimate_list_moves(&board, moves))];
        }
        game.moves[game.length] = move;
        game.was_random[game.length] = move != ultimate_move_of_cell(best.move);
        game.scores[game.length] = best.score;
        ultimate_play(&board, move);
    }
    return game;
}

int main(int argc, char **argv) {
    int games = argc == 4 ? positive_argument(argv[1]) : 0;
    int nodes = argc == 4 ? positive_argument(argv[2]) : 0;
    Rng rng = {argc == 4 ? positive_argument(argv[3]) : 0};
    if (!games || !nodes || !rng.state) {
        fputs("Usage: train_ultimate_games GAMES NODES SEED >> games\n", stderr);
        return 2;
    }
    Table *table = table_new();
    for (int i = 0; i < games && !ferror(stdout); i++) {
        PlayedGame game = play_game(table, nodes, &rng);
        fwrite(&game, sizeof game, 1, stdout);
    }
    table_free(table);
    if (fflush(stdout) || ferror(stdout)) {
        perror("train_ultimate_games");
        return 1;
    }
    return 0;
}
