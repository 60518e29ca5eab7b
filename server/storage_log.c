#include "server/storage_log.h"

#include <stdio.h>

#include "server/log.h"

static const Pace FAILURE_PACE = {.interval_us = 10 * 1000000LL, .burst = 1};
static const Pace TRIM_PACE = {.interval_us = 3600 * 1000000LL, .burst = 1};

static bool is_due(Notice *notice, int64_t count, Pace pace, Millis now) {
    bool is_news = count > notice->count;
    notice->count = count;
    return is_news && allowance_try_spend(&notice->lines, pace, now);
}

void storage_log_turn(StorageLog *log, const ServerOptions *options, const HubTotals *totals,
                      const char *cause, Millis now) {
    LogLevel threshold = options->front.log_level;
    if (is_due(&log->failed_write, totals->failed_writes, FAILURE_PACE, now))
        log_event(threshold, LOG_ERROR, "commit_failed", "cause", cause, "db", options->db);
    if (is_due(&log->failed_prune, totals->failed_prunes, FAILURE_PACE, now))
        log_event(threshold, LOG_ERROR, "prune_failed", "cause", cause, "db", options->db);
    if (is_due(&log->trim, totals->trimmed_games, TRIM_PACE, now)) {
        char limit[16];
        snprintf(limit, sizeof limit, "%d", options->hub.keep_mb);
        log_event(threshold, LOG_WARN, "deleting_oldest_games", "keep_mb", limit, "db",
                  options->db);
    }
}
