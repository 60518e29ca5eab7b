#include <string.h>

#include "tests/sim/cluster.h"

// Writes. The model sees to it that only an owner writes; these see that it knew what was stored.

static const char *object_to_room(const Model *model, const RoomImage *image) {
    const RoomImage *stored = model_room(model, image->setup.code);
    if (!stored)
        return NULL;
    for (int side = 0; side < 2; side++) {
        const Chair *was = &stored->setup.chairs[side], *is = &image->setup.chairs[side];
        if (was->has_left > is->has_left ||
            (was->is_taken && !digest_equal(&was->occupant.token, &is->occupant.token)))
            return "a seat changed hands";
    }
    Sighting old = sighting_of_image(stored), seen = sighting_of_image(image);
    return sighting_objection(&old, &seen);
}

static bool pairing_follows(const Pairing *old, const Pairing *pairing) {
    return pairing->round == old->round &&
           !memcmp(pairing->entrants, old->entrants, sizeof old->entrants) &&
           (!old->has_room || (pairing->has_room && pairing->room == old->room)) &&
           !strncmp(pairing->games, old->games, strlen(old->games)) &&
           (!old->verdict.result || pairing->verdict.result);
}

// Servers' times are much further apart than a life is long.
static bool is_own_time(const Machine *machine, Millis moment) {
    Millis ahead = moment - machine->batch->time;
    return moment == NEVER || (ahead >= -machine->sim->uptime_ms && ahead <= BETWEEN_ROUNDS_MS);
}

static const char *object_to_tournament(const Machine *machine, const TournamentRow *row) {
    const Tournament *stored = model_tournament(machine->sim->cluster->model, row->setup.code);
    if (!stored || row->is_deleted)
        return NULL;
    if (!is_own_time(machine, row->state.next_round_at) ||
        !is_own_time(machine, row->state.arena_time.started))
        return "a tournament goes by another server's time";
    if (row->state.round < stored->state.round ||
        (stored->state.status == TOURNAMENT_FINISHED && row->state.status != TOURNAMENT_FINISHED))
        return "a tournament went back";
    for (const TournamentPart *part = row->parts; part; part = part->next)
        if (part->kind == ROW_PAIRING && part->number < stored->pairing_count &&
            !pairing_follows(&stored->pairings[part->number], &part->pairing))
            return "a pairing was written over";
    return NULL;
}

void audit_write(Machine *machine) {
    const Model *model = machine->sim->cluster->model;
    const Batch *batch = machine->batch;
    const char *objection = NULL;
    for (const RoomWrite *write = batch->rooms; write && !objection; write = write->next)
        objection = object_to_room(model, &write->image);
    for (const TournamentRow *row = batch->tournaments; row && !objection; row = row->next)
        objection = object_to_tournament(machine, row);
    model_write(machine->store, machine->batch);
    INVARIANT(machine->sim, !objection || batch->outcome != BATCH_COMMITTED,
              "a write does not build on the one before: %s", objection);
}

// What is told.

// One that is stopping tells of its last batch, after which it may be taken over at once.
static bool must_be_silent(const Machine *machine) {
    return !model_lease_of(machine->store) && !machine->is_stopping;
}

void audit_lease(const Machine *machine) {
    ServerId id = hub_server_id(machine->hub);
    INVARIANT(machine->sim, !id || id == model_lease_of(machine->store),
              "a server that was taken over still counts on its lease");
}

static void check_is_stored(const Sim *sim, const State *state) {
    RoomCode code;
    const RoomImage *image =
        room_code_parse(state->room, &code) ? model_room(sim->cluster->model, code) : NULL;
    if (!image)
        return;
    Sighting told = sighting_of_state(state), stored = sighting_of_image(image);
    const char *objection = sighting_objection(&told, &stored);
    INVARIANT(sim, !objection, "room %s is not stored as it was told: %s", state->room, objection);
}

void audit_message(const Machine *machine, const Message *message) {
    const Sim *sim = machine->sim;
    INVARIANT(sim, message->type == MESSAGE_BYE || !must_be_silent(machine),
              "a server that was taken over still answers");
    INVARIANT(sim,
              message->type != MESSAGE_BYE || message->body.bye.reason == BYE_TIMEOUT ||
                  sim->is_troubled,
              "a client was sent away, though all is well");
    if (message->type == MESSAGE_STATE)
        check_is_stored(sim, &message->body.state);
}

void audit_transmission(const Machine *machine, const char *bytes, size_t length) {
    static const char *const TELLING[] = {"\"type\":\"ok\"", "\"type\":\"joined\"",
                                          "\"type\":\"state\""};
    for (int i = 0; must_be_silent(machine) && i < COUNT_OF(TELLING); i++)
        INVARIANT(machine->sim, !memmem(bytes, length, TELLING[i], strlen(TELLING[i])),
                  "a server that was taken over still answers another's clients");
}

// A code is known only once it is stored. So what is there now was there when it was asked for.
void audit_reply(const Sim *sim, const Asked *asked, const Message *reply) {
    const Model *model = sim->cluster->model;
    if (!asked->has_code || !model_owner_of(model, asked->code))
        return;
    const Refusal *error = &reply->body.error;
    ErrorCode code =
        reply->type == MESSAGE_ERROR && error->cause != CAUSE_NO_SUCH_PAIRING ? error->code : 0;
    bool is_seat_denied = reply->type == MESSAGE_PEEK && asked->token_of &&
                          !reply->body.peek.seat &&
                          !model_room(model, asked->code)->setup.chairs[0].has_left;
    INVARIANT(sim,
              code != ERROR_NO_SUCH_ROOM && code != ERROR_NO_SUCH_TOURNAMENT && !is_seat_denied,
              "%s is open, and was reported missing", room_code_text(asked->code).text);
}

void audit_counts(const Sim *sim) {
    int rooms = 0;
    for (const Machine *machine = sim->machines; machine < sim->machines + MACHINES; machine++) {
        HubCounts counts = hub_counts(machine->hub);
        rooms += counts.rooms;
        INVARIANT(sim, counts.jobs == machine->job_count, "the count of jobs is wrong");
        INVARIANT(sim, counts.trunks == MACHINES - 1, "a trunk is missing, or left over");
        INVARIANT(sim, hub_server_id(machine->hub) && !hub_totals(machine->hub).is_store_failing,
                  "a server does not serve, though all is well");
    }
    INVARIANT(sim, rooms == model_room_count(sim->cluster->model),
              "the servers have %d rooms, and the store has %d", rooms,
              model_room_count(sim->cluster->model));
}
