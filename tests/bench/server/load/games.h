// Pairs of players who play the same drawn game and a rematch, over and over.
#pragma once

#include "tests/bench/server/load/caller.h"

typedef struct Pair Pair;

typedef struct {
    Target target;
    Target owner; // if it has a port, the rooms are opened there, and played through `target`
    Pair *pairs;
    int count, seated;

    bool is_flat_out; // each request follows the last at once
    int in_flight;
    long moves, heard_by_spectators;
    int watching;
    Buffer reply_times; // uint32_t microseconds, when paced
} Games;

// Each of these runs the loop until it is done.
void games_seat(Games *games, int count);
void games_play_flat_out(Games *games, double seconds);
void games_play_paced(Games *games, double seconds, double requests_a_second);

// Adds spectators to the first game.
void games_watch(Games *games, int count);

// In microseconds; quantile 1 is the slowest. The run is cut into equal spans, and this is the
// median span's figure.
int games_reply_time(const Games *games, double quantile, int spans);
