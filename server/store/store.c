#include "server/store/store.h"

#include <stdio.h>
#include <stdlib.h>

#include "server/store/checkpoint.h"
#include "server/store/file.h"
#include "server/store/row.h"

typedef enum {
    BEGIN,
    COMMIT,
    ROLLBACK,
    LOAD_ROOMS,
    LOAD_ROOM,
    SAVE_SETUP,
    SAVE_PLAY,
    DELETE_SETUP,
    DELETE_PLAY,
    LOAD_GAME,
    FIND_ANY_GAME,
    ADD_GAME,
    DELETE_GAME,
    PRUNE_GAMES,
    TRIM_GAMES,
    SAVE_TIME,
    STATEMENT_COUNT
} Statement;

#define TEN "?,?,?,?,?,?,?,?,?,?"
#define SELECT_ROOMS "SELECT rooms.*, play.* FROM rooms LEFT JOIN play USING (serial)"

static const char *const SQL[STATEMENT_COUNT] = {
    [BEGIN] = "BEGIN IMMEDIATE",
    [COMMIT] = "COMMIT",
    [ROLLBACK] = "ROLLBACK",
    [LOAD_ROOMS] = (SELECT_ROOMS " ORDER BY serial"),
    [LOAD_ROOM] = (SELECT_ROOMS " WHERE serial = ?"),
    [SAVE_SETUP] = ("REPLACE INTO rooms VALUES (" TEN "," TEN ",?,?,?)"),
    [SAVE_PLAY] = ("REPLACE INTO play VALUES (" TEN "," TEN ")"),
    [DELETE_SETUP] = "DELETE FROM rooms WHERE serial = ?",
    [DELETE_PLAY] = "DELETE FROM play WHERE serial = ?",
    [LOAD_GAME] = "SELECT * FROM games WHERE code = ? AND game = ?",
    [FIND_ANY_GAME] = "SELECT 1 FROM games WHERE code = ?",
    [ADD_GAME] = ("REPLACE INTO games VALUES (" TEN ",?,?,?,?)"),
    [DELETE_GAME] = "DELETE FROM games WHERE code = ? AND game = ?",
    [PRUNE_GAMES] =
        "DELETE FROM games WHERE rowid IN (SELECT rowid FROM games WHERE finished_at < ? LIMIT ?)",
    [TRIM_GAMES] = ("DELETE FROM games WHERE ?1 < (SELECT (page_count - freelist_count) * page_size"
                    " FROM pragma_page_count, pragma_freelist_count, pragma_page_size)"
                    " AND rowid IN (SELECT rowid FROM games WHERE"
                    " rowid <= (SELECT max(rowid) FROM games) - ?3 ORDER BY rowid LIMIT ?2)"),
    [SAVE_TIME] = "UPDATE server SET time = ?",
};

struct Store {
    DatabaseFile file;
    Checkpointer *checkpointer; // may be NULL
    sqlite3_stmt *statements[STATEMENT_COUNT];
    RowSpace space;
    Millis time;
    bool is_writing;
    bool has_failed; // a write of this transaction did
    char error[200];
};

static bool prepare_all(Store *store) {
    sqlite3 *db = store->file.db;
    for (int i = 0; i < STATEMENT_COUNT; i++)
        if (sqlite3_prepare_v3(db, SQL[i], -1, SQLITE_PREPARE_PERSISTENT, &store->statements[i],
                               NULL) != SQLITE_OK)
            return false;
    // Each room carries the time of its last write, which spares every commit a second page.
    return database_integer(
        db, "SELECT max(time, (SELECT ifnull(max(saved_at), 0) FROM play)) FROM server",
        &store->time);
}

Store *store_open(const char *path, SyncMode sync, Buffer *error) {
    Store *store = must_alloc(sizeof *store);
    if (database_open(&store->file, path, sync, error)) {
        if (prepare_all(store))
            return store;
        store_explain_damage(path, "a table is not as it should be", error);
    }
    store_close(store);
    return NULL;
}

void store_tidy_in_background(Store *store) {
    store->checkpointer = checkpointer_start(store->file.db);
}

void store_close(Store *store) {
    checkpointer_stop(store->checkpointer);
    for (int i = 0; i < STATEMENT_COUNT; i++)
        sqlite3_finalize(store->statements[i]);
    database_close(&store->file);
    free(store);
}

bool store_has_writes(const Store *store) {
    return store->is_writing;
}

const char *store_error(const Store *store) {
    return store->error;
}

Millis store_time(const Store *store) {
    return store->time;
}

static Lookup step(Store *store, sqlite3_stmt *statement) {
    int status = sqlite3_step(statement);
    if (status == SQLITE_ROW)
        return STORE_FOUND;
    if (status == SQLITE_DONE)
        return STORE_MISSING;
    snprintf(store->error, sizeof store->error, "%s", sqlite3_errmsg(store->file.db));
    // SQLite may have rolled the transaction back by itself, even over a failed read.
    store->has_failed |= store->is_writing;
    return STORE_FAILED;
}

static sqlite3_stmt *with_code(Store *store, Statement which, RoomCode code) {
    sqlite3_bind_text(store->statements[which], 1, room_code_text(code).text, -1, SQLITE_TRANSIENT);
    return store->statements[which];
}

static sqlite3_stmt *with_number(Store *store, Statement which, int64_t number) {
    sqlite3_bind_int64(store->statements[which], 1, number);
    return store->statements[which];
}

// Reading.

static Lookup damaged_row(Store *store) {
    snprintf(store->error, sizeof store->error, "a stored room or game breaks the rules");
    return STORE_FAILED;
}

static Lookup next_room(Store *store, sqlite3_stmt *query, Room *room) {
    Lookup lookup = step(store, query);
    return lookup == STORE_FOUND && !row_read_room(query, room) ? damaged_row(store) : lookup;
}

bool store_load_rooms(Store *store, void (*take)(void *context, const Room *room), void *context) {
    sqlite3_stmt *query = store->statements[LOAD_ROOMS];
    Room room;
    Lookup lookup;
    while ((lookup = next_room(store, query, &room)) == STORE_FOUND)
        take(context, &room);
    sqlite3_reset(query);
    if (lookup == STORE_MISSING)
        database_trust(&store->file);
    return lookup == STORE_MISSING;
}

Lookup store_load_room(Store *store, int64_t serial, Room *room) {
    sqlite3_stmt *query = with_number(store, LOAD_ROOM, serial);
    Lookup lookup = next_room(store, query, room);
    sqlite3_reset(query);
    return lookup;
}

Lookup store_load_game(Store *store, RoomCode code, int number, Record *record) {
    sqlite3_stmt *query = with_code(store, LOAD_GAME, code);
    sqlite3_bind_int(query, 2, number);
    Lookup lookup = step(store, query);
    if (lookup == STORE_FOUND && !row_read_game(query, record))
        lookup = damaged_row(store);
    sqlite3_reset(query);
    return lookup;
}

static Lookup run(Store *store, sqlite3_stmt *statement) {
    Lookup lookup = step(store, statement);
    sqlite3_reset(statement);
    return lookup;
}

Lookup store_find_any_game(Store *store, RoomCode code) {
    return run(store, with_code(store, FIND_ANY_GAME, code));
}

// Writing.

static void write_row(Store *store, sqlite3_stmt *statement) {
    if (!store->is_writing) {
        store->is_writing = true;
        run(store, store->statements[BEGIN]);
    }
    if (!store->has_failed)
        run(store, statement);
}

void store_save_setup(Store *store, Room *room) {
    row_bind_setup(store->statements[SAVE_SETUP], room, &store->space);
    write_row(store, store->statements[SAVE_SETUP]);
}

void store_save_play(Store *store, Room *room, Millis now) {
    sqlite3_stmt *statement = store->statements[SAVE_PLAY];
    sqlite3_bind_int64(statement, row_bind_play(statement, room, &store->space), now);
    write_row(store, statement);
}

void store_delete_room(Store *store, const Room *room) {
    write_row(store, with_number(store, DELETE_SETUP, room->serial));
    write_row(store, with_number(store, DELETE_PLAY, room->serial));
}

void store_add_game(Store *store, Room *room, int64_t date) {
    sqlite3_stmt *statement = store->statements[ADD_GAME];
    sqlite3_bind_int64(statement, row_bind_game(statement, room, &store->space), date);
    write_row(store, statement);
}

void store_delete_game(Store *store, RoomCode code, int number) {
    sqlite3_stmt *statement = with_code(store, DELETE_GAME, code);
    sqlite3_bind_int(statement, 2, number);
    write_row(store, statement);
}

void store_save_time(Store *store, Millis now) {
    write_row(store, with_number(store, SAVE_TIME, now));
}

static int delete_some(Store *store, sqlite3_stmt *statement, int limit) {
    sqlite3_bind_int(statement, 2, limit);
    write_row(store, statement);
    return store->has_failed ? 0 : sqlite3_changes(store->file.db);
}

int store_prune_games(Store *store, int64_t before, int limit) {
    return delete_some(store, with_number(store, PRUNE_GAMES, before), limit);
}

int store_trim_games(Store *store, int64_t bytes, int spared, int limit) {
    sqlite3_bind_int(store->statements[TRIM_GAMES], 3, spared);
    return delete_some(store, with_number(store, TRIM_GAMES, bytes), limit);
}

bool store_commit(Store *store) {
    if (store->is_writing && !store->has_failed)
        run(store, store->statements[COMMIT]);
    bool is_durable = !store->has_failed;
    if (!sqlite3_get_autocommit(store->file.db))
        run(store, store->statements[ROLLBACK]);
    store->is_writing = store->has_failed = false;
    return is_durable;
}
