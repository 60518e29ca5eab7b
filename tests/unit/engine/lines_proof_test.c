// The search skips most moves on boards that have a network. What it calls proved must be so.
#include "common/engine/analysis.h"
#include "tests/support/suite.h"
#include "tests/unit/engine/match.h"
#include "tests/unit/engine/plain_lines.h"
#include "tests/unit/engine/sketch.h"

SUITE(engine_lines_proof);

enum { MOST_NODES = 200000 };

static Choice think(Engine *engine, const Game *game, int nodes) {
    return engine_analyse(engine, game, NO_MOVE, &(SearchLimits){.max_nodes = nodes}).best;
}

static bool loses_to_every_move(Engine *engine, const Game *game);

// The engine only suggests the winner's moves. The rules and the separate prover judge them.
static bool wins_as_suggested(Engine *engine, const Game *game) {
    if (shortest_win_by_fours(game, 5))
        return true;
    // A forced move is played at once, and is only scored when it is asked about.
    Choice best = think(engine, game, MOST_NODES);
    if (!score_is_proved(best.score))
        best =
            engine_analyse(engine, game, best.move, &(SearchLimits){.max_nodes = MOST_NODES}).best;
    Game next = *game;
    game_play(&next, best.move);
    return score_is_win(best.score) && loses_to_every_move(engine, &next);
}

static bool loses_to_every_move(Engine *engine, const Game *game) {
    for (int cell = 0; cell < rules_cell_count(game->rules); cell++) {
        Game next = *game;
        if (game_play(&next, cell) == MOVE_LEGAL &&
            (game_is_over(&next) || !wins_as_suggested(engine, &next)))
            return false;
    }
    return true;
}

Test(engine_lines_proof, the_first_proofs_of_games_hold_against_every_defence) {
    enum { LONGEST_CHECKED = 11 };
    Engine *engine = engine_new();
    Rng rng = {1};
    int wins_by_threes = 0, losses = 0;
    for (int i = 0; i < 12; i++) {
        Game game = make_opening(game_named("10x10k5").rules, 6, &rng);
        for (int checked = 0; checked < 2 && !game_is_over(&game);) {
            Choice best = think(engine, &game, 200 + 100 * i);
            if (abs(best.score) >= score_win_in(LONGEST_CHECKED)) {
                bool is_win = best.score > 0;
                cr_assert((is_win ? wins_as_suggested : loses_to_every_move)(engine, &game), "%s",
                          game_text(&game).text);
                wins_by_threes += is_win && !shortest_win_by_fours(&game, LONGEST_CHECKED);
                losses += !is_win;
                checked++;
            }
            game_play(&game, best.move);
        }
    }
    cr_assert_geq(wins_by_threes, 3);
    cr_assert_geq(losses, 3);
    engine_free(engine);
}

static bool could_win_at_once(const Game *game) {
    for (int i = 0; i < 2 * rules_cell_count(game->rules); i++) {
        if (game->cells[i / 2] != MARK_NONE)
            continue;
        Game next = *game;
        next.turn = i % 2 ? MARK_X : MARK_O;
        if (game_play(&next, i / 2) == MOVE_LEGAL && next.winner)
            return true;
    }
    return false;
}

// A few free cells close together, where lines may still be made.
static Game crowd(Rules rules, Rng *rng) {
    enum { FREE_CELLS = 9, SQUARE = 4 };
    for (;;) {
        bool is_free[MAX_CELLS] = {0};
        for (int left = FREE_CELLS; left > 0;) {
            int row = 2 + rng_below(rng, SQUARE);
            bool *cell = &is_free[row * rules.width + 2 + rng_below(rng, SQUARE)];
            left -= !*cell;
            *cell = true;
        }
        PlacedMark marks[MAX_CELLS];
        int count = 0;
        for (int cell = 0; cell < rules_cell_count(rules); cell++)
            if (!is_free[cell])
                marks[count++] = (PlacedMark){cell, rng_below(rng, 2) ? MARK_X : MARK_O};
        Game game;
        game_start(&game, rules, MARK_X);
        if (game_set_up(&game, marks, count, MARK_X) && !game_is_over(&game) &&
            !could_win_at_once(&game))
            return game;
    }
}

Test(engine_lines_proof, proofs_on_crowded_boards_agree_with_trying_everything) {
    Engine *engine = engine_new();
    Rng rng = {2};
    int wins = 0, draws = 0;
    for (int i = 0; i < 80; i++) {
        Game game = crowd((Rules){i % 2 ? RULES_GOMOKU_EXACT : RULES_CUSTOM, 9, 9, 5}, &rng);
        SearchLimits limits = {.max_nodes = i % 4 ? 5000 : 1 + rng_below(&rng, 50)};
        Analysis analysis = engine_analyse(engine, &game, NO_MOVE, &limits);
        int score = analysis.best.score;
        if (!score_is_proved(score) && !analysis.is_solved)
            continue;
        cr_assert(score_is_win(score) == wins_by_trying_all(&game) &&
                      score_is_loss(score) == loses_by_trying_all(&game),
                  "Position %d", i);
        wins += score_is_win(score);
        draws += score == 0;
    }
    cr_assert_geq(wins, 5);
    cr_assert_geq(draws, 5);
    engine_free(engine);
}
