// Measures the engine: see docs/engine.md. All times are processor time of the one thread.
#include <stdio.h>
#include <string.h>

#include "common/engine/analysis.h"
#include "common/engine/review.h"
#include "common/engine/vector.h"
#include "common/memory.h"
#include "tests/unit/engine/match.h"
#include "tests/unit/engine/plain_lines.h"

typedef struct {
    double milliseconds; // for each move
    int pairs;
} Settings;

typedef struct {
    double low, high;
} Interval;

// Wilson's 95% interval, which stays honest at scores near 100%.
static Interval interval_of(double share, double trials) {
    const double z = 1.96;
    double centre = share + z * z / (2 * trials);
    double spread = z * sqrt(share * (1 - share) / trials + z * z / (4 * trials * trials));
    double scale = 1 + z * z / trials;
    return (Interval){100 * (centre - spread) / scale, 100 * (centre + spread) / scale};
}

// The two games of a pair are not independent. Where pairs vary more than two independent games
// would, the match counts as that much fewer games.
static double effective_games(Tally tally) {
    double mean = tally_points(tally);
    int games = tally.wins + tally.draws + tally.losses;
    double squares = 0;
    for (int half_points = 0; half_points <= 4; half_points++)
        squares += tally.pairs_by_half_points[half_points] * pow(half_points / 4.0 - mean, 2);
    return squares > 0 ? fmin(games, mean * (1 - mean) * games * games / (4 * squares)) : games;
}

static void report_match(const Match *match, const char *opponent) {
    Tally tally = match_play(match);
    Interval interval = interval_of(tally_points(tally), effective_games(tally));
    printf("%-14s best at %g ms v %s: +%d =%d -%d, %.1f%% of the points (%.1f to %.1f)\n",
           rules_name(match->rules).text, match->players[0].milliseconds, opponent, tally.wins,
           tally.draws, tally.losses, 100 * tally_points(tally), interval.low, interval.high);
    const Effort *efforts = tally.efforts;
    printf("%14s %.2f M nodes/s, longest move %.1f ms", "",
           efforts[0].nodes / efforts[0].milliseconds / 1e3, efforts[0].longest_move);
    if (efforts[1].nodes)
        printf("; UCT %.2f M playouts/s", efforts[1].nodes / efforts[1].milliseconds / 1e3);
    puts("");
}

static Player best_player(Settings settings) {
    return (Player){PLAYER_ENGINE, LEVEL_BEST, .milliseconds = settings.milliseconds};
}

static void play_uct(Settings settings, double odds) {
    Player uct = {PLAYER_UCT, .milliseconds = odds * settings.milliseconds};
    char name[32];
    snprintf(name, sizeof name, "UCT at %g ms", uct.milliseconds);
    for (RulesKind kind = RULES_ULTIMATE; kind <= RULES_ULTIMATE_COUNT; kind++)
        report_match(&(Match){rules_of(kind), {best_player(settings), uct}, settings.pairs, 2, 1},
                     name);
}

static void bench_uct(Settings settings) {
    play_uct(settings, 1);
}

static void bench_uct_tenfold(Settings settings) {
    play_uct(settings, 10);
}

static void bench_gomoku(Settings settings) {
    Player patterns = {.kind = PLAYER_PATTERNS};
    report_match(
        &(Match){rules_of(RULES_GOMOKU), {best_player(settings), patterns}, settings.pairs, 2, 1},
        "the pattern player");
}

static double time_cold_choice(const Game *game, double milliseconds, int *cell) {
    double start = thread_milliseconds();
    double deadline = start + milliseconds;
    Engine *engine = engine_new();
    *cell = engine_choose(engine, game, LEVEL_BEST, 1,
                          &(SearchLimits){.should_stop = is_past, .context = &deadline});
    double taken = thread_milliseconds() - start;
    engine_free(engine);
    return taken;
}

static void bench_fours(Settings settings) {
    for (int plies = 5; plies <= 11; plies += 2) {
        int found = 0;
        double total = 0, longest = 0;
        for (int i = 0; i < settings.pairs; i++) {
            Game game = find_win_by_fours(plies, i);
            int cell;
            double taken = time_cold_choice(&game, 100, &cell);
            found += wins_by_fours(&game, cell, plies);
            total += taken;
            longest = fmax(longest, taken);
        }
        printf("Wins by fours in %2d plies: %d of %d found, in %.2f ms on average, %.2f at most\n",
               plies, found, settings.pairs, total / settings.pairs, longest);
    }
}

static double time_warm_choice(const Game *game) {
    enum { REPEATS = 200 };
    Engine *engine = engine_new();
    engine_choose(engine, game, LEVEL_BEST, 0, NULL);
    double start = thread_milliseconds();
    for (int seed = 0; seed < REPEATS; seed++)
        engine_choose(engine, game, LEVEL_BEST, seed, NULL);
    double taken = thread_milliseconds() - start;
    engine_free(engine);
    return taken / REPEATS;
}

static double time_slowest_opening(Rules rules, int samples) {
    Rng rng = {1};
    double slowest = 0;
    for (int i = 0; i < samples; i++) {
        Game game = make_opening(rules, i % 8, &rng);
        int cell;
        slowest = fmax(slowest, time_cold_choice(&game, INFINITY, &cell));
    }
    return slowest;
}

static void bench_small(Settings settings) {
    const char *boards[] = {"classic", "misere", "4x3k3", "4x3k4", "5x3k3",
                            "5x3k4",   "5x3k5",  "4x4k3", "4x4k4"};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        Game game = game_named(boards[i]);
        printf("%-8s slowest move from cold %5.1f ms, first move when warm %4.1f us\n", boards[i],
               time_slowest_opening(game.rules, 2 * settings.pairs), 1e3 * time_warm_choice(&game));
    }
}

static void report_rung(Rules rules, Level level, Settings settings) {
    Player upper = {PLAYER_ENGINE, level, .milliseconds = settings.milliseconds};
    Player lower = {PLAYER_ENGINE, level - 1, .milliseconds = settings.milliseconds};
    // Games on small boards cost next to nothing, and most of them are drawn.
    int pairs = solver_takes(rules) || level < LEVEL_BEST ? 5 * settings.pairs : settings.pairs;
    Tally tally = match_play(&(Match){rules, {upper, lower}, pairs, 0, 1});
    int decisive = tally.wins + tally.losses;
    Interval interval = interval_of((double)tally.wins / decisive, decisive);
    if (decisive == 0)
        printf(" | %27s", "all drawn");
    else
        printf(" | %3.0f%% (%3.0f to %3.0f) of %4d  ", 100.0 * tally.wins / decisive, interval.low,
               interval.high, decisive);
}

static void bench_levels(Settings settings) {
    const char *boards[] = {"classic", "misere",   "4x3k3",         "4x4k3",        "4x4k4",
                            "5x3k4",   "5x5k4",    "10x10k3",       "9x9k4",        "7x7k5",
                            "gomoku",  "19x3k5",   "12x12k6",       "gomoku-exact", "20x20k5",
                            "10x10k9", "ultimate", "ultimate-count"};
    printf("%-14s | %-27s | %-27s | %s\n", "Decisive games", "easy v random", "medium v easy",
           "best v medium");
    for (int i = 0; i < COUNT_OF(boards); i++) {
        printf("%-14s", boards[i]);
        for (Level level = LEVEL_EASY; level <= LEVEL_BEST; level++)
            report_rung(game_named(boards[i]).rules, level, settings);
        puts("");
    }
}

static void report_step(Rules rules, int strength, Settings settings) {
    Player upper = {PLAYER_ENGINE, level_of(LEVEL_NONE, strength),
                    .milliseconds = settings.milliseconds};
    Player lower = {PLAYER_ENGINE, .level = level_of(LEVEL_NONE, strength - 1)};
    Tally tally =
        match_play(&(Match){rules, {upper, lower}, settings.pairs, USUAL_OPENING_LENGTH, 1});
    Interval interval = interval_of(tally_points(tally), effective_games(tally));
    printf("%-14s strength %2d v %d: +%d =%d -%d, %.0f%% of the points (%.0f to %.0f), longest "
           "move %.1f ms\n",
           rules_name(rules).text, strength, strength - 1, tally.wins, tally.draws, tally.losses,
           100 * tally_points(tally), interval.low, interval.high, tally.efforts[0].longest_move);
}

static void report_steps(int first, int last, Settings settings) {
    const char *boards[] = {"ultimate", "ultimate-count", "gomoku"};
    for (int i = 0; i < COUNT_OF(boards); i++)
        for (int strength = first; strength <= last; strength++)
            report_step(game_named(boards[i]).rules, strength, settings);
}

// These are bounded by nodes, so the results are the same on any machine.
static void bench_strengths(Settings settings) {
    report_steps(2, STRENGTH_COUNT - 1, settings);
}

static void bench_top_strength(Settings settings) {
    report_steps(STRENGTH_COUNT, STRENGTH_COUNT, settings);
}

// Two engines, one on each path, search every position of the same games by turns, so that a
// change in the machine's speed touches both alike.
static void report_speed(const char *rules, Settings settings) {
    enum { NODES = 30000, MOVES = 24, PAIRS_A_GAME = 25 };
    Engine *engines[] = {engine_new(), engine_new()};
    double taken[2] = {0};
    int differences = 0;
    Rng rng = {1};
    for (int games = 0; games <= settings.pairs / PAIRS_A_GAME; games++) {
        Game game = make_opening(game_named(rules).rules, 2, &rng);
        while (game.move_count < MOVES && !game_is_over(&game)) {
            int cells[2];
            for (int path = 0; path < 2; path++) {
                SearchLimits limits = {.max_nodes = NODES, .is_portable = path};
                double start = thread_milliseconds();
                cells[path] = engine_choose(engines[path], &game, LEVEL_BEST, 1, &limits);
                taken[path] += thread_milliseconds() - start;
            }
            differences += cells[0] != cells[1];
            game_play(&game, cells[0]);
        }
    }
    bool is_same = differences == 0 && engine_nodes(engines[0]) == engine_nodes(engines[1]);
    printf("%-14s M nodes/s: %s %.2f, portable %.2f; the searches %s\n", rules,
           vector_has_avx2() ? "AVX2" : "no AVX2 here, so portable",
           engine_nodes(engines[0]) / taken[0] / 1e3, engine_nodes(engines[1]) / taken[1] / 1e3,
           is_same ? "agree" : "DIFFER");
    engine_free(engines[0]);
    engine_free(engines[1]);
}

static void bench_speed(Settings settings) {
    const char *boards[] = {"ultimate", "ultimate-count", "gomoku", "gomoku-exact", "20x20k5"};
    for (int i = 0; i < COUNT_OF(boards); i++)
        report_speed(boards[i], settings);
}

enum { CHANCE_BANDS = 5 };

// How the coach's verdicts on games between strong players compare with what came of them.
typedef struct {
    int games, moves, mistakes;
    double milliseconds;
    int estimates[CHANCE_BANDS];
    double chances[CHANCE_BANDS], results[CHANCE_BANDS];
} Forecasts;

static SearchLimits limits_for(double milliseconds, double *deadline) {
    *deadline = thread_milliseconds() + milliseconds;
    return (SearchLimits){.should_stop = is_past, .context = deadline};
}

static void add_review(Forecasts *forecasts, const Game *game, int opening) {
    Engine *engine = engine_new();
    double start = thread_milliseconds();
    Review *review = review_new(game);
    while (review_steps_done(review) < review_steps_total(review))
        review_step(review, engine);
    forecasts->milliseconds += thread_milliseconds() - start;
    forecasts->games++;
    for (int i = opening; i < game->move_count; i++) {
        MoveVerdict verdict = review_verdicts(review)[i];
        forecasts->moves++;
        forecasts->mistakes += verdict.why != WHY_NONE;
        if (verdict.chance == 0 || verdict.chance == 1)
            continue;
        int band = verdict.chance * CHANCE_BANDS;
        forecasts->estimates[band]++;
        forecasts->chances[band] += verdict.chance;
        forecasts->results[band] +=
            game->winner ? game->winner == mark_of_move(game->first, i) : 0.5;
    }
    review_free(review);
    engine_free(engine);
}

static void report_coach(const char *rules, Settings settings) {
    enum { OPENING = 4, PAIRS_A_REVIEW = 5 };
    Forecasts forecasts = {0};
    Rng rng = {1};
    Engine *engine = engine_new();
    for (int i = 0; i <= settings.pairs / PAIRS_A_REVIEW; i++) {
        Game game = make_opening(game_named(rules).rules, OPENING, &rng);
        while (!game_is_over(&game)) {
            double deadline;
            SearchLimits limits = limits_for(settings.milliseconds, &deadline);
            game_play(&game, engine_choose(engine, &game, LEVEL_BEST, i, &limits));
        }
        add_review(&forecasts, &game, OPENING);
    }
    engine_free(engine);
    printf("%-14s coach takes %.1f s, and calls %.1f%% of best's moves mistakes; chance/result:",
           rules, forecasts.milliseconds / forecasts.games / 1e3,
           100.0 * forecasts.mistakes / forecasts.moves);
    for (int band = 0; band < CHANCE_BANDS; band++)
        if (forecasts.estimates[band])
            printf(" %.2f/%.2f", forecasts.chances[band] / forecasts.estimates[band],
                   forecasts.results[band] / forecasts.estimates[band]);
    puts("");
}

static void bench_coach(Settings settings) {
    const char *boards[] = {"ultimate", "ultimate-count", "gomoku", "7x7k5"};
    for (int i = 0; i < COUNT_OF(boards); i++)
        report_coach(boards[i], settings);
}

static const struct {
    const char *name;
    void (*run)(Settings settings);
} PARTS[] = {
    {"small", bench_small},       {"levels", bench_levels}, {"fours", bench_fours},
    {"coach", bench_coach},       {"gomoku", bench_gomoku}, {"uct", bench_uct},
    {"uct10", bench_uct_tenfold}, {"speed", bench_speed},   {"strengths", bench_strengths},
    {"top", bench_top_strength},
};

static int part_named(const char *name) {
    for (int i = 0; i < COUNT_OF(PARTS); i++)
        if (strcmp(name, PARTS[i].name) == 0)
            return i;
    return -1;
}

// The whole text as a number from `least` to a million, or else 0.
static double read_number(const char *text, double least) {
    char *end;
    double number = strtod(text, &end);
    return !*end && number >= least && number <= 1e6 ? number : 0;
}

int main(int argc, char **argv) {
    Settings settings = {0};
    if (argc > 3)
        settings = (Settings){read_number(argv[1], 0.01), read_number(argv[2], 2) / 2};
    bool is_understood = settings.milliseconds > 0 && settings.pairs > 0;
    for (int i = 3; i < argc; i++)
        is_understood &= part_named(argv[i]) >= 0;
    if (!is_understood) {
        fputs("Usage: engine MILLISECONDS GAMES PART...\nParts:", stderr);
        for (int i = 0; i < COUNT_OF(PARTS); i++)
            fprintf(stderr, " %s", PARTS[i].name);
        fputs("\n", stderr);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    puts("In brackets: 95% confidence intervals.");
    for (int i = 3; i < argc; i++)
        PARTS[part_named(argv[i])].run(settings);
    return 0;
}
