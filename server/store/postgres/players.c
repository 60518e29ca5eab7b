#include "server/store/postgres/players.h"

#include "server/store/reports.h"

static Params *about(Session *session, const Query *query) {
    Params *params = session_params(session);
    params_player(params, &query->player);
    return params;
}

static Cursor *read_up_to(Session *session, int limit, const char *text) {
    params_int(&session->params, limit);
    return &session_read(session, text)->cursor;
}

void players_find_each(Session *session, Query **queries, int count) {
    Params *params = session_params(session);
    params_open_list(params);
    for (int i = 0; i < count; i++)
        params_player(params, &queries[i]->player);
    params_close(params);
    Reply *reply =
        session_read(session, "SELECT name, name_given, muted, bot, place"
                              " FROM unnest($1::bytea[]) WITH ORDINALITY wanted (who, place),"
                              " LATERAL (SELECT * FROM players WHERE player = who OFFSET 0) p");
    while (reply_next(reply))
        report_read_player(queries[reply_int(reply, 4) - 1], &reply->cursor);
}

#define NEWEST_AS(mark) \
    "(SELECT * FROM results WHERE " mark "_player = $1 AND id < $2 ORDER BY id DESC LIMIT $3)"

void players_find_history(Session *session, Query *query) {
    players_find_each(session, &query, 1);
    params_int(about(session, query), query->after ? query->after : INT64_MAX);
    report_read_history(
        query, read_up_to(session, report_history_limit(query),
                          "SELECT " HISTORY_COLUMNS " FROM (" NEWEST_AS("x") " UNION " NEWEST_AS(
                              "o") " ORDER BY id DESC LIMIT $3) r ORDER BY id DESC"));
}

static void read_graph(Session *session, Query *query, BoardRating *rating) {
    params_text(about(session, query), rating->rules);
    Cursor *rows = read_up_to(session, GRAPH_POINTS,
                              "SELECT at, rating FROM rating_points WHERE player = $1"
                              " AND rules = $2 ORDER BY result DESC LIMIT $3");
    report_read_graph(query, rows, rating);
}

void players_find_profile(Session *session, Query *query) {
    players_find_each(session, &query, 1);
    about(session, query);
    Cursor *rows = read_up_to(session, MOST_BOARDS,
                              "SELECT rules, rating, deviation, games, provisional FROM ratings"
                              " WHERE player = $1 ORDER BY games DESC, rules LIMIT $2");
    BoardRating *ratings = report_read_profile(query, rows);
    for (int i = 0; i < query->report.profile.ratings.count; i++)
        read_graph(session, query, &ratings[i]);
    if (!player_id_is_same(&query->player, &query->reader))
        return;
    about(session, query);
    rows = read_up_to(session, REPORT_PAGE,
                      "SELECT name, rival, wins, draws, losses, fastest FROM rivals"
                      " WHERE player = $1 ORDER BY latest DESC LIMIT $2");
    report_read_rivals(query, rows);
}

#define BEST_FIRST " ORDER BY provisional, rating DESC, player"

void players_find_leaders(Session *session, Query *query) {
    Params *params = session_params(session);
    params_text(params, rules_name(query->rules).text);
    params_bool(params, query->is_for_bots);
    params_int(params, query->after);
    Cursor *rows = read_up_to(
        session, report_leaders_limit(query),
        "SELECT player, (SELECT name FROM players WHERE player = r.player), rating, games,"
        " provisional FROM (SELECT * FROM ratings WHERE rules = $1 AND bot = $2 AND games > "
        "0" BEST_FIRST " OFFSET $3 LIMIT $4) r" BEST_FIRST);
    report_read_leaders(query, rows);
}

void players_replace_name(Session *session, Query *query) {
    params_text(about(session, query), query->name);
    session_write(session, query->kind == QUERY_FORGET ? "SELECT forget_player($1, $2, $3)"
                                                       : "SELECT rename_player($1, $2, $3)");
}

void players_set_muted(Session *session, Query *query) {
    Params *params = about(session, query);
    params_text(params, query->name);
    params_bool(params, query->kind == QUERY_MUTE);
    session_write(session, "SELECT mute_player($1, $2, $3, $4)");
}

void players_set_banned(Session *session, Query *query) {
    const BanTarget *target = &query->ban.target;
    Params *params = session_params(session);
    params_bytes(params, target->bytes, sizeof target->bytes);
    params_bool(params, target->is_address);
    params_text(params, query->ban.name);
    params_bool(params, query->kind == QUERY_BAN);
    session_write(session, "SELECT set_ban($1, $2, $3, $4, $5)");
}
