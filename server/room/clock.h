// A game clock for two. It holds no timer: what is left is worked out from the time it is given.
#pragma once

#include <stdint.h>

#include "protocol/record.h"

// Server time: milliseconds that a server has been running on this database. It stands still
// while none is, which is how downtime is charged to nobody.
typedef int64_t Millis;
#define NEVER INT64_MAX

typedef struct {
    int initial_ms; // 0 in an untimed room
    int increment_ms;
    int left_ms[2];    // by side, when the turn began
    Millis turn_began; // also before the clocks run, to time a first move
} GameClock;

void clock_reset(GameClock *clock, Millis now);

// `running` is the side whose time runs, or MARK_NONE.
int clock_left(const GameClock *clock, Mark mark, Mark running, Millis now);

// Charges the turn so far, and begins a new one.
void clock_charge(GameClock *clock, Mark running, Millis now);

// The same at the end of a move, which earns the increment.
void clock_press(GameClock *clock, Mark running, Millis now);

// Takes one increment away again, but never the last second.
void clock_take_back(GameClock *clock, Mark mark);

// When the flag falls, or a first move is overdue.
Millis clock_deadline(const GameClock *clock, Mark running);
