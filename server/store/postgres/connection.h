// One connection to whichever of a URL's hosts takes writes. Its calls block, each with a deadline.
//
// A statement goes out whole and commits by itself, so a server that freezes holds no lock. None is
// ever cancelled: a cancelled wait for a standby is reported as a success.
#pragma once

#include <stdatomic.h>

#include "server/store/postgres/params.h"
#include "server/store/postgres/reply.h"
#include "server/store/query.h"

typedef enum {
    RUN_DONE,
    RUN_FAILED, // and changed nothing
    RUN_LOST,   // it may have committed, or may yet. The connection has been closed
} RunStatus;

// The first is shorter than a lease, so that a server outlives one frozen backend.
enum { USUAL_PATIENCE_MS = 1500, OPENING_PATIENCE_MS = 10000 };

typedef struct {
    Libpq pq;
    char *url;
    Buffer name;     // the URL without its secrets
    PGconn *link;    // NULL while it is closed
    Buffer prepared; // the addresses of the texts that this link knows
    int patience_ms; // so long a silence loses the connection
    atomic_bool is_abandoned;

    // Of the latest statement.
    Reply reply;
    bool has_timed_out, was_warned;
    char state[6]; // SQLSTATE
    char error[STORE_ERROR_SIZE];
} Connection;

// Connects for the first time, or appends a sentence to `error`. Free it either way.
bool connection_start(Connection *connection, const char *url, Buffer *error);
void connection_free(Connection *connection);

// Tries each host once, unless it is connected.
bool connection_open(Connection *connection);
void connection_close(Connection *connection);

// The text is known by its address, and must outlive the connection. Its parameters are those of
// `first` and then those of `rest`; either may be NULL.
RunStatus connection_run(Connection *connection, const char *text, const Params *first,
                         const Params *rest);

// Several statements, as one transaction. The reply is the last one's, and is in text.
RunStatus connection_run_script(Connection *connection, const char *script);

// Whether the latest statement failed only because another was in its way.
bool connection_was_blocked(const Connection *connection);
bool connection_failed_with(const Connection *connection, const char *state);

// Appends a sentence about the latest failure, and what to do about it.
void connection_explain(const Connection *connection, Buffer *error);
