#include "server/store/sqlite/players.h"

#include <stdio.h>

#include "server/store/reports.h"

static sqlite3_stmt *about(Sql *sql, const char *text, const PlayerId *player, const char *name) {
    sqlite3_stmt *statement = sql_statement(sql, text);
    sql_bind_player(statement, ":player", player);
    if (name)
        sql_bind_text(statement, ":name", name);
    return statement;
}

void players_note(Sql *sql, const PlayerId *player, const Identity *who, bool is_latest_name,
                  int64_t date) {
    if (!player_id_is_set(player))
        return;
    sqlite3_stmt *statement = about(
        sql,
        "INSERT INTO players (player, name, bot, seen_at) VALUES (:player, :name, :bot, :date)"
        " ON CONFLICT DO UPDATE SET name = iif(name_given OR NOT :latest, name, :name),"
        " bot = max(bot, :bot), seen_at = :date",
        player, who->name);
    sql_bind_int(statement, ":latest", is_latest_name);
    sql_bind_int(statement, ":bot", who->is_bot);
    sql_bind_int(statement, ":date", date);
    sql_finish(sql, statement);
    if (who->is_bot)
        sql_finish(sql, about(sql, "UPDATE ratings SET bot = 1 WHERE player = :player AND NOT bot",
                              player, NULL));
}

void players_prune(Sql *sql, int64_t before, int limit) {
    sqlite3_stmt *statement = sql_statement(
        sql, "DELETE FROM players WHERE player IN (SELECT player FROM players"
             " WHERE played = 0 AND muted = 0 AND name_given = 0 AND seen_at < :before"
             " LIMIT :limit)");
    sql_bind_int(statement, ":before", before);
    sql_bind_int(statement, ":limit", limit);
    sql_finish(sql, statement);
}

void players_find(Sql *sql, Query *query) {
    sqlite3_stmt *row =
        about(sql, "SELECT name, name_given, muted, bot FROM players WHERE player = :player",
              &query->player, NULL);
    while (sql_next(sql, row))
        report_read_player(query, SQL_CURSOR(sql, row));
}

static void run_all(Sql *sql, const char *const *texts, const PlayerId *player, const char *name) {
    for (; *texts; texts++)
        sql_finish(sql, about(sql, *texts, player, name));
}

#define RENAME_SIDE(mark)                                                \
    "UPDATE games SET " mark "_name = :name WHERE (code, game) IN"       \
    " (SELECT code, game FROM results WHERE " mark "_player = :player)", \
        "UPDATE results SET " mark "_name = :name WHERE " mark "_player = :player"

// NOLINTBEGIN(bugprone-suspicious-missing-comma)
static const char *const RENAMING[] = {
    RENAME_SIDE("x"),
    RENAME_SIDE("o"),
    "UPDATE rivals SET name = :name WHERE rival = :player"
    " AND player IN (SELECT rival FROM rivals WHERE player = :player)",
    NULL,
};

// A result that no player has in their history any more goes too.
static const char *const FORGETTING[] = {
    "DELETE FROM results WHERE x_player = :player AND ifnull(o_player, :player) = :player",
    "DELETE FROM results WHERE o_player = :player AND x_player IS NULL",
    "UPDATE results SET x_player = NULL, x_rating = NULL, x_change = NULL WHERE x_player = :player",
    "UPDATE results SET o_player = NULL, o_rating = NULL, o_change = NULL WHERE o_player = :player",
    "DELETE FROM rivals WHERE rival = :player"
    " AND player IN (SELECT rival FROM rivals WHERE player = :player)",
    "DELETE FROM rivals WHERE player = :player",
    "DELETE FROM rating_points WHERE player = :player",
    "DELETE FROM ratings WHERE player = :player",
    "DELETE FROM players WHERE player = :player",
    NULL,
};
// NOLINTEND(bugprone-suspicious-missing-comma)

void players_forget(Sql *sql, Query *query) {
    sql_run(sql, "BEGIN IMMEDIATE");
    run_all(sql, RENAMING, &query->player, query->name);
    run_all(sql, FORGETTING, &query->player, NULL);
    sql_run(sql, "COMMIT");
}

void players_rename(Sql *sql, Query *query) {
    sql_run(sql, "BEGIN IMMEDIATE");
    sql_finish(sql,
               about(sql,
                     "INSERT INTO players (player, name, name_given) VALUES (:player, :name, 1)"
                     " ON CONFLICT DO UPDATE SET name = :name, name_given = 1",
                     &query->player, query->name));
    run_all(sql, RENAMING, &query->player, query->name);
    sql_run(sql, "COMMIT");
}

void players_mute(Sql *sql, Query *query) {
    sqlite3_stmt *statement =
        about(sql,
              "INSERT INTO players (player, name, muted) VALUES (:player, :name, :muted)"
              " ON CONFLICT DO UPDATE SET muted = :muted",
              &query->player, query->name);
    sql_bind_int(statement, ":muted", query->kind == QUERY_MUTE);
    sql_finish(sql, statement);
}

void players_ban(Sql *sql, Query *query) {
    const Ban *ban = &query->ban;
    sqlite3_stmt *statement = sql_statement(
        sql, query->kind == QUERY_BAN
                 ? "INSERT INTO bans (target, address, name) VALUES (:target, :address, :name)"
                   " ON CONFLICT DO UPDATE SET name = :name"
                 : "DELETE FROM bans WHERE target = :target AND address = :address");
    sqlite3_bind_blob(statement, 1, ban->target.bytes, sizeof ban->target.bytes, SQLITE_STATIC);
    sql_bind_int(statement, ":address", ban->target.is_address);
    sql_bind_text(statement, ":name", ban->name);
    sql_finish(sql, statement);
}

void players_load_bans(Sql *sql, void (*take)(void *context, const Ban *ban), void *context) {
    sqlite3_stmt *row = sql_statement(sql, "SELECT target, address, name FROM bans ORDER BY rowid");
    while (sql_next(sql, row)) {
        Ban ban = {.target.is_address = sqlite3_column_int(row, 1)};
        PlayerId target = sql_player(row, 0);
        memcpy(ban.target.bytes, target.bytes, sizeof target.bytes);
        snprintf(ban.name, sizeof ban.name, "%s", sql_text(row, 2));
        take(context, &ban);
    }
}
