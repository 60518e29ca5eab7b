// A server's standing with the database: its lease, and statements that wait for an outcome for as
// long as the database is away. It remembers its first failure. After one, statements do nothing
// and give no rows until session_recover, so a run of them needs one check at its end.
#pragma once

#include "server/store/methods.h"
#include "server/store/postgres/connection.h"

// In a statement about lease $1: the leases that it took over after its write $2.
#define TAKEN_LEASES "ARRAY(SELECT id FROM leases WHERE heir = $1 AND taken_by_write > $2)"

typedef struct {
    Connection connection;
    const StoreWatcher *watcher;
    Params params, stamp;

    ServerId lease;    // or 0
    int64_t numbered;  // writes, in this lease
    int64_t committed; // the number of the latest that did

    BatchOutcome failure; // or 0
    char error[STORE_ERROR_SIZE];
} Session;

void session_free(Session *session);

// The next statement's, emptied.
Params *session_params(Session *session);

// For a statement that may be repeated. The reply lasts until the next one.
Reply *session_read(Session *session, const char *text);

// Runs a statement exactly once, or fails. Its first parameter is the stamp, which it must pass to
// the routine `fence` before anything else; the session's own follow.
void session_write(Session *session, const char *text);

// The same, but if its reply is lost, it is run again.
Reply *session_write_for_reply(Session *session, const char *text);

void session_take_lease(Session *session, const char *address, Millis time);

void session_fail(Session *session, const char *cause);

// Forgets the failure. Returns it, or BATCH_COMMITTED if there was none, and copies its cause.
BatchOutcome session_recover(Session *session, char error[STORE_ERROR_SIZE]);
