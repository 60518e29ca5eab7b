// The database: open rooms, finished games and the server's time.
// Writes join one transaction and report nothing. store_commit says whether all of them held.
#pragma once

#include "common/buffer.h"
#include "server/room/room.h"

typedef struct Store Store;

typedef enum { SYNC_FULL = 1, SYNC_NORMAL } SyncMode;
typedef enum { STORE_FOUND, STORE_MISSING, STORE_FAILED } Lookup;

// Opens or creates a file, or ":memory:". One that is newer, damaged, not gato's or in use is
// left untouched: the result is NULL, and a sentence is appended to `error`.
Store *store_open(const char *path, SyncMode sync, Buffer *error);
void store_close(Store *store);

// Moves the slow part of writing to a thread of the store's own. Call once the rooms are loaded.
void store_tidy_in_background(Store *store);

// Hands over every room, oldest first. False if one could not be read.
bool store_load_rooms(Store *store, void (*take)(void *context, const Room *room), void *context);
Lookup store_load_room(Store *store, int64_t serial, Room *room);
Lookup store_load_game(Store *store, RoomCode code, int number, Record *record);
Lookup store_find_any_game(Store *store, RoomCode code);

// The latest server time that was stored, when the database was opened.
Millis store_time(const Store *store);

// A room is stored in two parts: its settings, its seats and whether it is empty; and all the rest,
// which playing changes.
void store_save_setup(Store *store, Room *room);
void store_save_play(Store *store, Room *room, Millis now);
void store_delete_room(Store *store, const Room *room);
// `date` is in Unix seconds.
void store_add_game(Store *store, Room *room, int64_t date);
void store_delete_game(Store *store, RoomCode code, int number);
void store_save_time(Store *store, Millis now);
// Deletes up to `limit` games that finished before the date, and returns how many.
int store_prune_games(Store *store, int64_t before, int limit);
// The same for the oldest games but the `spared` newest, if the database holds more than `bytes`.
int store_trim_games(Store *store, int64_t bytes, int spared, int limit);

// Whether store_commit has anything to do.
bool store_has_writes(const Store *store);

// True once every write since the last call is durable. On false none of them happened.
bool store_commit(Store *store);

// Why the last failure happened. The store owns the text.
const char *store_error(const Store *store);

// Appends the sentence that refuses a damaged database.
void store_explain_damage(const char *path, const char *detail, Buffer *error);
