// The table of finished games, which has their reviews too.
#pragma once

#include "server/store/postgres/session.h"

// Adds one game_write. `review` may be NULL.
void games_add_row(Params *params, const FinishedGame *game, const char *review);

// Adds the parameters of write_games.
void games_add_writes(Params *params, const FinishedGame *games);

// Each answers the query, or the queries, of its name.
void games_find_each(Session *session, Query **queries, int count);
void games_find_newest(Session *session, Query *query);
void games_export(Session *session, Query *query);
void games_keep_review(Session *session, Query *query);
void games_prune(Session *session, Query *query);
