// Claims and examines the database's file, changing nothing in one that gato should not use.
#pragma once

#include <sqlite3.h>

#include "server/store/store.h"

typedef struct {
    sqlite3 *db;
    char *path;
    SyncMode sync;
    int lock; // a descriptor that keeps other servers out, or -1
    bool is_copy;
} DatabaseFile;

// Leaves the database at the current schema, inside a transaction, or appends a sentence to
// `error`. Close it either way.
bool database_open(DatabaseFile *file, const char *path, SyncMode sync, Buffer *error);

// The same for a temporary copy. The file is only read, and no server can use it meanwhile.
bool database_open_copy(DatabaseFile *file, const char *path, Buffer *error);

// Commits that transaction, once the contents have proved sound. Until then, closing changes
// nothing, and leaves a crashed server's log beside the file.
bool database_accept(DatabaseFile *file, Buffer *error);

void database_close(DatabaseFile *file);

// Opens a connection and nothing more. Returns SQLite's status; close `db` either way.
int database_connect(const char *path, int flags, sqlite3 **db);

// Runs a query for one integer.
bool database_integer(sqlite3 *db, const char *sql, int64_t *value);

// Folds the whole log in and empties it, if that needs no waiting.
bool database_empty_log(sqlite3 *db);

// Copies the database, as of one moment, into an empty file. Writes go on meanwhile.
bool database_copy(sqlite3 *db, const char *copy);

// Appends the sentence that refuses a damaged database.
void database_explain_damage(const DatabaseFile *file, const char *detail, Buffer *error);
