// What the host may do. It acts on a person, since a whole class may share one address.

#include <stdio.h>
#include <stdlib.h>

#include "server/hub/requests/gate.h"
#include "server/hub/requests/handlers.h"
#include "server/hub/requests/host_lists.h"
#include "server/hub/requests/orders.h"
#include "server/hub/rooms/lobby.h"
#include "server/hub/tournaments/directory.h"
#include "server/hub/tournaments/door.h"

// A player on all their connections, or a guest on one.
typedef struct {
    PlayerId player;
    Peer *peer; // one of their connections; NULL for a player who is offline
    char name[NAME_SIZE];
} Person;

// The reply waits for whatever the action changed.
static bool finish(Call *call) {
    peer_await(call->requests->peers, call->peer, call->requests->commit->promised);
    return call_reply(call, (Message){.type = MESSAGE_ADMIN});
}

static void log_action(const Call *call, const char *target, const char *detail) {
    const HubPorts *ports = call->requests->ports;
    ports->log_action(ports->context,
                      word_spell(&AdminAction_words, call->request.body.admin.action),
                      ban_text(ban_of_address(call->peer->address->key)).text, target, detail);
}

// What is done to a player is stored. What is done to a guest lasts only for their connection.
static bool store_for(Call *call, const Person *person, QueryKind kind, const char *name) {
    Query query = {.kind = kind, .player = person->player};
    snprintf(query.name, sizeof query.name, "%s", name);
    return player_id_is_set(&person->player) ? call_ask_store(call, query) : finish(call);
}

// Actions on a person.

static void give_order(Call *call, const Person *person, Order order, const char *text) {
    order.player = person->player;
    snprintf(order.text, sizeof order.text, "%s", text);
    orders_give(call->requests, &order, person->peer);
}

static bool kick(Call *call, const Person *person) {
    give_order(call, person, (Order){.kind = ORDER_KICK}, "");
    return finish(call);
}

static bool mute(Call *call, const Person *person) {
    bool is_muted = call->request.body.admin.action == ADMIN_MUTE;
    give_order(call, person, (Order){.kind = is_muted ? ORDER_MUTE : ORDER_UNMUTE}, "");
    return store_for(call, person, is_muted ? QUERY_MUTE : QUERY_UNMUTE, person->name);
}

static bool rename_person(Call *call, const Person *person) {
    const char *name = call->request.body.admin.name;
    if (!call_has_field(call, name, "name"))
        return false;
    give_order(call, person, (Order){.kind = ORDER_RENAME}, name);
    return store_for(call, person, QUERY_RENAME, name);
}

static bool ban(Call *call, const Person *person) {
    bool is_of_address = call->request.body.admin.address;
    if (is_of_address && !person->peer)
        return refuse(&call->problem, ERROR_NOT_ALLOWED, "Only someone online has an address.");
    if (!is_of_address && !player_id_is_set(&person->player))
        return refuse_because(&call->problem, CAUSE_GUEST_HAS_NO_KEY);
    Query query = {.kind = QUERY_BAN};
    query.ban.target =
        is_of_address ? ban_of_address(person->peer->address->key) : ban_of_player(&person->player);
    memcpy(query.ban.name, person->name, sizeof person->name);
    bans_add(&call->requests->bans, &query.ban);
    give_order(call, person, (Order){ORDER_BAN, .banned = query.ban.target}, "");
    return call_ask_store(call, query);
}

static Peer *find_online(const Call *call, const char *target, const PlayerId *player) {
    char *end;
    int64_t serial = strtoll(target, &end, 10);
    if (player_id_is_set(player))
        return peers_find_player(call->requests->peers, player);
    return *end ? NULL : peers_find_serial(call->requests->peers, serial);
}

static bool act_on_person(Call *call, bool (*act)(Call *call, const Person *person)) {
    const AdminRequest *request = &call->request.body.admin;
    if (!call_has_field(call, request->target, "target"))
        return false;
    Person person = {0};
    bool is_player_id = player_id_parse(request->target, &person.player);
    person.peer = find_online(call, request->target, &person.player);
    if (!person.peer && is_player_id && !call->answer)
        return call_ask_store(call, (Query){.kind = QUERY_PLAYER, .player = person.player});
    if (!person.peer && !(call->answer && call->answer->stored_player.is_stored))
        return refuse_because(&call->problem, CAUSE_UNKNOWN_PLAYER);
    if (person.peer)
        person.player = person.peer->credentials.id;
    snprintf(person.name, sizeof person.name, "%s",
             person.peer ? person.peer->who.name : call->answer->stored_player.name);
    if (!act(call, &person))
        return false;
    log_action(call,
               player_id_is_set(&person.player) ? player_id_text(&person.player).text
                                                : request->target,
               request->name      ? request->name
               : request->address ? "their address"
                                  : person.name);
    return true;
}

// The other actions.

static bool unban(Call *call) {
    const char *target = call->request.body.admin.target;
    Query query = {.kind = QUERY_UNBAN};
    if (!call_has_field(call, target, "target"))
        return false;
    if (!ban_parse(target, &query.ban.target) ||
        !bans_hold(&call->requests->bans, query.ban.target))
        return refuse(&call->problem, ERROR_NO_SUCH_PLAYER, "There is no such ban.");
    log_action(call, target, "");
    return call_ask_store(call, query);
}

static bool close_tournament(Call *call, const char *text) {
    Tournaments *tournaments = call->requests->tournaments;
    RoomCode code;
    LiveTournament *live = room_code_parse(text, &code) ? directory_find(tournaments, code) : NULL;
    if (!live || live->is_deleted)
        return refuse(&call->problem, ERROR_NO_SUCH_ROOM, "There is no room \"%s\".", text);
    tournaments_take_reports(tournaments);
    tournaments_delete(tournaments, live);
    log_action(call, room_code_text(code).text, "");
    return finish(call);
}

static bool close_room(Call *call) {
    const char *text = call->request.body.admin.code;
    if (!call_has_field(call, text, "code"))
        return false;
    RoomCode code;
    LiveRoom *live = room_code_parse(text, &code) ? lobby_find(&call->rooms->lobby, code) : NULL;
    if (!live || live->room.is_closed)
        return close_tournament(call, text);
    Message done = {.type = MESSAGE_ADMIN, .id = call->request.id};
    rooms_impose(call->rooms, live, &(Command){.kind = COMMAND_CLOSE}, &(Reply){call->peer, &done});
    log_action(call, room_code_text(code).text, "");
    return true;
}

static bool announce(Call *call) {
    const char *text = call->request.body.admin.text;
    if (!call_has_field(call, text, "text"))
        return false;
    call_reply(call, (Message){.type = MESSAGE_ADMIN});
    give_order(call, &(Person){0}, (Order){.kind = ORDER_ANNOUNCE}, text);
    log_action(call, "everyone", text);
    return true;
}

static bool export_games(Call *call) {
    if (!call->answer && !call->request.body.admin.after)
        log_action(call, "games", "");
    return host_export_games(call);
}

static bool login(Call *call) {
    log_action(call, "", "");
    return call_reply(call, (Message){.type = MESSAGE_ADMIN});
}

bool handle_admin(Call *call) {
    static const struct {
        bool (*act)(Call *call);
        bool (*act_on)(Call *call, const Person *person);
    } ACTIONS[] = {
        [ADMIN_LOGIN] = {.act = login},
        [ADMIN_WHO] = {.act = host_list_people},
        [ADMIN_ROOMS] = {.act = host_list_rooms},
        [ADMIN_BANS] = {.act = host_list_bans},
        [ADMIN_EXPORT] = {.act = export_games},
        [ADMIN_CLOSE] = {.act = close_room},
        [ADMIN_UNBAN] = {.act = unban},
        [ADMIN_ANNOUNCE] = {.act = announce},
        [ADMIN_KICK] = {.act_on = kick},
        [ADMIN_MUTE] = {.act_on = mute},
        [ADMIN_UNMUTE] = {.act_on = mute},
        [ADMIN_RENAME] = {.act_on = rename_person},
        [ADMIN_BAN] = {.act_on = ban},
    };
    AdminAction action = call->request.body.admin.action;
    const Query *answer = call->answer;
    if (answer ? !call_was_answered(call) : !gate_admits_host(call, call->request.body.admin.key))
        return false;
    if (answer && answer->kind == QUERY_UNBAN) // only now, so that one that fails can be repeated
        bans_remove(&call->requests->bans, answer->ban.target);
    // A query that writes is an action's last step.
    if (answer && query_writes(answer))
        return finish(call);
    return ACTIONS[action].act_on ? act_on_person(call, ACTIONS[action].act_on)
                                  : ACTIONS[action].act && ACTIONS[action].act(call);
}
