#include <stdio.h>
#include <stdlib.h>
#include <utlist.h>

#include "tests/support/model/tables.h"

// A lease this old was not renewed by a server that is only waiting for the database, like us.
enum { LONG_DEAD_MS = 30000 };

ServerRow *server_rows_find(const Model *model, ServerId id) {
    ServerRow *row = model->servers;
    while (row && row->card.id != id)
        row = row->next;
    return row;
}

ServerRow *server_rows_add(ModelStore *store, const char *address) {
    Model *model = store->model;
    ServerRow *row = must_alloc(sizeof *row), **place = &model->servers;
    row->card = (ServerCard){++model->last_id, .number = 1};
    snprintf(row->card.address, sizeof row->card.address, "%s", address);
    for (; *place && (*place)->card.number == row->card.number; place = &(*place)->next)
        row->card.number++;
    row->next = *place;
    *place = row;
    row->taken_at = row->renewed_at = store->steady_since = model->clock;
    store->id = row->card.id;
    store->leases++;
    store->bans_version = -1;
    return row;
}

// Orders.

static int compare_ages(const OrderRow *a, const OrderRow *b) {
    return a->number < b->number ? -1 : 1;
}

static void post(Model *model, const ServerRow *self, const Order *order) {
    model->last_order++;
    for (ServerRow *other = model->servers; other; other = other->next) {
        if (other == self)
            continue;
        OrderRow *row = must_alloc(sizeof *row);
        *row = (OrderRow){.posted.order = *order, .number = model->last_order};
        LL_APPEND(other->orders, row);
    }
}

static void delete_orders(ServerRow *server, bool only_surveyed) {
    for (OrderRow **place = &server->orders, *row; (row = *place);) {
        if (only_surveyed && !row->was_surveyed) {
            place = &row->next;
            continue;
        }
        *place = row->next;
        free(row);
    }
}

void server_rows_write(ModelStore *store, ServerRow *self, const Batch *batch) {
    Model *model = store->model;
    HUB_MUST(model, batch->time >= self->time, "a server's time went back");
    if (model->clock - self->renewed_at >= LEASE_MS)
        store->steady_since = model->clock;
    self->renewed_at = model->clock;
    self->time = batch->time;
    self->has_retired = batch->retires;
    delete_orders(self, true);
    for (const OrderWrite *write = batch->orders; write; write = write->next)
        post(model, self, &write->order);
}

// Taking over.

// After an outage of the database every lease looks old, so the others get the time to renew.
static bool may_take_over(const ModelStore *store, const ServerRow *self, const ServerRow *other) {
    int64_t now = store->model->clock, age = now - other->renewed_at;
    bool is_steady = now - store->steady_since >= LEASE_MS && now - self->renewed_at < LEASE_MS;
    bool is_newcomer = store->leases == 1 && now - self->taken_at < LEASE_MS;
    return other->has_retired || (age >= LEASE_MS && is_steady) ||
           (age >= LONG_DEAD_MS && is_newcomer);
}

static void inherit(Model *model, ServerRow *self, ServerRow *gone) {
    for (int queue = 0; queue < SEEK_QUEUES; queue++)
        if (model->queues[queue] == gone)
            model->queues[queue] = self;
    for (OrderRow *order; (order = gone->orders);) {
        gone->orders = order->next;
        order->posted.is_inherited = true;
        LL_INSERT_INORDER(self->orders, order, compare_ages);
    }
    code_rows_release(model, gone);
}

static void take_over(ModelStore *store, ServerRow *self, Batch *batch) {
    Model *model = store->model;
    for (ServerRow *row = model->servers; row; row = row->next) {
        row->is_forfeit = row != self && may_take_over(store, self, row);
        batch->survey.servers_taken_over += row->is_forfeit;
    }
    if (batch->survey.servers_taken_over == 0)
        return;
    room_rows_take_over(model, self, batch);
    tournament_rows_take_over(model, self, batch);
    for (ServerRow **place = &model->servers, *row; (row = *place);) {
        if (!row->is_forfeit) {
            place = &row->next;
            continue;
        }
        inherit(model, self, row);
        *place = row->next;
        free(row);
    }
}

// The survey.

static void list_others(const Model *model, const ServerRow *self, Batch *batch) {
    Survey *survey = &batch->survey;
    const ServerRow *row;
    int count;
    LL_COUNT(model->servers, row, count);
    survey->others = arena_alloc(&batch->arena, count * sizeof(ServerCard));
    for (row = model->servers; row; row = row->next)
        if (row != self)
            survey->others[survey->other_count++] = row->card;
}

static void list_orders(const ServerRow *self, Batch *batch) {
    Survey *survey = &batch->survey;
    OrderRow *row;
    int count;
    LL_COUNT(self->orders, row, count);
    survey->orders = count ? arena_alloc(&batch->arena, count * sizeof(PostedOrder)) : NULL;
    for (row = self->orders; row; row = row->next) {
        survey->orders[survey->order_count++] = row->posted;
        row->was_surveyed = true;
    }
}

static void gather_ban(void *bans, const Ban *ban) {
    buffer_append(bans, ban, sizeof *ban);
}

static void list_bans(ModelStore *store, Batch *batch) {
    Buffer bans = {0};
    store_load_bans(store->model->records, gather_ban, &bans);
    batch->survey.has_bans = true;
    batch->survey.bans = arena_copy(&batch->arena, buffer_text(&bans), bans.length);
    batch->survey.ban_count = (int)(bans.length / sizeof(Ban));
    buffer_free(&bans);
    store->bans_version = store->model->bans_version;
}

static int64_t last_serial(const Model *model) {
    int64_t last = model->rooms ? model->rooms->prev->stored.image.setup.serial : 0;
    for (const OwnedTournament *row = model->tournaments; row; row = row->next)
        last = later(last, row->tournament.setup.serial);
    return last;
}

void server_rows_survey(ModelStore *store, ServerRow *self, Batch *batch) {
    Model *model = store->model;
    batch->survey = (Survey){true, self->card, .last_serial = last_serial(model)};
    take_over(store, self, batch);
    list_others(model, self, batch);
    list_orders(self, batch);
    if (store->bans_version != model->bans_version)
        list_bans(store, batch);
}

void server_rows_free(Model *model) {
    for (ServerRow *row; (row = model->servers); free(row)) {
        model->servers = row->next;
        delete_orders(row, false);
        code_rows_release(model, row);
    }
}
