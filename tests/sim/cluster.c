#include "tests/sim/cluster.h"

#include <stdlib.h>

#include "tests/sim/contest.h"

enum {
    MOST_TURNS_AT_ONCE = 10000, // with no time passing
    SETTLE_EVERY_MS = 300,      // at the least, while all is well
    TURNS_BETWEEN_FAULTS = 40,
    MOST_STEPS_A_TOURNAMENT = 50000,
};

// Time.

void cluster_trouble(Sim *sim, int64_t until) {
    sim->cluster->calm_at = later(sim->cluster->calm_at, until + RECOVERY_MS);
    sim->is_troubled = true;
}

static bool is_drained(Cluster *cluster) {
    for (int i = 0; i < MACHINES; i++)
        if (!server_is_drained(&cluster->servers[i]))
            return false;
    return true;
}

static void set_time(Sim *sim, int64_t now) {
    Cluster *cluster = sim->cluster;
    if (now <= sim->uptime_ms)
        return;
    cluster->drained_at = is_drained(cluster) ? now : cluster->drained_at;
    clocks_pass(sim, now - sim->uptime_ms);
    sim->date += now / 1000 - sim->uptime_ms / 1000;
    sim->uptime_ms = cluster->mesh.now = now;
    sim->unheard_ms = now - cluster->drained_at;
    sim->is_troubled = now < cluster->calm_at;
    model_set_clock(cluster->model, now);
}

static void let_time_pass(Sim *sim, int64_t ms) {
    int64_t end = sim->uptime_ms + ms;
    for (int turns = 0;; turns++) {
        Server *next = NULL;
        int64_t soonest = end + 1;
        for (Server *server = sim->cluster->servers; server < sim->cluster->servers + MACHINES;
             server++) {
            int64_t due = server_next_due(server);
            next = due < soonest ? server : next;
            soonest = earlier(soonest, due);
        }
        if (!next)
            break;
        turns = soonest > sim->uptime_ms ? 0 : turns;
        INVARIANT(sim, turns < MOST_TURNS_AT_ONCE, "a server never rests");
        set_time(sim, soonest);
        server_serve(next);
    }
    set_time(sim, end);
}

// One that has ended its input leaves each server's rooms once that server has answered it.
static bool is_anyone_half_gone(const Sim *sim) {
    bool has_jobs = false, is_half_gone = false;
    for (int i = 0; i < MACHINES; i++)
        has_jobs |= sim->machines[i].job_count > 0;
    for (int i = 0; i < CLIENTS; i++)
        is_half_gone |= sim->clients[i].has_ended_input;
    INVARIANT(sim, has_jobs || !is_half_gone, "a client that is owed nothing was not hung up on");
    return is_half_gone;
}

// The ledger is settled only when all is well, and everything has been told.
static void settle(Sim *sim) {
    for (int64_t start = sim->uptime_ms; !is_drained(sim->cluster); let_time_pass(sim, 1))
        INVARIANT(sim, sim->uptime_ms < start + RECOVERY_MS, "the servers never fall quiet");
    if (is_anyone_half_gone(sim))
        return;
    sim_trace(sim, "the ledger is settled");
    sim->cluster->settled_at = sim->uptime_ms;
    for (int i = 0; i < CLIENTS; i++)
        client_check_answered(&sim->clients[i]);
    audit_counts(sim);
    if (!sim->contest)
        ledger_end_turn(sim);
}

static void begin_turns(Sim *sim) {
    for (int i = 0; i < MACHINES; i++)
        if (server_is_awake(&sim->cluster->servers[i]))
            server_begin_turn(&sim->cluster->servers[i]);
}

static void end_turns(Sim *sim) {
    for (int i = 0; i < MACHINES; i++)
        if (server_is_awake(&sim->cluster->servers[i]))
            server_end_turn(&sim->cluster->servers[i]);
}

void cluster_begin_turn(Sim *sim, int64_t ms) {
    let_time_pass(sim, ms);
    if (!sim->is_troubled && sim->uptime_ms - sim->cluster->settled_at >= SETTLE_EVERY_MS)
        settle(sim);
    begin_turns(sim);
}

void cluster_end_turn(Sim *sim) {
    for (int left = 1 + rng_below(&sim->rng, 1 + rng_below(&sim->rng, MOST_STEPS_A_TURN));
         left--;) {
        sim->step++;
        Machine *machine = machines_choose(sim);
        if (machine && machine->job_count && one_in(sim, 2))
            machine_finish_any_job(machine);
        else
            (sim->contest ? entrants_act : clients_act)(sim);
    }
    end_turns(sim);
}

void cluster_take_turn(Sim *sim) {
    int most_ms = one_in(sim, 400) ? 30000 : one_in(sim, 3) ? 10 : 300;
    cluster_begin_turn(sim, rng_below(&sim->rng, most_ms));
    cluster_end_turn(sim);
}

// A life.

static void fail_for_breach(void *sim, const char *breach) {
    sim_fail(sim, "%s", breach);
}

static void open_cluster(Sim *sim) {
    Cluster *cluster = sim->cluster = must_alloc(sizeof *cluster);
    sim->config = (HubConfig){.grace_ms = 5000, .think_ms = 100, .has_chat = true};
    sim->config.rate = one_in(sim, 3) ? 2 : 0;
    sim->config.per_address = one_in(sim, 2) ? 4 : 0;
    sim->config.max_rooms = ROOMY;
    sim->config.room_ttl_ms = sim->contest ? 0 : 15000 + rng_below(&sim->rng, 30000);
    sim->config.seed = rng_next(&sim->rng);
    cluster->model = model_new(fail_for_breach, sim);
    cluster->mesh.most_delay_ms = 1 + rng_below(&sim->rng, MOST_WIRE_MS);
    cluster->mesh.rng.state = rng_next(&sim->rng);
    cluster->probe.client.sim = sim;
    for (int i = 0; i < MACHINES; i++)
        cluster->servers[i] =
            (Server){&sim->machines[i], mesh_node(&cluster->mesh, i), .lands_at = NEVER};
}

static void wait_for_calm(Sim *sim) {
    while (sim->is_troubled)
        let_time_pass(sim, sim->cluster->calm_at - sim->uptime_ms);
    settle(sim);
}

static void finish_tournament(Sim *sim) {
    int number = sim->contest->number;
    for (long start = sim->step; sim->contest->number == number; cluster_take_turn(sim))
        INVARIANT(sim, sim->step < start + MOST_STEPS_A_TOURNAMENT, "a tournament never ends");
}

static void finish_all_jobs(Sim *sim) {
    let_time_pass(sim, 2000); // a review that still waits for its game has yet to start its job
    begin_turns(sim);
    for (int i = 0; i < MACHINES; i++)
        machine_finish_all_jobs(&sim->machines[i]);
    end_turns(sim);
    settle(sim);
}

static void desert(Sim *sim) {
    begin_turns(sim);
    for (int i = 0; i < CLIENTS; i++)
        client_walk_away(&sim->clients[i]);
    end_turns(sim);
    let_time_pass(sim, 2 * sim->config.room_ttl_ms);
    finish_all_jobs(sim);
    for (int i = 0; i < MACHINES; i++)
        INVARIANT(sim, hub_counts(sim->machines[i].hub).peers == 0, "a peer outlived its client");
    INVARIANT(sim, !sim->config.room_ttl_ms || model_room_count(sim->cluster->model) == 0,
              "a room outlived its time with nobody in it");
}

static void close_cluster(Sim *sim) {
    for (int i = 0; i < MACHINES; i++) {
        sim->cluster->servers[i].starts_at = NEVER;
        server_stop(&sim->cluster->servers[i]);
        let_time_pass(sim, 1000);
        INVARIANT(sim, !sim->machines[i].hub, "a server does not stop");
    }
    model_free(sim->cluster->model);
    free(sim->cluster);
}

void cluster_live(Sim *sim, long steps) {
    open_cluster(sim);
    let_time_pass(sim, 0);
    while (sim->step < steps) {
        cluster_take_turn(sim);
        if (!sim->is_troubled && one_in(sim, TURNS_BETWEEN_FAULTS))
            (one_in(sim, 2) ? drills_run_one : faults_storm)(sim);
    }
    wait_for_calm(sim);
    if (sim->contest)
        finish_tournament(sim);
    finish_all_jobs(sim);
    ledger_check_nothing_is_owed(sim);
    desert(sim);
    if (!sim->contest)
        ratings_check(sim, model_records(sim->cluster->model));
    close_cluster(sim);
}
