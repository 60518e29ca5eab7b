#include <stdio.h>

#include "server/domain/waiting.h"
#include "tests/sim/cluster.h"

enum {
    AFTER_DEATH_MS = 5000,
    AFTER_STOP_MS = 1000,
    LEAST_FAULT_MS = AFTER_DEATH_MS + 500, // so that it is not the victim that comes to the rescue
    MOST_TURN_MS = 100,
    PROBE_ADDRESS = 9,
    // How long a clock may run on after a fault: until a silence is more than a late beat; until
    // its owner's renewal is overdue; or until the mover's own server lapses, which passes moves on
    // till then.
    NOTICE_MS = 450,
    OVERDUE_MS = 550,
    LAPSE_MS = LEASE_MS - 400,
};

// The probe.

static void hear(Client *client, const Asked *asked, const Message *message) {
    Probe *probe = &client->sim->cluster->probe;
    INVARIANT(client->sim, message->type != MESSAGE_ERROR, "a player was refused: %s",
              message->body.error.message);
    if (message->type == MESSAGE_JOINED) {
        snprintf(probe->room.text, sizeof probe->room.text, "%s", message->body.joined.room);
        snprintf(probe->token, sizeof probe->token, "%s", message->body.joined.token);
    } else if (message->type == MESSAGE_STATE) {
        probe->is_seated = true;
        probe->move_count = message->body.state.moves.count;
    } else if (asked) {
        probe->has_moved = true;
    }
}

static void ask(Probe *probe, Request request) {
    client_ask(&probe->client, (Asked){.type = request.type}, &request);
}

// On this machine, or else on any.
static void take_seat(Sim *sim, Machine *machine) {
    Probe *probe = &sim->cluster->probe;
    probe->is_seated = false;
    if (!client_connect(&probe->client, machine ? machine : machines_choose(sim), PROBE_ADDRESS,
                        hear))
        return;
    if (*probe->room.text)
        ask(probe, (Request){REQUEST_JOIN, .body.join = {probe->room.text, .token = probe->token}});
    else
        ask(probe, (Request){REQUEST_CREATE, .body.create.hotseat = true});
}

static void begin_turn(Sim *sim, int64_t deadline, const char *fault) {
    cluster_begin_turn(sim, rng_below(&sim->rng, MOST_TURN_MS));
    INVARIANT(sim, sim->uptime_ms <= deadline || sim->cluster->probe.has_moved, "%s", fault);
}

static void seat_probe(Sim *sim, Machine *machine) {
    Probe *probe = &sim->cluster->probe;
    cluster_begin_turn(sim, 0);
    client_disconnect(&probe->client);
    take_seat(sim, machine);
    cluster_end_turn(sim);
    for (int64_t deadline = sim->uptime_ms + 1000; !probe->is_seated; cluster_end_turn(sim))
        begin_turn(sim, deadline, "a player finds no seat, though all is well");
}

// Returns when its move was acknowledged, or a turn later.
static int64_t play_on(Sim *sim, int64_t deadline) {
    Probe *probe = &sim->cluster->probe;
    for (; !probe->has_moved; cluster_end_turn(sim)) {
        begin_turn(sim, deadline, "a room could not be played in again in time");
        if (probe->has_moved || probe->client.awaited_count)
            continue;
        if (!probe->client.peer)
            take_seat(sim, NULL);
        else if (probe->is_seated)
            ask(probe, (Request){REQUEST_MOVE,
                                 .body.move = {probe->room.text, .cell = probe->move_count}});
    }
    return sim->uptime_ms;
}

static void dismiss_probe(Sim *sim) {
    Probe *probe = &sim->cluster->probe;
    cluster_begin_turn(sim, 0);
    if (probe->client.peer && !probe->client.awaited_count)
        ask(probe, (Request){REQUEST_LEAVE, .body.leave.room = probe->room.text});
    client_disconnect(&probe->client);
    cluster_end_turn(sim);
}

// Clocks.

static const Machine *owner_of(const Sim *sim, const RoomEntry *room) {
    RoomCode code;
    ServerId id =
        room_code_parse(room->code.text, &code) ? model_owner_of(sim->cluster->model, code) : 0;
    for (const Machine *machine = sim->machines; machine < sim->machines + MACHINES; machine++)
        if (id && model_lease_of(machine->store) == id)
            return machine;
    return NULL;
}

static bool comes_between(const Sim *sim, Fault fault, const Machine *victim, const Machine *owner,
                          const Machine *entrance) {
    const Machine *next = &sim->machines[(victim - sim->machines + 1) % MACHINES];
    if (fault == FAULT_PARTITION)
        return (owner == victim && entrance == next) || (owner == next && entrance == victim);
    return fault == FAULT_OUTAGE || owner == victim || entrance == victim;
}

static int runs_on_ms(Fault fault, bool is_owner_hit) {
    if (fault == FAULT_STORE_CUT && !is_owner_hit)
        return LAPSE_MS;
    bool loses_store =
        fault == FAULT_ISOLATION || fault == FAULT_STORE_CUT || fault == FAULT_OUTAGE;
    return loses_store ? OVERDUE_MS : NOTICE_MS;
}

static void excuse_movers(Sim *sim, Fault fault, const Machine *victim) {
    bool ends_process = fault == FAULT_KILL || fault == FAULT_POWER_CUT || fault == FAULT_STOP;
    for (RoomEntry *room = sim->rooms; room < sim->rooms + LEDGER_ROOMS; room++) {
        const Machine *owner = owner_of(sim, room);
        if (!owner || room->seats[0].was_asked_back || room->seats[1].was_asked_back)
            continue;
        if (owner == victim && ends_process) {
            clocks_excuse(room, SEAT_BOTH, NOTICE_MS);
            continue;
        }
        for (Client *client = sim->clients; client < sim->clients + CLIENTS; client++)
            if (!client->has_ended_input &&
                comes_between(sim, fault, victim, owner, client->machine))
                clocks_excuse(room, place_in(client, room)->seat,
                              runs_on_ms(fault, owner == victim));
    }
}

// A drill.

static int64_t time_allowed(Fault fault, int64_t fault_ms) {
    if (fault == FAULT_OUTAGE || fault == FAULT_PARTITION)
        return fault_ms + RECOVERY_MS;
    return fault == FAULT_STOP ? AFTER_STOP_MS : AFTER_DEATH_MS;
}

static void note_time(Totals *totals, Fault fault, int64_t ms) {
    if (fault == FAULT_STOP)
        totals->longest_stop_ms = later(totals->longest_stop_ms, ms);
    else if (fault != FAULT_OUTAGE && fault != FAULT_PARTITION)
        totals->longest_death_ms = later(totals->longest_death_ms, ms);
}

// It is for a client to notice that its own server has fallen silent, so then the probe is
// elsewhere.
void drills_run_one(Sim *sim) {
    Fault fault = sim->cluster->drills++ % FAULT_FAILURES;
    int index = rng_below(&sim->rng, MACHINES);
    Server *victim = &sim->cluster->servers[index];
    sim->cluster->probe = (Probe){.client.sim = sim};
    seat_probe(sim, victim->machine);
    if (fault == FAULT_PAUSE || fault == FAULT_POWER_CUT || one_in(sim, 2))
        seat_probe(sim, &sim->machines[(index + 1) % MACHINES]);
    int64_t start = sim->uptime_ms, ms = LEAST_FAULT_MS + rng_below(&sim->rng, 3000);
    excuse_movers(sim, fault, victim->machine);
    if (fault == FAULT_OUTAGE) {
        ms += one_in(sim, 3) ? RETURN_MS : 0;
        clocks_prolong_excuses(sim, ms);
    }
    faults_strike(sim, fault, victim, ms);
    note_time(sim->totals, fault, play_on(sim, start + time_allowed(fault, ms)) - start);
    dismiss_probe(sim);
}
