#include <string.h>

#include "common/engine/analysis.h"
#include "common/engine/lines/judge.h"
#include "common/engine/vector.h"
#include "common/memory.h"
#include "tests/support/suite.h"
#include "tests/unit/engine/match.h"
#include "tests/unit/engine/sketch.h"

SUITE(engine_lines_network);

static const char *const BOARDS[] = {"gomoku", "gomoku-exact", "20x20k5", "9x9k5", "17x10k5"};

typedef struct {
    int estimate;
    int16_t promises[MAX_CELLS];
} Opinion;

static Opinion opinion_of(LineBoard *board) {
    Impression impression;
    judge_position(board, &impression);
    Opinion opinion = {.estimate = impression.estimate};
    int16_t promises[MAX_CELLS];
    judge_moves(board, &impression, promises);
    memcpy(opinion.promises, promises, board->cell_count * sizeof *promises);
    return opinion;
}

static Opinion fresh_opinion(LineBoard *board, const Game *game, bool uses_avx2) {
    line_board_load(board, game);
    judge_prepare(board, uses_avx2);
    return opinion_of(board);
}

static bool agree(Opinion a, Opinion b) {
    return a.estimate == b.estimate && !memcmp(a.promises, b.promises, sizeof a.promises);
}

static bool have_same_threats(const LineBoard *a, const LineBoard *b) {
    bool is_same = !memcmp(a->fours, b->fours, sizeof a->fours);
    for (int side = 0; side < 2; side++) {
        is_same &= a->totals[side].live_shapes == b->totals[side].live_shapes;
        for (int cell = 0; cell < a->cell_count; cell++)
            is_same &= line_board_threat(a, side, cell) == line_board_threat(b, side, cell);
    }
    return is_same;
}

// Some moves forward or back, on the game and the board alike.
static void wander(Game *game, LineBoard *board, Rng *rng) {
    int start = game->move_count - board->undo_count;
    for (int i = rng_below(rng, 4); i > 0 && board->undo_count > 0; i--)
        line_board_undo(board);
    game_rewind(game, start + board->undo_count);
    play_at_random(game, rng_below(rng, 7), rng);
    while (start + board->undo_count < game->move_count)
        line_board_play(board, game->moves[start + board->undo_count]);
}

Test(engine_lines_network, either_path_through_moves_and_undos_equals_the_portable_one_afresh) {
    LineBoard *kept = must_alloc(sizeof(LineBoard));
    LineBoard *fresh = must_alloc(sizeof(LineBoard));
    Rng rng = {1};
    for (int i = 0; i < 60; i++) {
        Game game = game_named(BOARDS[i % COUNT_OF(BOARDS)]);
        play_at_random(&game, rng_below(&rng, rules_cell_count(game.rules) / 2), &rng);
        line_board_load(kept, &game);
        judge_prepare(kept, i % 3 && vector_has_avx2());
        cr_assert(judge_has_network(kept));
        for (int step = 0; step < 12; step++) {
            wander(&game, kept, &rng);
            MUST(agree(opinion_of(kept), fresh_opinion(fresh, &game, false)) &&
                     have_same_threats(kept, fresh),
                 "%s", game_text(&game).text);
        }
    }
    free(kept);
    free(fresh);
}

Test(engine_lines_network, both_paths_make_the_same_search) {
    Engine *engines[2] = {engine_new(), engine_new()};
    Rng rng = {2};
    for (int i = 0; i < 10; i++) {
        Game game = make_opening(game_named(BOARDS[i % COUNT_OF(BOARDS)]).rules, 2 + i, &rng);
        Choice bests[2];
        for (int path = 0; path < 2; path++) {
            SearchLimits limits = {.max_nodes = 2000, .is_portable = path};
            bests[path] = engine_analyse(engines[path], &game, NO_MOVE, &limits).best;
        }
        cr_assert(bests[0].move == bests[1].move && bests[0].score == bests[1].score &&
                      engine_nodes(engines[0]) == engine_nodes(engines[1]),
                  "%s", game_text(&game).text);
    }
    engine_free(engines[0]);
    engine_free(engines[1]);
}

// A quarter turn of gomoku's board.
static int turned(int cell) {
    return cell % 15 * 15 + 14 - cell / 15;
}

Test(engine_lines_network, a_turned_board_is_judged_alike) {
    LineBoard *board = must_alloc(sizeof(LineBoard));
    Rng rng = {3};
    for (int i = 0; i < 30; i++) {
        Game game = game_named("gomoku"), other = game;
        play_at_random(&game, 1 + 3 * i, &rng);
        for (int move = 0; move < game.move_count; move++)
            game_play(&other, turned(game.moves[move]));
        Opinion opinion = fresh_opinion(board, &game, false);
        Opinion expected = {.estimate = opinion.estimate};
        for (int cell = 0; cell < board->cell_count; cell++)
            expected.promises[turned(cell)] = opinion.promises[cell];
        cr_assert(agree(fresh_opinion(board, &other, false), expected), "%s",
                  game_text(&game).text);
    }
    free(board);
}

Test(engine_lines_network, marks_together_in_the_middle_beat_marks_in_the_corners) {
    LineBoard *board = must_alloc(sizeof(LineBoard));
    Game ahead = game_after("gomoku", "h8 a1 i9 o1");
    Game behind = game_after("gomoku", "a1 h8 o1 i9 a15 i7");
    cr_assert_gt(fresh_opinion(board, &ahead, false).estimate, SCORE_UNIT);
    cr_assert_lt(fresh_opinion(board, &behind, false).estimate, -SCORE_UNIT);
    free(board);
}
