#include "server/limit_log.h"

#include "common/memory.h"

enum { LOG_EVERY_MS = 60000 };

// Those that people share. One connection's own limits refuse only whoever broke them.
static const struct {
    Cause cause;
    const char *limit;
} LIMITS[] = {
    {CAUSE_SERVER_ROOMS, "--max-rooms"},
    {CAUSE_ADDRESS_ROOMS, "an address's rooms, from --per-address and --max-rooms"},
    {CAUSE_COACH_BUSY, "hints and reviews waiting, of an address or in all"},
    {CAUSE_TOO_MANY_GUESSES, "an address's wrong codes, passwords or admin keys"},
    {CAUSE_TOO_MANY_GAMES, "an address's finished games"},
    {CAUSE_TOO_MANY_PLAYERS, "an address's new players"},
};

void limit_log_update(LimitLog *log, const Hub *hub, LogLevel log_level, uint64_t now_ms) {
    HubTotals totals = hub_totals(hub);
    for (int i = 0; i < COUNT_OF(LIMITS); i++) {
        Cause cause = LIMITS[i].cause;
        int64_t unlogged = totals.causes[cause] - log->logged[cause];
        if (unlogged == 0 || now_ms < log->next_log_at[cause])
            continue;
        log_event(log_level, LOG_WARN, "requests_refused", "cause", word_spell(&Cause_words, cause),
                  "count", log_number(unlogged).text, "limit", LIMITS[i].limit);
        log->logged[cause] += unlogged;
        log->next_log_at[cause] = now_ms + LOG_EVERY_MS;
    }
}
