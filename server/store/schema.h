// The database's layout, and how an older one is brought up to date.
#pragma once

#include <sqlite3.h>
#include <stdbool.h>

enum { APPLICATION_ID = 0x6761746f }; // "gato"

// The version that this build writes, kept in SQLite's user_version.
int schema_version(void);

// Runs the steps after `version` in one transaction. On failure, close the database to undo them.
bool schema_migrate(sqlite3 *db, int version);
