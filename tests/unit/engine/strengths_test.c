#include "common/engine/analysis.h"
#include "common/engine/ranking.h"
#include "common/memory.h"
#include "tests/support/suite.h"
#include "tests/unit/engine/match.h"
#include "tests/unit/engine/sketch.h"

SUITE(engine_strengths);

static const char *const BOARDS[] = {"ultimate", "gomoku"};

static Level strength(int number) {
    return level_of(LEVEL_NONE, number);
}

static bool at_once(void *context) {
    (void)context;
    return true;
}

Test(engine_strengths, below_the_top_neither_time_nor_earlier_searches_change_a_move) {
    Engine *used = engine_new();
    engine_use_threads(used, 2);
    Rng rng = {1};
    for (int trial = 0; trial < 2 * (STRENGTH_COUNT - 1); trial++) {
        Game game = make_opening(game_named(BOARDS[trial % 2]).rules, 6, &rng);
        Level level = strength(1 + trial / 2);
        Engine *fresh = engine_new();
        int cell = engine_choose(fresh, &game, level, trial, NULL);
        engine_choose(used, &game, LEVEL_BEST, 0, &(SearchLimits){.max_nodes = 3000});
        uint64_t before = engine_nodes(used);
        cr_assert_eq(engine_choose(used, &game, level, trial,
                                   &(SearchLimits){.max_nodes = 1, .should_stop = at_once}),
                     cell);
        cr_assert_eq(engine_nodes(used) - before, engine_nodes(fresh));
        engine_free(fresh);
    }
    engine_free(used);
}

Test(engine_strengths, a_named_level_plays_the_same_moves_as_its_strength) {
    Rng rng = {1};
    for (int trial = 0; trial < 60; trial++) {
        Game game = make_opening(game_named(BOARDS[trial % 2]).rules, 8, &rng);
        Level named = (Level)(LEVEL_EASY + trial % 3);
        SearchLimits limits = {.max_nodes = 200};
        Engine *one = engine_new(), *other = engine_new();
        cr_assert_eq(engine_choose(one, &game, named, trial, &limits),
                     engine_choose(other, &game, strength(level_rung(named)), trial, &limits));
        engine_free(one);
        engine_free(other);
    }
}

// The benchmark measures single steps, which takes many more games.
Test(engine_strengths, two_steps_up_win_clearly) {
    for (int i = 0; i < COUNT_OF(BOARDS); i++) {
        for (int lower = 1; lower <= 5; lower++) {
            Match match = {game_named(BOARDS[i]).rules,
                           {{.level = strength(lower + 2)}, {.level = strength(lower)}},
                           40,
                           2,
                           1};
            double points = tally_points(match_play(&match));
            cr_expect_geq(points, 0.7, "%s: %d took %.2f from %d", BOARDS[i], lower + 2, points,
                          lower);
        }
    }
}

Test(engine_strengths, from_the_fourth_on_a_win_in_one_is_never_missed) {
    Engine *engine = engine_new();
    Game game = game_after("gomoku", "h8 g8 i8 a1 j8 a3 k8 a5");
    for (int seed = 0; seed < 200; seed++)
        cr_assert_eq(engine_choose(engine, &game, strength(4 + seed % 6), seed, NULL),
                     cell_named(&game, "l8"));
    engine_free(engine);
}

Test(engine_strengths, the_top_one_keeps_what_it_learnt_for_its_next_move) {
    Engine *engine = engine_new();
    Game game = game_after("ultimate",
                           "e5 d5 c5 i4 g1 a1 b3 e9 f7 i3 g7 b1 f2 i5 i6 g8 b6 d7 c1 i1 g2 b4 d3 "
                           "a9 b9 e7 d1 a3 c8 g5 a5 b5 d4 a2 c4 i2 g6 a8 c6 g9 b8 d6 b7 e3 e8");
    game_play(&game, engine_choose(engine, &game, LEVEL_BEST, 0, NULL));
    game_play(&game, engine_choose(engine, &game, LEVEL_BEST, 0, NULL));
    Engine *fresh = engine_new();
    uint64_t before = engine_nodes(engine);
    engine_choose(engine, &game, LEVEL_BEST, 0, NULL);
    engine_choose(fresh, &game, LEVEL_BEST, 0, NULL);
    cr_assert_lt(engine_nodes(engine) - before, engine_nodes(fresh));
    engine_free(fresh);
    engine_free(engine);
}

Test(engine_strengths, a_team_of_threads_proves_what_one_thread_does) {
    Engine *one = engine_new(), *team = engine_new();
    engine_use_threads(team, 4);
    Rng rng = {1};
    for (int trial = 0; trial < 20; trial++) {
        Game game = game_named(trial % 2 ? "ultimate" : "ultimate-count");
        play_at_random(&game, 60, &rng);
        Ranking alone, together;
        SearchLimits limits = {.max_nodes = 20000};
        engine_rank(one, &game, &limits, &alone);
        engine_rank(team, &game, &limits, &together);
        for (const RankedMove *a = alone.moves; a < alone.moves + alone.count; a++)
            for (const RankedMove *b = together.moves; b < together.moves + together.count; b++)
                MUST(a->cell != b->cell || !a->is_exact || !b->is_exact ||
                         ((a->score > 0) == (b->score > 0) && (a->score < 0) == (b->score < 0)),
                     "Cell %d of %s", a->cell, game_text(&game).text);
    }
    engine_free(one);
    engine_free(team);
}
