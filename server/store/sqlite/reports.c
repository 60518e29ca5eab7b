#include "server/store/sqlite/reports.h"

#include "server/store/reports.h"
#include "server/store/sqlite/players.h"

#define NEWEST_AS(mark)                                                                      \
    "SELECT id FROM (SELECT id FROM results WHERE " mark "_player = :player AND id < :after" \
    " ORDER BY id DESC LIMIT :limit)"

void reports_find_history(Sql *sql, Query *query) {
    players_find(sql, query);
    sqlite3_stmt *row = sql_statement(
        sql, "SELECT " HISTORY_COLUMNS " FROM results r"
             " WHERE id IN (" NEWEST_AS("x") " UNION " NEWEST_AS("o") ") ORDER BY id DESC");
    sql_bind_player(row, ":player", &query->player);
    sql_bind_int(row, ":after", query->after ? query->after : INT64_MAX);
    sql_bind_int(row, ":limit", report_history_limit(query));
    report_read_history(query, SQL_CURSOR(sql, row));
}

// Profiles.

static void read_graph(Sql *sql, Query *query, BoardRating *rating) {
    sqlite3_stmt *row =
        sql_statement(sql, "SELECT at, rating FROM rating_points WHERE player = :player"
                           " AND rules = :rules ORDER BY result DESC LIMIT :limit");
    sql_bind_player(row, ":player", &query->player);
    sql_bind_text(row, ":rules", rating->rules);
    sql_bind_int(row, ":limit", GRAPH_POINTS);
    report_read_graph(query, SQL_CURSOR(sql, row), rating);
}

static void read_ratings(Sql *sql, Query *query) {
    sqlite3_stmt *row =
        sql_statement(sql, "SELECT rules, rating, deviation, games, provisional FROM ratings"
                           " WHERE player = :player ORDER BY games DESC LIMIT :limit");
    sql_bind_player(row, ":player", &query->player);
    sql_bind_int(row, ":limit", MOST_BOARDS);
    BoardRating *ratings = report_read_profile(query, SQL_CURSOR(sql, row));
    for (int i = 0; i < query->report.profile.ratings.count; i++)
        read_graph(sql, query, &ratings[i]);
}

static void read_rivals(Sql *sql, Query *query) {
    sqlite3_stmt *row =
        sql_statement(sql, "SELECT name, rival, wins, draws, losses, fastest FROM rivals"
                           " WHERE player = :player ORDER BY latest DESC LIMIT :limit");
    sql_bind_player(row, ":player", &query->player);
    sql_bind_int(row, ":limit", REPORT_PAGE);
    report_read_rivals(query, SQL_CURSOR(sql, row));
}

void reports_find_profile(Sql *sql, Query *query) {
    players_find(sql, query);
    read_ratings(sql, query);
    if (player_id_is_same(&query->player, &query->reader))
        read_rivals(sql, query);
}

// Leaders. The page is found in the index alone, and only then joined.

void reports_find_leaders(Sql *sql, Query *query) {
    sqlite3_stmt *row =
        sql_statement(sql, "SELECT player, name, rating, games, provisional FROM"
                           " (SELECT player FROM ratings WHERE rules = :rules AND bot = :bots"
                           "  ORDER BY provisional, rating DESC LIMIT :limit OFFSET :after)"
                           " CROSS JOIN ratings USING (player) CROSS JOIN players USING (player)"
                           " WHERE rules = :rules ORDER BY provisional, rating DESC, player");
    sql_bind_text(row, ":rules", rules_name(query->rules).text);
    sql_bind_int(row, ":bots", query->is_for_bots);
    sql_bind_int(row, ":limit", report_leaders_limit(query));
    sql_bind_int(row, ":after", query->after);
    report_read_leaders(query, SQL_CURSOR(sql, row));
}
