#include "tests/fuzz/backend.h"

#include <stdio.h>
#include <string.h>

#include "tests/sim/judge.h"

static void start_job(void *context, Job *job) {
    Backend *backend = context;
    REQUIRE(backend->job_count < COUNT_OF(backend->jobs));
    backend->jobs[backend->job_count++] = job;
}

static void submit(void *context, Batch *batch) {
    ((Backend *)context)->batch = batch;
}

static void log_action(void *context, const char *action, const char *by, const char *target,
                       const char *detail) {
    REQUIRE(context && *action && *by && target && text_is_utf8(detail, strlen(detail)));
}

static void fill_secret(void *context, void *bytes, size_t length) {
    for (uint8_t *byte = bytes; length--; byte++)
        *byte = rng_next(&((Backend *)context)->secrets);
}

void backend_open(Backend *backend, Moment now) {
    backend->ports.context = backend;
    backend->ports.start_job = start_job;
    backend->config.admin_key = "admin";
    backend->ports.log_action = log_action;
    backend->ports.submit = submit;
    backend->config.counts_stalls = true;
    backend->ports.fill_secret = fill_secret;
    Buffer error = {0};
    if (!backend->store)
        backend->store = must_exist(store_open(":memory:", SYNC_NORMAL, &error));
    backend->hub =
        must_exist(hub_open(&backend->config, backend->store, &backend->ports, now, &error));
    backend_flush(backend);
}

void backend_flush(Backend *backend) {
    hub_flush(backend->hub);
    if (!backend->batch && !hub_is_stored(backend->hub)) // it gathered for one more turn
        hub_flush(backend->hub);
    for (Batch *batch; (batch = backend->batch); hub_flush(backend->hub)) {
        backend->batch = NULL;
        store_run(backend->store, batch);
        REQUIRE(batch->outcome == BATCH_COMMITTED);
        for (const Query *query = batch->queries; query; query = query->next)
            REQUIRE(!query->has_failed);
        hub_finish_batch(backend->hub, batch);
    }
}

void backend_work(Backend *backend) {
    static Engine *engine; // it takes longer to make than an input takes to run
    engine = engine ? engine : engine_new();
    while (backend->job_count) {
        Job *job = backend->jobs[--backend->job_count];
        job_run(job, engine, &(SearchLimits){.max_nodes = 10});
        hub_finish_job(backend->hub, job);
    }
}

void backend_close(Backend *backend) {
    hub_shut_down(backend->hub);
    backend_work(backend);
    backend_flush(backend);
    HubCounts counts = hub_counts(backend->hub);
    REQUIRE(counts.peers == 0 && counts.jobs == 0);
    hub_close(backend->hub);
    store_close(backend->store);
}

Message backend_decode(Input line, Arena *backing) {
    Message message;
    Problem problem;
    const char *fault = judge_line(line.bytes, line.length, &message, backing, &problem);
    if (fault)
        fprintf(stderr, "%.*s\n%s\n", (int)line.length, line.bytes, fault);
    REQUIRE(!fault);
    return message;
}
