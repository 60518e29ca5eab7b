// Lists of columns in SQLite's statements.
#pragma once

#include <sqlite3.h>

#include "server/store/columns.h"

// Appends the names, each with a prefix and with commas between.
void columns_spell(Columns columns, const char *prefix, Buffer *out);

// Appends an INSERT of these columns, with a parameter for each.
void columns_spell_insert(Columns columns, const char *table, Buffer *out);

// Binds a statement whose first parameters are these columns, in order.
void columns_bind(Columns columns, sqlite3_stmt *statement, const void *row);

// Reads a result that starts with these columns. False if a value cannot be one of gato's.
bool columns_read(Columns columns, sqlite3_stmt *statement, void *row);
