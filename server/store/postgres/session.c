#include "server/store/postgres/session.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>
#include <unistd.h>

#include "server/store/postgres/schema.h"

enum { REST_MS = 100, MOST_PATIENCE_MS = 600 * 1000, NOT_FOUND = -1 };

void session_free(Session *session) {
    connection_free(&session->connection);
    params_free(&session->params);
    params_free(&session->stamp);
}

Params *session_params(Session *session) {
    return params_reset(&session->params);
}

static void fail_as(Session *session, BatchOutcome failure, const char *cause) {
    if (session->failure)
        return;
    session->failure = failure;
    snprintf(session->error, sizeof session->error, "%s", cause);
}

void session_fail(Session *session, const char *cause) {
    fail_as(session, BATCH_FAILED, cause);
}

BatchOutcome session_recover(Session *session, char error[STORE_ERROR_SIZE]) {
    BatchOutcome failure = session->failure;
    if (failure)
        memcpy(error, session->error, STORE_ERROR_SIZE);
    session->failure = 0;
    return failure ? failure : BATCH_COMMITTED;
}

// Trouble.

static bool has_given_up(Session *session) {
    if (session->connection.is_abandoned)
        fail_as(session, BATCH_UNKNOWN, "the server stopped before the database came back");
    return session->failure;
}

static void tell(const Session *session, const char *trouble) {
    if (session->watcher->tell)
        session->watcher->tell(session->watcher->context, trouble);
}

static void clear_the_way(Connection *connection) {
    connection_run(connection, "SELECT evict_frozen_servers()", NULL, NULL);
}

static void stamp(Session *session) {
    Params *params = params_reset(&session->stamp);
    params_open_list(params);
    params_int(params, session->lease);
    params_int(params, session->numbered);
    params_int(params, session->committed);
    params_close(params);
}

// Reading the row would not do. An update waits for a write that is still under way, bars one that
// has yet to arrive, and returns only once a standby has all that came before it.
static bool try_to_settle(Session *session, int64_t *written) {
    Connection *connection = &session->connection;
    stamp(session);
    connection->patience_ms = USUAL_PATIENCE_MS;
    if (!connection_open(connection) ||
        connection_run(connection,
                       "UPDATE leases SET spent = greatest(spent, ($1::bigint[])[2])"
                       " WHERE id = ($1::bigint[])[1] RETURNING written",
                       &session->stamp, NULL) != RUN_DONE)
        return false;
    *written = reply_next(&connection->reply) ? reply_int(&connection->reply, 0) : NOT_FOUND;
    return !connection->was_warned;
}

// Returns once the database is back, with the number of this lease's latest write.
static int64_t settle(Session *session) {
    Connection *connection = &session->connection;
    char told[STORE_ERROR_SIZE] = "";
    int64_t written = NOT_FOUND;
    for (int tries = 0; !has_given_up(session); tries++) {
        if (strcmp(told, connection->error) != 0 && *connection->error)
            tell(session, memcpy(told, connection->error, sizeof told));
        if (connection->link && connection_was_blocked(connection))
            clear_the_way(connection);
        else if (tries > 0)
            poll(NULL, 0, REST_MS);
        if (try_to_settle(session, &written))
            break;
    }
    if (*told && !session->failure)
        tell(session, NULL);
    return written;
}

// Statements.

// One that is merely slow must get through in the end, so each time-out doubles the patience.
static RunStatus attempt(Session *session, const char *text, const Params *first, int *patience) {
    Connection *connection = &session->connection;
    if (!connection->link)
        return RUN_LOST;
    connection->patience_ms = *patience;
    RunStatus status = connection_run(connection, text, first, &session->params);
    if (connection->has_timed_out && *patience < MOST_PATIENCE_MS)
        *patience *= 2;
    if (status != RUN_FAILED)
        return status;
    if (!connection_was_blocked(connection))
        fail_as(session, connection_failed_with(connection, "GT001") ? BATCH_FENCED : BATCH_FAILED,
                connection->error);
    else if (!has_given_up(session))
        clear_the_way(connection);
    return status;
}

static Reply *no_rows(Connection *connection) {
    reply_hold(&connection->reply, &connection->pq, NULL);
    return &connection->reply;
}

Reply *session_read(Session *session, const char *text) {
    for (int patience = USUAL_PATIENCE_MS; !session->failure;) {
        RunStatus status = attempt(session, text, NULL, &patience);
        if (status == RUN_DONE)
            return &session->connection.reply;
        if (status == RUN_LOST)
            settle(session);
    }
    return no_rows(&session->connection);
}

// Returns whether it has its reply. A warning may say that a wait for the standby was cut short.
static bool write_once(Session *session, const char *text, int *patience) {
    while (!session->failure) {
        session->numbered++;
        stamp(session);
        RunStatus status = attempt(session, text, &session->stamp, patience);
        if (status == RUN_FAILED)
            continue;
        bool is_sure = status == RUN_DONE && !session->connection.was_warned;
        int64_t written = is_sure ? session->numbered : settle(session);
        if (written == NOT_FOUND)
            fail_as(session, BATCH_UNKNOWN, "the database no longer knows this server's lease");
        if (written == session->numbered && !session->failure) {
            session->committed = written;
            return is_sure;
        }
    }
    return false;
}

void session_write(Session *session, const char *text) {
    write_once(session, text, &(int){USUAL_PATIENCE_MS});
}

Reply *session_write_for_reply(Session *session, const char *text) {
    for (int patience = USUAL_PATIENCE_MS; !session->failure;)
        if (write_once(session, text, &patience))
            return &session->connection.reply;
    return no_rows(&session->connection);
}

// An id is drawn and not counted, so that a database that has gone back in time repeats none. It
// fits a double.
void session_take_lease(Session *session, const char *address, Millis time) {
    uint64_t drawn;
    if (getentropy(&drawn, sizeof drawn) != 0)
        abort();
    ServerId lease = (ServerId)(drawn >> 12) + 1;
    Params *params = session_params(session);
    params_int(params, lease);
    params_text(params, address);
    params_int(params, SCHEMA.version);
    params_int(params, LEASE_MS);
    params_int(params, time);
    session_read(session, "SELECT take_lease($1, $2, $3, $4, $5)");
    session->lease = session->failure ? 0 : lease;
    session->numbered = session->committed = 0;
}
