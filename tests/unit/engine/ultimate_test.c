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

// What the network says of a position, worked out from its list of inputs alone.
static int plain_estimate(const UltimateBoard *board) {
    const Network *network = &TRAINED_NETWORK;
    Outline outline = outline_of(board);
    uint16_t inputs[MAX_LASTING_INPUTS];
    int count = inputs_list_lasting(&outline, board->side, inputs);
    TurnInputs turn = inputs_of_present_turn(&outline);
    int64_t total = 0;
    for (int i = 0; i < HIDDEN; i++) {
        int sum = network->inputs[turn.head][i] + network->inputs[turn.options][i] +
                  network->inputs[turn.exits][i];
        for (int input = 0; input < count; input++)
            sum += network->inputs[inputs[input]][i];
        int unit = max_of(0, min_of(sum, HIDDEN_ONE));
        total += unit * unit * network->outputs[turn.head - FIRST_HEAD][i];
    }
    int estimate = total * SCORE_UNIT / HIDDEN_ONE / HIDDEN_ONE / OUTPUT_ONE;
    if (outline_cannot_win(&outline, board->side))
        estimate = min_of(estimate, 0);
    return outline_cannot_win(&outline, !board->side) ? max_of(estimate, 0) : estimate;
}

static bool can_win_at_once(const UltimateBoard *board) {
    uint8_t moves[MAX_ULTIMATE_MOVES];
    for (int i = ultimate_list_moves(board, moves); i-- > 0;) {
        UltimateBoard next = *board;
        ultimate_play(&next, moves[i]);
        if (ultimate_is_over(&next) && ultimate_result(&next) < 0)
            return true;
    }
    return false;
}

static int plain_score_of_move(UltimateBoard board, int move) {
    ultimate_play(&board, move);
    if (ultimate_is_over(&board))
        return -ultimate_result(&board) * score_win_in(1);
    return can_win_at_once(&board) ? score_loss_in(2) : -plain_estimate(&board);
}

static void check_looks(const NetworkPath *path, const Appraisal *position, const Game *game) {
    UltimateBoard board = ultimate_load(game);
    uint8_t moves[MAX_ULTIMATE_MOVES];
    for (int i = ultimate_list_moves(&board, moves); i-- > 0;) {
        Look look = {.move = moves[i]};
        path->look(&TRAINED_NETWORK, position, &look, 1, SCORE_INFINITE);
        MUST(look.score == plain_score_of_move(board, moves[i]), "Cell %d of %s",
             ultimate_cell_of_move(moves[i]), game_text(game).text);
    }
}

Test(engine_ultimate, both_paths_keep_move_by_move_what_the_network_says_afresh) {
    Rng rng = {2};
    for (int i = 0; i < 40; i++) {
        const NetworkPath *path = network_path(i % 2 && vector_has_avx2());
        Game game = start_either_variant(&rng);
        UltimateBoard board = ultimate_load(&game);
        Appraisal kept, next, fresh;
        network_appraise(&TRAINED_NETWORK, &board, &kept);
        while (!game_is_over(&game)) {
            check_looks(path, &kept, &game);
            int move = ultimate_move_of_cell(play_any_move(&game, &rng));
            path->play(&TRAINED_NETWORK, &kept, move, &next, false);
            board = ultimate_load(&game);
            network_appraise(&TRAINED_NETWORK, &board, &fresh);
            MUST(memcmp(next.sums, fresh.sums, sizeof next.sums) == 0, "%s", game_text(&game).text);
            kept = next;
        }
    }
}

Test(engine_ultimate, both_paths_search_a_whole_game_alike) {
    for (RulesKind kind = RULES_ULTIMATE; kind <= RULES_ULTIMATE_COUNT; kind++) {
        Engine *fast = engine_new();
        Engine *portable = engine_new();
        Game game = make_opening(rules_of(kind), 0, &(Rng){0});
        while (!game_is_over(&game)) {
            SearchLimits limits = {.max_nodes = 500};
            Choice best = engine_analyse(fast, &game, NO_MOVE, &limits).best;
            limits.is_portable = true;
            Choice same = engine_analyse(portable, &game, NO_MOVE, &limits).best;
            MUST(best.move == same.move && best.score == same.score &&
                     engine_nodes(fast) == engine_nodes(portable),
                 "%s", game_text(&game).text);
            game_play(&game, best.move);
        }
        engine_free(fast);
        engine_free(portable);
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

// A short search skips most moves, and its table is full of what other short ones left.
Test(engine_ultimate, what_a_short_search_calls_proved_is_true) {
    Engine *engine = engine_new();
    Rng rng = {4};
    int proofs = 0, estimates = 0;
    for (int i = 0; i < 300; i++) {
        Game game = random_endgame(&rng);
        for (int nodes = 10; nodes < 1000; nodes *= 3) {
            Analysis analysis =
                engine_analyse(engine, &game, NO_MOVE, &(SearchLimits){.max_nodes = nodes});
            bool is_proved = analysis.is_solved || score_is_proved(analysis.best.score);
            MUST(!is_proved || proved_result(analysis.best.score) ==
                                   true_result_of_move(&game, analysis.best.move),
                 "%s", game_text(&game).text);
            proofs += is_proved;
            estimates += !is_proved;
        }
    }
    cr_assert(proofs > 100 && estimates > 100);
    engine_free(engine);
}

// A node costs about a playout.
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
