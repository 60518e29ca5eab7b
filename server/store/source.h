// A SQLite database that is being imported. It is loaded like any store that one server has to
// itself, and these give the rest of it. Call them before store_load, which reports a failure.
#pragma once

#include "server/store/cursor.h"
#include "server/store/store.h"

// Opens a temporary copy, in today's format. Otherwise as store_open.
Store *source_open(const char *path, Buffer *error);

// Oldest first. `game` has only the stored columns, and is NULL if it is damaged. `review` may be
// NULL.
typedef void GameTaker(void *context, const FinishedGame *game, const char *review);
void source_load_games(Store *source, GameTaker *take, void *context);

// The text must outlive the source.
typedef void RowTaker(void *context, const Cursor *row);
void source_load_rows(Store *source, const char *select, RowTaker *take, void *context);
