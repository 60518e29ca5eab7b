// Matches between the engine's levels and its yardsticks, for the tests and the benchmark.
// common/rules referees every move, and an illegal one ends the process.
#pragma once

#include "common/engine/engine.h"
#include "common/match/openings.h"
#include "common/rng.h"

typedef enum { PLAYER_ENGINE, PLAYER_UCT, PLAYER_PATTERNS } PlayerKind;

typedef struct {
    PlayerKind kind;
    Level level;
    uint64_t nodes;      // for each move, or 0
    double milliseconds; // of this thread's processor time for each move, or 0
} Player;

// Each opening is played twice, with the sides swapped.
typedef struct {
    Rules rules;
    Player players[2];
    int pairs;
    int opening_moves; // random ones, or USUAL_OPENING_LENGTH for the openings of `gato match`
    uint64_t seed;
} Match;

typedef struct {
    uint64_t nodes;
    double milliseconds, longest_move;
} Effort;

// Results are the first player's.
typedef struct {
    int wins, draws, losses;
    int pairs_by_half_points[5];
    Effort efforts[2];
} Tally;

Tally match_play(const Match *match);

static inline double tally_points(Tally tally) {
    return (tally.wins + tally.draws / 2.0) / (tally.wins + tally.draws + tally.losses);
}

// The processor time of this thread, which other work on the machine does not add to.
double thread_milliseconds(void);

// For SearchLimits: the context points to a time by thread_milliseconds.
bool is_past(void *deadline);

// A game with X to start, by the name of its rules.
Game game_named(const char *rules);

// A few random moves, on a large board near its centre, with either mark starting.
Game make_opening(Rules rules, int moves, Rng *rng);

// Plays this many random moves, or fewer if the next would end the game.
void play_at_random(Game *game, int moves, Rng *rng);

// Any WxHkK, more often with a short run than a long one.
Rules random_line_rules(Rng *rng);
