#include "server/room/clock.h"

void clock_reset(GameClock *clock, Millis now) {
    clock->left_ms[0] = clock->left_ms[1] = clock->initial_ms;
    clock->turn_began = now;
}

int clock_left(const GameClock *clock, Mark mark, Mark running, Millis now) {
    Millis left = clock->left_ms[side_of(mark)] - (mark == running ? now - clock->turn_began : 0);
    return left > 0 ? (int)left : 0;
}

void clock_charge(GameClock *clock, Mark running, Millis now) {
    if (running)
        clock->left_ms[side_of(running)] = clock_left(clock, running, running, now);
    clock->turn_began = now;
}

void clock_press(GameClock *clock, Mark running, Millis now) {
    clock_charge(clock, running, now);
    int *left = &clock->left_ms[side_of(running)];
    if (running && *left <= INT32_MAX - clock->increment_ms)
        *left += clock->increment_ms;
}

void clock_take_back(GameClock *clock, Mark mark) {
    int *left = &clock->left_ms[side_of(mark)];
    int spare = *left > MIN_CLOCK_MS ? *left - MIN_CLOCK_MS : 0;
    *left -= clock->increment_ms < spare ? clock->increment_ms : spare;
}

Millis clock_deadline(const GameClock *clock, Mark running) {
    if (!clock->initial_ms)
        return NEVER;
    return clock->turn_began + (running ? clock->left_ms[side_of(running)] : FIRST_MOVE_MS);
}
