// Clients that mostly play, and sometimes do anything at all.

#include <stdio.h>

#include "protocol/shapes.h"
#include "tests/sim/sim.h"

// Choosing.

static RequestType choose_type(Sim *sim) {
    static const int WEIGHTS[REQUEST_TYPE_COUNT] = {
        [REQUEST_HELLO] = 1,  [REQUEST_PING] = 1,     [REQUEST_CREATE] = 3,  [REQUEST_JOIN] = 16,
        [REQUEST_SEEK] = 2,   [REQUEST_WATCH] = 4,    [REQUEST_LIST] = 1,    [REQUEST_MOVE] = 44,
        [REQUEST_RESIGN] = 1, [REQUEST_LEAVE] = 3,    [REQUEST_REMATCH] = 8, [REQUEST_DRAW] = 3,
        [REQUEST_CLAIM] = 2,  [REQUEST_TAKEBACK] = 4, [REQUEST_DECLINE] = 1, [REQUEST_CHAT] = 1,
        [REQUEST_REPLAY] = 3, [REQUEST_REVIEW] = 1,   [REQUEST_HINT] = 1,    [REQUEST_ACCEPT] = 2,
        [REQUEST_PEEK] = 1,   [REQUEST_GAMES] = 1,    [REQUEST_SEATS] = 1,   [REQUEST_HISTORY] = 1};
    int total = 0;
    for (int type = 0; type < REQUEST_TYPE_COUNT; type++)
        total += WEIGHTS[type];
    RequestType type = REQUEST_NONE;
    for (int left = rng_below(&sim->rng, total); left >= 0;)
        left -= WEIGHTS[++type];
    return type;
}

static bool suits(Client *client, const RoomEntry *room, RequestType type) {
    const Place *place = place_in(client, room);
    if (type == REQUEST_JOIN || type == REQUEST_WATCH)
        return !place->seat;
    if (type == REQUEST_CREATE || type == REQUEST_SEEK || type == REQUEST_HELLO)
        return true;
    if (type == REQUEST_MOVE)
        return place->status == STATUS_PLAYING && seat_holds(place->seat, room->newest.game.turn);
    if (type == REQUEST_REMATCH)
        return place->status == STATUS_OVER && place->seat != SEAT_SPECTATOR &&
               !room->seats[0].has_left && !room->seats[1].has_left;
    if (type == REQUEST_LEAVE)
        return place->seat && place->status != STATUS_PLAYING;
    return place->seat;
}

// Mostly one that has a use for the request, or few games would get far.
static Client *choose_client(Sim *sim, RequestType type) {
    for (int tries = CLIENTS;; tries--) {
        Client *client = &sim->clients[rng_below(&sim->rng, CLIENTS)];
        if (tries == 0 || one_in(sim, 20))
            return client;
        for (const RoomEntry *room = sim->rooms; room < sim->rooms + LEDGER_ROOMS; room++)
            if (*room->code.text && suits(client, room, type))
                return client;
    }
}

// NULL only if there is no room at all.
static RoomEntry *choose_room(Client *client, RequestType type) {
    Sim *sim = client->sim;
    bool is_careless = one_in(sim, 10);
    RoomEntry *any = NULL, *suited = NULL;
    int any_count = 0, suited_count = 0;
    for (RoomEntry *room = sim->rooms; room < sim->rooms + LEDGER_ROOMS; room++) {
        if (!*room->code.text)
            continue;
        any = one_in(sim, ++any_count) ? room : any;
        if (!is_careless && suits(client, room, type) && one_in(sim, ++suited_count))
            suited = room;
    }
    return suited ? suited : any;
}

static void choose_settings(Sim *sim, Request *request) {
    static const char *const RULES[] = {"misere", "4x3k3", "5x5k4", "ultimate", "gomoku"};
    static const TimeControl CLOCKS[] = {{2000, {0}}, {60000, {true, 500}}};
    static const uint16_t OPENING[] = {4};
    const TimeControl *clock = one_in(sim, sim->cluster ? 2 : 4) ? &CLOCKS[one_in(sim, 2)] : NULL;
    if (request->type == REQUEST_SEEK) {
        request->body.seek.clock = clock;
        request->body.seek.rated = one_in(sim, 2);
        return;
    }
    CreateRequest *fields = &request->body.create;
    fields->clock = clock;
    fields->rated = one_in(sim, 4);
    if (fields->rated)
        return;
    if (one_in(sim, 3))
        rules_parse(RULES[rng_below(&sim->rng, COUNT_OF(RULES))], &fields->rules);
    fields->mark = rng_below(&sim->rng, 3);
    fields->first = rng_below(&sim->rng, 3);
    fields->computer = one_in(sim, 4) ? LEVEL_RANDOM : 0;
    fields->hotseat = one_in(sim, 6);
    fields->private = one_in(sim, 4);
    fields->moves = one_in(sim, 6) ? (Cells){OPENING, 1} : (Cells){0};
}

static int choose_cell(Sim *sim, const Game *game) {
    uint16_t legal[MAX_CELLS];
    int count = one_in(sim, 20) ? 0 : game_legal_moves(game, legal);
    return count ? legal[rng_below(&sim->rng, count)] : rng_below(&sim->rng, 12);
}

static void aim_at_room(Client *client, Asked *asked, Request *request) {
    Sim *sim = client->sim;
    RequestType type = asked->type;
    RoomEntry *room = asked->room = choose_room(client, type);
    *request_room(request) = room ? room->code.text : "222222";
    if (type == REQUEST_CHAT)
        request->body.chat.text = "¡Hola!";
    if (type == REQUEST_PEEK) {
        request->body.peek.token = room ? room->seats[0].token : "";
        asked->token_of = *request->body.peek.token ? MARK_X : MARK_NONE;
    }
    if (type == REQUEST_ACCEPT)
        request->body.accept.offer = room && room->offer ? room->offer : 1;
    if (!room)
        return;
    Mark mark = one_in(sim, 2) ? MARK_X : MARK_O;
    const char *token = room->seats[side_of(mark)].token;
    if (type == REQUEST_JOIN && *token && !one_in(sim, 8)) {
        request->body.join.token = token;
        asked->token_of = mark;
        room->seats[side_of(mark)].was_asked_back = true;
        clocks_end_excuse(room, seat_of(mark));
    } else if (type == REQUEST_MOVE) {
        request->body.move.cell = asked->cell = choose_cell(sim, &room->newest.game);
        request->body.move.position = (MaybeInt){one_in(sim, 2), room->newest.position};
        request->body.move.think_ms = (MaybeInt){one_in(sim, 3), rng_below(&sim->rng, 300)};
    }
}

static void choose_fields(Client *client, Asked *asked, Request *request) {
    Sim *sim = client->sim;
    RequestType type = request->type;
    if (type == REQUEST_HELLO) {
        request->body.hello.name = one_in(sim, 2) ? "Ana" : "Ñu \"🐈\"";
        request->body.hello.heartbeat = (MaybeBool){true, one_in(sim, 8)};
        request->body.hello.key = PLAYER_KEYS[rng_below(&sim->rng, PLAYERS)];
    } else if (type == REQUEST_CREATE || type == REQUEST_SEEK) {
        choose_settings(sim, request);
    } else if (type == REQUEST_REPLAY || type == REQUEST_REVIEW) {
        asked->game = sim->games[rng_below(&sim->rng, LEDGER_GAMES)];
        request->type = asked->type = asked->game.is_dear ? REQUEST_REPLAY : type;
        request->body.replay = (GameRequest){asked->game.code.text, asked->game.number};
    } else if (request_room(request)) {
        aim_at_room(client, asked, request);
    }
}

// Asking.

static void ask(Client *client, RequestType type) {
    Sim *sim = client->sim;
    int most_awaited =
        sim->cluster ? CLIENTS * MOST_PIPELINED : MOST_STEPS_A_TURN * (MOST_SLOW_TURNS + 1);
    bool opens_room = type == REQUEST_CREATE || type == REQUEST_SEEK;
    type = opens_room && sim->room_count + most_awaited > LEDGER_ROOMS ? REQUEST_JOIN : type;
    Asked asked = {.type = type};
    Request request = {.type = type};
    choose_fields(client, &asked, &request);
    char token[40];
    if (type == REQUEST_CREATE && one_in(sim, 3)) {
        snprintf(token, sizeof token, "%032d", sim->last_id);
        request.body.create.new_token = token;
    }
    client_ask(client, asked, &request);
}

// Its rooms may be on several servers.
static void ask_several(Client *client, RequestType first) {
    Sim *sim = client->sim;
    ask(client, first);
    while (sim->cluster && client_may_ask(client) && one_in(sim, 4))
        ask(client, choose_type(sim));
}

void clients_act(Sim *sim) {
    sim->has_news = true;
    RequestType type = choose_type(sim);
    Client *client = choose_client(sim, type);
    type = !client->peer && !one_in(sim, 4) ? REQUEST_HELLO : type;
    if (!client->peer &&
        !client_connect(client, machines_choose(sim), rng_below(&sim->rng, 3), ledger_hear))
        return;
    if (one_in(sim, 100))
        client_walk_away(client);
    else if (one_in(sim, 400))
        client_end_input(client);
    else if (client_may_ask(client))
        ask_several(client, type);
}
