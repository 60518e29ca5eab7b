#include "server/store/sqlite/tournaments.h"

#include "server/store/rows.h"
#include "server/store/sqlite/binding.h"
#include "server/store/sqlite/players.h"

static const struct {
    const char *name;
    const char *selection, *deletion;
} TABLES[ROW_KIND_COUNT] = {
    [ROW_STATE] = {"tournaments", "ORDER BY serial",
                   "DELETE FROM tournaments WHERE serial = :serial"},
    [ROW_ENTRANT] = {"entrants", "WHERE serial = :serial ORDER BY number",
                     "DELETE FROM entrants WHERE serial = :serial"},
    [ROW_PAIRING] = {"pairings", "WHERE serial = :serial ORDER BY number",
                     "DELETE FROM pairings WHERE serial = :serial"},
};

void tournament_tables_open(TournamentTables *tables, Sql *sql) {
    *tables = (TournamentTables){.sql = sql};
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) {
        Columns columns = TOURNAMENT_COLUMNS[kind];
        Buffer *select = &tables->select[kind], *upsert = &tables->upsert[kind];
        buffer_append_text(select, "SELECT ");
        columns_spell(columns, "", select);
        buffer_printf(select, " FROM %s %s", TABLES[kind].name, TABLES[kind].selection);

        columns_spell_insert(columns, TABLES[kind].name, upsert);
        buffer_printf(upsert, " ON CONFLICT (serial%s) DO UPDATE SET (",
                      kind == ROW_STATE ? "" : ", number");
        columns_spell(columns, "", upsert);
        buffer_append_text(upsert, ") = (");
        columns_spell(columns, ":", upsert);
        buffer_append_text(upsert, ")");
    }
}

void tournament_tables_close(TournamentTables *tables) {
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) {
        buffer_free(&tables->select[kind]);
        buffer_free(&tables->upsert[kind]);
    }
}

// Writing.

static void upsert(TournamentTables *tables, RowKind kind, const void *row) {
    sqlite3_stmt *statement = sql_statement(tables->sql, tables->upsert[kind].bytes);
    columns_bind(TOURNAMENT_COLUMNS[kind], statement, row);
    sql_finish(tables->sql, statement);
}

static void delete_tournament(Sql *sql, int64_t serial) {
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) {
        sqlite3_stmt *statement = sql_statement(sql, TABLES[kind].deletion);
        sql_bind_int(statement, ":serial", serial);
        sql_finish(sql, statement);
    }
}

static void write_tournament(TournamentTables *tables, const TournamentRow *row, int64_t date) {
    upsert(tables, ROW_STATE, row);
    for (const TournamentPart *part = row->parts; part; part = part->next) {
        upsert(tables, part->kind, part);
        if (part->kind == ROW_ENTRANT && part->has_new_player)
            players_note(tables->sql, &part->entrant.player, &part->entrant.who, false, date);
    }
}

void tournament_tables_write(TournamentTables *tables, const Batch *batch) {
    for (const TournamentRow *row = batch->tournaments; row; row = row->next)
        if (row->is_deleted)
            delete_tournament(tables->sql, row->setup.serial);
        else
            write_tournament(tables, row, batch->date);
}

// Loading.

static bool load_parts(TournamentTables *tables, RowKind kind, Tournament *tournament) {
    sqlite3_stmt *query = sql_statement(tables->sql, tables->select[kind].bytes);
    sql_bind_int(query, ":serial", tournament->setup.serial);
    bool is_read = true;
    while (sql_next(tables->sql, query)) {
        TournamentPart part;
        memset(&part, 0, sizeof part);
        part.kind = kind;
        is_read &= columns_read(TOURNAMENT_COLUMNS[kind], query, &part) &&
                   tournament_add_part(tournament, &part);
    }
    return is_read;
}

void tournament_tables_load(TournamentTables *tables,
                            void (*take)(void *context, Tournament *tournament), void *context) {
    sqlite3_stmt *query = sql_statement(tables->sql, tables->select[ROW_STATE].bytes);
    while (sql_next(tables->sql, query)) {
        TournamentRow row = {0};
        bool is_read = columns_read(TOURNAMENT_COLUMNS[ROW_STATE], query, &row);
        Tournament tournament = {.setup = row.setup, .state = row.state};
        if (is_read && load_parts(tables, ROW_ENTRANT, &tournament) &&
            load_parts(tables, ROW_PAIRING, &tournament) && tournament_is_sound(&tournament)) {
            take(context, &tournament);
        } else {
            sql_fail(tables->sql, "a stored tournament breaks the rules");
            tournament_free(&tournament);
        }
    }
}
