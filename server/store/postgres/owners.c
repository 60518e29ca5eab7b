#include "server/store/postgres/owners.h"

void owners_add_used_codes(Params *params, const Batch *batch) {
    params_open_list(params);
    for (const RoomWrite *write = batch->rooms; write; write = write->next)
        if (write->change != ROOM_PLAYED)
            params_code(params, write->image.setup.code);
    for (const TournamentRow *row = batch->tournaments; row; row = row->next)
        params_code(params, row->setup.code);
    params_close(params);
}

void owners_reserve_codes(Session *session, Query *query) {
    Params *params = session_params(session);
    params_open_list(params);
    for (int i = 0; i < query->code_count; i++)
        params_code(params, query->codes[i]);
    params_close(params);
    Reply *reply = session_write_for_reply(session, "SELECT reserve_codes($1, $2)");
    for (query->code_count = 0; reply_next(reply);)
        room_code_parse(reply_text(reply, 0), &query->codes[query->code_count++]);
}

static void add_sought(Params *params, const Sought *sought) {
    params_open_row(params);
    params_text(params, sought->has_code ? room_code_text(sought->code).text : NULL);
    params_bytes(params, sought->has_token ? &sought->token : NULL, sizeof sought->token);
    params_int(params, sought->has_queue ? sought->queue : -1);
    params_close(params);
}

#define ROOM_WITH(column, value) "(SELECT serial FROM rooms WHERE " column " = " value " LIMIT 1)"

// clang-format off
static const char OWNERS[] =
    "SELECT (SELECT heir FROM leases WHERE id = lease) FROM (SELECT ordinality, coalesce("
    " (SELECT lease FROM plays WHERE serial = " ROOM_WITH("code", "s.code") "),"
    " (SELECT lease FROM tournaments WHERE code = s.code),"
    " CASE WHEN s.token IS NOT NULL THEN coalesce("
    "  (SELECT lease FROM plays WHERE serial = coalesce("
        ROOM_WITH("x_token", "s.token") "," ROOM_WITH("x_spare_token", "s.token") ","
        ROOM_WITH("o_token", "s.token") "," ROOM_WITH("o_spare_token", "s.token") ")),"
    "  (SELECT lease FROM tournaments WHERE token = s.token LIMIT 1)) END,"
    " (SELECT lease FROM queues WHERE queue = s.queue)) AS lease"
    " FROM unnest($1::sought[]) WITH ORDINALITY s OFFSET 0) found ORDER BY ordinality";
// clang-format on

static void look_up(Session *session, Query **queries, int count) {
    Params *params = session_params(session);
    params_open_list(params);
    for (int i = 0; i < count; i++)
        add_sought(params, &queries[i]->sought);
    params_close(params);
    for (Reply *reply = session_read(session, OWNERS); reply_next(reply);)
        queries[reply->row]->owner = reply_int(reply, 0);
}

// Another server may win a queue, so a claim is followed by a second look.
void owners_find_each(Session *session, Query **queries, int count) {
    look_up(session, queries, count);
    Params *params = session_params(session);
    params_open_list(params);
    int claims = 0;
    for (int i = 0; i < count; i++)
        if (!queries[i]->owner && queries[i]->sought.has_queue) {
            params_int(params, queries[i]->sought.queue);
            claims++;
        }
    params_close(params);
    if (claims == 0)
        return;
    session_write(session, "SELECT claim_queues($1, $2)");
    look_up(session, queries, count);
}
