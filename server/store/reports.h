// Makes answers about players, as the protocol shows them, of the rows that a database gives.
// Each says which columns it expects. Texts are copied into the query's arena.
#pragma once

#include "server/store/cursor.h"
#include "server/store/query.h"

enum { REPORT_PAGE = 50, MOST_BOARDS = 16, GRAPH_POINTS = 100 };

// The current row: name, name_given, muted, bot.
void report_read_player(Query *query, const Cursor *row);

// Newest first, and at least report_history_limit of them if there are so many.
#define HISTORY_COLUMNS                                                            \
    "id, code, game, rules, finished_at, private, hotseat, winner, reason, turns," \
    " NOT EXISTS (SELECT 1 FROM games WHERE code = r.code AND game = r.game),"     \
    " x_player, x_name, x_computer, x_bot, x_rating, x_change,"                    \
    " o_player, o_name, o_computer, o_bot, o_rating, o_change"
void report_read_history(Query *query, Cursor *rows);
int report_history_limit(const Query *query);

// After report_read_player: rules, rating, deviation, games, provisional. Returns the ratings,
// which have yet to get their graphs.
BoardRating *report_read_profile(Query *query, Cursor *rows);

// Newest first: at, rating.
void report_read_graph(Query *query, Cursor *rows, BoardRating *rating);

// name, rival, wins, draws, losses, fastest. They are for the player's own eyes.
void report_read_rivals(Query *query, Cursor *rows);

// player, name, rating, games, provisional: report_leaders_limit of them, past the query's `after`.
void report_read_leaders(Query *query, Cursor *rows);
int report_leaders_limit(const Query *query);
