// The surroundings of one server, which runs on the first machine: time, the disk, the workers and
// the power.

#include "server/hub/time/timeline.h"
#include "tests/sim/contest.h"
#include "tests/support/disk.h"

// Batches.

static void run_batch(Sim *sim) {
    if (sim->failing_turns)
        disk_fail_after(one_in(sim, 2) ? 0 : rng_below(&sim->rng, 5));
    store_run(sim->machines->store, sim->machines->batch);
    disk_mend();
    bool has_failed = sim->machines->batch->outcome == BATCH_FAILED;
    sim_trace(sim, has_failed ? "a batch fails" : "a batch is committed");
    INVARIANT(sim, !has_failed || sim->failing_turns, "the store failed: %s",
              sim->machines->batch->error);
}

static void flush(Sim *sim) {
    for (int i = 0; i < CLIENTS; i++)
        if (sim->clients[i].peer)
            client_feed(&sim->clients[i]);
    hub_flush(sim->machines->hub);
    for (int i = 0; i < CLIENTS; i++)
        client_end_turn(&sim->clients[i]);
}

static void finish_batch(Sim *sim) {
    run_batch(sim);
    machine_finish_batch(sim->machines);
    flush(sim);
}

// Turns.

static void begin_turn(Sim *sim, int64_t ms, bool is_stall) {
    sim->date += (sim->uptime_ms + ms) / 1000 - sim->uptime_ms / 1000;
    sim->machines->monotonic_ms += ms;
    sim->uptime_ms += ms;
    clocks_pass(sim, is_stall ? STALL_COUNTS_AS_MS : ms);
    sim_trace(sim, is_stall ? "a stall ends" : "a turn");
    machine_advance(sim->machines);
}

static void check_counts(const Sim *sim) {
    int connected = 0;
    for (int i = 0; i < CLIENTS; i++)
        connected += sim->clients[i].peer != NULL;
    HubCounts counts = hub_counts(sim->machines->hub);
    INVARIANT(sim, counts.peers == connected, "the count of peers is wrong");
    INVARIANT(sim, counts.jobs == sim->machines->job_count, "the count of jobs is wrong");
    INVARIANT(sim, counts.rooms <= sim->config.max_rooms, "there are too many rooms");
}

// The ledger is settled only when the store has caught up, and so everything has been told.
static void end_turn(Sim *sim) {
    flush(sim);
    if (sim->slow_turns && --sim->slow_turns) {
        sim->totals->overlaps += sim->machines->batch != NULL;
        if (sim->machines->batch && one_in(sim, 3))
            finish_batch(sim);
        return;
    }
    while (sim->machines->batch || !hub_is_stored(sim->machines->hub))
        sim->machines->batch ? finish_batch(sim) : flush(sim);
    for (int i = 0; i < CLIENTS && sim->has_news; i++)
        client_check_answered(&sim->clients[i]);
    if (sim->has_news && !sim->contest)
        ledger_end_turn(sim);
    sim->has_news = false;
    check_counts(sim);
    sim->failing_turns -= sim->failing_turns > 0;
}

// Wakes whenever the hub asks, as the real loop does, and begins a turn at the end.
static void let_time_pass(Sim *sim, int64_t ms) {
    for (Millis idle; (idle = hub_idle_ms(sim->machines->hub)) < ms; ms -= idle) {
        begin_turn(sim, idle, false);
        end_turn(sim);
    }
    begin_turn(sim, ms, false);
}

// Starting and stopping.

static void power_on(Sim *sim) {
    disk_mend();
    sim->machines->monotonic_ms = rng_below(&sim->rng, 1000000);
    sim->date += rng_below(&sim->rng, one_in(sim, 10) ? 200000 : 100);
    Buffer error = {0};
    sim->machines->store = store_open(sim->path, SYNC_NORMAL, &error);
    INVARIANT(sim, sim->machines->store, "the database does not open: %s", buffer_text(&error));
    bool is_open = machine_open(sim->machines, (HubPorts){0}, &error);
    INVARIANT(sim, is_open, "the rooms do not load: %s", buffer_text(&error));
    for (RoomEntry *room = sim->rooms; room < sim->rooms + LEDGER_ROOMS; room++)
        clocks_excuse(room, SEAT_BOTH, 0);
    if (!sim->contest)
        ratings_check(sim, sim->machines->store);
    sim->slow_turns = 0;
    end_turn(sim);
}

// Nothing can be written while the server's memory is freed, so the files stay as a kill left them.
static void crash(Sim *sim) {
    sim_trace(sim, "a crash");
    sim->totals->crashes++;
    if (sim->machines->batch && one_in(sim, 2)) // stored, and never told
        run_batch(sim);
    for (int i = 0; i < CLIENTS; i++)
        client_allow_awaited(&sim->clients[i]);
    for (RoomEntry *room = sim->rooms; room < sim->rooms + LEDGER_ROOMS; room++)
        room->is_occupancy_unstored |= sim->machines->batch != NULL;
    disk_freeze();
    hub_shut_down(sim->machines->hub);
    machine_release(sim->machines);
    power_on(sim);
}

static void shut_down(Sim *sim) {
    sim_trace(sim, "a shutdown");
    hub_shut_down(sim->machines->hub);
    sim->slow_turns = 0;
    end_turn(sim);
    INVARIANT(sim, hub_counts(sim->machines->hub).peers == 0,
              "a client was not hung up on at shutdown");
    machine_release(sim->machines);
}

static void restart(Sim *sim) {
    sim->totals->restarts++;
    shut_down(sim);
    power_on(sim);
}

// A life.

static int64_t choose_pause(Sim *sim) {
    Millis idle = hub_idle_ms(sim->machines->hub);
    if (one_in(sim, 3000))
        return rng_below(&sim->rng, one_in(sim, 3) ? 30 * HOUR_MS : 2 * HOUR_MS);
    if (one_in(sim, 100))
        return rng_below(&sim->rng, 70000);
    if (one_in(sim, 10) && idle < 2000) // to the very millisecond, or one before
        return idle - (idle > 0 && one_in(sim, 2));
    return rng_below(&sim->rng, 200);
}

static void take_turn(Sim *sim) {
    if (!sim->failing_turns && one_in(sim, 150))
        sim->failing_turns = 1 + rng_below(&sim->rng, 12);
    if (!sim->slow_turns && !sim->machines->batch && one_in(sim, 4))
        sim->slow_turns = 2 + rng_below(&sim->rng, MOST_SLOW_TURNS - 1);
    bool stalls = hub_idle_ms(sim->machines->hub) < 1000 && one_in(sim, 100);
    sim->totals->stalls += stalls;
    if (stalls)
        begin_turn(sim, 3001 + rng_below(&sim->rng, 60000), true);
    else
        let_time_pass(sim, choose_pause(sim));
    for (int left = 1 + rng_below(&sim->rng, 1 + rng_below(&sim->rng, MOST_STEPS_A_TURN));
         left--;) {
        sim->step++;
        if (sim->machines->job_count && one_in(sim, 4))
            machine_finish_any_job(sim->machines);
        else
            (sim->contest ? entrants_act : clients_act)(sim);
    }
    if (one_in(sim, sim->failing_turns ? 60 : 600))
        crash(sim);
    else if (one_in(sim, 1500))
        restart(sim);
    else
        end_turn(sim);
}

static void leave_for_a_day(Sim *sim) {
    sim->failing_turns = 0;
    sim->slow_turns = 0;
    end_turn(sim); // a review that still waits for its game has yet to start its job
    let_time_pass(sim, 2000);
    machine_finish_all_jobs(sim->machines);
    end_turn(sim);
    ledger_check_nothing_is_owed(sim);
    for (int i = 0; i < CLIENTS; i++)
        client_disconnect(&sim->clients[i]);
    if (sim->contest) { // a round that is being paired still gets its rooms
        let_time_pass(sim, HOUR_MS);
        machine_finish_all_jobs(sim->machines);
    }
    let_time_pass(sim, 24 * (int64_t)HOUR_MS + 1);
    machine_finish_all_jobs(sim->machines);
    end_turn(sim);
    INVARIANT(sim, hub_counts(sim->machines->hub).rooms == 0,
              "a room outlived a day with nobody in it");
    crash(sim);
    INVARIANT(sim, hub_counts(sim->machines->hub).rooms == 0, "an expired room came back");
}

void single_live(Sim *sim, long steps) {
    static const Millis LIFETIMES[] = {0, 60000, 600000};
    sim->config = (HubConfig){.grace_ms = 5000, .think_ms = 100, .has_chat = true};
    sim->config.rate = one_in(sim, 3) ? 2 : 0;
    sim->config.per_address = one_in(sim, 2) ? 4 : 0;
    sim->config.max_rooms = one_in(sim, 2) ? ROOMY : 8 + rng_below(&sim->rng, 24);
    sim->config.room_ttl_ms = LIFETIMES[rng_below(&sim->rng, COUNT_OF(LIFETIMES))];
    sim->config.keep_days = rng_below(&sim->rng, 2);
    sim->config.seed = rng_next(&sim->rng);
    power_on(sim);
    while (sim->step < steps)
        (one_in(sim, 2000) ? leave_for_a_day : take_turn)(sim);
    leave_for_a_day(sim);
    shut_down(sim);
}
