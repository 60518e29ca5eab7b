#include "server/store/store.h"

#include "server/store/methods.h"
#include "server/store/postgres/store.h"
#include "server/store/sqlite/store.h"

Store *store_open(const char *db, SyncMode sync, Buffer *error) {
    return store_is_url(db) ? postgres_store_open(db, sync, error)
                            : sqlite_store_open(db, sync, error);
}

void store_close(Store *store) {
    store->methods->close(store);
}

Millis store_time(const Store *store) {
    return store->time;
}

void store_run(Store *store, Batch *batch) {
    store->methods->run(store, batch);
}

void store_load_bans(Store *store, void (*take)(void *context, const Ban *ban), void *context) {
    store->methods->load_bans(store, take, context);
}

void store_load_tournaments(Store *store, void (*take)(void *context, Tournament *tournament),
                            void *context) {
    store->methods->load_tournaments(store, take, context);
}

bool store_load(Store *store, void (*take)(void *context, const RoomImage *room), void *context,
                Buffer *error) {
    return store->methods->load(store, take, context, error);
}

void store_tidy_in_background(Store *store) {
    if (store->methods->tidy_in_background)
        store->methods->tidy_in_background(store);
}

bool store_is_shared(const Store *store) {
    return store->is_shared;
}

const Digest *store_secret(const Store *store) {
    return &store->secret;
}

void store_watch(Store *store, StoreWatcher watcher) {
    store->watcher = watcher;
}

void store_abandon(Store *store) {
    if (store->methods->abandon)
        store->methods->abandon(store);
}
