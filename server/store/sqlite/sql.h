// A connection that prepares each statement once, and remembers its first failure. After one,
// statements do nothing until sql_recover, so a run of them needs one check at its end.
#pragma once

#include <sqlite3.h>

#include "server/store/cursor.h"
#include "server/store/query.h"

typedef struct {
    sqlite3 *db;
    struct Prepared *prepared;
    bool has_failed;
    char error[STORE_ERROR_SIZE];
} Sql;

// The statement for a text, which is known by its address and must outlive the connection. NULL if
// it cannot be prepared, which SQLite's own calls and those below all bear.
sqlite3_stmt *sql_statement(Sql *sql, const char *text);

// Steps to the next row. At the end, or on a failure, it resets the statement.
bool sql_next(Sql *sql, sqlite3_stmt *statement);

// Runs a statement to its end, and returns how many rows it changed.
int sql_finish(Sql *sql, sqlite3_stmt *statement);
void sql_run(Sql *sql, const char *text);

// Binds a named parameter, such as ":code".
void sql_bind_int(sqlite3_stmt *statement, const char *name, int64_t value);
void sql_bind_double(sqlite3_stmt *statement, const char *name, double value);
void sql_bind_text(sqlite3_stmt *statement, const char *name, const char *text);
void sql_bind_player(sqlite3_stmt *statement, const char *name,
                     const PlayerId *player); // NULL for a guest
void sql_bind_code(sqlite3_stmt *statement, RoomCode code);

// A column of the current row. What is not there reads as "", or as a guest.
const char *sql_text(sqlite3_stmt *statement, int column);
PlayerId sql_player(sqlite3_stmt *statement, int column);

typedef struct {
    Cursor base;
    Sql *sql;
    sqlite3_stmt *statement;
} SqlCursor;

// The statement's rows, until the end of the enclosing block.
#define SQL_CURSOR(sql, statement) sql_cursor(&(SqlCursor){{0}, sql, statement})
Cursor *sql_cursor(SqlCursor *cursor);

void sql_fail(Sql *sql, const char *cause);

// Rolls back any open transaction and forgets the failure. Returns whether there was one, and then
// copies its cause.
bool sql_recover(Sql *sql, char error[STORE_ERROR_SIZE]);

// Frees the statements, but leaves the connection open.
void sql_release(Sql *sql);
