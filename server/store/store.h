// The database: open rooms, finished games and the server's time. These calls block, so the server
// makes them before it listens or on a thread. One thread at a time may use a store.
#pragma once

#include "server/store/batch.h"
#include "server/store/url.h"

typedef struct Store Store;

typedef enum { SYNC_FULL = 1, SYNC_NORMAL } SyncMode;

// Opens or creates a file or ":memory:", which is to be loaded next, or the shared store at a URL.
// One that is newer, damaged, not gato's or in use is left untouched: the result is NULL, and a
// sentence is appended to `error`.
Store *store_open(const char *db, SyncMode sync, Buffer *error);
void store_close(Store *store);

// The server time to start from. In a file, it is the latest that was stored. On a shared store it
// is far above 0, since a takeover moves times back, and none is stored below 0.
Millis store_time(const Store *store);

// Commits the batch's writes, or none of them, answers its queries, and makes any survey. A shared
// store returns only once it knows the outcome, however long its database is away.
void store_run(Store *store, Batch *batch);

// A store that one server has to itself.

// Hands over every ban. Call it before store_load, which reports a failure.
void store_load_bans(Store *store, void (*take)(void *context, const Ban *ban), void *context);

// The same for every tournament, oldest first. `take` gets its rows for its own.
void store_load_tournaments(Store *store, void (*take)(void *context, Tournament *tournament),
                            void *context);

// Hands over every room, oldest first. Only once all have proved sound does anything in the file
// change, an upgrade of its format too. Otherwise it appends a sentence to `error`.
bool store_load(Store *store, void (*take)(void *context, const RoomImage *room), void *context,
                Buffer *error);

// Moves the slow part of writing to one more thread, of the store's own. Call after loading.
void store_tidy_in_background(Store *store);

// A store that several servers share. It is not loaded: rooms come with surveys.

bool store_is_shared(const Store *store);

// The same for all who can read the store. With it they prove to each other that they are servers.
const Digest *store_secret(const Store *store);

// Is told, on the store's thread, each new reason why the database is away, and NULL when it is
// back.
typedef struct {
    void (*tell)(void *context, const char *trouble);
    void *context;
} StoreWatcher;

void store_watch(Store *store, StoreWatcher watcher);

// Has store_run stop waiting for a database that is away, now and from now on. Any thread may call.
void store_abandon(Store *store);
