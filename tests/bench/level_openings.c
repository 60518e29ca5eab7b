// Prints openings that a deep search finds level, for `gato match --openings`. Most random ones are
// won for one side, so that a pair of games from them tells nothing about the players.
#include <stdio.h>

#include "common/engine/analysis.h"
#include "common/match/distinct.h"

enum {
    SQUARE = 7,    // the marks lie within a square of this side,
    MAX_SHIFT = 3, // which is moved by up to so much from the centre
    FEWEST_MARKS = 3,
    MOST_MARKS = 6,
    MAX_LEAD = SCORE_UNIT / 3, // a chance of 42% to 58%
    FIRST_NODES = 1000,
    GROWTH = 8,
};

static Game scatter(Rules rules, Rng *rng) {
    int corner = (rules.width - SQUARE) / 2 - MAX_SHIFT;
    int top = corner + rng_below(rng, 2 * MAX_SHIFT + 1);
    int left = corner + rng_below(rng, 2 * MAX_SHIFT + 1);
    int marks = FEWEST_MARKS + rng_below(rng, MOST_MARKS - FEWEST_MARKS + 1);
    Game game;
    game_start(&game, rules, MARK_X);
    while (game.move_count < marks) {
        int row = top + rng_below(rng, SQUARE);
        game_play(&game, row * rules.width + left + rng_below(rng, SQUARE));
    }
    return game;
}

// Short searches turn most openings away cheaply.
static bool is_level(Engine *engine, const Game *game, int most_nodes) {
    for (int nodes = FIRST_NODES;; nodes = min_of(nodes * GROWTH, most_nodes)) {
        SearchLimits limits = {.max_nodes = nodes};
        if (abs(engine_analyse(engine, game, NO_MOVE, &limits).best.score) > MAX_LEAD)
            return false;
        if (nodes >= most_nodes)
            return true;
    }
}

// As offsets from the centre, so that they fit other boards too.
static void print_opening(const Game *game) {
    int side = game->rules.width;
    for (int i = 0; i < game->move_count; i++)
        printf("%s%d,%d", i ? ", " : "", game->moves[i] % side - side / 2,
               game->moves[i] / side - side / 2);
    putchar('\n');
}

int main(int argc, char **argv) {
    Rules rules;
    if (argc != 5 || !rules_parse(argv[1], &rules) || rules.width != rules.height ||
        rules.width < SQUARE + 2 * MAX_SHIFT) {
        fputs("Usage: level_openings RULES COUNT NODES SEED, for a square of 13 or more\n", stderr);
        return 2;
    }
    Engine *engine = engine_new();
    Rng rng = {strtoull(argv[4], NULL, 10)};
    Distinct tried = {0};
    printf("# Made by `make level-openings`: level on %s after a search of %s nodes.\n", argv[1],
           argv[3]);
    for (int left = atoi(argv[2]); left > 0;) {
        Game game = scatter(rules, &rng);
        if (distinct_add_position(&tried, &game) && is_level(engine, &game, atoi(argv[3]))) {
            print_opening(&game);
            left--;
        }
    }
    distinct_free(&tried);
    engine_free(engine);
    return 0;
}
