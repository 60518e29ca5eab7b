#include "common/net/lookup.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/memory.h"

struct Lookup {
    char *host;
    char port[sizeof "65535"];
    struct addrinfo *found;
    LookupDone *on_done;
    void *owner;
    uv_async_t finished;
    uv_mutex_t lock; // keeps the thread from waking `finished` while the loop closes it
    bool is_closed;
    atomic_int holders; // the thread and the loop: the last to let go frees it
};

static void let_go(Lookup *lookup) {
    if (atomic_fetch_sub(&lookup->holders, 1) > 1)
        return;
    uv_freeaddrinfo(lookup->found);
    uv_mutex_destroy(&lookup->lock);
    free(lookup->host);
    free(lookup);
}

static void finish(Lookup *lookup) {
    uv_mutex_lock(&lookup->lock);
    if (!lookup->is_closed)
        uv_async_send(&lookup->finished);
    uv_mutex_unlock(&lookup->lock);
    let_go(lookup);
}

static void *look_up(void *argument) {
    Lookup *lookup = argument;
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM};
    if (getaddrinfo(lookup->host, lookup->port, &hints, &lookup->found) != 0)
        lookup->found = NULL;
    finish(lookup);
    return NULL;
}

static void on_finished(uv_async_t *finished) {
    Lookup *lookup = finished->data;
    lookup->on_done(lookup->owner, lookup->found);
}

Lookup *lookup_start(uv_loop_t *loop, const char *host, int port, LookupDone *on_done,
                     void *owner) {
    Lookup *lookup = must_alloc(sizeof *lookup);
    *lookup = (Lookup){.host = must_strdup(host), .on_done = on_done, .owner = owner, .holders = 2};
    snprintf(lookup->port, sizeof lookup->port, "%d", port);
    uv_mutex_init(&lookup->lock);
    uv_async_init(loop, &lookup->finished, on_finished);
    lookup->finished.data = lookup;
    pthread_t thread;
    if (pthread_create(&thread, NULL, look_up, lookup) == 0)
        pthread_detach(thread);
    else
        finish(lookup);
    return lookup; // NOLINT(clang-analyzer-unix.Malloc): the loop still holds it
}

static void on_closed(uv_handle_t *finished) {
    let_go(finished->data);
}

void lookup_close(Lookup *lookup) {
    uv_mutex_lock(&lookup->lock);
    lookup->is_closed = true;
    uv_mutex_unlock(&lookup->lock);
    uv_close((uv_handle_t *)&lookup->finished, on_closed);
}
