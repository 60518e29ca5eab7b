// Runs the hub's batches on a thread, so that the loop never waits for the disk, and tells the log
// what goes wrong there, without repeating itself.
#pragma once

#include <uv.h>

#include "server/domain/rate_limit.h"
#include "server/options.h"

typedef struct {
    // Set by the owner before storage_start.
    uv_loop_t *loop;
    const ServerOptions *options;
    Store *store;
    Hub *hub;

    uv_work_t work;
    Batch *batch;
    uv_timer_t timer; // for checks, so that even an idle server misses a database that has gone
    Bucket failure_lines, prune_lines, trim_lines;
    bool has_logged_failure;
} Storage;

void storage_start(Storage *storage);
void storage_submit(Storage *storage, Batch *batch);

// A shared database that is away is waited for only as long as handing over could save any time.
void storage_stop(Storage *storage);
