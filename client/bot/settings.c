#include "client/bot/settings.h"

#include <stdlib.h>

#include "client/bot/referee/referee.h"
#include "common/engine/score.h"

Dialect settings_dialect(const BotSettings *settings, int bot) {
    const Dialects *dialects = &settings->dialects;
    return dialects->count ? dialects->items[min_of(bot, dialects->count - 1)] : DIALECT_CODINGAME;
}

Rules settings_rules(const BotSettings *settings) {
    if (settings->common.plan.rules.kind)
        return settings->common.plan.rules;
    bool has_gomocup = settings_dialect(settings, 0) == DIALECT_GOMOCUP ||
                       settings_dialect(settings, 1) == DIALECT_GOMOCUP;
    return rules_of(has_gomocup ? RULES_GOMOKU : RULES_CLASSIC);
}

int settings_move_ms(const BotSettings *settings) {
    return settings->move_ms ? settings->move_ms : DEFAULT_MOVE_MS;
}

int settings_jobs(const BotSettings *settings) {
    return settings->jobs ? settings->jobs : min_of((int)uv_available_parallelism(), MAX_JOBS);
}

int settings_seed(const BotSettings *settings) {
    const char *seed = settings->common.seed;
    return (int)(seed ? strtoull(seed, NULL, 10) : uv_hrtime() % 1000000000);
}

BotSpec settings_spec(const BotSettings *settings, char **words, int bot) {
    return (BotSpec){{words, .is_verbose = settings->is_verbose},
                     settings_dialect(settings, bot),
                     settings->start_ms};
}

// A larger table than a search can fill only costs the time of touching its pages.
void settings_fit_engine(const BotSettings *settings, Engine *engine, int64_t ms,
                         int64_t memory_bytes) {
    enum { BYTES_A_MS = 16 << 10, LARGEST_TABLE = 128 << 20 };
    int threads = max_of(settings->threads, 1);
    int64_t wanted = ms * threads * BYTES_A_MS;
    int64_t most =
        memory_bytes > 0 && memory_bytes / 2 < LARGEST_TABLE ? memory_bytes / 2 : LARGEST_TABLE;
    engine_use_threads(engine, threads);
    engine_use_memory(engine, wanted < most ? wanted : most);
}
