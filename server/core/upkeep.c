#include "server/core/upkeep.h"

#include "server/core/world.h"

enum {
    // A crash gives back at most this much of a running clock, or of an empty room's life.
    TIMED_SAVE_MS = 1000,
    UNTIMED_SAVE_MS = 60 * 1000,

    PRUNE_EVERY_MS = 3600 * 1000,
    PRUNE_BATCH = 200, // small enough not to be felt in a game
    PRUNE_REST_MS = 20,
};

static void save_time(Hub *hub, Timer *timer) {
    if (hub->lobby.count)
        store_save_time(hub->store, hub->now);
    timers_set(&hub->timers, timer,
               hub->now + (hub->running_clocks ? TIMED_SAVE_MS : UNTIMED_SAVE_MS));
}

static void prune(Hub *hub, Timer *timer) {
    int64_t oldest = hub->date - (int64_t)hub->config.keep_days * 24 * 3600;
    bool has_more = store_prune_games(hub->store, oldest, PRUNE_BATCH) == PRUNE_BATCH;
    timers_set(&hub->timers, timer, hub->now + (has_more ? PRUNE_REST_MS : PRUNE_EVERY_MS));
}

void upkeep_start(Hub *hub) {
    hub->time_saver.fire = save_time;
    timers_set(&hub->timers, &hub->time_saver, hub->now + TIMED_SAVE_MS);
    hub->pruner.fire = prune;
    if (hub->config.keep_days)
        timers_set(&hub->timers, &hub->pruner, hub->now);
}

void upkeep_stop(Hub *hub) {
    store_save_time(hub->store, hub->now);
    timers_set(&hub->timers, &hub->time_saver, NEVER);
    timers_set(&hub->timers, &hub->pruner, NEVER);
}

void upkeep_count_clock(Hub *hub, int change) {
    hub->running_clocks += change;
    if (change > 0 && hub->time_saver.place)
        timers_set(&hub->timers, &hub->time_saver,
                   earlier(hub->time_saver.due, hub->now + TIMED_SAVE_MS));
}
