#include "server/store/postgres/connection.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>

#include "server/store/postgres/advice.h"
#include "server/store/url.h"

enum { OLDEST_SERVER = 140000, GLANCE_MS = 100, ABANDONED_PATIENCE_MS = 300, BINARY = 1 };

// A plan is made once, perhaps while a table is still empty, so only those along an index are
// allowed. The database is to notice a vanished server as soon as a server notices it.
static const char SETTINGS[] =
    "SET application_name = 'gato-server'; SET default_transaction_isolation = 'read committed';"
    "SET lock_timeout = 500; SET statement_timeout = 0; SET client_min_messages = warning;"
    "SET plan_cache_mode = force_generic_plan; SET jit = off; SET enable_seqscan = off;"
    "SET enable_bitmapscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;"
    "SET max_parallel_workers_per_gather = 0;"
    "SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 1; SET tcp_keepalives_count = 5;"
    "SET tcp_user_timeout = 10000;"
    "SELECT set_config('synchronous_commit', 'on', false)"
    " WHERE current_setting('synchronous_commit') IN ('off', 'local')";

// On one line, and without libpq's hints, which are indented.
static void keep_error(Connection *connection, const char *message) {
    Buffer line = {0};
    while (*message) {
        int length = (int)strcspn(message, "\n");
        if (*message != '\t')
            buffer_printf(&line, "%s%.*s", line.length ? "; " : "", length, message);
        message += length + (message[length] == '\n');
    }
    snprintf(connection->error, sizeof connection->error, "%s", buffer_text(&line));
    buffer_free(&line);
}

void connection_close(Connection *connection) {
    if (connection->link)
        connection->pq.finish(connection->link);
    connection->link = NULL;
    connection->prepared.length = 0;
}

static RunStatus lose(Connection *connection) {
    if (connection->has_timed_out)
        keep_error(connection, "PostgreSQL does not answer");
    else if (!*connection->error)
        keep_error(connection, connection->pq.errorMessage(connection->link));
    connection_close(connection);
    return RUN_LOST;
}

// Waiting. Time is counted in glances, so that a pause of this process is not held against the
// database.

static bool await_socket(Connection *connection, short events) {
    struct pollfd socket = {connection->pq.socket(connection->link), events, 0};
    for (int waited = 0; socket.fd >= 0; waited += GLANCE_MS) {
        if (waited >=
            (connection->is_abandoned ? ABANDONED_PATIENCE_MS : connection->patience_ms)) {
            connection->has_timed_out = true;
            break;
        }
        int ready = poll(&socket, 1, GLANCE_MS);
        if (ready > 0 || (ready < 0 && errno != EINTR))
            return ready > 0 && connection->pq.consumeInput(connection->link);
    }
    return false;
}

static bool await_result(Connection *connection) {
    const Libpq *pq = &connection->pq;
    int unsent;
    while ((unsent = pq->flush(connection->link)) > 0 || (!unsent && pq->isBusy(connection->link)))
        if (!await_socket(connection, unsent ? POLLIN | POLLOUT : POLLIN))
            return false;
    return !unsent;
}

static void keep_failure(Connection *connection, const PGresult *result) {
    const char *state = connection->pq.resultErrorField(result, PG_DIAG_SQLSTATE);
    const char *message = connection->pq.resultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    snprintf(connection->state, sizeof connection->state, "%s", state ? state : "");
    keep_error(connection, message ? message : "");
}

// A host that has become read-only is left for another. An error with no state is libpq's own.
static RunStatus judge_failure(Connection *connection) {
    bool is_lost = !*connection->state || connection_failed_with(connection, "25006");
    return is_lost ? lose(connection) : RUN_FAILED;
}

// The commit comes after the rows, and may still fail, so all results are read.
static RunStatus collect(Connection *connection, bool is_sent) {
    const Libpq *pq = &connection->pq;
    bool has_failed = false;
    while (is_sent && await_result(connection)) {
        PGresult *result = pq->getResult(connection->link);
        if (!result && pq->status(connection->link) != CONNECTION_OK)
            break;
        if (!result)
            return has_failed ? judge_failure(connection) : RUN_DONE;
        reply_hold(&connection->reply, pq, result);
        if (pq->resultStatus(result) == PGRES_FATAL_ERROR && !has_failed) {
            has_failed = true;
            keep_failure(connection, result);
        }
    }
    return lose(connection);
}

// Statements.

static void begin(Connection *connection) {
    reply_hold(&connection->reply, &connection->pq, NULL);
    connection->has_timed_out = connection->was_warned = false;
    *connection->state = *connection->error = '\0';
}

RunStatus connection_run_script(Connection *connection, const char *script) {
    begin(connection);
    return collect(connection, connection->pq.sendQuery(connection->link, script));
}

typedef struct {
    char name[16];
    int count;
    Oid types[MOST_PARAMS];
    const char *values[MOST_PARAMS];
    int lengths[MOST_PARAMS], formats[MOST_PARAMS];
} Call;

static void add_params(Call *call, const Params *params) {
    for (int i = 0; params && i < params->count; i++, call->count++) {
        call->types[call->count] = params->types[i];
        call->values[call->count] = params_value(params, i, &call->lengths[call->count]);
        call->formats[call->count] = BINARY;
    }
}

static RunStatus prepare(Connection *connection, const char *text, Call *call) {
    const char **known = (void *)connection->prepared.bytes;
    int count = (int)(connection->prepared.length / sizeof *known), index = 0;
    while (index < count && known[index] != text)
        index++;
    snprintf(call->name, sizeof call->name, "s%d", index);
    if (index < count)
        return RUN_DONE;
    RunStatus status =
        collect(connection, connection->pq.sendPrepare(connection->link, call->name, text,
                                                       call->count, call->types));
    if (status == RUN_DONE)
        buffer_append(&connection->prepared, &text, sizeof text);
    return status;
}

RunStatus connection_run(Connection *connection, const char *text, const Params *first,
                         const Params *rest) {
    begin(connection);
    Call call = {.count = 0};
    add_params(&call, first);
    add_params(&call, rest);
    RunStatus status = prepare(connection, text, &call);
    if (status == RUN_DONE)
        status = collect(connection, connection->pq.sendQueryPrepared(
                                         connection->link, call.name, call.count, call.values,
                                         call.lengths, call.formats, BINARY));
    if (status != RUN_DONE)
        reply_hold(&connection->reply, &connection->pq, NULL);
    return status;
}

bool connection_failed_with(const Connection *connection, const char *state) {
    return strcmp(connection->state, state) == 0;
}

// It waited too long for a lock, or met a deadlock.
bool connection_was_blocked(const Connection *connection) {
    return connection_failed_with(connection, "55P03") ||
           connection_failed_with(connection, "40P01");
}

// Connecting.

static void take_warning(void *connection, const PGresult *notice) {
    (void)notice;
    ((Connection *)connection)->was_warned = true;
}

// The URL, as `dbname`, overrides what comes before it, and not what comes after.
static PGconn *dial(const Connection *connection) {
    const char *const options[][2] = {
        {"connect_timeout", "2"},      {"keepalives_idle", "5"},
        {"keepalives_interval", "1"},  {"keepalives_count", "5"},
        {"tcp_user_timeout", "10000"}, {"dbname", connection->url},
        {"client_encoding", "UTF8"},   {"target_session_attrs", "read-write"},
    };
    const char *names[COUNT_OF(options) + 1] = {0}, *values[COUNT_OF(options) + 1] = {0};
    for (int i = 0; i < COUNT_OF(options); i++) {
        names[i] = options[i][0];
        values[i] = options[i][1];
    }
    return must_exist(connection->pq.connectdbParams(names, values, true));
}

static const char *unfitness(const Connection *connection) {
    const char *encoding = connection->pq.parameterStatus(connection->link, "server_encoding");
    if (connection->pq.serverVersion(connection->link) < OLDEST_SERVER)
        return TOO_OLD;
    return encoding && strcmp(encoding, "UTF8") == 0 ? NULL : NOT_UTF8;
}

bool connection_open(Connection *connection) {
    const Libpq *pq = &connection->pq;
    if (connection->link)
        return true;
    begin(connection);
    connection->link = dial(connection);
    bool is_up = pq->status(connection->link) == CONNECTION_OK;
    const char *fault = is_up ? unfitness(connection) : pq->errorMessage(connection->link);
    if (fault) {
        keep_error(connection, fault);
    } else {
        pq->setNoticeReceiver(connection->link, take_warning, connection);
        pq->setnonblocking(connection->link, true);
    }
    if (fault || connection_run_script(connection, SETTINGS) != RUN_DONE)
        connection_close(connection);
    return connection->link;
}

void connection_explain(const Connection *connection, Buffer *error) {
    buffer_printf(error, "The database %s cannot be used: %s. %s.", connection->name.bytes,
                  connection->error, advice_for(connection->state, connection->error));
}

// libpq's own complaint would quote the URL.
static bool check_url(const Libpq *pq, const char *url, Buffer *error) {
    const char *fault = store_url_fault(url);
    PQconninfoOption *options = fault ? NULL : pq->conninfoParse(url, NULL);
    if (!options)
        buffer_printf(error,
                      "The URL in --db cannot be read. %s. Its form is "
                      "postgresql://USER:PASSWORD@HOST:PORT/DATABASE.",
                      fault ? fault : "Write % as %25, and check the parameters after any ?");
    pq->conninfoFree(options);
    return options;
}

bool connection_start(Connection *connection, const char *url, Buffer *error) {
    *connection = (Connection){.url = must_strdup(url), .patience_ms = OPENING_PATIENCE_MS};
    store_describe(url, &connection->name);
    if (!libpq_load(&connection->pq, error) || !check_url(&connection->pq, url, error))
        return false;
    if (!connection_open(connection))
        connection_explain(connection, error);
    return connection->link;
}

void connection_free(Connection *connection) {
    connection_close(connection);
    reply_hold(&connection->reply, &connection->pq, NULL);
    buffer_free(&connection->name);
    buffer_free(&connection->prepared);
    free(connection->url);
}
