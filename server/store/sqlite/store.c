#include "server/store/sqlite/store.h"

#include <stdlib.h>

#include "server/store/methods.h"
#include "server/store/source.h"
#include "server/store/sqlite/checkpoint.h"
#include "server/store/sqlite/file.h"
#include "server/store/sqlite/games.h"
#include "server/store/sqlite/players.h"
#include "server/store/sqlite/reports.h"
#include "server/store/sqlite/results.h"
#include "server/store/sqlite/rooms.h"
#include "server/store/sqlite/tournaments.h"
#include "server/store/sqlite/whereabouts.h"

typedef struct {
    Store base;
    DatabaseFile file;
    Whereabouts whereabouts;
    Checkpointer *checkpointer; // may be NULL
    Sql sql;
    RoomTable rooms;
    GameTable games;
    TournamentTables tournaments;
    bool has_erased; // a player, of whom the log may still have copies
} FileStore;

static FileStore *file_store(Store *base) {
    return CONTAINER_OF(base, FileStore, base);
}

static bool open_tables(FileStore *store, Buffer *error) {
    Sql *sql = &store->sql;
    sql->db = store->file.db;
    room_table_open(&store->rooms, sql);
    game_table_open(&store->games, sql);
    tournament_tables_open(&store->tournaments, sql);
    room_table_fold(&store->rooms);
    if (!sql->has_failed &&
        !database_integer(sql->db, "SELECT time FROM server", &store->base.time))
        sql_fail(sql, "the server's time is missing");
    if (sql->has_failed)
        database_explain_damage(&store->file, sql->error, error);
    return !sql->has_failed;
}

static void load_bans(Store *base, void (*take)(void *context, const Ban *ban), void *context) {
    players_load_bans(&file_store(base)->sql, take, context);
}

static void load_tournaments(Store *base, void (*take)(void *context, Tournament *tournament),
                             void *context) {
    tournament_tables_load(&file_store(base)->tournaments, take, context);
}

static bool load(Store *base, void (*take)(void *context, const RoomImage *room), void *context,
                 Buffer *error) {
    FileStore *store = file_store(base);
    room_table_load(&store->rooms, store->base.time, take, context);
    if (store->sql.has_failed) {
        database_explain_damage(&store->file, store->sql.error, error);
        return false;
    }
    if (!database_accept(&store->file, error))
        return false;
    whereabouts_note(&store->whereabouts, store->file.db);
    return true;
}

static void tidy_in_background(Store *base) {
    FileStore *store = file_store(base);
    store->checkpointer = checkpointer_start(store->file.db);
}

static void release(Store *base) {
    FileStore *store = file_store(base);
    checkpointer_stop(store->checkpointer);
    sql_release(&store->sql);
    room_table_close(&store->rooms);
    game_table_close(&store->games);
    tournament_tables_close(&store->tournaments);
    database_close(&store->file);
    free(store);
}

static void write_batch(FileStore *store, const Batch *batch) {
    sql_run(&store->sql, "BEGIN IMMEDIATE");
    room_table_write(&store->rooms, batch);
    tournament_tables_write(&store->tournaments, batch);
    for (FinishedGame *game = batch->games; game; game = game->next) {
        game_table_add(&store->games, game);
        results_add(&store->sql, game);
    }
    sql_run(&store->sql, "COMMIT");
}

static void answer(FileStore *store, Query *query, const char *fault) {
    static void (*const OF_GAMES[QUERY_KIND_COUNT])(GameTable *, Query *) = {
        [QUERY_GAME] = game_table_find_game,
        [QUERY_GAMES] = game_table_find_games,
        [QUERY_UNUSED_CODES] = game_table_keep_unused_codes,
        [QUERY_KEEP_REVIEW] = game_table_keep_review,
        [QUERY_PRUNE] = game_table_prune,
        [QUERY_EXPORT] = game_table_export,
    };
    static void (*const OF_PLAYERS[QUERY_KIND_COUNT])(Sql *, Query *) = {
        [QUERY_PLAYER] = players_find,
        [QUERY_RATING] = results_find_rating,
        [QUERY_HISTORY] = reports_find_history,
        [QUERY_PROFILE] = reports_find_profile,
        [QUERY_LEADERS] = reports_find_leaders,
        [QUERY_FORGET] = players_forget,
        [QUERY_RENAME] = players_rename,
        [QUERY_MUTE] = players_mute,
        [QUERY_UNMUTE] = players_mute,
        [QUERY_BAN] = players_ban,
        [QUERY_UNBAN] = players_ban,
    };
    if (fault && query_writes(query))
        sql_fail(&store->sql, fault);
    else if (query->is_void)
        sql_fail(&store->sql, "the change that it belongs to was undone");
    else if (OF_GAMES[query->kind])
        OF_GAMES[query->kind](&store->games, query);
    else if (OF_PLAYERS[query->kind])
        OF_PLAYERS[query->kind](&store->sql, query);
    query->has_failed = sql_recover(&store->sql, query->error);
}

static void run(Store *base, Batch *batch) {
    FileStore *store = file_store(base);
    const char *fault = whereabouts_check(&store->whereabouts, store->file.db);
    if (fault)
        sql_fail(&store->sql, fault);
    else if (batch_has_writes(batch))
        write_batch(store, batch);
    batch->outcome = sql_recover(&store->sql, batch->error) ? BATCH_FAILED : BATCH_COMMITTED;
    for (Query *query = batch->queries; query; query = query->next) {
        query->is_void |= batch->outcome == BATCH_FAILED && query_follows_writes(query);
        answer(store, query, fault);
        store->has_erased |= query->kind == QUERY_FORGET;
    }
    if (store->has_erased)
        store->has_erased = !database_empty_log(store->file.db);
}

static Store *finish_opening(FileStore *store, bool is_open, Buffer *error) {
    static const StoreMethods METHODS = {
        run, release, load_bans, load_tournaments, load, .tidy_in_background = tidy_in_background};
    store->base.methods = &METHODS;
    if (is_open && open_tables(store, error))
        return &store->base;
    release(&store->base);
    return NULL;
}

Store *sqlite_store_open(const char *path, SyncMode sync, Buffer *error) {
    FileStore *store = must_alloc(sizeof *store);
    return finish_opening(store, database_open(&store->file, path, sync, error), error);
}

// As the source of an import.

Store *source_open(const char *path, Buffer *error) {
    FileStore *store = must_alloc(sizeof *store);
    return finish_opening(store, database_open_copy(&store->file, path, error), error);
}

void source_load_games(Store *source, GameTaker *take, void *context) {
    game_table_load(&file_store(source)->games, take, context);
}

void source_load_rows(Store *source, const char *select, RowTaker *take, void *context) {
    Sql *sql = &file_store(source)->sql;
    Cursor *rows = SQL_CURSOR(sql, sql_statement(sql, select));
    while (rows->next(rows))
        take(context, rows);
}
