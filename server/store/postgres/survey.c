#include "server/store/postgres/survey.h"

#include <stdio.h>

#include "server/store/postgres/rooms.h"
#include "server/store/postgres/tournaments.h"

// Orders.

#define Row Order
static const Column ORDER[] = {
    PLAIN_COLUMN("kind", INT, kind),
    BYTES_COLUMN("player", player),
    BYTES_COLUMN("banned", banned.bytes),
    PLAIN_COLUMN("address", BOOL, banned.is_address),
    TEXT_COLUMN("text", text),
};
#undef Row
static const Columns ORDER_COLUMNS = {ORDER, COUNT_OF(ORDER)};

void surveyor_add_orders(const Surveyor *surveyor, Params *params, const Batch *batch) {
    const int64_t *ids = (const void *)surveyor->orders.bytes;
    params_open_list(params);
    for (size_t i = 0; i < surveyor->orders.length / sizeof *ids; i++)
        params_int(params, ids[i]);
    params_next_list(params);
    for (const OrderWrite *write = batch->orders; write; write = write->next)
        params_packed(params, ORDER_COLUMNS, &write->order);
    params_close(params);
}

#define OWN_ORDERS " FROM orders WHERE lease = ANY (ARRAY(SELECT id FROM leases WHERE heir = $1))"

// One that only a newer gato knows is passed over.
static void read_orders(Surveyor *surveyor, Session *session, Batch *batch) {
    Survey *survey = &batch->survey;
    params_int(session_params(session), session->lease);
    Reply *reply = session_read(session, "SELECT * FROM (SELECT id, packed, lease <> $1" OWN_ORDERS
                                         " OFFSET 0) o ORDER BY id");
    survey->orders = arena_alloc(&batch->arena, reply_count(reply) * sizeof *survey->orders);
    while (reply_next(reply)) {
        buffer_append(&surveyor->orders, &(int64_t){reply_int(reply, 0)}, sizeof(int64_t));
        PostedOrder *posted = &survey->orders[survey->order_count];
        posted->is_inherited = reply_int(reply, 2);
        survey->order_count += reply_unpack(reply, 1, ORDER_COLUMNS, &posted->order) &&
                               posted->order.kind <= ORDER_FORGET;
    }
}

static void read_bans(Session *session, Batch *batch) {
    Survey *survey = &batch->survey;
    session_params(session);
    Reply *reply = session_read(session, "SELECT target, address, name FROM bans ORDER BY id");
    survey->has_bans = true;
    survey->bans = arena_alloc(&batch->arena, reply_count(reply) * sizeof *survey->bans);
    while (reply_next(reply)) {
        Ban *ban = &survey->bans[survey->ban_count++];
        reply_copy(reply, 0, ban->target.bytes, sizeof ban->target.bytes);
        ban->target.is_address = reply_int(reply, 1);
        snprintf(ban->name, sizeof ban->name, "%s", reply_text(reply, 2));
    }
}

// The first look.

typedef struct {
    bool has_forfeit, has_orders;
    int64_t bans_version;
} Signs;

enum { ID, NUMBER, ADDRESS, IS_FORFEIT, LAST_SERIAL, BANS_VERSION, HAS_ORDERS, TAKEN };

static const char SERVERS[] =
    "SELECT other.id, other.number, other.address, is_forfeit(other, me, $3),"
    " greatest((SELECT max(serial) FROM rooms), (SELECT max(serial) FROM tournaments)),"
    " (SELECT bans_version FROM gato), (SELECT true" OWN_ORDERS " LIMIT 1),"
    " (SELECT count(*) FROM leases WHERE heir = $1 AND taken_by_write > $2 AND NOT is_inherited)"
    " FROM leases other, leases me WHERE other.heir = other.id AND me.id = $1 ORDER BY "
    "other.number";

static Signs read_servers(const Surveyor *surveyor, Session *session, Batch *batch,
                          bool is_newcomer) {
    Params *params = session_params(session);
    params_int(params, session->lease);
    params_int(params, surveyor->loaded);
    params_bool(params, is_newcomer);
    Reply *reply = session_read(session, SERVERS);
    Survey *survey = &batch->survey;
    *survey =
        (Survey){.others = arena_alloc(&batch->arena, reply_count(reply) * sizeof(ServerCard))};
    Signs signs = {0};
    while (reply_next(reply)) {
        ServerCard card = {reply_int(reply, ID), .number = (int)reply_int(reply, NUMBER)};
        snprintf(card.address, sizeof card.address, "%s", reply_text(reply, ADDRESS));
        if (card.id == session->lease)
            survey->self = card;
        else if (card.number > 0)
            survey->others[survey->other_count++] = card;
        survey->last_serial = reply_int(reply, LAST_SERIAL);
        survey->servers_taken_over = (int)reply_int(reply, TAKEN);
        signs = (Signs){signs.has_forfeit || reply_int(reply, IS_FORFEIT),
                        reply_int(reply, HAS_ORDERS), reply_int(reply, BANS_VERSION)};
    }
    if (!survey->self.id)
        session_fail(session, "this server's lease has ended");
    return signs;
}

// Taking over. What was taken is found again by the write's number, so no reply is needed.

static void take_over(Surveyor *surveyor, Session *session, const Batch *batch, bool is_newcomer) {
    Params *params = session_params(session);
    params_int(params, batch->time);
    params_bool(params, is_newcomer);
    params_int(params, surveyor->loaded);
    session_write(session, "SELECT take_over($1, $2, $3, $4)");
    surveyor->may_have_more = true;
}

// Many rooms take a while to read, and the hub a while to open, so each gets a whole lease.
static void load_taken(const Surveyor *surveyor, Session *session, Batch *batch) {
    tournaments_load_taken(session, surveyor->loaded, batch);
    rooms_load_taken(session, surveyor->loaded, batch);
    session_params(session);
    session_write(session, "SELECT fence($1)");
}

static void discard(Surveyor *surveyor, Survey *survey) {
    for (int i = 0; i < survey->tournament_count; i++)
        tournament_free(&survey->tournaments[i]);
    *survey = (Survey){0};
    surveyor->orders.length = 0;
}

void surveyor_run(Surveyor *surveyor, Session *session, Batch *batch, bool is_newcomer) {
    Signs signs = read_servers(surveyor, session, batch, is_newcomer);
    if (signs.has_forfeit || surveyor->may_have_more) {
        take_over(surveyor, session, batch, is_newcomer);
        signs = read_servers(surveyor, session, batch, is_newcomer);
    }
    if (batch->survey.servers_taken_over)
        load_taken(surveyor, session, batch);
    if (signs.has_orders)
        read_orders(surveyor, session, batch);
    if (!surveyor->has_bans || signs.bans_version != surveyor->bans_version)
        read_bans(session, batch);
    if (session_recover(session, batch->error) != BATCH_COMMITTED) {
        discard(surveyor, &batch->survey);
        return;
    }
    batch->survey.is_made = true;
    *surveyor =
        (Surveyor){true, signs.bans_version, session->committed, .orders = surveyor->orders};
}
