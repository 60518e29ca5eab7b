#include <string.h>

#include "common/engine/analysis.h"
#include "common/engine/ultimate/network.h"
#include "common/memory.h"
#include "tests/support/suite.h"
#include "tests/unit/engine/match.h"
#include "tests/unit/engine/sketch.h"

SUITE(engine_ultimate);

static long count_sequences(const UltimateBoard *board, int depth) {
    uint8_t moves[MAX_ULTIMATE_MOVES];
    int count = ultimate_list_moves(board, moves);
    if (depth == 1)
        return count;
    long total = 0;
    for (int i = 0; i < count; i++) {
        UltimateBoard next = *board;
        ultimate_play(&next, moves[i]);
        total += count_sequences(&next, depth - 1);
    }
    return total;
}

Test(engine_ultimate, bitboards_give_the_known_numbers_of_move_sequences) {
    const long known[] = {81, 720, 6336, 55080, 473256, 4020960, 33782544};
    Game game = game_named("ultimate");
    UltimateBoard board = ultimate_load(&game);
    for (int i = 0; i < COUNT_OF(known); i++)
        cr_assert_eq(count_sequences(&board, i + 1), known[i]);
}

static int result_for_side_to_move(const Game *game) {
    return !game->winner ? 0 : game->winner == game->turn ? 1 : -1;
}

static void compare_with_rules(const Game *game) {
    UltimateBoard board = ultimate_load(game);
    MUST(ultimate_is_over(&board) == game_is_over(game), "%s", game_text(game).text);
    if (game_is_over(game)) {
        MUST(ultimate_result(&board) == result_for_side_to_move(game), "%s", game_text(game).text);
        return;
    }
    uint8_t moves[MAX_ULTIMATE_MOVES];
    uint16_t cells[MAX_CELLS];
    int count = ultimate_list_moves(&board, moves);
    MUST(count == game_legal_moves(game, cells), "%s", game_text(game).text);
    bool can_make_line = false;
    for (int i = 0; i < count; i++) {
        Game next = *game;
        MUST(memchr(moves, ultimate_move_of_cell(cells[i]), count) &&
                 game_play(&next, ultimate_cell_of_move(moves[i])) == MOVE_LEGAL,
             "%s", game_text(game).text);
        can_make_line |= next.ending == ENDING_LINE;
    }
    MUST(ultimate_can_make_line(&board) == can_make_line, "%s", game_text(game).text);
}

static Game start_either_variant(Rng *rng) {
    return make_opening(rules_of(rng_below(rng, 2) ? RULES_ULTIMATE : RULES_ULTIMATE_COUNT), 0,
                        rng);
}

static int play_any_move(Game *game, Rng *rng) {
    uint16_t cells[MAX_CELLS];
    int cell = cells[rng_below(rng, game_legal_moves(game, cells))];
    game_play(game, cell);
    return cell;
}

Test(engine_ultimate, bitboards_agree_with_the_rules_in_random_games) {
    Rng rng = {1};
    int endings[ENDING_COUNT + 1] = {0};
    for (int i = 0; i < 500; i++) {
        Game game = start_either_variant(&rng);
        while (!game_is_over(&game)) {
            play_any_move(&game, &rng);
            compare_with_rules(&game);
        }
        endings[game.ending]++;
    }
    cr_assert(endings[ENDING_LINE] && endings[ENDING_FULL] && endings[ENDING_COUNT]);
}

Test(engine_ultimate, sums_kept_move_by_move_equal_those_made_afresh) {
    Rng rng = {2};
    for (int i = 0; i < 50; i++) {
        Game game = start_either_variant(&rng);
        UltimateBoard board = ultimate_load(&game);
        Appraisal kept, next, fresh;
        network_appraise(&TRAINED_NETWORK, &board, &kept);
        while (!game_is_over(&game)) {
            int move = ultimate_move_of_cell(play_any_move(&game, &rng));
            network_play(&TRAINED_NETWORK, &kept, move, &next);
            board = ultimate_load(&game);
            network_appraise(&TRAINED_NETWORK, &board, &fresh);
            MUST(memcmp(next.sums, fresh.sums, sizeof next.sums) == 0, "%s", game_text(&game).text);
            // Told of a move that has been made already, the network finds nothing to change.
            MUST(network_score_after(&TRAINED_NETWORK, &kept, move, &board) ==
                     network_score_after(&TRAINED_NETWORK, &fresh, move, &board),
                 "%s", game_text(&game).text);
            kept = next;
        }
    }
}

// 1, 0 or -1 for the side to move, by plain alpha-beta to the end.
static int true_result(const UltimateBoard *board, int alpha, int beta) {
    if (ultimate_is_over(board))
        return ultimate_result(board);
    uint8_t moves[MAX_ULTIMATE_MOVES];
    for (int i = ultimate_list_moves(board, moves); i-- > 0 && alpha < beta;) {
        UltimateBoard next = *board;
        ultimate_play(&next, moves[i]);
        alpha = max_of(alpha, -true_result(&next, -beta, -alpha));
    }
    return alpha;
}

static int true_result_of_move(const Game *game, int cell) {
    UltimateBoard board = ultimate_load(game);
    ultimate_play(&board, ultimate_move_of_cell(cell));
    return -true_result(&board, -1, 1);
}

static int count_open_cells(const Game *game) {
    int count = 0;
    for (int cell = 0; cell < rules_cell_count(game->rules); cell++)
        count += !game->cells[cell] && !game->boards[ultimate_board_of(cell)];
    return count;
}

static Game random_endgame(Rng *rng) {
    Game game = start_either_variant(rng);
    while (count_open_cells(&game) > 15) {
        play_any_move(&game, rng);
        if (game_is_over(&game))
            game_rewind(&game, 0);
    }
    return game;
}

static int proved_result(int score) {
    return score_is_win(score) - score_is_loss(score);
}

Test(engine_ultimate, endgames_are_proved_rightly_and_end_the_search) {
    Engine *engine = engine_new();
    Rng rng = {3};
    int results[3] = {0};
    for (int i = 0; i < 300; i++) {
        Game game = random_endgame(&rng);
        UltimateBoard board = ultimate_load(&game);
        int truth = true_result(&board, -1, 1);
        results[truth + 1]++;
        int chosen = engine_choose(engine, &game, LEVEL_BEST, i, NULL);
        MUST(true_result_of_move(&game, chosen) == truth, "%s", game_text(&game).text);
        int played = engine_choose(engine, &game, LEVEL_RANDOM, i, NULL);
        Analysis analysis = engine_analyse(engine, &game, played, NULL);
        MUST(proved_result(analysis.best.score) == truth &&
                 proved_result(analysis.played_score) == true_result_of_move(&game, played),
             "Cell %d of %s", played, game_text(&game).text);
    }
    cr_assert(results[0] > 20 && results[1] > 20 && results[2] > 20);
    engine_free(engine);
}

// A node costs about half a playout.
Test(engine_ultimate, best_beats_uct_given_ten_playouts_for_each_node) {
    for (RulesKind kind = RULES_ULTIMATE; kind <= RULES_ULTIMATE_COUNT; kind++) {
        Player best = {PLAYER_ENGINE, LEVEL_BEST, .nodes = 150};
        Player uct = {PLAYER_UCT, .nodes = 1500};
        Tally tally = match_play(&(Match){rules_of(kind), {best, uct}, 10, 2, 1});
        cr_assert_geq(tally_points(tally), 0.75);
    }
}

Test(engine_ultimate, the_yardstick_is_no_pushover) {
    Player uct = {PLAYER_UCT, .nodes = 300};
    Player easy = {PLAYER_ENGINE, .level = LEVEL_EASY};
    Tally tally = match_play(&(Match){rules_of(RULES_ULTIMATE), {uct, easy}, 10, 2, 1});
    cr_assert_geq(tally_points(tally), 0.75);
}
