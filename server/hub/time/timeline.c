#include "server/hub/time/timeline.h"

enum {
    TIMED_IDLE_MS = 100,
    TIMED_TOLERANCE_MS = 150,
    UNTIMED_TOLERANCE_MS = 2000,
};

void timeline_start(Timeline *time, Millis stored, Moment now) {
    *time = (Timeline){
        .now = stored, .date = now.date, .heard_until = stored, .monotonic_ms = now.monotonic_ms};
}

void timeline_advance(Timeline *time, Moment now) {
    time->date = now.date;
    Millis passed = now.monotonic_ms - time->monotonic_ms;
    if (passed <= 0)
        return;
    bool is_stall = passed - time->tolerance_ms > time->idle_ms;
    time->stalls += is_stall && passed > UNTIMED_TOLERANCE_MS;
    if (!time->is_paused)
        time->now += is_stall ? earlier(passed, STALL_COUNTS_AS_MS) : passed;
    time->monotonic_ms = now.monotonic_ms;
    if (time->idle_ms != NEVER)
        time->idle_ms = later(time->idle_ms - passed, 0);
}

Millis timeline_idle_ms(const Timeline *time, Millis next_due, bool has_running_clocks) {
    Millis idle = next_due == NEVER ? NEVER : later(next_due - time->now, 0);
    return has_running_clocks ? earlier(idle, TIMED_IDLE_MS) : idle;
}

void timeline_end_turn(Timeline *time, Millis idle_ms, bool has_running_clocks) {
    time->heard_until = time->now;
    time->idle_ms = idle_ms;
    time->tolerance_ms = has_running_clocks ? TIMED_TOLERANCE_MS : UNTIMED_TOLERANCE_MS;
}
