// The real hub on a database in memory, for the targets that reach it.
#pragma once

#include "common/rng.h"
#include "server/hub/hub.h"
#include "tests/fuzz/target.h"

typedef struct {
    HubConfig config;
    HubPorts ports; // the owner sets `deliver`, `resume` and `hang_up`
    Store *store;   // it may set this too
    Hub *hub;
    Rng secrets; // the same for every input, so that each one repeats
    Job *jobs[1024];
    int job_count;
    Batch *batch; // in flight
} Backend;

void backend_open(Backend *backend, Moment now);
// Ends the turn, and those that follow from its batches.
void backend_flush(Backend *backend);
// Runs jobs, each very briefly, until none is left.
void backend_work(Backend *backend);
// Once every peer has disconnected.
void backend_close(Backend *backend);

// Decodes a line from the hub, which must be sound. Free the backing.
Message backend_decode(Input line, Arena *backing);
