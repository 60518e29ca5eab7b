// The tables of finished games and of their reviews.
#pragma once

#include "server/store/source.h"
#include "server/store/sqlite/sql.h"

typedef struct {
    Sql *sql;
    Buffer insert, select, select_next, select_all; // SQL, made from the columns
} GameTable;

void game_table_open(GameTable *table, Sql *sql);
void game_table_close(GameTable *table);

void game_table_add(GameTable *table, const FinishedGame *game);
void game_table_load(GameTable *table, GameTaker *take, void *context);

// Each answers the query of its name.
void game_table_find_game(GameTable *table, Query *query);
void game_table_find_games(GameTable *table, Query *query);
void game_table_export(GameTable *table, Query *query);
void game_table_keep_unused_codes(GameTable *table, Query *query);
void game_table_keep_review(GameTable *table, Query *query);
void game_table_prune(GameTable *table, Query *query);
