#include <stdio.h>
#include <string.h>

#include "tests/sim/contest.h"

static int number_of(const Client *client) {
    return (int)(client - client->sim->clients);
}

static Attendee *attendee_of(const Client *client) {
    return &client->sim->contest->attendees[number_of(client)];
}

static void begin_next_tournament(Sim *sim) {
    Contest *contest = sim->contest;
    contest->number++;
    contest->code.text[0] = '\0';
    contest->first_id = sim->last_id + 1;
    contest->format = FORMAT_ROUND_ROBIN + rng_below(&sim->rng, 4);
    contest->games = 1 + rng_below(&sim->rng, 2);
    contest->annal_count = contest->finished_by = 0;
    contest->may = 0;
    contest->has_started = contest->may_be_ruled = false;
}

// Asking.

static void ask(Client *client, Request request) {
    const char **tournament = request_tournament(&request);
    if (tournament)
        *tournament = client->sim->contest->code.text;
    client_ask(client, (Asked){.type = request.type}, &request);
}

static void greet(Client *client) {
    char key[40], name[16];
    snprintf(key, sizeof key, "%032d", number_of(client));
    snprintf(name, sizeof name, "P%d", number_of(client));
    ask(client, (Request){REQUEST_HELLO, .body.hello = {.name = name, .key = key}});
}

// Two servers that are asked at the same moment would each open a tournament.
static bool is_being_organised(const Sim *sim) {
    for (const Client *client = sim->clients; client < sim->clients + CLIENTS; client++)
        for (int i = 0; i < client->awaited_count; i++)
            if (client->awaited[i].type == REQUEST_ORGANISE)
                return true;
    return false;
}

static void organise(Client *client, const char *token) {
    static const TimeControl CLOCK = {5000, {0}};
    if (client->sim->cluster && is_being_organised(client->sim))
        return;
    const Contest *contest = client->sim->contest;
    OrganiseRequest settings = {
        .name = "Cup", .format = contest->format, .games = contest->games, .new_token = token};
    settings.minutes = contest->format == FORMAT_ARENA;
    settings.untimed = contest->number % 2;
    settings.clock = settings.untimed ? NULL : &CLOCK;
    settings.rated = contest->number % 3 == 0;
    settings.auto_ = (MaybeBool){true, contest->number % 5 > 0};
    ask(client, (Request){REQUEST_ORGANISE, .body.organise = settings});
}

static DirectAction choose_action(Sim *sim) {
    static const DirectAction MOVING_ON[] = {DIRECT_START, DIRECT_RESUME, DIRECT_NEXT};
    for (int i = 0; i < COUNT_OF(MOVING_ON); i++)
        if (word_set_holds(sim->contest->may, MOVING_ON[i]) && !one_in(sim, 3))
            return MOVING_ON[i];
    DirectAction any = DIRECT_START + rng_below(&sim->rng, DIRECT_ACTION_COUNT - 1);
    return (any == DIRECT_FINISH || any == DIRECT_REMOVE) && !one_in(sim, 5) ? DIRECT_NEXT : any;
}

static void direct(Client *client, const char *token) {
    static const char *const WINNERS[] = {"x", "o", "draw", "none"};
    Sim *sim = client->sim;
    Contest *contest = sim->contest;
    DirectRequest order = {.token = token, .action = choose_action(sim), .name = "Renamed"};
    order.player = contest->players[rng_below(&sim->rng, CLIENTS)];
    order.successor = contest->players[rng_below(&sim->rng, CLIENTS)];
    order.winner = WINNERS[rng_below(&sim->rng, COUNT_OF(WINNERS))];
    order.room = contest->annals[rng_below(&sim->rng, contest->annal_count)].room.text;
    contest->may_be_ruled |= order.action == DIRECT_ADJUDICATE;
    ask(client, (Request){REQUEST_DIRECT, .body.direct = order});
}

static void play(Client *client) {
    Sim *sim = client->sim;
    const Attendee *self = attendee_of(client);
    const char *room = self->seated_in.text;
    if (strcmp(self->called_to.text, room) != 0)
        ask(client, (Request){REQUEST_JOIN, .body.join = {self->called_to.text, .mine = true}});
    else if (*room && one_in(sim, 300))
        ask(client, (Request){REQUEST_LEAVE, .body.leave = {.room = room}});
    else if (word_set_holds(self->may, MAY_RESIGN) && one_in(sim, 12))
        ask(client, (Request){REQUEST_RESIGN, .body.resign = {.room = room}});
    else if (word_set_holds(self->may, MAY_MOVE))
        ask(client, (Request){REQUEST_MOVE, .body.move = {room, .cell = self->free_cell}});
    else if (word_set_holds(self->may, MAY_REMATCH) && one_in(sim, 2))
        ask(client, (Request){REQUEST_REMATCH, .body.rematch = {.room = room}});
}

static void act(Client *client) {
    Sim *sim = client->sim;
    const Contest *contest = sim->contest;
    const Attendee *self = attendee_of(client);
    char token[40];
    snprintf(token, sizeof token, "%032d", contest->number);
    if (!self->has_greeted)
        greet(client);
    else if (!*contest->code.text)
        organise(client, token);
    else if (contest->finished_by || one_in(sim, 40))
        ask(client, (Request){.type = REQUEST_PAIRINGS});
    else if (self->followed != contest->number || (self->is_out && one_in(sim, 3)))
        ask(client, (Request){.type = one_in(sim, 4) ? REQUEST_FOLLOW : REQUEST_ENTER});
    else if (one_in(sim, 400))
        ask(client, (Request){.type = REQUEST_WITHDRAW});
    else if (one_in(sim, 25))
        direct(client, token);
    else
        play(client);
}

// Hearing.

static bool is_current(const Sim *sim, const char *code) {
    return strcmp(code, sim->contest->code.text) == 0;
}

static void take_state(Client *client, const State *state) {
    Sim *sim = client->sim;
    Attendee *self = attendee_of(client);
    if (is_current(sim, state->tournament->code))
        annals_take_state(sim, state);
    if (strcmp(state->room, self->seated_in.text) != 0)
        return;
    self->may = player_of(state->players, self->seat == SEAT_X ? MARK_X : MARK_O)->may;
    for (int cell = 0, count = 0; state->board[cell]; cell++)
        if (state->board[cell] == '.' && one_in(sim, ++count))
            self->free_cell = cell;
}

static void take_standings(Client *client, const StandingsPage *standings) {
    Sim *sim = client->sim;
    Contest *contest = sim->contest;
    annals_take_standings(sim, standings);
    attendee_of(client)->followed = contest->number;
    contest->may = standings->may;
    contest->has_started |= standings->round > 0;
    if (standings->status == TOURNAMENT_FINISHED && !contest->finished_by) {
        contest->finished_by = sim->last_id;
        sim->totals->tournaments += standings->why == STOP_COMPLETE;
    }
}

// Only what is about the present tournament comes here.
static void take_reply(Client *client, const Message *reply) {
    Sim *sim = client->sim;
    Contest *contest = sim->contest;
    if (reply->type == MESSAGE_ORGANISED) {
        const char *code = reply->body.organised.tournament;
        INVARIANT(sim, !*contest->code.text || is_current(sim, code),
                  "one token has two tournaments");
        snprintf(contest->code.text, sizeof contest->code.text, "%s", code);
    } else if (reply->type == MESSAGE_PAIRINGS) {
        annals_check(sim, &reply->body.pairings, reply->id.number);
        if (contest->finished_by && reply->id.number > contest->finished_by)
            begin_next_tournament(sim);
    } else if (reply->type == MESSAGE_ERROR && reply->body.error.code == ERROR_NO_SUCH_TOURNAMENT) {
        INVARIANT(sim,
                  contest->has_started ? sim->config.keep_days
                                       : sim->config.room_ttl_ms || sim->config.keep_days,
                  "a tournament is lost");
        begin_next_tournament(sim);
    }
}

static void hear(Client *client, const Asked *asked, const Message *message) {
    Sim *sim = client->sim;
    Attendee *self = attendee_of(client);
    if (message->type == MESSAGE_WELCOME) {
        self->has_greeted = true;
        snprintf(sim->contest->players[number_of(client)], MAX_ID_BYTES + 1, "%s",
                 message->body.welcome.player);
    } else if (message->type == MESSAGE_JOINED) {
        self->seat = message->body.joined.seat;
        snprintf(self->seated_in.text, sizeof self->seated_in.text, "%s",
                 message->body.joined.room);
    } else if (message->type == MESSAGE_STATE) {
        take_state(client, &message->body.state);
    } else if (message->type == MESSAGE_PLACE) {
        self->is_out = message->body.place.next == NEXT_ENTER;
    } else if (message->type == MESSAGE_PAIRED &&
               is_current(sim, message->body.paired.tournament)) {
        annals_take_paired(sim, &message->body.paired);
        snprintf(self->called_to.text, sizeof self->called_to.text, "%s",
                 message->body.paired.room);
    } else if (message->type == MESSAGE_STANDINGS &&
               is_current(sim, message->body.standings.tournament)) {
        take_standings(client, &message->body.standings);
    } else if (asked && asked->id >= sim->contest->first_id) {
        take_reply(client, message);
    }
}

void entrants_act(Sim *sim) {
    sim->has_news = true;
    Client *client = &sim->clients[rng_below(&sim->rng, CLIENTS)];
    if (!sim->contest->number)
        begin_next_tournament(sim);
    if (!client->peer) {
        *attendee_of(client) = (Attendee){0};
        if (!client_connect(client, machines_choose(sim), 0, hear))
            return;
    }
    if (one_in(sim, 200))
        client_walk_away(client);
    else if (client_may_ask(client))
        act(client);
}
