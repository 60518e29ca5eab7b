#include "tests/sim/cluster.h"

enum { MOST_FAULTS_A_STORM = 6 };

static const char *const NAMES[FAULT_COUNT] = {
    [FAULT_KILL] = "is killed",
    [FAULT_POWER_CUT] = "loses its power",
    [FAULT_PAUSE] = "is paused",
    [FAULT_ISOLATION] = "is cut off from everything",
    [FAULT_STORE_CUT] = "is cut off from the store",
    [FAULT_STOP] = "is stopped",
    [FAULT_OUTAGE] = "and all others lose the store",
    [FAULT_PARTITION] = "is cut off from the next",
    [FAULT_FAILURES] = "has its batches fail",
};

// What it has sent may still reach the store: at once, or at any time before it can hear of that.
// That renews its lease, and so in a drill, which times the takeover, it is early or too late.
static void strand_batch(Sim *sim, Server *server, int64_t ms) {
    bool is_on_its_way = server->stage == BATCH_SENT || server->stage == BATCH_WRITTEN;
    int soonest = sim->cluster->is_stormy ? 0 : LEASE_MS + 500;
    if (is_on_its_way && !one_in(sim, 3))
        server->lands_at = sim->uptime_ms +
                           (one_in(sim, 2) ? 0 : soonest + rng_below(&sim->rng, (int)ms - soonest));
}

static void cut_from_store(Sim *sim, Server *server, int64_t ms) {
    server->cut_off_until = later(server->cut_off_until, sim->uptime_ms + ms);
    strand_batch(sim, server, ms);
}

static void cut_from_others(Sim *sim, int index, int64_t until) {
    for (int other = 0; other < MACHINES; other++)
        if (other != index)
            mesh_part(&sim->cluster->mesh, index, other, until);
}

static void end_process(Sim *sim, Fault fault, Server *victim, int64_t until) {
    victim->starts_at = until;
    if (fault == FAULT_STOP) {
        server_stop(victim);
        return;
    }
    if (victim->stage == BATCH_SENT && one_in(sim, 2))
        audit_write(victim->machine);
    server_kill(victim);
}

void faults_strike(Sim *sim, Fault fault, Server *victim, int64_t ms) {
    Cluster *cluster = sim->cluster;
    int index = (int)(victim - cluster->servers);
    int64_t until = sim->uptime_ms + ms;
    sim_trace(sim, "server %d %s for %lld ms", index, NAMES[fault], (long long)ms);
    sim->totals->faults++;
    cluster_trouble(sim, until);
    if (fault == FAULT_POWER_CUT || fault == FAULT_ISOLATION)
        cut_from_others(sim, index, until);
    if (fault == FAULT_KILL || fault == FAULT_POWER_CUT || fault == FAULT_STOP) {
        end_process(sim, fault, victim, until);
    } else if (fault == FAULT_PAUSE) {
        victim->machine->is_paused = true;
        victim->paused_until = later(victim->paused_until, until);
        strand_batch(sim, victim, ms);
    } else if (fault == FAULT_ISOLATION || fault == FAULT_STORE_CUT) {
        cut_from_store(sim, victim, ms);
    } else if (fault == FAULT_OUTAGE) {
        for (int i = 0; i < MACHINES; i++)
            cut_from_store(sim, &cluster->servers[i], ms);
    } else if (fault == FAULT_PARTITION) {
        mesh_part(&cluster->mesh, index, (index + 1) % MACHINES, until);
    } else {
        victim->failing_until = until;
    }
}

// Often close to the time that a trunk, or either end of a lease, takes to run out.
static int64_t choose_length(Sim *sim) {
    if (one_in(sim, 40))
        return 1 + rng_below(&sim->rng, 40000);
    return one_in(sim, 3) ? 1500 + rng_below(&sim->rng, 2000) : 1 + rng_below(&sim->rng, 7000);
}

static void strike_any(Sim *sim) {
    Server *victim = &sim->cluster->servers[rng_below(&sim->rng, MACHINES)];
    const Machine *machine = victim->machine;
    Fault fault = one_in(sim, 6) ? FAULT_FAILURES : rng_below(&sim->rng, FAULT_COUNT);
    if (machine->hub && (fault != FAULT_STOP || (!machine->is_paused && !machine->is_stopping)))
        faults_strike(sim, fault, victim, choose_length(sim));
}

void faults_storm(Sim *sim) {
    sim->cluster->is_stormy = true;
    for (int left = 1 + rng_below(&sim->rng, MOST_FAULTS_A_STORM); left--;) {
        strike_any(sim);
        for (int turns = one_in(sim, 4) ? 0 : rng_below(&sim->rng, 40); turns--;)
            cluster_take_turn(sim);
    }
    while (sim->is_troubled)
        cluster_take_turn(sim);
    sim->cluster->is_stormy = false;
}
