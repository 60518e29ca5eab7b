// Fits the estimate of the line boards that have no network, and prints
// common/engine/lines/worth.inc. The engine plays itself, and a logistic regression fits the worths
// to what later searches in each game thought.
#include <stdio.h>

#include "common/engine/analysis.h"
#include "common/engine/lines/threats.h"
#include "common/memory.h"
#include "tests/unit/engine/match.h"

enum {
    GAMES = 3000,
    NODES_PER_MOVE = 700,
    CASUAL_MOVE_ONE_IN = 8,
    MAX_SAMPLES = 1 << 18,
    TERMS = 2 * KINDS,
    NEWTON_STEPS = 8,
};

static const double LAMBDA = 0.8;
static const double WORTH_PER_LOGIT = WORTH_PER_POINT * SCORE_UNIT;
// Holds the worth of a rare kind near 0.
static const double RIDGE = 20;

typedef struct {
    int16_t counts[TERMS]; // of cells, in the order of KIND_WORTH
    double unfitted;       // in log-odds
    double target;
} Sample;

typedef struct {
    Engine *engine;
    Rng rng;
    LineBoard board;
    int sample_count;
    Sample samples[MAX_SAMPLES];
    double worths[TERMS];               // in log-odds
    double equations[TERMS][TERMS + 1]; // of one Newton step
} Fitter;

// The search only asks for an estimate where the side to move has no win by fours.
static bool is_quiet(LineBoard *board) {
    Search search = {0};
    return !line_board_count(board, !board->side, THREAT_FIVE) &&
           threats_find_win(&search, board, (Attack){THREAT_FOUR, 4, true}, 0).move == NO_MOVE;
}

static void add_sample(Fitter *fitter, const Game *game, double target) {
    LineBoard *board = &fitter->board;
    line_board_load(board, game);
    if (!is_quiet(board) || fitter->sample_count == MAX_SAMPLES)
        return;
    Sample *sample = &fitter->samples[fitter->sample_count++];
    sample->target = target;
    sample->unfitted = line_board_lead_in_weight(board) / WORTH_PER_LOGIT;
    for (int cell = 0; cell < board->cell_count; cell++)
        for (int role = 0; role < 2; role++)
            sample->counts[2 * board->prospects[cell][board->side ^ role].kind + role]++;
    // Taken cells are of the first kind, which must therefore be worth nothing.
    sample->counts[0] = sample->counts[1] = 0;
}

static void play_game(Fitter *fitter, const char *rules) {
    Rng *rng = &fitter->rng;
    Game game = make_opening(game_named(rules).rules, 1 + rng_below(rng, 5), rng);
    int opening = game.move_count;
    double chances[MAX_CELLS];
    bool was_casual[MAX_CELLS];
    while (!game_is_over(&game)) {
        SearchLimits limits = {.max_nodes = NODES_PER_MOVE};
        Choice best = engine_analyse(fitter->engine, &game, NO_MOVE, &limits).best;
        chances[game.move_count] = score_chance(best.score);
        was_casual[game.move_count] = rng_below(rng, CASUAL_MOVE_ONE_IN) == 0;
        if (was_casual[game.move_count])
            best.move = engine_choose(fitter->engine, &game, LEVEL_MEDIUM, rng_next(rng), NULL);
        game_play(&game, best.move);
    }
    double later = game.winner ? 0 : 0.5;
    for (int i = game.move_count - 1; i >= opening; i--) {
        later = chances[i] + (was_casual[i] ? 0 : LAMBDA * (1 - later - chances[i]));
        game_rewind(&game, i);
        add_sample(fitter, &game, later);
    }
}

static void add_to_equations(Fitter *fitter, const Sample *sample) {
    double logit = sample->unfitted;
    for (int i = 0; i < TERMS; i++)
        logit += sample->counts[i] * fitter->worths[i];
    double chance = 1 / (1 + exp(-logit));
    for (int i = 0; i < TERMS; i++) {
        for (int k = 0; k < TERMS && sample->counts[i]; k++)
            fitter->equations[i][k] +=
                chance * (1 - chance) * sample->counts[i] * sample->counts[k];
        fitter->equations[i][TERMS] += (sample->target - chance) * sample->counts[i];
    }
}

// The equations are positive definite, so elimination needs no pivoting.
static void solve(double equations[TERMS][TERMS + 1]) {
    for (int i = 0; i < TERMS; i++) {
        for (int row = 0; row < TERMS; row++) {
            double factor = row == i ? 0 : equations[row][i] / equations[i][i];
            for (int k = i; k <= TERMS; k++)
                equations[row][k] -= factor * equations[i][k];
        }
    }
}

static void take_newton_step(Fitter *fitter) {
    for (int i = 0; i < TERMS; i++) {
        for (int k = 0; k < TERMS; k++)
            fitter->equations[i][k] = i == k ? RIDGE : 0;
        fitter->equations[i][TERMS] = -RIDGE * fitter->worths[i];
    }
    for (int i = 0; i < fitter->sample_count; i++)
        add_to_equations(fitter, &fitter->samples[i]);
    solve(fitter->equations);
    for (int i = 0; i < TERMS; i++)
        fitter->worths[i] += fitter->equations[i][TERMS] / fitter->equations[i][i];
}

int main(void) {
    const char *boards[] = {"gomoku", "gomoku", "gomoku", "gomoku", "11x11k5", "8x8k5", "6x5k4"};
    Fitter *fitter = must_alloc(sizeof(Fitter));
    fitter->engine = engine_new();
    for (int i = 0; i < GAMES; i++)
        play_game(fitter, boards[i % COUNT_OF(boards)]);
    for (int i = 0; i < NEWTON_STEPS; i++)
        take_newton_step(fitter);
    puts("// Made by `make train-worths`. A line for each higher grade, a pair for each lower.");
    for (int kind = 0; kind < KINDS; kind++)
        printf("{%ld, %ld},%c", lround(fitter->worths[2 * kind] * WORTH_PER_LOGIT),
               lround(fitter->worths[2 * kind + 1] * WORTH_PER_LOGIT),
               kind % GRADES == GRADES - 1 ? '\n' : ' ');
    engine_free(fitter->engine);
    free(fitter);
    return 0;
}
