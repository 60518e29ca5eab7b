// The line of batches to the store. One is in flight while the next gathers, and they are numbered,
// so that output can say which it waits for.
#pragma once

#include "server/hub/commit/lease.h"

typedef int64_t BatchNumber;

typedef struct {
    Lease lease;
    Batch *gathering, *in_flight; // the second may be NULL
    BatchNumber submitted;        // the gathering batch is the next
    BatchNumber settled;          // this one and all before it are committed, or undone
    BatchNumber promised;         // the newest that someone waits for
    bool is_in_flight_promised;
    bool is_due;       // the gathering batch should go as soon as it can
    bool is_turn_busy; // requests have come in this turn, so more may be waiting

    int64_t commits, failed_commits, failed_writes;
    bool is_failing;
} Commit;

void commit_start(Commit *commit, Lease lease);
void commit_free(Commit *commit);

// Says that someone is to be told of a change in the gathering batch, and returns its number.
BatchNumber commit_promise(Commit *commit);
void commit_save_time(Commit *commit);

// Adds an order for the other servers, and promises it.
void commit_post(Commit *commit, const Order *order);

// The query must last until it comes back with its batch.
void commit_ask(Commit *commit, Query *query);

// For the last batches. On a shared store the very last hands everything over.
void commit_stop(Commit *commit);

bool commit_can_submit(const Commit *commit);

// How long until the lease needs a turn, or NEVER.
Millis commit_idle_ms(const Commit *commit);

// Whether to submit now. A commit costs as much as several moves, so while requests keep coming
// the batch gathers for a few milliseconds.
bool commit_end_turn(Commit *commit);

// Puts the gathering batch in flight, and returns it.
Batch *commit_seal(Commit *commit);

// Whether the batch that has come back failed, and someone waited for it.
bool commit_breaks_promise(const Commit *commit);

// Counts the outcome of the batch in flight. Returns true if a promise has been broken. The
// gathering batch builds on it, so its writes are then dropped too, and both must be undone.
bool commit_settle(Commit *commit);

// In place of commit_settle, once the lease is lost. The gathering batch's writes are dropped, and
// its queries fail with those in flight.
void commit_give_up(Commit *commit);

// Frees the batch in flight, and returns its queries.
Query *commit_release(Commit *commit);
