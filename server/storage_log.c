#include "server/storage_log.h"

#include <stdio.h>

#include "server/log.h"

enum { FAILURE_EVERY_MS = 10 * 1000, TRIM_EVERY_MS = 3600 * 1000 };

static bool is_due(Notice *notice, int64_t count, uint64_t now_ms, int every_ms) {
    bool is_news = count > notice->count && now_ms >= notice->quiet_until;
    notice->count = count;
    if (is_news)
        notice->quiet_until = now_ms + every_ms;
    return is_news;
}

void storage_log_turn(StorageLog *log, const ServerOptions *options, const HubTotals *totals,
                      const char *cause, uint64_t now_ms) {
    LogLevel threshold = options->front.log_level;
    if (is_due(&log->failed_write, totals->failed_writes, now_ms, FAILURE_EVERY_MS))
        log_event(threshold, LOG_ERROR, "commit_failed", "cause", cause, "db", options->db);
    if (is_due(&log->failed_prune, totals->failed_prunes, now_ms, FAILURE_EVERY_MS))
        log_event(threshold, LOG_ERROR, "prune_failed", "cause", cause, "db", options->db);
    if (is_due(&log->trim, totals->trimmed_games, now_ms, TRIM_EVERY_MS)) {
        char limit[16];
        snprintf(limit, sizeof limit, "%d", options->hub.keep_mb);
        log_event(threshold, LOG_WARN, "deleting_oldest_games", "keep_mb", limit, "db",
                  options->db);
    }
}
