#include "server/store/sqlite/reports.h"

#include <math.h>

#include "server/store/sqlite/players.h"

enum {
    PAGE = 50,
    MOST_RESULTS_PASSED = 200, // for one page of another's history, which skips private games
    MOST_LEADERS = 1000,
    MOST_BOARDS = 16,
    GRAPH_POINTS = 100,
};

static const char *copy_text(Query *query, sqlite3_stmt *row, int column) {
    return arena_strdup(&query->arena, sql_text(row, column));
}

static const char *copy_id(Query *query, PlayerId id) {
    return player_id_is_set(&id) ? arena_strdup(&query->arena, player_id_text(&id).text) : NULL;
}

static MaybeNumber hundredths(sqlite3_stmt *row, int column) {
    return (MaybeNumber){sqlite3_column_type(row, column) != SQLITE_NULL,
                         round(sqlite3_column_double(row, column) * 100) / 100};
}

// History.

enum { ID, CODE, GAME, RULES, DATE, PRIVATE, HOTSEAT, WINNER, REASON, TURNS, PRUNED, X, O = X + 6 };

static const Player *read_side(Query *query, sqlite3_stmt *row, int first) {
    Level level = word_parse(&AnyLevel_words, sql_text(row, first + 2));
    return ARENA_NEW(&query->arena, Player, .player = copy_id(query, sql_player(row, first)),
                     .name = copy_text(query, row, first + 1), .computer = level_named(level),
                     .strength = level_strength(level), .bot = sqlite3_column_int(row, first + 3),
                     .rating = hundredths(row, first + 4),
                     .rating_change = hundredths(row, first + 5));
}

static Seat seat_in(sqlite3_stmt *row, const PlayerId *player) {
    PlayerId x = sql_player(row, X), o = sql_player(row, O);
    bool is_x = player_id_is_same(player, &x), is_o = player_id_is_same(player, &o);
    if (!is_x && !is_o)
        return SEAT_NONE;
    return (is_x && is_o) || sqlite3_column_int(row, HOTSEAT) ? SEAT_BOTH : is_x ? SEAT_X : SEAT_O;
}

static PastGame read_past_game(Query *query, sqlite3_stmt *row) {
    Arena *arena = &query->arena;
    return (PastGame){
        .room = copy_text(query, row, CODE),
        .game = sqlite3_column_int(row, GAME),
        .rules = copy_text(query, row, RULES),
        .players = ARENA_NEW(arena, Players, read_side(query, row, X), read_side(query, row, O)),
        .result = ARENA_NEW(arena, Result, .winner = word_parse(&Mark_words, sql_text(row, WINNER)),
                            .reason = word_parse(&Reason_words, sql_text(row, REASON))),
        .finished_at = hundredths(row, DATE),
        .seat = seat_in(row, &query->player),
        .turns = sqlite3_column_int(row, TURNS),
        .pruned = sqlite3_column_int(row, PRUNED),
    };
}

#define NEWEST_AS(mark)                                                                      \
    "SELECT id FROM (SELECT id FROM results WHERE " mark "_player = :player AND id < :after" \
    " ORDER BY id DESC LIMIT :limit)"

void reports_find_history(Sql *sql, Query *query) {
    players_find(sql, query);
    int limit = player_id_is_same(&query->player, &query->reader) ? PAGE : MOST_RESULTS_PASSED;
    sqlite3_stmt *row = sql_statement(
        sql, "SELECT id, code, game, rules, finished_at, private, hotseat, winner, reason, turns,"
             " NOT EXISTS (SELECT 1 FROM games WHERE code = r.code AND game = r.game),"
             " x_player, x_name, x_computer, x_bot, x_rating, x_change,"
             " o_player, o_name, o_computer, o_bot, o_rating, o_change FROM results r"
             " WHERE id IN (" NEWEST_AS("x") " UNION " NEWEST_AS("o") ") ORDER BY id DESC");
    sql_bind_player(row, ":player", &query->player);
    sql_bind_int(row, ":after", query->after ? query->after : INT64_MAX);
    sql_bind_int(row, ":limit", limit + 1);
    PastGame *games = arena_alloc(&query->arena, PAGE * sizeof *games);
    int count = 0;
    int64_t last = 0;
    for (int passed = 0; sql_next(sql, row); passed++) {
        if (count == PAGE || passed == limit) {
            query->next_after = last;
            sqlite3_reset(row);
            break;
        }
        last = sqlite3_column_int64(row, ID);
        if (!sqlite3_column_int(row, PRIVATE) || seat_in(row, &query->reader))
            games[count++] = read_past_game(query, row);
    }
    query->report.history = (HistoryPage){.games = {games, count}};
}

// Profiles.

static void read_graph(Sql *sql, Query *query, BoardRating *rating) {
    sqlite3_stmt *row =
        sql_statement(sql, "SELECT at, rating FROM rating_points WHERE player = :player"
                           " AND rules = :rules ORDER BY result DESC LIMIT :limit");
    sql_bind_player(row, ":player", &query->player);
    sql_bind_text(row, ":rules", rating->rules);
    sql_bind_int(row, ":limit", GRAPH_POINTS);
    RatingPoint *end =
        (RatingPoint *)arena_alloc(&query->arena, GRAPH_POINTS * sizeof *end) + GRAPH_POINTS;
    RatingPoint *oldest = end;
    while (sql_next(sql, row))
        *--oldest = (RatingPoint){hundredths(row, 0), hundredths(row, 1)};
    rating->graph.items = oldest;
    rating->graph.count = (int)(end - oldest);
}

static void read_ratings(Sql *sql, Query *query, Profile *profile) {
    sqlite3_stmt *row =
        sql_statement(sql, "SELECT rules, rating, deviation, games, provisional FROM ratings"
                           " WHERE player = :player ORDER BY games DESC LIMIT :limit");
    sql_bind_player(row, ":player", &query->player);
    sql_bind_int(row, ":limit", MOST_BOARDS);
    BoardRating *ratings = arena_alloc(&query->arena, MOST_BOARDS * sizeof *ratings);
    profile->ratings.items = ratings;
    while (sql_next(sql, row)) {
        BoardRating *rating = &ratings[profile->ratings.count++];
        *rating =
            (BoardRating){copy_text(query, row, 0), hundredths(row, 1), hundredths(row, 2),
                          sqlite3_column_int(row, 3), .provisional = sqlite3_column_int(row, 4)};
        read_graph(sql, query, rating);
    }
}

static void read_rivals(Sql *sql, Query *query, Profile *profile) {
    sqlite3_stmt *row =
        sql_statement(sql, "SELECT name, rival, wins, draws, losses, fastest FROM rivals"
                           " WHERE player = :player ORDER BY latest DESC LIMIT :limit");
    sql_bind_player(row, ":player", &query->player);
    sql_bind_int(row, ":limit", PAGE);
    Rival *rivals = arena_alloc(&query->arena, PAGE * sizeof *rivals);
    profile->rivals.items = rivals;
    while (sql_next(sql, row)) {
        const char *player = copy_id(query, sql_player(row, 1));
        Level level = player ? LEVEL_NONE : word_parse(&AnyLevel_words, sql_text(row, 1));
        rivals[profile->rivals.count++] =
            (Rival){copy_text(query, row, 0),   player,
                    level_named(level),         sqlite3_column_int(row, 2),
                    sqlite3_column_int(row, 3), sqlite3_column_int(row, 4),
                    sqlite3_column_int(row, 5), level_strength(level)};
    }
}

void reports_find_profile(Sql *sql, Query *query) {
    players_find(sql, query);
    Profile *profile = &query->report.profile;
    *profile = (Profile){copy_id(query, query->player), query->stored_player.name,
                         .bot = query->stored_player.is_bot};
    read_ratings(sql, query, profile);
    if (player_id_is_same(&query->player, &query->reader))
        read_rivals(sql, query, profile);
}

// Leaders. The page is found in the index alone, and only then joined.

void reports_find_leaders(Sql *sql, Query *query) {
    sqlite3_stmt *row =
        sql_statement(sql, "SELECT player, name, rating, games, provisional FROM"
                           " (SELECT player FROM ratings WHERE rules = :rules AND bot = :bots"
                           "  ORDER BY provisional, rating DESC LIMIT :limit OFFSET :after)"
                           " CROSS JOIN ratings USING (player) CROSS JOIN players USING (player)"
                           " WHERE rules = :rules ORDER BY provisional, rating DESC, player");
    int64_t after = query->after < MOST_LEADERS ? query->after : MOST_LEADERS;
    sql_bind_text(row, ":rules", rules_name(query->rules).text);
    sql_bind_int(row, ":bots", query->is_for_bots);
    sql_bind_int(row, ":limit", after < MOST_LEADERS ? PAGE + 1 : 0);
    sql_bind_int(row, ":after", after);
    Leader *leaders = arena_alloc(&query->arena, (PAGE + 1) * sizeof *leaders);
    int count = 0;
    while (sql_next(sql, row))
        leaders[count++] =
            (Leader){copy_id(query, sql_player(row, 0)), copy_text(query, row, 1),
                     hundredths(row, 2), sqlite3_column_int(row, 3), sqlite3_column_int(row, 4)};
    query->next_after = count > PAGE && after + PAGE < MOST_LEADERS ? after + PAGE : 0;
    query->report.leaders = (LeaderPage){.players = {leaders, count > PAGE ? PAGE : count}};
}
