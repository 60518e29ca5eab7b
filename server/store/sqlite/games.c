#include "server/store/sqlite/games.h"

#include <string.h>

#include "server/store/rows.h"
#include "server/store/sqlite/binding.h"
#include "server/store/sqlite/players.h"

void game_table_open(GameTable *table, Sql *sql) {
    *table = (GameTable){.sql = sql};
    columns_spell_insert(GAME_COLUMNS, "games", &table->insert);
    buffer_append_text(&table->select, "SELECT ");
    columns_spell(GAME_COLUMNS, "", &table->select);
    buffer_append_text(&table->select, " FROM games WHERE code = :code AND game BETWEEN :oldest"
                                       " AND :newest ORDER BY game DESC LIMIT :limit");
    buffer_append_text(&table->select_next, "SELECT ");
    columns_spell(GAME_COLUMNS, "", &table->select_next);
    buffer_append_text(&table->select_next,
                       ", rowid FROM games WHERE rowid > :after ORDER BY rowid LIMIT :limit");
    buffer_append_text(&table->select_all, "SELECT ");
    columns_spell(GAME_COLUMNS, "", &table->select_all);
    buffer_append_text(
        &table->select_all,
        ", review FROM games LEFT JOIN reviews USING (code, game) ORDER BY games.rowid");
    sql_statement(sql, table->insert.bytes); // so that a missing table is noticed at the start
}

void game_table_close(GameTable *table) {
    buffer_free(&table->insert);
    buffer_free(&table->select);
    buffer_free(&table->select_next);
    buffer_free(&table->select_all);
}

static sqlite3_stmt *about_game(GameTable *table, const char *text, RoomCode code, int number) {
    sqlite3_stmt *statement = sql_statement(table->sql, text);
    sql_bind_code(statement, code);
    sql_bind_int(statement, ":game", number);
    return statement;
}

void game_table_add(GameTable *table, const FinishedGame *game) {
    sqlite3_stmt *statement = sql_statement(table->sql, table->insert.bytes);
    columns_bind(GAME_COLUMNS, statement, game);
    sql_finish(table->sql, statement);
    const int displaced[] = {game->displaced_by_room, game->displaced_by_address};
    for (int i = 0; i < COUNT_OF(displaced); i++)
        if (displaced[i] > 0)
            sql_finish(table->sql,
                       about_game(table, "DELETE FROM games WHERE code = :code AND game = :game",
                                  game->code, displaced[i]));
}

static bool read_game(sqlite3_stmt *statement, StoredGame *stored) {
    FinishedGame row = {0};
    return columns_read(GAME_COLUMNS, statement, &row) && game_row_replay(&row, stored);
}

void game_table_load(GameTable *table, GameTaker *take, void *context) {
    sqlite3_stmt *statement = sql_statement(table->sql, table->select_all.bytes);
    while (sql_next(table->sql, statement)) {
        FinishedGame row = {0};
        bool is_read = columns_read(GAME_COLUMNS, statement, &row);
        take(context, is_read ? &row : NULL,
             (const char *)sqlite3_column_text(statement, GAME_COLUMNS.count));
    }
}

static void find_between(GameTable *table, Query *query, int oldest, int newest, int limit) {
    sqlite3_stmt *statement = sql_statement(table->sql, table->select.bytes);
    sql_bind_code(statement, query->code);
    sql_bind_int(statement, ":oldest", oldest);
    sql_bind_int(statement, ":newest", newest);
    sql_bind_int(statement, ":limit", limit);
    query->games = must_alloc(limit * sizeof *query->games);
    while (sql_next(table->sql, statement))
        if (!read_game(statement, &query->games[query->game_count++]))
            sql_fail(table->sql, "a stored game breaks the rules");
}

void game_table_find_game(GameTable *table, Query *query) {
    find_between(table, query, query->number, query->number, 1);
    sqlite3_stmt *statement =
        about_game(table, "SELECT review FROM reviews WHERE code = :code AND game = :game",
                   query->code, query->number);
    while (sql_next(table->sql, statement))
        buffer_append_text(&query->review, (const char *)sqlite3_column_text(statement, 0));
}

void game_table_find_games(GameTable *table, Query *query) {
    find_between(table, query, 1, INT32_MAX, GAMES_A_LIST);
}

// A damaged game is passed over, so that it keeps nobody from the rest.
void game_table_export(GameTable *table, Query *query) {
    sqlite3_stmt *statement = sql_statement(table->sql, table->select_next.bytes);
    sql_bind_int(statement, ":after", query->after);
    sql_bind_int(statement, ":limit", GAMES_A_LIST);
    query->games = must_alloc(GAMES_A_LIST * sizeof *query->games);
    for (int passed = 1; sql_next(table->sql, statement); passed++) {
        query->next_after =
            passed == GAMES_A_LIST ? sqlite3_column_int64(statement, GAME_COLUMNS.count) : 0;
        query->game_count += read_game(statement, &query->games[query->game_count]);
    }
}

void game_table_keep_unused_codes(GameTable *table, Query *query) {
    sql_run(table->sql, "BEGIN");
    sqlite3_stmt *statement = sql_statement(
        table->sql, "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM games WHERE code = :code)"
                    " AND NOT EXISTS (SELECT 1 FROM tournaments WHERE code = :code)"
                    " AND NOT EXISTS (SELECT 1 FROM results WHERE code = :code)");
    int kept = 0;
    for (int i = 0; i < query->code_count; i++) {
        sql_bind_code(statement, query->codes[i]);
        while (sql_next(table->sql, statement))
            query->codes[kept++] = query->codes[i];
    }
    query->code_count = kept;
    sql_run(table->sql, "COMMIT");
}

// The game may have been deleted while it was being reviewed.
void game_table_keep_review(GameTable *table, Query *query) {
    sqlite3_stmt *statement =
        about_game(table,
                   "INSERT INTO reviews (review, code, game) SELECT :review, code, game FROM games"
                   " WHERE code = :code AND game = :game"
                   " ON CONFLICT DO UPDATE SET review = :review",
                   query->code, query->number);
    sqlite3_bind_text(statement, 1, query->review.bytes, (int)query->review.length, SQLITE_STATIC);
    sql_finish(table->sql, statement);
}

static int delete_expired(Sql *sql, const Pruning *pruning) {
    sqlite3_stmt *statement =
        sql_statement(sql, "DELETE FROM games WHERE rowid IN"
                           " (SELECT rowid FROM games WHERE finished_at < :before LIMIT :limit)");
    sql_bind_int(statement, ":before", pruning->before);
    sql_bind_int(statement, ":limit", pruning->limit);
    return sql_finish(sql, statement);
}

static int delete_oldest(Sql *sql, const Pruning *pruning) {
    sqlite3_stmt *statement = sql_statement(
        sql, "DELETE FROM games WHERE :bytes < (SELECT (page_count - freelist_count) * page_size"
             " FROM pragma_page_count, pragma_freelist_count, pragma_page_size)"
             " AND rowid IN (SELECT rowid FROM games WHERE"
             " rowid <= (SELECT max(rowid) FROM games) - :spared ORDER BY rowid LIMIT :limit)");
    sql_bind_int(statement, ":bytes", pruning->bytes);
    sql_bind_int(statement, ":spared", pruning->spared);
    sql_bind_int(statement, ":limit", pruning->limit - pruning->expired);
    return sql_finish(sql, statement);
}

void game_table_prune(GameTable *table, Query *query) {
    Pruning *pruning = &query->pruning;
    sql_run(table->sql, "BEGIN IMMEDIATE");
    pruning->expired = pruning->before ? delete_expired(table->sql, pruning) : 0;
    players_prune(table->sql, pruning->before, pruning->limit);
    pruning->trimmed = pruning->bytes ? delete_oldest(table->sql, pruning) : 0;
    sql_run(table->sql, "COMMIT");
}
