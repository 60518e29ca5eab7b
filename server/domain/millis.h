// Server time: the milliseconds for which a server has been running on this database. It stands
// still while none runs, and while one is stalled, so that neither is charged to a player.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef int64_t Millis;
#define NEVER INT64_MAX

static inline Millis earlier(Millis a, Millis b) {
    return a < b ? a : b;
}

static inline Millis later(Millis a, Millis b) {
    return a > b ? a : b;
}

static inline Millis shifted(Millis moment, Millis by) {
    return moment == NEVER ? NEVER : moment + by;
}

// Adds up time while it runs.
typedef struct {
    Millis counted; // before the latest start
    Millis started; // NEVER while it is stopped
} Stopwatch;

#define STOPWATCH_AT_ZERO ((Stopwatch){0, NEVER})

static inline Millis stopwatch_read(Stopwatch watch, Millis now) {
    return watch.counted + later(now - earlier(watch.started, now), 0);
}

static inline void stopwatch_run(Stopwatch *watch, bool runs, Millis now) {
    if (runs != (watch->started != NEVER))
        *watch = (Stopwatch){stopwatch_read(*watch, now), runs ? now : NEVER};
}

// When it will read `total`. NEVER while it is stopped.
static inline Millis stopwatch_reaches(Stopwatch watch, Millis total) {
    return watch.started == NEVER ? NEVER : watch.started + total - watch.counted;
}
