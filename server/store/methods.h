// What one kind of store provides. Its own struct starts with a Store. store.h says what each does.
#pragma once

#include "server/store/store.h"

typedef struct {
    void (*run)(Store *store, Batch *batch);
    void (*close)(Store *store);

    // Of a store that one server has to itself.
    void (*load_bans)(Store *store, void (*take)(void *context, const Ban *ban), void *context);
    void (*load_tournaments)(Store *store, void (*take)(void *context, Tournament *tournament),
                             void *context);
    bool (*load)(Store *store, void (*take)(void *context, const RoomImage *room), void *context,
                 Buffer *error);
    void (*tidy_in_background)(Store *store);

    // Of a shared one.
    void (*abandon)(Store *store);
} StoreMethods;

struct Store {
    const StoreMethods *methods;
    Millis time;
    bool is_shared;
    Digest secret;
    StoreWatcher watcher;
};
