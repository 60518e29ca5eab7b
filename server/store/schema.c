#include "server/store/schema.h"

#include <stdio.h>

#include "common/memory.h"

// Step N takes a database from version N to N + 1. A new database runs them all, so the upgrade
// path is the only path. A released step is never edited: add another.
//
// An open room is a row of `rooms`, with its settings and seats, and a row of `play`, with all that
// playing changes. So a move rewrites a few dozen bytes, and many rooms' moves share a page.
//
// Words are spelled as in the protocol, with '' for none. `moves` holds two bytes a cell, low
// byte first. Tokens are SHA-256 hashes. Times are server time in ms, but `finished_at` is in
// Unix seconds.
static const char *const STEPS[] = {
    "CREATE TABLE rooms ("
    "  serial INTEGER PRIMARY KEY, code TEXT NOT NULL, rules TEXT,"
    "  x_name TEXT, x_computer TEXT, x_bot INTEGER, o_name TEXT, o_computer TEXT, o_bot INTEGER,"
    "  x_taken INTEGER, x_left INTEGER, x_token BLOB, o_taken INTEGER, o_left INTEGER,"
    "  o_token BLOB, always_first TEXT, opening INTEGER, hotseat INTEGER, private INTEGER,"
    "  seeking INTEGER, initial_ms INTEGER, increment_ms INTEGER, empty_since INTEGER);"
    "CREATE TABLE play ("
    "  serial INTEGER PRIMARY KEY,"
    "  game INTEGER NOT NULL, first TEXT, moves BLOB, winner TEXT, reason TEXT,"
    "  position INTEGER, status TEXT, offer TEXT, offer_by TEXT, draws INTEGER,"
    "  x_wins INTEGER, x_fastest INTEGER, x_ms INTEGER,"
    "  o_wins INTEGER, o_fastest INTEGER, o_ms INTEGER,"
    "  turn_began INTEGER, played INTEGER, saved_at INTEGER NOT NULL);"
    "CREATE TABLE games ("
    "  code TEXT NOT NULL, rules TEXT,"
    "  x_name TEXT, x_computer TEXT, x_bot INTEGER, o_name TEXT, o_computer TEXT, o_bot INTEGER,"
    "  game INTEGER NOT NULL, first TEXT, moves BLOB, winner TEXT, reason TEXT,"
    "  finished_at INTEGER NOT NULL, UNIQUE (code, game));"
    "CREATE INDEX games_by_date ON games (finished_at);"
    "CREATE TABLE server (time INTEGER NOT NULL);"
    "INSERT INTO server VALUES (0);",
};

int schema_version(void) {
    return COUNT_OF(STEPS);
}

static bool run(sqlite3 *db, const char *sql) {
    return sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK;
}

bool schema_migrate(sqlite3 *db, int version) {
    if (version == schema_version())
        return true;
    // A move rewrites one page, so small pages keep the log small. Only a new file takes this.
    if (!run(db, "PRAGMA page_size = 2048; BEGIN IMMEDIATE"))
        return false;
    for (; version < schema_version(); version++)
        if (!run(db, STEPS[version]))
            return false;
    char stamp[128];
    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
             APPLICATION_ID, version);
    return run(db, stamp);
}
