#include "server/hub/commit/commit.h"

#include <stdlib.h>
#include <utlist.h>

enum { MOST_WEIGHT = 100, GATHER_MS = 4 };

void commit_start(Commit *commit, Lease lease) {
    *commit = (Commit){.lease = lease, .gathering = must_alloc(sizeof(Batch))};
}

static void free_batch(Batch *batch) {
    if (!batch)
        return;
    for (int i = 0; i < batch->survey.tournament_count; i++) // that nobody took
        tournament_free(&batch->survey.tournaments[i]);
    arena_free(&batch->arena);
    free(batch);
}

void commit_free(Commit *commit) {
    free_batch(commit->gathering);
    free_batch(commit->in_flight);
    lease_free(&commit->lease);
}

BatchNumber commit_promise(Commit *commit) {
    commit->is_due = true;
    return commit->promised = commit->submitted + 1;
}

void commit_save_time(Commit *commit) {
    commit->gathering->saves_time = commit->is_due = true;
}

void commit_post(Commit *commit, const Order *order) {
    OrderWrite *write = ARENA_NEW(&commit->gathering->arena, OrderWrite, .order = *order);
    DL_APPEND(commit->gathering->orders, write);
    commit_promise(commit);
}

void commit_ask(Commit *commit, Query *query) {
    DL_APPEND(commit->gathering->queries, query);
    commit->is_due = true;
}

void commit_stop(Commit *commit) {
    Lease *lease = &commit->lease;
    lease->is_stopping = true;
    if (!lease->is_shared)
        commit_save_time(commit);
}

bool commit_can_submit(const Commit *commit) {
    const Lease *lease = &commit->lease;
    if (commit->in_flight || lease_is_over(lease))
        return false;
    return commit->is_due || lease_wait_ms(lease) == 0;
}

Millis commit_idle_ms(const Commit *commit) {
    return earlier(commit->in_flight ? NEVER : lease_wait_ms(&commit->lease),
                   lease_left_ms(&commit->lease));
}

bool commit_end_turn(Commit *commit) {
    const Lease *lease = &commit->lease;
    bool is_gathering =
        commit->is_turn_busy && lease->time->monotonic_ms < lease->submitted_at + GATHER_MS;
    commit->is_turn_busy = false;
    return commit_can_submit(commit) && !is_gathering;
}

// A crowd of queries is spread over batches, so that it holds up no move.
static Query *take_surplus(Batch *batch) {
    Query *surplus = batch->queries;
    batch->queries = NULL;
    for (int weight = 0; surplus && weight < MOST_WEIGHT;) {
        Query *query = surplus;
        DL_DELETE(surplus, query);
        DL_APPEND(batch->queries, query);
        weight += query_weight(query);
    }
    return surplus;
}

Batch *commit_seal(Commit *commit) {
    lease_fill_batch(&commit->lease, commit->gathering, !commit->is_due);
    commit->in_flight = commit->gathering;
    commit->in_flight->time = commit->lease.time->now;
    commit->in_flight->date = commit->lease.time->date;
    commit->gathering = must_alloc(sizeof(Batch));
    commit->is_in_flight_promised = commit->promised == ++commit->submitted;
    commit->gathering->queries = take_surplus(commit->in_flight);
    commit->is_due = commit->gathering->queries;
    return commit->in_flight;
}

bool commit_breaks_promise(const Commit *commit) {
    return commit->in_flight->outcome != BATCH_COMMITTED && commit->is_in_flight_promised;
}

bool commit_settle(Commit *commit) {
    const Batch *batch = commit->in_flight;
    bool has_failed = batch->outcome != BATCH_COMMITTED;
    bool is_broken = commit_breaks_promise(commit);
    if (has_failed || batch_has_writes(batch))
        commit->is_failing = has_failed;
    commit->failed_writes += has_failed;
    commit->commits += commit->is_in_flight_promised;
    commit->failed_commits += is_broken;
    if (is_broken) {
        commit->gathering->games = NULL;
        commit->gathering->orders = NULL;
        for (Query *query = commit->gathering->queries; query; query = query->next)
            query->is_void = query_follows_writes(query);
        commit->submitted++; // the dropped writes' number is used up, so nobody waits for it
    }
    commit->settled = commit->submitted;
    return is_broken;
}

void commit_give_up(Commit *commit) {
    DL_CONCAT(commit->in_flight->queries, commit->gathering->queries);
    for (Query *query = commit->in_flight->queries; query; query = query->next)
        query->has_failed = true;
    free_batch(commit->gathering);
    commit->gathering = must_alloc(sizeof(Batch));
    commit->failed_writes++;
    commit->is_due = false;
    commit->settled = ++commit->submitted;
}

Query *commit_release(Commit *commit) {
    Query *queries = commit->in_flight->queries;
    free_batch(commit->in_flight);
    commit->in_flight = NULL;
    return queries;
}
