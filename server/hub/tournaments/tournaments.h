// The tournaments as a whole: loading them, and what they do by themselves in each turn.
#pragma once

#include "server/hub/tournaments/live.h"
#include "server/store/store.h"

// The pointers at the head of `tournaments` are set by the caller first.
void tournaments_load(Tournaments *tournaments, Store *store);

// It takes the rows for its own.
void tournaments_take_stored(Tournaments *tournaments, const Tournament *tournament);

// Cancels their jobs. They do nothing by themselves once the rooms have stopped.
void tournaments_stop(Tournaments *tournaments);

// Nobody may follow any. It can be used again.
void tournaments_free(Tournaments *tournaments);

Millis tournaments_next_due(const Tournaments *tournaments);
void tournaments_run_timers(Tournaments *tournaments);

// Takes the round from a job that was not cancelled.
void tournaments_finish_pairing(Tournaments *tournaments, const Job *job);
