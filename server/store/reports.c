#include "server/store/reports.h"

#include <math.h>
#include <stdio.h>

enum {
    MOST_RESULTS_PASSED = 200, // for one page of another's history, which skips private games
    MOST_LEADERS = 1000,
};

static const char *copy_text(Query *query, const Cursor *row, int column) {
    return arena_strdup(&query->arena, row->text(row, column));
}

static const char *copy_id(Query *query, PlayerId id) {
    return player_id_is_set(&id) ? arena_strdup(&query->arena, player_id_text(&id).text) : NULL;
}

static MaybeNumber hundredths(const Cursor *row, int column) {
    MaybeNumber number = row->number(row, column);
    number.value = round(number.value * 100) / 100;
    return number;
}

void report_read_player(Query *query, const Cursor *row) {
    StoredPlayer *found = &query->stored_player;
    *found = (StoredPlayer){true, cursor_integer(row, 1), cursor_integer(row, 2),
                            .is_bot = cursor_integer(row, 3)};
    snprintf(found->name, sizeof found->name, "%s", row->text(row, 0));
}

// History.

enum { ID, CODE, GAME, RULES, DATE, PRIVATE, HOTSEAT, WINNER, REASON, TURNS, PRUNED, X, O = X + 6 };

static const Player *read_side(Query *query, const Cursor *row, int first) {
    Level level = word_parse(&AnyLevel_words, row->text(row, first + 2));
    return ARENA_NEW(&query->arena, Player, .player = copy_id(query, row->player(row, first)),
                     .name = copy_text(query, row, first + 1), .computer = level_named(level),
                     .strength = level_strength(level), .bot = cursor_integer(row, first + 3),
                     .rating = hundredths(row, first + 4),
                     .rating_change = hundredths(row, first + 5));
}

static Seat seat_in(const Cursor *row, const PlayerId *player) {
    PlayerId x = row->player(row, X), o = row->player(row, O);
    bool is_x = player_id_is_same(player, &x), is_o = player_id_is_same(player, &o);
    if (!is_x && !is_o)
        return SEAT_NONE;
    return (is_x && is_o) || cursor_integer(row, HOTSEAT) ? SEAT_BOTH : is_x ? SEAT_X : SEAT_O;
}

static PastGame read_past_game(Query *query, const Cursor *row) {
    Arena *arena = &query->arena;
    return (PastGame){
        .room = copy_text(query, row, CODE),
        .game = cursor_integer(row, GAME),
        .rules = copy_text(query, row, RULES),
        .players = ARENA_NEW(arena, Players, read_side(query, row, X), read_side(query, row, O)),
        .result =
            ARENA_NEW(arena, Result, .winner = word_parse(&Mark_words, row->text(row, WINNER)),
                      .reason = word_parse(&Reason_words, row->text(row, REASON))),
        .finished_at = hundredths(row, DATE),
        .seat = seat_in(row, &query->player),
        .turns = cursor_integer(row, TURNS),
        .pruned = cursor_integer(row, PRUNED),
    };
}

// The last only shows that there are more.
int report_history_limit(const Query *query) {
    bool is_own = player_id_is_same(&query->player, &query->reader);
    return (is_own ? REPORT_PAGE : MOST_RESULTS_PASSED) + 1;
}

void report_read_history(Query *query, Cursor *rows) {
    PastGame *games = arena_alloc(&query->arena, REPORT_PAGE * sizeof *games);
    int count = 0;
    int64_t last = 0;
    for (int seen = 1; rows->next(rows); seen++) {
        if (count == REPORT_PAGE || seen >= report_history_limit(query)) {
            query->next_after = last;
            continue;
        }
        last = cursor_integer(rows, ID);
        if (!cursor_integer(rows, PRIVATE) || seat_in(rows, &query->reader))
            games[count++] = read_past_game(query, rows);
    }
    query->report.history = (HistoryPage){.games = {games, count}};
}

// Profiles.

BoardRating *report_read_profile(Query *query, Cursor *rows) {
    BoardRating *ratings = arena_alloc(&query->arena, MOST_BOARDS * sizeof *ratings);
    int count = 0;
    while (rows->next(rows))
        ratings[count++] =
            (BoardRating){copy_text(query, rows, 0), hundredths(rows, 1), hundredths(rows, 2),
                          cursor_integer(rows, 3), .provisional = cursor_integer(rows, 4)};
    query->report.profile =
        (Profile){copy_id(query, query->player), query->stored_player.name,
                  .bot = query->stored_player.is_bot, .ratings = {ratings, count}};
    return ratings;
}

void report_read_graph(Query *query, Cursor *rows, BoardRating *rating) {
    RatingPoint *end =
        (RatingPoint *)arena_alloc(&query->arena, GRAPH_POINTS * sizeof *end) + GRAPH_POINTS;
    RatingPoint *oldest = end;
    while (rows->next(rows))
        *--oldest = (RatingPoint){hundredths(rows, 0), hundredths(rows, 1)};
    rating->graph.items = oldest;
    rating->graph.count = (int)(end - oldest);
}

void report_read_rivals(Query *query, Cursor *rows) {
    Profile *profile = &query->report.profile;
    Rival *rivals = arena_alloc(&query->arena, REPORT_PAGE * sizeof *rivals);
    profile->rivals.items = rivals;
    while (rows->next(rows)) {
        const char *player = copy_id(query, rows->player(rows, 1));
        Level level = player ? LEVEL_NONE : word_parse(&AnyLevel_words, rows->text(rows, 1));
        rivals[profile->rivals.count++] =
            (Rival){copy_text(query, rows, 0), player,
                    level_named(level),        cursor_integer(rows, 2),
                    cursor_integer(rows, 3),   cursor_integer(rows, 4),
                    cursor_integer(rows, 5),   level_strength(level)};
    }
}

// Leaders.

int report_leaders_limit(const Query *query) {
    return query->after < MOST_LEADERS ? REPORT_PAGE + 1 : 0;
}

void report_read_leaders(Query *query, Cursor *rows) {
    Leader *leaders = arena_alloc(&query->arena, (REPORT_PAGE + 1) * sizeof *leaders);
    int count = 0;
    while (rows->next(rows))
        leaders[count++] =
            (Leader){copy_id(query, rows->player(rows, 0)), copy_text(query, rows, 1),
                     hundredths(rows, 2), cursor_integer(rows, 3), cursor_integer(rows, 4)};
    bool has_more = count > REPORT_PAGE;
    query->next_after =
        has_more && query->after + REPORT_PAGE < MOST_LEADERS ? query->after + REPORT_PAGE : 0;
    query->report.leaders = (LeaderPage){.players = {leaders, count - has_more}};
}
