// Within a turn clients are written to one after another, so what one hears may be older than what
// the one before it heard. Checks that depend on everyone's news wait for the end of the turn.

#include <stdio.h>
#include <string.h>

#include "tests/sim/judge.h"
#include "tests/sim/sim.h"

#define OF_ROOM(sim, room, condition, fault) \
    INVARIANT(sim, condition, "in room %s, " fault, (room)->code.text)

static uint64_t mix(uint64_t hash, uint64_t value) {
    return rng_next(&(Rng){hash ^ value});
}

static uint64_t fingerprint(const Game *game, int number, Mark winner, Reason reason) {
    uint64_t hash =
        mix(mix(number, rules_key(game->rules)), game->first | winner << 2 | reason << 4);
    for (int i = 0; i < game->move_count; i++)
        hash = mix(hash, game->moves[i]);
    return hash;
}

static RoomEntry *find_room(Sim *sim, const char *code) {
    for (RoomEntry *room = sim->rooms; room < sim->rooms + LEDGER_ROOMS; room++)
        if (strcmp(room->code.text, code) == 0)
            return room;
    return NULL;
}

// Replies.

static void allow_change(const Asked *asked) {
    RequestType type = asked->type;
    asked->room->highest_position += type == REQUEST_MOVE || type == REQUEST_TAKEBACK ||
                                     type == REQUEST_REMATCH || type == REQUEST_ACCEPT;
    asked->room->may_end |= type == REQUEST_RESIGN || type == REQUEST_LEAVE ||
                            type == REQUEST_DRAW || type == REQUEST_CLAIM || type == REQUEST_ACCEPT;
}

void ledger_allow(const Asked *asked) {
    if (!asked->room)
        return;
    allow_change(asked);
    for (int side = 0; side < 2; side++)
        asked->room->seats[side].may_have_left |= asked->type == REQUEST_LEAVE;
}

static void take_ok(Client *client, const Asked *asked) {
    RoomEntry *room = asked->room;
    Place *place = place_in(client, room);
    OF_ROOM(client->sim, room, place->seat, "a stranger's request was carried out");
    allow_change(asked);
    if (asked->type == REQUEST_MOVE) {
        client->sim->totals->moves++;
        place->moved_cell = asked->cell;
        place->moved_at = place->position;
    } else if (asked->type == REQUEST_LEAVE) {
        for (Mark mark = MARK_X; mark <= MARK_O; mark++)
            room->seats[side_of(mark)].was_given_up |= seat_holds(place->seat, mark);
        *place = (Place){0};
    }
}

static RoomEntry *open_entry(Sim *sim, const char *code) {
    RoomEntry *room = must_exist(find_room(sim, ""));
    snprintf(room->code.text, sizeof room->code.text, "%s", code);
    room->settled_date = sim->date;
    room->occupied_at = sim->uptime_ms - sim->unheard_ms;
    sim->room_count++;
    return room;
}

static void take_joined(Client *client, const Asked *asked, const Joined *joined) {
    Sim *sim = client->sim;
    RoomEntry *room = find_room(sim, joined->room);
    room = room ? room : open_entry(sim, joined->room);
    OF_ROOM(sim, room, !asked->token_of || seat_holds(joined->seat, asked->token_of),
            "a token gave the wrong seat");
    for (Mark mark = MARK_X; mark <= MARK_O; mark++) {
        SeatEntry *seat = &room->seats[side_of(mark)];
        if (!seat_holds(joined->seat, mark))
            continue;
        OF_ROOM(sim, room, !*seat->token || strcmp(seat->token, joined->token) == 0,
                "a seat was given out twice");
        OF_ROOM(sim, room, !seat->has_left, "a seat that was given up was taken back");
        snprintf(seat->token, sizeof seat->token, "%s", joined->token);
    }
    room->is_occupancy_unstored |= sim->failing_turns > 0;
    *place_in(client, room) = (Place){.seat = joined->seat, .position = -1, .moved_cell = -1};
}

static void take_refusal(Sim *sim, const Asked *asked, ErrorCode code) {
    INVARIANT(sim, code != ERROR_STORAGE_FAILED || sim->is_troubled, "the store cannot be read");
    if (code == ERROR_NO_SUCH_ROOM && asked->room)
        asked->room->was_missed = true;
    if (code == ERROR_BAD_TOKEN)
        asked->room->seats[side_of(asked->token_of)].was_refused = true;
    const GameEntry *game = &asked->game;
    int64_t kept_seconds = sim->config.keep_days * 24L * 3600;
    bool may_be_pruned = kept_seconds && sim->date - game->not_before > kept_seconds;
    INVARIANT(sim, code != ERROR_NO_SUCH_GAME || !game->number || may_be_pruned,
              "game %d of room %s was lost", game->number, game->code.text);
}

static void take_replay(Sim *sim, const GameEntry *entry, const Replay *replay) {
    Game game;
    replay_moves(&game, replay->rules, replay->first, replay->moves);
    const Result *result = replay->result;
    OF_ROOM(sim, entry,
            fingerprint(&game, replay->game, result->winner, result->reason) == entry->fingerprint,
            "a replay is not the game that was played");
    sim->totals->replays++;
}

static void take_reply(Client *client, const Asked *asked, const Message *reply) {
    if (reply->type == MESSAGE_OK)
        take_ok(client, asked);
    else if (reply->type == MESSAGE_JOINED)
        take_joined(client, asked, &reply->body.joined);
    else if (reply->type == MESSAGE_ERROR)
        take_refusal(client->sim, asked, reply->body.error.code);
    else if (reply->type == MESSAGE_REPLAY)
        take_replay(client->sim, &asked->game, &reply->body.replay);
}

// States.

static void check_agrees(Sim *sim, RoomEntry *room, const Sighting *seen) {
    uint64_t *known = room->recent[seen->position % RECENT_POSITIONS];
    uint64_t print = fingerprint(&seen->game, seen->number, MARK_NONE, REASON_NONE);
    OF_ROOM(sim, room, !known[1] || known[0] != (uint64_t)seen->position || known[1] == print,
            "one position stands for two boards");
    known[0] = seen->position;
    known[1] = print;
}

static void update_place(Sim *sim, const RoomEntry *room, Place *place, const State *state) {
    OF_ROOM(sim, room, state->position >= place->position, "a client was sent an older state");
    if (place->moved_cell >= 0) {
        Cells moves = state->moves;
        OF_ROOM(sim, room,
                state->position > place->moved_at + 1 ||
                    (moves.count && moves.items[moves.count - 1] == place->moved_cell),
                "an acknowledged move is not in the state after it");
    }
    *place = (Place){place->seat, state->position, state->status, .moved_cell = -1};
    for (Mark mark = MARK_X; mark <= MARK_O; mark++) {
        const Player *player = player_of(state->players, mark);
        place->is_online[side_of(mark)] = player && player->online && !player->computer;
    }
}

static RoomEntry *room_of_event(Client *client, const char *code) {
    RoomEntry *room = find_room(client->sim, code);
    INVARIANT(client->sim, room && place_in(client, room)->seat,
              "a client heard from room %s, which it is not in", code);
    return room;
}

static void take_state(Client *client, const State *state) {
    Sim *sim = client->sim;
    RoomEntry *room = room_of_event(client, state->room);
    Sighting seen = sighting_of_state(state);
    const char *objection = sighting_objection(&room->settled, &seen);
    INVARIANT(sim, !objection, "in room %s, %s", room->code.text, objection);
    check_agrees(sim, room, &seen);
    clocks_take_state(sim, room, place_in(client, room), state);
    update_place(sim, room, place_in(client, room), state);
    for (Mark mark = MARK_X; mark <= MARK_O; mark++)
        if (player_of(state->players, mark) && player_of(state->players, mark)->computer)
            room->computer = mark;
    if (!is_before(seen.position, seen.status, &room->newest))
        room->newest = seen;
    room->is_rated = state->rated;
    room->offer = state->offer ? state->offer->number : room->offer;
    room->was_seen = true;
}

static void take_event(Client *client, const Message *event) {
    if (event->type == MESSAGE_STATE) {
        take_state(client, &event->body.state);
    } else if (event->type == MESSAGE_CHAT) {
        room_of_event(client, event->body.chat.room);
    } else if (event->type == MESSAGE_REPLACED) {
        *place_in(client, room_of_event(client, event->body.replaced.room)) = (Place){0};
    } else if (event->type == MESSAGE_CLOSED) {
        RoomEntry *room = room_of_event(client, event->body.closed.room);
        *place_in(client, room) = (Place){0};
        room->was_missed = true;
    }
}

void ledger_hear(Client *client, const Asked *asked, const Message *message) {
    if (asked)
        take_reply(client, asked, message);
    else
        take_event(client, message);
}

// The end of a turn.

// Returns whether anyone is there.
static bool check_company(Sim *sim, const RoomEntry *room) {
    int holders[2] = {0};
    for (int i = 0; i < CLIENTS; i++)
        for (Mark mark = MARK_X; mark <= MARK_O; mark++)
            holders[side_of(mark)] += seat_holds(place_in(&sim->clients[i], room)->seat, mark);
    bool is_occupied = false;
    for (int i = 0; i < CLIENTS; i++) {
        const Place *place = place_in(&sim->clients[i], room);
        if (!place->seat)
            continue;
        is_occupied = true;
        if (place->seat == SEAT_SPECTATOR && hub_idle_ms(sim->clients[i].machine->hub) == 0)
            continue; // spectators may be served in the next turn
        OF_ROOM(sim, room,
                !is_before(place->position, place->status, &room->newest) && place->moved_cell < 0,
                "a client was left behind");
        OF_ROOM(sim, room, place->is_online[0] == holders[0] && place->is_online[1] == holders[1],
                "a client is wrong about who is online");
    }
    return is_occupied;
}

static void settle_ending(Sim *sim, const RoomEntry *room) {
    const Sighting *over = &room->newest;
    bool is_asked_for = over->reason == REASON_RESIGNED || over->reason == REASON_AGREED ||
                        over->reason == REASON_ABANDONED;
    OF_ROOM(sim, room, !is_asked_for || room->may_end, "a game ended that nobody ended");
    sim->totals->games++;
    GameEntry *entry = &sim->games[rng_below(&sim->rng, LEDGER_GAMES)];
    *entry = (GameEntry){room->code, over->number,
                         fingerprint(&over->game, over->number, over->winner, over->reason),
                         room->settled_date,
                         rules_cell_count(over->game.rules) > 16 && over->game.move_count > 4};
    if (room->is_rated && over->reason != REASON_ABORTED)
        ratings_note_game(sim, entry);
}

static void settle_changes(Sim *sim, RoomEntry *room) {
    const Sighting *newest = &room->newest;
    OF_ROOM(sim, room, room->computer || newest->position <= room->highest_position,
            "a change that was refused or undone has appeared");
    if (!is_before(room->settled.position, room->settled.status, newest))
        return;
    if (newest->status == STATUS_OVER)
        settle_ending(sim, room);
    room->is_occupancy_unstored &= sim->failing_turns > 0;
    room->settled = *newest;
}

// Returns whether any seat is sure to be held still.
static bool settle_seats(Sim *sim, RoomEntry *room) {
    bool is_held = false;
    for (SeatEntry *seat = room->seats; seat < room->seats + 2; seat++) {
        seat->has_left |= seat->was_given_up;
        seat->was_asked_back = false;
        bool is_in_doubt = seat->has_left || seat->may_have_left;
        OF_ROOM(sim, room, !seat->was_refused || is_in_doubt, "an acknowledged seat was lost");
        is_held |= *seat->token && !is_in_doubt;
    }
    return is_held;
}

static bool may_be_finished(const RoomEntry *room) {
    return room->newest.status == STATUS_OVER || room->may_end || room->is_timed ||
           room->computer || room->highest_position > room->newest.position;
}

static void close_entry(Sim *sim, RoomEntry *room, bool is_held) {
    Millis lifetime = sim->config.room_ttl_ms ? sim->config.room_ttl_ms : HOUR_MS;
    bool may_make_way = sim->config.max_rooms < ROOMY && may_be_finished(room);
    OF_ROOM(sim, room, !is_held || may_make_way || sim->uptime_ms - room->occupied_at >= lifetime,
            "the room was lost before its time");
    sim->totals->expiries += is_held;
    sim->room_count--;
    *room = (RoomEntry){0};
}

static void settle_room(Sim *sim, RoomEntry *room) {
    bool is_occupied = check_company(sim, room);
    if (room->was_seen)
        settle_changes(sim, room);
    room->was_seen = false;
    bool is_held = settle_seats(sim, room);
    if (room->was_missed) {
        OF_ROOM(sim, room, !is_occupied, "the room is gone, but not everyone was told");
        close_entry(sim, room, is_held);
    } else if (is_occupied) { // so nothing can have happened unseen
        room->highest_position = room->newest.position;
        room->may_end = false;
        room->settled_date = sim->date;
        room->occupied_at = room->is_occupancy_unstored ? room->occupied_at : sim->uptime_ms;
    }
}

void ledger_end_turn(Sim *sim) {
    for (RoomEntry *room = sim->rooms; room < sim->rooms + LEDGER_ROOMS; room++)
        if (*room->code.text)
            settle_room(sim, room);
}

void ledger_check_nothing_is_owed(Sim *sim) {
    for (int i = 0; i < CLIENTS; i++) {
        Client *client = &sim->clients[i];
        INVARIANT(sim, client->awaited_count == 0, "a hint or a review never came");
        for (const RoomEntry *room = sim->rooms; room < sim->rooms + LEDGER_ROOMS; room++)
            INVARIANT(sim,
                      place_in(client, room)->status != STATUS_PLAYING ||
                          room->newest.game.turn != room->computer,
                      "the computer never moved in room %s", room->code.text);
    }
}
