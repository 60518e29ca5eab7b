#include "tests/unit/engine/match.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "tests/unit/engine/plain_lines.h"
#include "tests/unit/engine/uct.h"

typedef struct {
    Player player;
    Engine *engine;
    Uct *uct;
    Effort effort;
} Seat;

double thread_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

bool is_past(void *deadline) {
    return thread_milliseconds() >= *(double *)deadline;
}

static void require(bool holds, const char *complaint) {
    if (!holds) {
        fprintf(stderr, "%s\n", complaint);
        abort();
    }
}

Game game_named(const char *rules) {
    Rules parsed;
    require(rules_parse(rules, &parsed), "There are no such rules.");
    Game game;
    game_start(&game, parsed, MARK_X);
    return game;
}

void play_at_random(Game *game, int moves, Rng *rng) {
    for (; moves > 0; moves--) {
        uint16_t cells[MAX_CELLS];
        Game next = *game;
        game_play(&next, cells[rng_below(rng, game_legal_moves(game, cells))]);
        if (game_is_over(&next))
            return;
        *game = next;
    }
}

Game make_opening(Rules rules, int moves, Rng *rng) {
    enum { MIDDLE = 5 };
    Game game;
    game_start(&game, rules, rng_below(rng, 2) ? MARK_X : MARK_O);
    if (rules_are_ultimate(rules) || rules.width < MIDDLE || rules.height < MIDDLE) {
        play_at_random(&game, moves, rng);
        return game;
    }
    while (game.move_count < moves) {
        int row = (rules.height - MIDDLE) / 2 + rng_below(rng, MIDDLE);
        game_play(&game, row * rules.width + (rules.width - MIDDLE) / 2 + rng_below(rng, MIDDLE));
    }
    return game;
}

static int choose(Seat *seat, const Game *game, uint64_t seed) {
    Player player = seat->player;
    double start = thread_milliseconds();
    double deadline = start + player.milliseconds;
    SearchLimits limits = {.max_nodes = player.nodes,
                           .should_stop = player.milliseconds > 0 ? is_past : NULL,
                           .context = &deadline};
    int cell = player.kind == PLAYER_UCT ? uct_choose(seat->uct, game, seed, &limits)
               : player.kind == PLAYER_PATTERNS
                   ? pattern_player_choose(game, seed)
                   : engine_choose(seat->engine, game, player.level, seed, &limits);
    double taken = thread_milliseconds() - start;
    seat->effort.milliseconds += taken;
    seat->effort.longest_move = fmax(seat->effort.longest_move, taken);
    return cell;
}

// Returns the half points of seat 0, which plays `mark`.
static int play_game(Seat seats[2], Game game, Mark mark, Rng *rng) {
    while (!game_is_over(&game)) {
        int cell = choose(&seats[game.turn != mark], &game, rng_next(rng));
        require(game_play(&game, cell) == MOVE_LEGAL, "A player made an illegal move.");
    }
    return game.winner == mark ? 2 : game.winner == MARK_NONE;
}

static Seat take_seat(Player player) {
    return (Seat){player, engine_new(), player.kind == PLAYER_UCT ? uct_new() : NULL, {0}};
}

static Effort leave_seat(Seat *seat) {
    seat->effort.nodes = seat->uct ? uct_playouts(seat->uct) : engine_nodes(seat->engine);
    engine_free(seat->engine);
    uct_free(seat->uct);
    return seat->effort;
}

Tally match_play(const Match *match) {
    Seat seats[2] = {take_seat(match->players[0]), take_seat(match->players[1])};
    Rng rng = {match->seed};
    Openings *usual = openings_random(match->rules, USUAL_OPENING_LENGTH, match->seed);
    Tally tally = {0};
    for (int pair = 0; pair < match->pairs; pair++) {
        Game opening;
        if (match->opening_moves == USUAL_OPENING_LENGTH)
            openings_next(usual, &opening);
        else
            opening = make_opening(match->rules, match->opening_moves, &rng);
        int pair_half_points = 0;
        for (Mark mark = MARK_X; mark <= MARK_O; mark++) {
            int half_points = play_game(seats, opening, mark, &rng);
            tally.wins += half_points == 2;
            tally.draws += half_points == 1;
            tally.losses += half_points == 0;
            pair_half_points += half_points;
        }
        tally.pairs_by_half_points[pair_half_points]++;
    }
    for (int i = 0; i < 2; i++)
        tally.efforts[i] = leave_seat(&seats[i]);
    openings_free(usual);
    return tally;
}

Rules random_line_rules(Rng *rng) {
    int width = MIN_SIDE + rng_below(rng, MAX_SIDE - MIN_SIDE + 1);
    int height = MIN_SIDE + rng_below(rng, MAX_SIDE - MIN_SIDE + 1);
    int runs = (width > height ? width : height) - MIN_RUN + 1;
    int run = MIN_RUN + rng_below(rng, runs > 4 && rng_below(rng, 2) ? 4 : runs);
    return (Rules){RULES_CUSTOM, width, height, run};
}
