#include <string.h>

#include "common/engine/review.h"
#include "common/memory.h"
#include "tests/support/suite.h"
#include "tests/unit/engine/match.h"
#include "tests/unit/engine/reference.h"
#include "tests/unit/engine/sketch.h"

SUITE(engine_review);

// With 0 nodes it has the usual number.
static Review *review_all(Engine *engine, const Game *game, uint64_t nodes) {
    Review *review = nodes ? review_new_with_nodes(game, nodes) : review_new(game);
    for (int step = 0; step < review_steps_total(review); step++) {
        MUST(review_steps_done(review) == step, "Progress in %s", game_text(game).text);
        review_step(review, engine);
    }
    return review;
}

static Outlook outlook_of(int value) {
    return value > 0 ? OUTLOOK_WIN : value < 0 ? OUTLOOK_LOSS : OUTLOOK_DRAW;
}

static int count_winning_cells(const Game *game, Mark mark) {
    int count = 0;
    for (int cell = 0; cell < rules_cell_count(game->rules); cell++) {
        Game next = *game;
        next.turn = mark;
        count += game_play(&next, cell) == MOVE_LEGAL && next.winner == mark;
    }
    return count;
}

// Two threats count only if the other side cannot simply win first.
static bool can_fork(const Game *game) {
    for (int cell = 0; cell < rules_cell_count(game->rules); cell++) {
        Game next = *game;
        if (game_play(&next, cell) == MOVE_LEGAL && count_winning_cells(&next, game->turn) >= 2 &&
            count_winning_cells(&next, next.turn) == 0)
            return true;
    }
    return false;
}

// The reason by review.h's own words, read off the board.
static Why expected_why(const Game *game, const Game *next, MoveVerdict verdict) {
    bool loses = verdict.after == OUTLOOK_LOSS;
    if (verdict.after == verdict.before)
        return WHY_NONE;
    if (next->ending == ENDING_LINE)
        return WHY_MADE_LINE;
    if (count_winning_cells(game, game->turn))
        return WHY_MISSED_WIN;
    if (count_winning_cells(next, next->turn))
        return WHY_MISSED_BLOCK;
    if (can_fork(next))
        return WHY_ALLOWED_FORK;
    if (can_fork(game))
        return WHY_MISSED_FORK;
    return loses ? WHY_ALLOWED_FORCED_WIN : WHY_MISSED_FORCED_WIN;
}

typedef struct {
    Engine *engine;
    Reference *reference;
    int whys[WHY_LOST_GROUND + 1];
} Examiner;

static void examine_move(Examiner *examiner, const Game *game, const Game *next) {
    Review *review = review_all(examiner->engine, next, 0);
    MoveVerdict verdict = review_verdicts(review)[game->move_count];
    bool is_right = review_is_exact(review) && verdict.cell == next->moves[game->move_count] &&
                    verdict.before == outlook_of(reference_value(examiner->reference, game)) &&
                    verdict.after == outlook_of(-reference_value(examiner->reference, next)) &&
                    2 * verdict.chance == verdict.after - OUTLOOK_LOSS &&
                    verdict.why == expected_why(game, next, verdict);
    int listed = 0;
    for (int cell = 0; cell < rules_cell_count(game->rules); cell++)
        if (game_check(game, cell) == MOVE_LEGAL &&
            outlook_of(reference_value_of_move(examiner->reference, game, cell)) == verdict.before)
            is_right &= verdict.best[listed++] == cell;
    MUST(is_right && listed == verdict.best_count, "The last move of %s", game_text(next).text);
    if (verdict.why != WHY_NONE && !game_is_over(next))
        MUST(verdict.variation && verdict.variation->is_proof, "No proof for %s",
             game_text(next).text);
    examiner->whys[verdict.why]++;
    review_free(review);
}

static void examine_position(const Game *game, void *examiner) {
    for (int cell = 0; cell < rules_cell_count(game->rules); cell++) {
        Game next = *game;
        if (game_play(&next, cell) == MOVE_LEGAL)
            examine_move(examiner, game, &next);
    }
}

static Examiner examine_from(Game game) {
    Examiner examiner = {engine_new(), reference_new(game.rules), {0}};
    for_each_position(&game, examine_position, &examiner);
    engine_free(examiner.engine);
    reference_free(examiner.reference);
    return examiner;
}

Test(engine_review, every_classic_move_is_judged_and_explained_rightly) {
    Examiner found = examine_from(game_named("classic"));
    for (Why why = WHY_NONE; why < WHY_LOST_GROUND; why++)
        cr_assert_eq(found.whys[why] > 0, why != WHY_MADE_LINE, "Reason %d", why);
}

Test(engine_review, every_misere_move_is_judged_and_explained_rightly) {
    Examiner found = examine_from(game_named("misere"));
    cr_assert(found.whys[WHY_MADE_LINE] && found.whys[WHY_ALLOWED_FORCED_WIN] &&
              found.whys[WHY_MISSED_FORCED_WIN]);
}

Test(engine_review, moves_on_sixteen_cells_are_judged_and_explained_rightly) {
    Examiner found = examine_from(game_after("4x4k4", "a1 b1 b2 c1 a3 d1 c2 b4"));
    cr_assert(found.whys[WHY_ALLOWED_FORK] && found.whys[WHY_MISSED_FORK]);
}

Test(engine_review, a_corner_against_opposite_corners_allows_a_fork_and_any_edge_holds) {
    Engine *engine = engine_new();
    Game game = game_after("classic", "a1 b2 c3 c1 a3 a2 b3");
    Review *review = review_all(engine, &game, 0);
    for (int i = 0; i < game.move_count; i++)
        cr_assert_eq(review_verdicts(review)[i].why, i == 3 ? WHY_ALLOWED_FORK : WHY_NONE);
    MoveVerdict slip = review_verdicts(review)[3];
    cr_assert(slip.before == OUTLOOK_DRAW && slip.after == OUTLOOK_LOSS && slip.best_count == 4);
    cr_assert_arr_eq(slip.best, ((uint16_t[]){1, 3, 5, 7}), 4 * sizeof *slip.best);
    review_free(review);
    engine_free(engine);
}

Test(engine_review, a_game_without_moves_needs_no_step) {
    Game game = game_named("gomoku");
    Review *review = review_new(&game);
    cr_assert(review_steps_total(review) == 0 && review_steps_done(review) == 0);
    review_free(review);
}

Test(engine_review, blunders_in_gomoku_are_named_and_proved) {
    Engine *engine = engine_new();
    Game game = game_after("gomoku", "h8 h9 i8 i9 j8 a1 a15 j9 k8 l8 o1 a3 g8");
    Review *review = review_all(engine, &game, 20000);
    const MoveVerdict *verdicts = review_verdicts(review);
    cr_assert_not(review_is_exact(review));
    cr_assert(verdicts[6].why == WHY_MISSED_FORK && verdicts[6].before == OUTLOOK_WIN);
    cr_assert(verdicts[10].why == WHY_MISSED_WIN && verdicts[10].best[0] == game.moves[12]);
    cr_assert(verdicts[11].why == WHY_MISSED_BLOCK && verdicts[11].best[0] == game.moves[12]);
    cr_assert(verdicts[5].chance == 0 && verdicts[11].chance == 0 && verdicts[12].chance == 1);
    cr_assert(verdicts[12].after == OUTLOOK_WIN && verdicts[12].why == WHY_NONE);
    review_free(review);
    engine_free(engine);
}

// It is legal, and a proof ends with the win that the verdict speaks of.
static void check_variation(Game game, MoveVerdict verdict) {
    const Variation *variation = verdict.variation;
    if (!variation->is_instead)
        game_play(&game, verdict.cell);
    Mark starter = game.turn;
    MUST(verdict.why != WHY_NONE &&
             (!variation->is_instead || variation->moves[0] == verdict.best[0]) &&
             game_play_all(&game, variation->moves, variation->length) == variation->length &&
             (!variation->is_proof || game.winner == starter),
         "The variation %s", game_text(&game).text);
}

static void check_verdict(const Game *game, int index, MoveVerdict verdict) {
    Game before = *game;
    game_rewind(&before, index);
    bool is_mistake = verdict.why != WHY_NONE;
    MUST(verdict.cell == game->moves[index] && verdict.after != OUTLOOK_NONE &&
             verdict.after <= verdict.before && is_mistake == (verdict.after < verdict.before) &&
             verdict.chance >= 0 && verdict.chance <= 1 && verdict.best_count >= 1 &&
             game_check(&before, verdict.best[0]) == MOVE_LEGAL &&
             is_mistake == (verdict.best[0] != verdict.cell),
         "Move %d of %s", index + 1, game_text(game).text);
    if (verdict.variation)
        check_variation(before, verdict);
}

// The share of the level's moves that are called mistakes, in games against itself.
static double share_of_mistakes(const char *rules, Level level, uint64_t review_nodes) {
    Engine *engine = engine_new();
    int moves = 0, mistakes = 0;
    for (int seed = 0; seed < 3; seed++) {
        Game game = game_named(rules);
        while (!game_is_over(&game))
            game_play(&game, engine_choose(engine, &game, level, seed,
                                           &(SearchLimits){.max_nodes = 2000}));
        Review *review = review_all(engine, &game, review_nodes);
        const MoveVerdict *verdicts = review_verdicts(review);
        for (int i = 0; i < game.move_count; i++, moves++) {
            check_verdict(&game, i, verdicts[i]);
            mistakes += verdicts[i].why != WHY_NONE;
        }
        double result = !game.winner ? 0.5 : game.winner != game.turn;
        cr_assert_float_eq(verdicts[game.move_count - 1].chance, result, 1e-9);
        review_free(review);
    }
    engine_free(engine);
    return (double)mistakes / moves;
}

Test(engine_review, estimates_spare_strong_play_and_find_fault_with_weak) {
    const char *boards[] = {"ultimate", "ultimate-count", "gomoku", "6x6k4"};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        // The starter wins 6x6k4 at once, and only a full review sees that the other is blameless.
        double strong = share_of_mistakes(boards[i], LEVEL_BEST, boards[i][0] == '6' ? 0 : 1000);
        double weak = share_of_mistakes(boards[i], LEVEL_EASY, 1000);
        cr_expect(strong <= 0.05 && weak >= 0.1, "%s: %.3f and %.3f", boards[i], strong, weak);
    }
}

Test(engine_review, the_loser_of_a_slow_slide_is_shown_a_move_to_retry) {
    Engine *engine = engine_new();
    for (int seed = 0; seed < 10; seed++) {
        Game game = game_named("ultimate");
        while (!game_is_over(&game))
            game_play(&game,
                      engine_choose(engine, &game, game.turn == MARK_X ? LEVEL_BEST : LEVEL_MEDIUM,
                                    seed, &(SearchLimits){.max_nodes = 1000}));
        cr_assert_eq(game.winner, MARK_X);
        Review *review = review_all(engine, &game, 500);
        int mistakes = 0;
        for (int i = 1; i < game.move_count; i += 2) {
            check_verdict(&game, i, review_verdicts(review)[i]);
            mistakes += review_verdicts(review)[i].why != WHY_NONE;
        }
        cr_assert_gt(mistakes, 0, "%s", game_text(&game).text);
        review_free(review);
    }
    engine_free(engine);
}

Test(engine_review, verdicts_are_well_formed_even_with_no_time) {
    const char *boards[] = {"ultimate", "ultimate-count", "gomoku", "19x3k9"};
    for (int i = 0; i < COUNT_OF(boards); i++)
        cr_expect_lt(share_of_mistakes(boards[i], LEVEL_RANDOM, 1), 1);
}

static Game game_between(Engine *engine, const char *rules, Level level, uint64_t seed) {
    Game game = game_named(rules);
    while (!game_is_over(&game))
        game_play(&game, engine_choose(engine, &game, level, seed, NULL));
    return game;
}

static bool are_alike(const MoveVerdict *a, const MoveVerdict *b) {
    const Variation *one = a->variation, *other = b->variation;
    return a->chance == b->chance && a->before == b->before && a->after == b->after &&
           a->why == b->why && a->motif == b->motif && a->best[0] == b->best[0] && !one == !other &&
           (!one || (one->length == other->length &&
                     memcmp(one->moves, other->moves, sizeof one->moves) == 0));
}

// On a server each step may go to an engine that has just searched anything else.
Test(engine_review, one_game_gets_one_review_whatever_the_engines_did_before) {
    const char *boards[] = {"ultimate", "gomoku"};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        Engine *fresh = engine_new(), *used[] = {engine_new(), engine_new()};
        Game game = game_between(used[0], boards[i], LEVEL_MEDIUM, 1);
        Review *first = review_all(fresh, &game, 500), *second = review_new_with_nodes(&game, 500);
        for (int step = 0; step < game.move_count; step++) {
            Game position = game;
            game_rewind(&position, game.move_count - 1 - step);
            engine_choose(used[step % 2], &position, LEVEL_BEST, 0,
                          &(SearchLimits){.max_nodes = 2000});
            engine_choose(used[step % 2], &position, level_of(LEVEL_NONE, 6), 0, NULL);
            review_step(second, used[step % 2]);
        }
        for (int move = 0; move < game.move_count; move++)
            MUST(are_alike(&review_verdicts(first)[move], &review_verdicts(second)[move]),
                 "Move %d of %s", move + 1, game_text(&game).text);
        review_free(first);
        review_free(second);
        engine_free(fresh);
        engine_free(used[0]);
        engine_free(used[1]);
    }
}

Test(engine_review, an_open_three_left_alone_is_named_and_played_out) {
    Engine *engine = engine_new();
    Game game = game_after("gomoku", "h8 h9 i8 i9 j8 j9");
    Review *review = review_new(&game);
    review_step(review, engine);
    MoveVerdict verdict = review_verdicts(review)[5];
    cr_assert(verdict.why == WHY_ALLOWED_FORK && verdict.motif == MOTIF_THREE_UNANSWERED);
    cr_assert(verdict.variation->is_proof && verdict.variation->length == 3);
    check_verdict(&game, 5, verdict);
    review_free(review);
    engine_free(engine);
}
