#include "server/store/postgres/games.h"

#include "server/store/outcome.h"
#include "server/store/rows.h"

// Writing.

void games_add_row(Params *params, const FinishedGame *game, const char *review) {
    params_open_row(params);
    params_columns(params, GAME_HEADING_COLUMNS, game);
    params_packed(params, GAME_RECORD_COLUMNS, game);
    params_text(params, review);
    params_close(params);
}

static void add_displaced(Params *params, RoomCode code, int number, bool takes_result) {
    if (number <= 0)
        return;
    params_open_row(params);
    params_code(params, code);
    params_int(params, number);
    params_bool(params, takes_result);
    params_close(params);
}

// A game that makes way because its address has played too many takes its result with it.
void games_add_writes(Params *params, const FinishedGame *games) {
    params_open_list(params);
    for (const FinishedGame *game = games; game; game = game->next)
        games_add_row(params, game, NULL);
    params_next_list(params);
    for (const FinishedGame *game = games; game; game = game->next) {
        add_displaced(params, game->code, game->displaced_by_room, false);
        add_displaced(params, game->code, game->displaced_by_address, outcome_has_players(game));
    }
    params_close(params);
}

// Reading.

#define GAME "SELECT code, game, finished_at, x_name, o_name, record"
enum { RECORD = 5, ID, PLACE = ID, REVIEW };

static bool read_game(const Reply *reply, StoredGame *stored) {
    FinishedGame row = {0};
    return reply_columns(reply, 0, GAME_HEADING_COLUMNS, &row) &&
           reply_unpack(reply, RECORD, GAME_RECORD_COLUMNS, &row) && game_row_replay(&row, stored);
}

static void add_game(const Reply *reply, Query *query) {
    if (!read_game(reply, &query->games[query->game_count++]))
        query_fail(query, "a stored game breaks the rules");
}

void games_find_each(Session *session, Query **queries, int count) {
    Params *params = session_params(session);
    params_open_list(params);
    for (int i = 0; i < count; i++)
        params_code(params, queries[i]->code);
    params_next_list(params);
    for (int i = 0; i < count; i++)
        params_int(params, queries[i]->number);
    params_close(params);
    Reply *reply = session_read(
        session, GAME ", place, review FROM unnest($1::text[], $2::bigint[])"
                      " WITH ORDINALITY wanted (its_code, number, place), LATERAL"
                      " (SELECT * FROM games WHERE code = its_code AND game = number OFFSET 0) g");
    while (reply_next(reply)) {
        Query *query = queries[reply_int(reply, PLACE) - 1];
        query->games = must_alloc(sizeof *query->games);
        add_game(reply, query);
        if (*reply_text(reply, REVIEW))
            buffer_append_text(&query->review, reply_text(reply, REVIEW));
    }
}

static Reply *read_list(Session *session, Query *query, const char *text) {
    params_int(&session->params, GAMES_A_LIST);
    query->games = must_alloc(GAMES_A_LIST * sizeof *query->games);
    return session_read(session, text);
}

void games_find_newest(Session *session, Query *query) {
    params_code(session_params(session), query->code);
    Reply *reply =
        read_list(session, query, GAME " FROM games WHERE code = $1 ORDER BY game DESC LIMIT $2");
    while (reply_next(reply))
        add_game(reply, query);
}

// A damaged game is passed over, so that it keeps nobody from the rest.
void games_export(Session *session, Query *query) {
    params_int(session_params(session), query->after);
    Reply *reply =
        read_list(session, query, GAME ", id FROM games WHERE id > $1 ORDER BY id LIMIT $2");
    while (reply_next(reply)) {
        query->next_after = reply_count(reply) == GAMES_A_LIST ? reply_int(reply, ID) : 0;
        query->game_count += read_game(reply, &query->games[query->game_count]);
    }
}

// Chores.

void games_keep_review(Session *session, Query *query) {
    Params *params = session_params(session);
    params_code(params, query->code);
    params_int(params, query->number);
    params_text(params, buffer_text(&query->review));
    session_write(session, "SELECT keep_review($1, $2, $3, $4)");
}

void games_prune(Session *session, Query *query) {
    Pruning *pruning = &query->pruning;
    Params *params = session_params(session);
    params_int(params, pruning->before);
    params_int(params, pruning->bytes);
    params_int(params, pruning->spared);
    params_int(params, pruning->limit);
    Reply *reply = session_write_for_reply(session, "SELECT * FROM prune($1, $2, $3, $4, $5)");
    if (reply_next(reply)) {
        pruning->expired = (int)reply_int(reply, 0);
        pruning->trimmed = (int)reply_int(reply, 1);
    }
}
