#include "server/store/sqlite/sql.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Prepared {
    const char *text;
    sqlite3_stmt *statement;
    struct Prepared *next;
} Prepared;

void sql_fail(Sql *sql, const char *cause) {
    if (!sql->has_failed)
        snprintf(sql->error, sizeof sql->error, "%s", cause);
    sql->has_failed = true;
}

sqlite3_stmt *sql_statement(Sql *sql, const char *text) {
    for (const Prepared *known = sql->prepared; known; known = known->next)
        if (known->text == text)
            return known->statement;
    sqlite3_stmt *statement;
    if (sqlite3_prepare_v3(sql->db, text, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL)) {
        sql_fail(sql, sqlite3_errmsg(sql->db));
        return NULL;
    }
    Prepared *added = must_alloc(sizeof *added);
    *added = (Prepared){text, statement, sql->prepared};
    sql->prepared = added;
    return statement;
}

bool sql_next(Sql *sql, sqlite3_stmt *statement) {
    int status = sql->has_failed ? SQLITE_DONE : sqlite3_step(statement);
    if (status == SQLITE_ROW)
        return true;
    if (status != SQLITE_DONE)
        sql_fail(sql, sqlite3_errmsg(sql->db));
    sqlite3_reset(statement);
    return false;
}

int sql_finish(Sql *sql, sqlite3_stmt *statement) {
    while (sql_next(sql, statement))
        continue;
    return sql->has_failed ? 0 : sqlite3_changes(sql->db);
}

void sql_run(Sql *sql, const char *text) {
    sql_finish(sql, sql_statement(sql, text));
}

void sql_bind_int(sqlite3_stmt *statement, const char *name, int64_t value) {
    sqlite3_bind_int64(statement, sqlite3_bind_parameter_index(statement, name), value);
}

void sql_bind_double(sqlite3_stmt *statement, const char *name, double value) {
    sqlite3_bind_double(statement, sqlite3_bind_parameter_index(statement, name), value);
}

void sql_bind_text(sqlite3_stmt *statement, const char *name, const char *text) {
    sqlite3_bind_text(statement, sqlite3_bind_parameter_index(statement, name), text, -1,
                      SQLITE_TRANSIENT);
}

void sql_bind_player(sqlite3_stmt *statement, const char *name, const PlayerId *player) {
    sqlite3_bind_blob(statement, sqlite3_bind_parameter_index(statement, name),
                      player_id_is_set(player) ? player : NULL, sizeof *player, SQLITE_TRANSIENT);
}

void sql_bind_code(sqlite3_stmt *statement, RoomCode code) {
    sql_bind_text(statement, ":code", room_code_text(code).text);
}

const char *sql_text(sqlite3_stmt *statement, int column) {
    const char *text = (const char *)sqlite3_column_text(statement, column);
    return text ? text : "";
}

PlayerId sql_player(sqlite3_stmt *statement, int column) {
    PlayerId player = {{0}};
    if (sqlite3_column_type(statement, column) == SQLITE_BLOB &&
        sqlite3_column_bytes(statement, column) == sizeof player)
        memcpy(&player, sqlite3_column_blob(statement, column), sizeof player);
    return player;
}

static bool cursor_next(Cursor *base) {
    SqlCursor *cursor = (SqlCursor *)base;
    return sql_next(cursor->sql, cursor->statement);
}

static const char *cursor_text(const Cursor *base, int column) {
    return sql_text(((const SqlCursor *)base)->statement, column);
}

static MaybeNumber cursor_number(const Cursor *base, int column) {
    sqlite3_stmt *row = ((const SqlCursor *)base)->statement;
    return (MaybeNumber){sqlite3_column_type(row, column) != SQLITE_NULL,
                         sqlite3_column_double(row, column)};
}

static PlayerId cursor_player(const Cursor *base, int column) {
    return sql_player(((const SqlCursor *)base)->statement, column);
}

Cursor *sql_cursor(SqlCursor *cursor) {
    cursor->base = (Cursor){cursor_next, cursor_text, cursor_number, cursor_player};
    return &cursor->base;
}

bool sql_recover(Sql *sql, char error[STORE_ERROR_SIZE]) {
    bool had_failed = sql->has_failed;
    if (had_failed)
        memcpy(error, sql->error, STORE_ERROR_SIZE);
    if (!sqlite3_get_autocommit(sql->db))
        sqlite3_exec(sql->db, "ROLLBACK", NULL, NULL, NULL);
    sql->has_failed = false;
    return had_failed;
}

void sql_release(Sql *sql) {
    for (Prepared *next; sql->prepared; sql->prepared = next) {
        next = sql->prepared->next;
        sqlite3_finalize(sql->prepared->statement);
        free(sql->prepared);
    }
}
