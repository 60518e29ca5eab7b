#include <stdio.h>
#include <stdlib.h>

#include "tests/support/model/tables.h"

static const Millis FIRST_TIME = 1000000000000;

static ModelStore *model_store(Store *base) {
    return CONTAINER_OF(base, ModelStore, base);
}

static void fail_query(Query *query, const char *why) {
    query->has_failed = true;
    snprintf(query->error, sizeof query->error, "%s", why);
}

// Writing.

static bool changes_rows(const Batch *batch) {
    return batch->rooms || batch->tournaments || batch->games;
}

// The records refuse a game that they already have, and a room that breaks their constraints.
static void write_rows(Model *model, ServerRow *self, const Batch *batch) {
    for (const RoomWrite *write = batch->rooms; write; write = write->next)
        room_rows_write(model, self, write);
    for (const TournamentRow *row = batch->tournaments; row; row = row->next)
        tournament_rows_write(model, self, row);
    Batch copy = {.date = batch->date,
                  .rooms = batch->rooms,
                  .tournaments = batch->tournaments,
                  .games = batch->games};
    store_run(model->records, &copy);
    HUB_MUST(model, copy.outcome == BATCH_COMMITTED, copy.error);
}

static BatchOutcome commit(ModelStore *store, const Batch *batch) {
    Model *model = store->model;
    if (!batch_has_writes(batch))
        return BATCH_COMMITTED;
    ServerRow *self = server_rows_find(model, store->id);
    if (store->fails_writes) {
        for (OrderRow *order = self ? self->orders : NULL; order; order = order->next)
            order->was_surveyed = false;
        return BATCH_FAILED;
    }
    if (!store->id)
        self = server_rows_add(store, batch->address);
    if (!self || self->has_retired) {
        store->id = 0;
        return BATCH_FENCED;
    }
    server_rows_write(store, self, batch);
    if (changes_rows(batch))
        write_rows(model, self, batch);
    return BATCH_COMMITTED;
}

void model_write(Store *base, Batch *batch) {
    ModelStore *store = model_store(base);
    bool asks_for_lease =
        batch->wants_survey && batch->address && !changes_rows(batch) && !batch->orders;
    HUB_MUST(store->model, store->id || asks_for_lease,
             "a store with no lease was given a batch that does more than ask for one");
    HUB_MUST(store->model, batch->saves_time || !batch->wants_survey,
             "a survey was asked for without the time");
    batch->outcome = commit(store, batch);
    if (batch->outcome != BATCH_COMMITTED)
        snprintf(batch->error, sizeof batch->error, "the model did not take the batch");
}

// Reading.

static const ServerRow *owner_of_code(const Model *model, RoomCode code) {
    const OwnedRoom *room = room_rows_find(model, code);
    const OwnedTournament *tournament = tournament_rows_find(model, code);
    return room ? room->owner : tournament ? tournament->owner : NULL;
}

static const ServerRow *owner_of_token(const Model *model, const Digest *token) {
    const OwnedRoom *room = room_rows_find_token(model, token);
    const OwnedTournament *tournament = tournament_rows_find_token(model, token);
    return room ? room->owner : tournament ? tournament->owner : NULL;
}

static void find_owner(Model *model, const ServerRow *self, Query *query) {
    const Sought *sought = &query->sought;
    const ServerRow *owner = sought->has_code ? owner_of_code(model, sought->code) : NULL;
    if (!owner && sought->has_token)
        owner = owner_of_token(model, &sought->token);
    if (!owner && sought->has_queue) {
        HUB_MUST(model, sought->queue >= 0 && sought->queue < SEEK_QUEUES,
                 "there is no such queue");
        const ServerRow **keeper = &model->queues[sought->queue];
        owner = *keeper = *keeper ? *keeper : self;
        if (!owner)
            fail_query(query, "a server that has been taken over can claim no queue");
    }
    query->owner = owner ? owner->card.id : 0;
}

static void ask_records(Model *model, Query *query) {
    Query *next = query->next;
    query->next = NULL;
    store_run(model->records, &(Batch){.queries = query});
    query->next = next;
    model->bans_version += query->kind == QUERY_BAN || query->kind == QUERY_UNBAN;
}

static void answer(Model *model, const ServerRow *self, Query *query) {
    switch (query->kind) {
    case QUERY_OWNER:
        find_owner(model, self, query);
        break;
    case QUERY_LISTED_ROOMS:
    case QUERY_ALL_ROOMS:
    case QUERY_SEATS:
        room_rows_list(model, query);
        break;
    case QUERY_TOURNAMENTS:
        tournament_rows_list(model, query);
        break;
    case QUERY_TOURNAMENT:
        tournament_rows_fetch(model, query);
        break;
    case QUERY_UNUSED_CODES:
        ask_records(model, query);
        if (self)
            code_rows_reserve(model, self, query);
        else
            fail_query(query, "a server that has been taken over can reserve no codes");
        break;
    default:
        ask_records(model, query);
    }
}

void model_read(Store *base, Batch *batch) {
    ModelStore *store = model_store(base);
    ServerRow *self = server_rows_find(store->model, store->id);
    bool is_cut_short = batch->outcome == BATCH_FENCED || batch->outcome == BATCH_UNKNOWN;
    for (Query *query = batch->queries; query; query = query->next) {
        query->is_void |= batch->outcome == BATCH_FAILED && query_follows_writes(query);
        if (is_cut_short || query->is_void || store->fails_reads ||
            (store->fails_writes && query_writes(query)))
            fail_query(query, "the model did not take the query");
        else
            answer(store->model, self, query);
    }
    if (batch->wants_survey && batch->outcome == BATCH_COMMITTED && !store->fails_reads && self &&
        !self->has_retired)
        server_rows_survey(store, self, batch);
}

void model_give_up(Store *store, Batch *batch) {
    model_store(store)->id = 0;
    batch->outcome = BATCH_UNKNOWN;
    model_read(store, batch);
}

// Stores.

static void run(Store *store, Batch *batch) {
    model_write(store, batch);
    model_read(store, batch);
}

static void release(Store *store) {
    free(model_store(store));
}

Store *model_open_store(Model *model, Millis ahead_ms) {
    static const StoreMethods METHODS = {.run = run, .close = release};
    ModelStore *store = must_alloc(sizeof *store);
    store->base = (Store){&METHODS, FIRST_TIME + ahead_ms, .is_shared = true, .secret = {{1}}};
    store->model = model;
    return &store->base;
}

void model_set_failing(Store *store, bool fails_writes, bool fails_reads) {
    model_store(store)->fails_writes = fails_writes;
    model_store(store)->fails_reads = fails_reads;
}

ServerId model_lease_of(const Store *base) {
    const ModelStore *store = CONTAINER_OF(base, const ModelStore, base);
    return server_rows_find(store->model, store->id) ? store->id : 0;
}

// The whole.

Model *model_new(BreachHandler *on_breach, void *context) {
    Model *model = must_alloc(sizeof *model);
    model->on_breach = on_breach;
    model->context = context;
    Buffer error = {0};
    model->records = must_exist(store_open(":memory:", SYNC_NORMAL, &error));
    HUB_MUST(model, store_load(model->records, NULL, NULL, &error), error.bytes);
    return model;
}

void model_free(Model *model) {
    room_rows_free(model);
    tournament_rows_free(model);
    server_rows_free(model);
    store_close(model->records);
    free(model);
}

void model_set_clock(Model *model, int64_t ms) {
    model->clock = ms;
}

ServerId model_owner_of(const Model *model, RoomCode code) {
    const ServerRow *owner = owner_of_code(model, code);
    return owner ? owner->card.id : 0;
}

Store *model_records(const Model *model) {
    return model->records;
}
