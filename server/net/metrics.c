#include "server/net/metrics.h"

#include <inttypes.h>

#include "protocol/shapes.h"

static void describe(Buffer *out, const char *name, const char *type, const char *help) {
    buffer_printf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void gauge(Buffer *out, const char *name, const char *help, int64_t value) {
    describe(out, name, "gauge", help);
    buffer_printf(out, "%s %" PRId64 "\n", name, value);
}

static void counter(Buffer *out, const char *name, const char *help, int64_t value) {
    describe(out, name, "counter", help);
    buffer_printf(out, "%s %" PRId64 "\n", name, value);
}

static void write_requests(const HubTotals *totals, Buffer *out) {
    describe(out, "gato_requests_total", "counter", "Requests that were accepted.");
    for (int type = 1; type < REQUEST_TYPE_COUNT; type++)
        buffer_printf(out, "gato_requests_total{type=\"%s\"} %" PRId64 "\n", request_name(type),
                      totals->accepted[type]);
    describe(out, "gato_errors_total", "counter", "Requests and connections that were refused.");
    for (int code = 1; code < ERROR_CODE_COUNT; code++)
        buffer_printf(out, "gato_errors_total{code=\"%s\"} %" PRId64 "\n",
                      word_spell(&ErrorCode_words, code), totals->refused[code]);
}

static void write_refusals(const Refusals *refusals, Buffer *out) {
    static const char NAME[] = "gato_connections_refused_total";
    describe(out, NAME, "counter", "Connections that a limit refused.");
    buffer_printf(out, "%s{cause=\"server_connections\"} %" PRId64 "\n", NAME,
                  refusals->by_server.total);
    buffer_printf(out, "%s{cause=\"address_connections\"} %" PRId64 "\n", NAME,
                  refusals->by_address.total);
}

static void write_cluster(const Mesh *mesh, const HubTotals *totals, Buffer *out) {
    gauge(out, "gato_server_id", "This server's lease, or 0 while it serves nobody.",
          hub_server_id(mesh->hub));
    gauge(out, "gato_trunks", "Other servers that this one can reach.",
          hub_counts(mesh->hub).trunks);
    counter(out, "gato_trunks_failed_total", "Tries to reach another server that failed.",
            mesh->unproved[ROLE_DIALLER]);
    counter(out, "gato_trunks_refused_total", "Callers that did not prove to be servers.",
            mesh->unproved[ROLE_ANSWERER]);
    counter(out, "gato_requests_forwarded_total", "Requests that were passed to another server.",
            totals->forwarded);
    counter(out, "gato_rooms_taken_over_total", "Rooms that came from a dead or stopped server.",
            totals->rooms_taken_over);
    counter(out, "gato_lapses_total", "Times that it stopped serving, unsure of its lease.",
            totals->lapses);
    counter(out, "gato_fences_total", "Times that it found that it had been taken over.",
            totals->fences);
}

static void write_process(Buffer *out) {
    size_t resident = 0;
    uv_resident_set_memory(&resident);
    gauge(out, "process_resident_memory_bytes", "Resident memory.", (int64_t)resident);
    uv_rusage_t usage = {0};
    uv_getrusage(&usage);
    describe(out, "process_cpu_seconds_total", "counter", "User and system CPU time.");
    buffer_printf(out, "process_cpu_seconds_total %.3f\n",
                  (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                      (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6);
}

void metrics_write(const Front *front, Buffer *out) {
    HubCounts counts = hub_counts(front->hub);
    HubTotals sums = hub_totals(front->hub);
    const HubTotals *totals = &sums;
    describe(out, "gato_build_info", "gauge", "The running release.");
    buffer_append_text(out, "gato_build_info{version=\"" GATO_VERSION "\"} 1\n");
    gauge(out, "gato_connections", "Open connections of every kind.",
          front->admission.admitted_count);
    gauge(out, "gato_max_connections", "Their limit.", front->config->max_connections);
    gauge(out, "gato_clients", "Connections that speak the protocol.", counts.peers);
    gauge(out, "gato_rooms", "Open rooms.", counts.rooms);
    gauge(out, "gato_searches", "Moves, hints and reviews being worked on or waiting.",
          counts.jobs);
    counter(out, "gato_games_total", "Games that ended.", totals->games);
    counter(out, "gato_games_trimmed_total",
            "Old games that were deleted to stay within --keep-mb.", totals->trimmed_games);
    counter(out, "gato_commits_total", "Transactions that held a change.", totals->commits);
    counter(out, "gato_commit_failures_total", "Of those, the ones that failed and were undone.",
            totals->failed_commits);
    counter(out, "gato_stalls_total", "Times that the process stood still for over 2 s.",
            totals->stalls);
    write_requests(totals, out);
    write_refusals(&front->refusals, out);
    if (front->mesh)
        write_cluster(front->mesh, totals, out);
    write_process(out);
}
