// Turns the machine's clock into server time, which leaves out the stalls: the times when the
// process was stopped, or its machine was, and so could not have taken a move.
#pragma once

#include "server/hub/config.h"

// So that time still passes on a server that is always overloaded.
enum { STALL_COUNTS_AS_MS = 10 };

typedef struct {
    Millis now;
    int64_t date;
    // Whatever had arrived by then has been read. Timers go by this, so a move or a ping that came
    // in time always counts before them.
    Millis heard_until;
    int64_t stalls;
    bool is_paused; // the server may be out of its players' reach, so no time passes

    int64_t monotonic_ms;
    Millis idle_ms, tolerance_ms; // a turn that comes later than their sum follows a stall
} Timeline;

void timeline_start(Timeline *time, Millis stored, Moment now);
void timeline_advance(Timeline *time, Moment now);

// How long the loop may sleep, if the next timer is due then. A running game clock keeps that
// short, since a stall is noticed only by waking late.
Millis timeline_idle_ms(const Timeline *time, Millis next_due, bool has_running_clocks);

// `idle_ms` is how long the loop is about to sleep, or NEVER to take any delay as real.
void timeline_end_turn(Timeline *time, Millis idle_ms, bool has_running_clocks);
