#include "common/engine/budget.h"
#include "common/memory.h"
#include "tests/support/suite.h"
#include "tests/unit/engine/match.h"
#include "tests/unit/engine/sketch.h"

SUITE(engine_levels);

static void assert_ladder(const char *rules, int pairs) {
    for (Level level = LEVEL_EASY; level <= LEVEL_BEST; level++) {
        Player upper = {PLAYER_ENGINE, level, .nodes = 500};
        Player lower = {PLAYER_ENGINE, .level = level - 1};
        Tally tally = match_play(&(Match){game_named(rules).rules, {upper, lower}, pairs, 0, 1});
        cr_expect(tally.wins > 0 && 10 * tally.wins >= 7 * (tally.wins + tally.losses),
                  "%s, level %d: won %d and lost %d", rules, level, tally.wins, tally.losses);
    }
}

Test(engine_levels, each_beats_the_one_below_on_small_boards) {
    const char *boards[] = {"classic", "misere", "4x3k3", "4x4k3", "5x3k4"};
    for (int i = 0; i < COUNT_OF(boards); i++)
        assert_ladder(boards[i], 250);
    assert_ladder("4x4k4", 100);
}

// The margins are slim here, since whoever starts and makes no slip wins in five moves.
Test(engine_levels, each_beats_the_one_below_where_three_in_a_row_win_a_large_board) {
    assert_ladder("8x8k3", 250);
}

Test(engine_levels, each_beats_the_one_below_in_gomoku_and_its_kin) {
    assert_ladder("5x5k4", 20);
    assert_ladder("9x9k4", 20);
    assert_ladder("gomoku", 10);
}

Test(engine_levels, each_beats_the_one_below_in_ultimate) {
    assert_ladder("ultimate", 20);
    assert_ladder("ultimate-count", 20);
}

Test(engine_levels, easy_and_medium_can_be_beaten_but_not_always) {
    Player best = {PLAYER_ENGINE, .level = LEVEL_BEST};
    for (Level level = LEVEL_EASY; level <= LEVEL_MEDIUM; level++) {
        Player casual = {PLAYER_ENGINE, .level = level};
        Tally tally = match_play(&(Match){rules_of(RULES_CLASSIC), {best, casual}, 100, 0, 1});
        cr_assert(tally.wins >= 30 && tally.draws >= 30 && tally.losses == 0);
    }
}

Test(engine_levels, easy_overlooks_a_diagonal_more_often_than_a_row) {
    Game row = game_after("gomoku", "a1 h8 b1 j3 c1 m9 d1");
    Game diagonal = game_after("gomoku", "a1 h8 b2 j3 c3 m9 d4");
    Engine *engine = engine_new();
    int rows_blocked = 0, diagonals_blocked = 0;
    for (int seed = 0; seed < 300; seed++) {
        rows_blocked += engine_choose(engine, &row, LEVEL_EASY, seed, NULL) == 4;
        diagonals_blocked += engine_choose(engine, &diagonal, LEVEL_EASY, seed, NULL) == 64;
    }
    cr_assert(100 < diagonals_blocked && diagonals_blocked < rows_blocked && rows_blocked < 280);
    engine_free(engine);
}

static const char *const NAMED_BOARDS[] = {"classic", "misere",       "4x4k3",    "4x4k4",
                                           "gomoku",  "gomoku-exact", "ultimate", "ultimate-count"};

Test(engine_levels, every_level_varies_its_games) {
    Engine *engine = engine_new();
    for (int i = 0; i < COUNT_OF(NAMED_BOARDS); i++) {
        for (Level level = LEVEL_RANDOM; level <= LEVEL_BEST; level++) {
            uint64_t openings[8] = {0};
            int repeats = 0;
            for (int seed = 0; seed < COUNT_OF(openings); seed++) {
                Game game = game_named(NAMED_BOARDS[i]);
                while (game.move_count < 5) {
                    int cell = engine_choose(engine, &game, level, seed,
                                             &(SearchLimits){.max_nodes = 300});
                    openings[seed] = openings[seed] * MAX_CELLS + cell;
                    game_play(&game, cell);
                }
                repeats += openings[seed] == openings[0];
            }
            cr_expect_leq(repeats, 4, "%s, level %d", NAMED_BOARDS[i], level);
        }
    }
    engine_free(engine);
}

static bool stop_at_once(void *context) {
    (void)context;
    return true;
}

static bool can_win_at_once(const Game *game) {
    for (int cell = 0; cell < rules_cell_count(game->rules); cell++) {
        if (game_check(game, cell) != MOVE_LEGAL)
            continue;
        Game next = *game;
        game_play(&next, cell);
        if (next.winner == game->turn)
            return true;
    }
    return false;
}

// 2 for a move that wins, 0 for one that loses by the next move, and otherwise 1.
static int grade(const Game *game, int cell) {
    Game next = *game;
    MUST(game_play(&next, cell) == MOVE_LEGAL, "Cell %d of %s", cell, game_text(game).text);
    return next.winner ? 2 * (next.winner == game->turn) : !can_win_at_once(&next);
}

// Goes over the last moves of a random game, where wins and blocks are many.
static void check_ending(Engine *engine, Rules rules, Rng *rng) {
    Game game = make_opening(rules, 0, rng);
    play_at_random(&game, MAX_CELLS, rng);
    for (int i = 0; i < 2 && game.move_count > 0; i++, game_rewind(&game, game.move_count - 1)) {
        SearchLimits no_time = {.should_stop = stop_at_once};
        for (Level level = LEVEL_RANDOM; level < LEVEL_BEST; level++)
            grade(&game, engine_choose(engine, &game, level, i, &no_time));
        uint16_t cells[MAX_CELLS];
        MUST(engine_hint(engine, &game, &no_time, cells, &(bool){0}) >= 1, "%s",
             game_text(&game).text);
        int hinted = grade(&game, cells[0]);
        int chosen = grade(&game, engine_choose(engine, &game, LEVEL_BEST, i, &no_time));
        int worse = hinted < chosen ? hinted : chosen;
        MUST(worse == 2 || !can_win_at_once(&game), "It missed a win in %s", game_text(&game).text);
        for (int k = worse == 0 ? game_legal_moves(&game, cells) : 0; k-- > 0;)
            MUST(grade(&game, cells[k]) == 0, "It missed a block in %s", game_text(&game).text);
    }
}

Test(engine_levels, with_no_time_moves_are_legal_and_best_still_wins_and_blocks) {
    Engine *engine = engine_new();
    Rng rng = {1};
    for (int i = 0; i < 200; i++) {
        check_ending(engine, game_named(NAMED_BOARDS[i % COUNT_OF(NAMED_BOARDS)]).rules, &rng);
        check_ending(engine, random_line_rules(&rng), &rng);
    }
    engine_free(engine);
}

static bool stop_at_fifth_call(void *calls) {
    return ++*(int *)calls >= 5;
}

Test(engine_levels, a_search_asks_often_and_stops_when_told) {
    const char *boards[] = {"gomoku", "19x19k19", "ultimate"};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        Engine *engine = engine_new();
        Game game = game_after(boards[i], "e5");
        int calls = 0;
        SearchLimits limits = {.should_stop = stop_at_fifth_call, .context = &calls};
        engine_choose(engine, &game, LEVEL_BEST, 1, &limits);
        cr_assert_eq(calls, 5);
        cr_assert_leq(engine_nodes(engine), 5 * NODES_BETWEEN_POLLS);
        engine_free(engine);
    }
}

Test(engine_levels, forced_and_proved_moves_and_lower_levels_use_next_to_no_budget) {
    const char *games[] = {"", "a1 h8 b1 j3 c1 m9 d1", "h8 a1 i8 a3 j8 a5"};
    Engine *engine = engine_new();
    SearchLimits plenty = {.max_nodes = 100000};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Game game = game_after("gomoku", games[i]);
        engine_choose(engine, &game, LEVEL_BEST, 1, &plenty);
    }
    for (int i = 0; i < COUNT_OF(NAMED_BOARDS); i++) {
        Game game = game_after(NAMED_BOARDS[i], "b2");
        engine_choose(engine, &game, LEVEL_MEDIUM, 1, &plenty);
    }
    cr_assert_lt(engine_nodes(engine), 100);
    engine_free(engine);
}
