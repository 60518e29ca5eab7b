#include "client/bot/engine/allowance.h"
#include "common/memory.h"
#include "common/rng.h"
#include "tests/support/suite.h"
#include "tests/unit/engine/sketch.h"

SUITE(allowance);

Test(allowance, a_turns_time_cannot_be_saved_so_all_but_a_margin_is_used) {
    Game game = game_after("gomoku", "h8");
    Allowance turn = allowance_of((TimeLimits){100, NO_LIMIT}, &game);
    cr_assert(turn.most_us == 90000 && !allowance_is_enough(turn, 89000, 20));
    turn = allowance_of((TimeLimits){5000, 1000000}, &game);
    cr_assert(turn.most_us == 4900000 && !allowance_is_enough(turn, 4800000, 20));
}

Test(allowance, on_a_clock_a_doubtful_choice_gets_longer_than_a_settled_one) {
    Game game = game_after("gomoku", "h8");
    Allowance move = allowance_of((TimeLimits){NO_LIMIT, 180000}, &game);
    cr_assert(allowance_is_enough(move, move.usual_us, 5) &&
              !allowance_is_enough(move, move.usual_us, 0));
    cr_assert(move.usual_us > 4000000 && move.most_us > 2 * move.usual_us &&
              move.most_us < 30000000);
}

// Every search runs to its very end, each move costs a little more, and the board fills up.
Test(allowance, no_clock_is_overstepped_however_long_the_game) {
    enum { OVERHEAD_US = 500 };
    const char *boards[] = {"gomoku", "20x20k5", "ultimate", "5x5k4"};
    Rng rng = {1};
    for (int trial = 0; trial < 400; trial++) {
        Game game = game_after(boards[trial % COUNT_OF(boards)], "");
        int64_t left_us = 1000LL * (400 << rng_below(&rng, 14));
        int64_t turn_ms = rng_below(&rng, 2) ? NO_LIMIT : rng_below(&rng, 30000);
        for (; game.move_count < rules_cell_count(game.rules); game.move_count += 2) {
            Allowance move = allowance_of((TimeLimits){turn_ms, left_us / 1000}, &game);
            left_us -= move.most_us + OVERHEAD_US;
            MUST(move.most_us >= 0 && left_us > 0 &&
                     (turn_ms == NO_LIMIT || move.most_us <= 1000 * turn_ms),
                 "Trial %d, move %d", trial, game.move_count);
        }
    }
}

Test(allowance, a_game_of_usual_length_uses_most_of_its_clock) {
    Game game = game_after("gomoku", "");
    int64_t left_ms = 180000;
    for (; game.move_count < 50; game.move_count += 2)
        left_ms -= allowance_of((TimeLimits){30000, left_ms}, &game).usual_us / 1000;
    cr_assert(left_ms > 18000 && left_ms < 60000, "%ld ms are left", (long)left_ms);
}
