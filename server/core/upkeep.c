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

static const int64_t DAY_SECONDS = 86400;

static void save_time(Hub *hub, Timer *timer) {
    if (hub->lobby.count)
        store_save_time(hub->store, hub->now);
    timers_set(&hub->timers, timer,
               hub->now + (hub->running_clocks ? TIMED_SAVE_MS : UNTIMED_SAVE_MS));
}

static void prune(Hub *hub, Timer *timer) {
    const HubConfig *config = &hub->config;
    int left = PRUNE_BATCH;
    if (config->keep_mb)
        left -= store_trim_games(hub->store, (int64_t)config->keep_mb << 20, left);
    if (config->keep_days)
        left -= store_prune_games(hub->store, hub->date - config->keep_days * DAY_SECONDS, left);
    timers_set(&hub->timers, timer, hub->now + (left ? PRUNE_EVERY_MS : PRUNE_REST_MS));
}

void upkeep_start(Hub *hub) {
    hub->time_saver.fire = save_time;
    timers_set(&hub->timers, &hub->time_saver, hub->now + TIMED_SAVE_MS);
    hub->pruner.fire = prune;
    timers_set(&hub->timers, &hub->pruner, hub->now);
}

void upkeep_stop(Hub *hub) {
    store_save_time(hub->store, hub->now);
    timers_set(&hub->timers, &hub->time_saver, NEVER);
    timers_set(&hub->timers, &hub->pruner, NEVER);
}

void upkeep_count_game(Hub *hub) {
    if (++hub->totals.games % PRUNE_BATCH == 0 && hub->pruner.place)
        timers_set(&hub->timers, &hub->pruner, hub->now);
}

void upkeep_count_clock(Hub *hub, int change) {
    hub->running_clocks += change;
    if (change > 0 && hub->time_saver.place)
        timers_set(&hub->timers, &hub->time_saver,
                   earlier(hub->time_saver.due, hub->now + TIMED_SAVE_MS));
}
