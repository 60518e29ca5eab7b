// Claims and examines the database's file, changing nothing in one that gato should not use.
#pragma once

#include <sqlite3.h>

#include "server/store/store.h"

typedef struct {
    sqlite3 *db;
    int lock; // a descriptor that keeps other servers out, or -1
} DatabaseFile;

// Leaves the database at the current schema, or appends a sentence to `error`. Close it either
// way.
bool database_open(DatabaseFile *file, const char *path, SyncMode sync, Buffer *error);

// Says that the contents have been read and are sound. Until then, closing leaves a crashed
// server's log beside the file and does not fold it in.
void database_trust(DatabaseFile *file);

void database_close(DatabaseFile *file);

// Opens a connection and nothing more. Returns SQLite's status; close `db` either way.
int database_connect(const char *path, int flags, sqlite3 **db);

// Runs a query for one integer.
bool database_integer(sqlite3 *db, const char *sql, int64_t *value);
