#include "server/store/postgres/store.h"

#include <stdlib.h>

#include "server/store/postgres/games.h"
#include "server/store/postgres/owners.h"
#include "server/store/postgres/players.h"
#include "server/store/postgres/results.h"
#include "server/store/postgres/rooms.h"
#include "server/store/postgres/schema.h"
#include "server/store/postgres/survey.h"
#include "server/store/postgres/tournaments.h"

// A server's time starts at 35 years, so that no moment that it takes over falls before 0.
static const Millis FIRST_TIME = 1LL << 40;

typedef struct {
    Store base;
    Session session;
    Surveyor surveyor;
    bool has_surveyed;
    Buffer group; // of queries that are answered together
} SharedStore;

static SharedStore *shared_store(Store *base) {
    return CONTAINER_OF(base, SharedStore, base);
}

// Writes.

static void try_writes(SharedStore *store, Batch *batch) {
    Session *session = &store->session;
    const int64_t *counts = results_rate(session, batch);
    Params *params = session_params(session);
    params_int(params, batch->time);
    surveyor_add_orders(&store->surveyor, params, batch);
    owners_add_used_codes(params, batch);
    results_add_writes(params, batch, counts);
    rooms_add_writes(params, batch->rooms);
    tournaments_add_writes(params, batch->tournaments);
    games_add_writes(params, batch->games);
    session_write(session, "SELECT write_batch($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12,"
                           " $13, $14, $15, $16, $17, $18)");
}

static void write_batch(SharedStore *store, Batch *batch) {
    Session *session = &store->session;
    if (!session->lease && batch->wants_survey)
        session_take_lease(session, batch->address, batch->time);
    do {
        try_writes(store, batch);
        batch->outcome = session_recover(session, batch->error);
    } while (batch->outcome == BATCH_FAILED &&
             connection_failed_with(&session->connection, STALE_RATING));
    if (batch->outcome == BATCH_COMMITTED)
        *batch->error = '\0';
    store->surveyor.orders.length = 0;
}

static void drop_lease(SharedStore *store) {
    store->session.lease = 0;
    buffer_free(&store->surveyor.orders);
    store->surveyor = (Surveyor){0};
}

// It comes after the queries, which may have to write. If it fails, the lease runs out.
static void retire(SharedStore *store, Batch *batch) {
    session_params(&store->session);
    session_write(&store->session, "SELECT retire($1)");
    session_recover(&store->session, batch->error);
    drop_lease(store);
}

// Queries.

static void (*const ALONE[QUERY_KIND_COUNT])(Session *, Query *) = {
    [QUERY_GAMES] = games_find_newest,
    [QUERY_UNUSED_CODES] = owners_reserve_codes,
    [QUERY_KEEP_REVIEW] = games_keep_review,
    [QUERY_PRUNE] = games_prune,
    [QUERY_EXPORT] = games_export,
    [QUERY_HISTORY] = players_find_history,
    [QUERY_PROFILE] = players_find_profile,
    [QUERY_FORGET] = players_replace_name,
    [QUERY_RENAME] = players_replace_name,
    [QUERY_MUTE] = players_set_muted,
    [QUERY_UNMUTE] = players_set_muted,
    [QUERY_LEADERS] = players_find_leaders,
    [QUERY_BAN] = players_set_banned,
    [QUERY_UNBAN] = players_set_banned,
    [QUERY_LISTED_ROOMS] = rooms_find_listed,
    [QUERY_ALL_ROOMS] = rooms_find_all,
    [QUERY_SEATS] = rooms_find_seats,
    [QUERY_TOURNAMENTS] = tournaments_find_outlines,
    [QUERY_TOURNAMENT] = tournaments_find_whole,
};

// These come by the hundred, so all of a kind share a statement.
static void (*const TOGETHER[QUERY_KIND_COUNT])(Session *, Query **, int) = {
    [QUERY_GAME] = games_find_each,
    [QUERY_PLAYER] = players_find_each,
    [QUERY_RATING] = results_find_ratings,
    [QUERY_OWNER] = owners_find_each,
};

static void pass_on_failure(Session *session, Query **queries, int count) {
    char error[STORE_ERROR_SIZE];
    if (session_recover(session, error) != BATCH_COMMITTED)
        for (int i = 0; i < count; i++)
            query_fail(queries[i], error);
}

static void answer_together(SharedStore *store, Query *first, const Query *end, QueryKind kind) {
    store->group.length = 0;
    int count = 0;
    for (Query *query = first; query != end; query = query->next)
        if (query->kind == kind && !query->has_failed) {
            buffer_append(&store->group, &query, sizeof(Query *));
            count++;
        }
    Query **queries = (void *)store->group.bytes;
    if (count)
        TOGETHER[kind](&store->session, queries, count);
    pass_on_failure(&store->session, queries, count);
}

// Between two queries that write, the order of the others does not matter.
static void answer(SharedStore *store, Query *queries) {
    Query *unanswered = queries;
    for (Query *query = queries; query; query = query->next) {
        if (query_writes(query) || !query->next) {
            for (QueryKind kind = 0; kind < QUERY_KIND_COUNT; kind++)
                if (TOGETHER[kind])
                    answer_together(store, unanswered, query->next, kind);
            unanswered = query->next;
        }
        if (ALONE[query->kind] && !query->has_failed)
            ALONE[query->kind](&store->session, query);
        pass_on_failure(&store->session, &query, 1);
    }
}

// The whole.

static void run(Store *base, Batch *batch) {
    SharedStore *store = shared_store(base);
    batch->outcome = BATCH_COMMITTED;
    if (batch_has_writes(batch))
        write_batch(store, batch);
    bool is_lease_lost = batch->outcome == BATCH_FENCED || batch->outcome == BATCH_UNKNOWN;
    if (is_lease_lost)
        drop_lease(store);
    for (Query *query = batch->queries; query; query = query->next) {
        query->is_void |= batch->outcome == BATCH_FAILED && query_follows_writes(query);
        query->has_failed = false;
        if (is_lease_lost || query->is_void)
            query_fail(query,
                       is_lease_lost ? batch->error : "the change that it belongs to was undone");
    }
    answer(store, batch->queries);
    if (batch->outcome != BATCH_COMMITTED)
        return;
    if (batch->retires)
        retire(store, batch);
    else if (batch->wants_survey)
        surveyor_run(&store->surveyor, &store->session, batch, !store->has_surveyed);
    store->has_surveyed |= batch->survey.is_made;
}

static void abandon(Store *base) {
    shared_store(base)->session.connection.is_abandoned = true;
}

static void release(Store *base) {
    SharedStore *store = shared_store(base);
    drop_lease(store);
    session_free(&store->session);
    buffer_free(&store->group);
    free(store);
}

Store *postgres_store_open(const char *url, SyncMode sync, Buffer *error) {
    static const StoreMethods METHODS = {run, release, .abandon = abandon};
    if (sync != SYNC_FULL) {
        buffer_append_text(error, "--sync normal is only for a file: servers that share a database "
                                  "rely on its every commit. Leave --sync out.");
        return NULL;
    }
    SharedStore *store = must_alloc(sizeof *store);
    store->base = (Store){&METHODS, FIRST_TIME, .is_shared = true};
    store->session.watcher = &store->base.watcher;
    Connection *connection = &store->session.connection;
    if (connection_start(connection, url, error) &&
        schema_prepare(connection, SCHEMA, &store->base.secret, error))
        return &store->base;
    release(&store->base);
    return NULL;
}
