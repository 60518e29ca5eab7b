#include "server/storage.h"

#include <stdlib.h>

#include "server/cluster/lease_log.h"

enum { CHECK_EVERY_MS = 1000 };

static const RateLimit FAILURE_LIMIT = {.interval_us = 10 * 1000000LL, .burst = 1};
static const RateLimit TRIM_LIMIT = {.interval_us = 3600 * 1000000LL, .burst = 1};

static bool may_log(const Storage *storage, Bucket *lines, RateLimit limit) {
    return bucket_try_spend(lines, limit, (Millis)uv_now(storage->loop));
}

static void log_prune(Storage *storage, const Query *prune) {
    const ServerOptions *options = storage->options;
    LogLevel threshold = options->front.log_level;
    if (prune->has_failed) {
        if (may_log(storage, &storage->prune_lines, FAILURE_LIMIT))
            log_event(threshold, LOG_ERROR, "prune_failed", "cause", prune->error, "db",
                      options->db_name);
    } else if (prune->pruning.trimmed && may_log(storage, &storage->trim_lines, TRIM_LIMIT)) {
        log_event(threshold, LOG_WARN, "deleting_oldest_games", "keep_mb",
                  log_number(options->hub.keep_mb).text, "db", options->db_name);
    }
}

static void log_batch(Storage *storage, const Batch *batch) {
    const ServerOptions *options = storage->options;
    LogLevel threshold = options->front.log_level;
    if (batch->outcome == BATCH_FAILED &&
        may_log(storage, &storage->failure_lines, FAILURE_LIMIT)) {
        log_event(threshold, LOG_ERROR, "commit_failed", "cause", batch->error, "db",
                  options->db_name);
        storage->has_logged_failure = true;
    } else if (batch->outcome == BATCH_COMMITTED && batch_has_writes(batch) &&
               storage->has_logged_failure) {
        log_event(threshold, LOG_INFO, "storing_again", "db", options->db_name);
        storage->has_logged_failure = false;
    }
    if (batch->outcome == BATCH_UNKNOWN)
        log_event(threshold, LOG_WARN, "not_handed_over", "cause",
                  "the database is away, so the others take over once the lease has run out");
    lease_log_survey(&batch->survey, threshold);
    for (const Query *query = batch->queries; query; query = query->next)
        if (query->kind == QUERY_PRUNE)
            log_prune(storage, query);
        else if (query->has_failed && may_log(storage, &storage->failure_lines, FAILURE_LIMIT))
            log_event(threshold, LOG_ERROR, "query_failed", "cause", query->error, "db",
                      options->db_name);
}

static void run(uv_work_t *work) {
    Storage *storage = work->data;
    store_run(storage->store, storage->batch);
}

static void hand_back(uv_work_t *work, int status) {
    (void)status; // nothing cancels it
    Storage *storage = work->data;
    log_batch(storage, storage->batch);
    hub_advance(storage->hub, front_now(storage->loop));
    hub_finish_batch(storage->hub, storage->batch);
}

void storage_submit(Storage *storage, Batch *batch) {
    storage->batch = batch;
    storage->work.data = storage;
    uv_queue_work(storage->loop, &storage->work, run, hand_back);
}

static void check(uv_timer_t *timer) {
    hub_check_store(((Storage *)timer->data)->hub);
}

static void abandon(uv_timer_t *timer) {
    store_abandon(((Storage *)timer->data)->store);
}

void storage_stop(Storage *storage) {
    uv_timer_start(&storage->timer, abandon, LEASE_MS, 0);
}

// On the store's thread, which waits there for the database.
static void log_absence(void *context, const char *reason) {
    const ServerOptions *options = ((const Storage *)context)->options;
    LogLevel threshold = options->front.log_level;
    if (reason)
        log_event(threshold, LOG_ERROR, "database_away", "cause", reason, "db", options->db_name);
    else
        log_event(threshold, LOG_INFO, "database_back", "db", options->db_name);
}

void storage_start(Storage *storage) {
    // Batches are the only work of libuv's pool, and one thread keeps its caches warm for the next.
    setenv("UV_THREADPOOL_SIZE", "1", true);
    store_tidy_in_background(storage->store);
    store_watch(storage->store, (StoreWatcher){log_absence, storage});
    uv_timer_init(storage->loop, &storage->timer);
    storage->timer.data = storage;
    uv_timer_start(&storage->timer, check, CHECK_EVERY_MS, CHECK_EVERY_MS);
}
