#include "server/store/sqlite/results.h"

#include <stdio.h>

#include "server/store/outcome.h"
#include "server/store/sqlite/players.h"

static sqlite3_stmt *about(Sql *sql, const char *text, const PlayerId *player, Rules rules) {
    sqlite3_stmt *statement = sql_statement(sql, text);
    sql_bind_player(statement, ":player", player);
    sql_bind_text(statement, ":rules", rules_name(rules).text);
    return statement;
}

static Rating load_rating(Sql *sql, const PlayerId *player, Rules rules) {
    Rating rating = FIRST_RATING;
    sqlite3_stmt *row = about(sql,
                              "SELECT rating, deviation, volatility FROM ratings"
                              " WHERE player = :player AND rules = :rules",
                              player, rules);
    while (sql_next(sql, row))
        rating = (Rating){sqlite3_column_double(row, 0), sqlite3_column_double(row, 1),
                          sqlite3_column_double(row, 2)};
    return rating;
}

void results_find_rating(Sql *sql, Query *query) {
    query->rating = load_rating(sql, &query->player, query->rules);
}

static void rate(Sql *sql, FinishedGame *game) {
    for (int side = 0; side < 2; side++)
        game->ratings_before[side] =
            load_rating(sql, &game->players[side], game->record.game.rules);
    outcome_rate(game);
}

static void save_rating(Sql *sql, const FinishedGame *game, int side, int64_t result) {
    const PlayerId *player = &game->players[side];
    Rating rating = game->ratings[side];
    sqlite3_stmt *statement = about(
        sql,
        "INSERT INTO ratings (player, rules, rating, deviation, volatility, provisional, bot)"
        " SELECT :player, :rules, :rating, :deviation, :volatility, :provisional, bot FROM players"
        " WHERE player = :player ON CONFLICT DO UPDATE SET games = games + 1, rating = :rating,"
        " deviation = :deviation, volatility = :volatility, provisional = :provisional",
        player, game->record.game.rules);
    sql_bind_double(statement, ":rating", rating.rating);
    sql_bind_double(statement, ":deviation", rating.deviation);
    sql_bind_double(statement, ":volatility", rating.volatility);
    sql_bind_int(statement, ":provisional", rating_is_provisional(rating));
    sql_finish(sql, statement);

    statement = about(sql,
                      "INSERT INTO rating_points (player, rules, result, at, rating)"
                      " VALUES (:player, :rules, :result, :at, :rating)",
                      player, game->record.game.rules);
    sql_bind_int(statement, ":result", result);
    sql_bind_int(statement, ":at", game->date);
    sql_bind_double(statement, ":rating", rating.rating);
    sql_finish(sql, statement);
}

static void count_against_rival(Sql *sql, const FinishedGame *game, int side, int64_t result) {
    Rivalry rival;
    if (!outcome_rivalry(game, side, &rival))
        return;
    sqlite3_stmt *statement = sql_statement(
        sql, "INSERT INTO rivals (player, rival, name, wins, draws, losses, fastest, latest)"
             " VALUES (:player, :rival, :name, :score = 1, :score = 0.5, :score = 0,"
             "  nullif(:fastest, 0), :result)"
             " ON CONFLICT DO UPDATE SET name = :name, latest = :result,"
             " wins = wins + excluded.wins, draws = draws + excluded.draws,"
             " losses = losses + excluded.losses,"
             " fastest = coalesce(min(fastest, excluded.fastest), fastest, excluded.fastest)");
    sql_bind_player(statement, ":player", &game->players[side]);
    if (rival.player)
        sql_bind_player(statement, ":rival", rival.player);
    else
        sql_bind_text(statement, ":rival", rival.computer);
    sql_bind_text(statement, ":name", rival.name);
    sql_bind_double(statement, ":score", rival.score);
    sql_bind_int(statement, ":fastest", rival.fastest);
    sql_bind_int(statement, ":result", result);
    sql_finish(sql, statement);
}

typedef struct {
    char text[16];
} Parameter;

static Parameter of_side(int side, const char *column) {
    Parameter name;
    snprintf(name.text, sizeof name.text, ":%c_%s", "xo"[side], column);
    return name;
}

static void bind_side(sqlite3_stmt *statement, const FinishedGame *game, int side) {
    const Identity *who = &game->record.players[side];
    sql_bind_player(statement, of_side(side, "player").text, &game->players[side]);
    sql_bind_text(statement, of_side(side, "name").text, who->name);
    sql_bind_text(statement, of_side(side, "computer").text,
                  word_spell(&AnyLevel_words, who->computer));
    sql_bind_int(statement, of_side(side, "bot").text, who->is_bot);
    if (!game->is_rated)
        return;
    sql_bind_double(statement, of_side(side, "rating").text, game->ratings[side].rating);
    sql_bind_double(statement, of_side(side, "change").text,
                    game->ratings[side].rating - game->ratings_before[side].rating);
}

static int64_t insert_result(Sql *sql, const FinishedGame *game) {
    const Record *record = &game->record;
    sqlite3_stmt *statement = sql_statement(
        sql,
        "INSERT INTO results (code, game, rules, finished_at, private, hotseat, winner, reason,"
        " turns, x_player, x_name, x_computer, x_bot, x_rating, x_change,"
        " o_player, o_name, o_computer, o_bot, o_rating, o_change)"
        " VALUES (:code, :game, :rules, :date, :private, :hotseat, :winner, :reason,"
        " :turns, :x_player, :x_name, :x_computer, :x_bot, :x_rating, :x_change,"
        " :o_player, :o_name, :o_computer, :o_bot, :o_rating, :o_change)");
    if (statement)
        sqlite3_clear_bindings(statement);
    sql_bind_code(statement, game->code);
    sql_bind_int(statement, ":game", game->number);
    sql_bind_text(statement, ":rules", rules_name(record->game.rules).text);
    sql_bind_int(statement, ":date", game->date);
    sql_bind_int(statement, ":private", game->is_private);
    sql_bind_int(statement, ":hotseat", game->is_hotseat);
    sql_bind_text(statement, ":winner", word_spell(&Mark_words, record->winner));
    sql_bind_text(statement, ":reason", word_spell(&Reason_words, record->reason));
    sql_bind_int(statement, ":turns", record->game.move_count);
    bind_side(statement, game, 0);
    bind_side(statement, game, 1);
    sql_finish(sql, statement);
    return sqlite3_last_insert_rowid(sql->db);
}

static void add_for_player(Sql *sql, const FinishedGame *game, int side, int64_t result) {
    players_note(sql, &game->players[side], &game->record.players[side], false, game->date);
    sqlite3_stmt *statement =
        sql_statement(sql, "UPDATE players SET played = 1 WHERE player = :player AND played = 0");
    sql_bind_player(statement, ":player", &game->players[side]);
    sql_finish(sql, statement);
    if (game->is_rated)
        save_rating(sql, game, side, result);
    count_against_rival(sql, game, side, result);
}

// A game that makes way because its address has played too many takes its result with it.
static void drop_displaced(Sql *sql, const FinishedGame *game) {
    sqlite3_stmt *statement =
        sql_statement(sql, "DELETE FROM results WHERE code = :code AND game = :game"
                           " AND x_rating IS NULL AND o_rating IS NULL");
    sql_bind_code(statement, game->code);
    sql_bind_int(statement, ":game", game->displaced_by_address);
    sql_finish(sql, statement);
}

void results_add(Sql *sql, FinishedGame *game) {
    if (!outcome_has_players(game))
        return;
    if (game->is_rated)
        rate(sql, game);
    int64_t result = insert_result(sql, game);
    for (int side = 0; side < 2; side++)
        if (player_id_is_set(&game->players[side]))
            add_for_player(sql, game, side, result);
    if (game->displaced_by_address > 0)
        drop_displaced(sql, game);
}
