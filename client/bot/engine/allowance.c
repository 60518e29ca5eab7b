#include "client/bot/engine/allowance.h"

#include "common/engine/score.h"

enum {
    US_A_MS = 1000,
    // A tenth of a limit is kept back for the pipes and the scheduler, up to these.
    LARGEST_TURN_MARGIN_US = 100 * US_A_MS,
    LARGEST_GAME_MARGIN_US = 1000 * US_A_MS,
    OVERHEAD_US = US_A_MS, // what each later move costs, however quick it is
    HARD_MOVE = 3,         // may take this many times the usual
};

static int64_t least(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t less_margin(int64_t ms, int64_t largest_margin_us) {
    int64_t us = least(ms, INT32_MAX) * US_A_MS;
    return us - least(us / 10, largest_margin_us);
}

// Of one side, at most.
static int possible_moves(const Game *game) {
    return (rules_cell_count(game->rules) - game->move_count + 1) / 2;
}

// Those that will need thought. The last ones of a game are proved at once, and a game of five in a
// row may always go on for a good while.
static int expected_moves(const Game *game) {
    bool is_ultimate = rules_are_ultimate(game->rules);
    int moves = ((is_ultimate ? 40 : 50) - game->move_count) / 2;
    return max_of(1, min_of(max_of(moves, is_ultimate ? 5 : 14), possible_moves(game)));
}

Allowance allowance_of(TimeLimits limits, const Game *game) {
    int64_t turn_us = limits.turn_ms == NO_LIMIT
                          ? INT64_MAX
                          : less_margin(limits.turn_ms, LARGEST_TURN_MARGIN_US);
    if (limits.left_ms == NO_LIMIT)
        return (Allowance){turn_us, 0};
    int64_t left_us = less_margin(limits.left_ms, LARGEST_GAME_MARGIN_US);
    left_us -= least(left_us, (int64_t)possible_moves(game) * OVERHEAD_US);
    int64_t usual_us = left_us / expected_moves(game);
    int64_t most_us = least(turn_us, least(HARD_MOVE * usual_us, left_us / 2));
    return (Allowance){most_us, usual_us < turn_us ? usual_us : 0};
}

// The next depth takes about as long as all before it, so on average a search ends at half as much
// again as these shares.
bool allowance_is_enough(Allowance allowance, int64_t spent_us, int steady_depths) {
    enum { SETTLED = 4 };
    int per_cent = steady_depths == 0 ? 150 : steady_depths < SETTLED ? 90 : 60;
    return allowance.usual_us && spent_us >= allowance.usual_us * per_cent / 100;
}
