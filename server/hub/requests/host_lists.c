#include "server/hub/requests/host_lists.h"

#include "common/rules/notation.h"
#include "protocol/csv.h"
#include "protocol/describe.h"
#include "server/hub/requests/views.h"
#include "server/hub/trunks/forwarding.h"

enum { PEOPLE_A_PAGE = 100, ROOMS_A_PAGE = 50, BANS_A_PAGE = 100, ROOMS_A_PERSON = 4 };

static bool read_after(Call *call, int64_t *after) {
    return call_read_after(call, call->request.body.admin.after, after);
}

static bool send_report(Call *call, AdminReport report, int64_t next_after, Arena *arena) {
    report.next = call_spell_next(next_after, arena);
    call_reply(call, (Message){.type = MESSAGE_ADMIN, .body.admin = report});
    arena_free(arena);
    return true;
}

static int list_rooms_of(const Peer *peer, RoomCode codes[ROOMS_A_PERSON]) {
    int count = 0;
    for (const Member *member = peer->memberships; member && count < ROOMS_A_PERSON;
         member = member->next_of_peer)
        codes[count++] = member->live->room.setup.code;
    for (const Circuit *circuit = peer->circuits; circuit; circuit = circuit->next_of_peer) {
        int far_count;
        const RoomCode *far = circuit_rooms(circuit, &far_count);
        for (int i = 0; i < far_count && count < ROOMS_A_PERSON; i++)
            codes[count++] = far[i];
    }
    return count;
}

static Visitor describe_peer(const Peer *peer, Arena *arena) {
    const char **rooms = arena_alloc(arena, ROOMS_A_PERSON * sizeof *rooms);
    RoomCode codes[ROOMS_A_PERSON];
    int count = list_rooms_of(peer, codes);
    for (int i = 0; i < count; i++)
        rooms[i] = arena_strdup(arena, room_code_text(codes[i]).text);
    return (Visitor){
        .id = call_spell_next(peer->serial, arena),
        .name = peer->who.name,
        .address = arena_strdup(arena, ban_text(ban_of_address(peer->address->key)).text),
        .player = peer_is_player(peer)
                      ? arena_strdup(arena, player_id_text(&peer->credentials.id).text)
                      : NULL,
        .rooms = {rooms, count},
        .bot = peer->who.is_bot,
        .host = peer->is_host,
        .muted = peer->is_muted,
    };
}

// Several servers' pages follow each other, in the order of their numbers. If the server where
// the last one ended is gone, the next starts from its own beginning, or there is none.
static int64_t own_start(const Lease *lease, int64_t after) {
    int64_t number = lease->is_shared ? after % SERVER_NUMBERS : 0;
    return number == lease->self.number ? after : number < lease->self.number ? 0 : INT64_MAX;
}

bool host_list_people(Call *call) {
    const Lease *lease = &call->requests->commit->lease;
    int64_t after;
    if (!read_after(call, &after))
        return false;
    after = own_start(lease, after);
    Arena arena = {0};
    Visitor people[PEOPLE_A_PAGE];
    int count = 0;
    const Peer *peer = call->requests->peers->all;
    for (; peer && count < PEOPLE_A_PAGE; peer = peer->next)
        if (peer->serial > after && peer_is_client(peer)) {
            people[count++] = describe_peer(peer, &arena);
            after = peer->serial;
        }
    const ServerCard *next =
        after == INT64_MAX ? NULL : lease_first_from(lease, lease->self.number + 1);
    return send_report(call, (AdminReport){.people = {people, count}},
                       peer && count ? after
                       : next        ? next->number
                                     : 0,
                       &arena);
}

// Fills `views` with one more than a page, if there are so many.
static int find_rooms(Call *call, int64_t after, RoomView *views, Arena *arena) {
    int count = 0;
    for (; call->answer && count < call->answer->found_count; count++)
        views[count] = view_of_found(call, count, arena);
    for (const LiveRoom *live = call->answer ? NULL : call->rooms->lobby.by_code;
         live && count <= ROOMS_A_PAGE; live = live->hh.next)
        if (live->room.setup.serial > after && !live->room.is_closed)
            views[count++] = view_of_live(call, live);
    return count;
}

bool host_list_rooms(Call *call) {
    int64_t after;
    if (!read_after(call, &after))
        return false;
    if (call_must_ask_store(call))
        return call_ask_store(call,
                              (Query){QUERY_ALL_ROOMS, .after = after, .limit = ROOMS_A_PAGE + 1});
    Arena arena = {0};
    RoomView views[ROOMS_A_PAGE + 1];
    RoomSummary rooms[ROOMS_A_PAGE];
    int found = find_rooms(call, after, views, &arena), count = 0;
    for (; count < found && count < ROOMS_A_PAGE; count++)
        rooms[count] = view_summarise(views[count], &arena);
    after = found > count ? views[count - 1].room->setup.serial : 0;
    return send_report(call, (AdminReport){.rooms = {rooms, count}}, after, &arena);
}

bool host_list_bans(Call *call) {
    int64_t after, place = 0;
    if (!read_after(call, &after))
        return false;
    Arena arena = {0};
    BanEntry bans[BANS_A_PAGE];
    int count = 0;
    const BanNode *node = call->requests->bans.table;
    for (; node && count < BANS_A_PAGE; node = node->hh.next)
        if (place++ >= after)
            bans[count++] = (BanEntry){arena_strdup(&arena, ban_text(node->ban.target).text),
                                       node->ban.name, node->ban.target.is_address};
    return send_report(call, (AdminReport){.bans = {bans, count}}, node ? place : 0, &arena);
}

static void write_game(Buffer *csv, const StoredGame *stored, Arena *arena) {
    const Record *record = &stored->record;
    const Game *game = &record->game;
    Buffer moves = {0};
    buffer_append_text(&moves, ",");
    for (int i = 0; i < game->move_count; i++)
        buffer_printf(&moves, "%s%s", i ? " " : "",
                      notation_name(game->moves[i], game->rules.width).text);
    RoomCodeText code = room_code_text(stored->code);
    RulesName rules = rules_name(game->rules);
    PastGame past = {code.text,
                     stored->number,
                     rules.text,
                     describe_players(record, arena),
                     describe_result(game, record->winner, record->reason, arena),
                     some_number((double)stored->date),
                     .turns = game->move_count};
    buffer_append_text(&moves, "\n");
    csv_add_game(csv, &past, moves.bytes);
    buffer_free(&moves);
}

bool host_export_games(Call *call) {
    Query query = {.kind = QUERY_EXPORT};
    if (!call->answer)
        return read_after(call, &query.after) && call_ask_store(call, query);
    if (!call_was_answered(call))
        return false;
    Arena arena = {0};
    Buffer csv = {0};
    if (!call->answer->after)
        csv_add_header(&csv, ",moves\n");
    for (int i = 0; i < call->answer->game_count; i++)
        write_game(&csv, &call->answer->games[i], &arena);
    send_report(call, (AdminReport){.csv = buffer_text(&csv)}, call->answer->next_after, &arena);
    buffer_free(&csv);
    return true;
}
