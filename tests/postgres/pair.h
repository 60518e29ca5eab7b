// Gives each test of a suite an empty database and two servers. The first is behind a proxy.
#pragma once

#include "tests/postgres/proxy.h"
#include "tests/postgres/writer.h"

// Criterion runs each test in a process of its own, so these are never shared.
static Path db;
static Proxy proxy;
static Writer one, two;

static void set_up(void) {
    db = database_new();
    proxy_start(&proxy, db.text);
    writer_start(&one, proxy.url.text);
    writer_start(&two, db.text);
}

static void tear_down(void) {
    writer_stop(&one);
    writer_stop(&two);
    proxy_stop(&proxy);
    database_hang_up();
}

#define PAIR_SUITE(name) SUITE(name, .init = set_up, .fini = tear_down)

// Makes the next survey of the first take the second over, and stops the database's clock from
// doing that to anyone else.
static inline void expire(const Writer *taker, const Writer *gone) {
    database_ask(db.text,
                 "UPDATE leases SET steady_since = now() - interval '1 h',"
                 " renewed_at = now() + interval '1 h' WHERE id = %lld",
                 (long long)taker->self.id);
    age_lease(db.text, gone, 4);
}

static inline ServerId owner_of(Writer *asker, Sought sought) {
    return writer_ask(asker, &(Query){QUERY_OWNER, .sought = sought})->owner;
}
