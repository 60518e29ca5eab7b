#include "tests/sim/sim.h"

static void start_job(void *context, Job *job) {
    Machine *machine = context;
    INVARIANT(machine->sim, machine->job_count < COUNT_OF(machine->jobs), "jobs pile up");
    machine->jobs[machine->job_count++] = job;
}

static void submit(void *context, Batch *batch) {
    Machine *machine = context;
    INVARIANT(machine->sim, !machine->batch, "two batches are in flight");
    machine->batch = batch;
}

static void fill_secret(void *context, void *bytes, size_t length) {
    for (uint8_t *byte = bytes; length--; byte++)
        *byte = rng_next(&((Machine *)context)->sim->rng);
}

static Moment moment_of(const Machine *machine) {
    return (Moment){machine->monotonic_ms, machine->sim->date};
}

bool machine_open(Machine *machine, HubPorts ports, Buffer *error) {
    ports.context = machine;
    ports.deliver = client_deliver;
    ports.resume = client_resume;
    ports.hang_up = client_hang_up;
    ports.start_job = start_job;
    ports.submit = submit;
    ports.fill_secret = fill_secret;
    machine->hub =
        hub_open(&machine->sim->config, machine->store, &ports, moment_of(machine), error);
    return machine->hub;
}

void machine_advance(Machine *machine) {
    hub_advance(machine->hub, moment_of(machine));
}

void machine_finish_any_job(Machine *machine) {
    Sim *sim = machine->sim;
    Job **chosen = &machine->jobs[rng_below(&sim->rng, machine->job_count)];
    Job *job = *chosen;
    *chosen = machine->jobs[--machine->job_count];
    job_run(job, sim->engine, &(SearchLimits){.max_nodes = 10});
    hub_finish_job(machine->hub, job);
}

void machine_finish_all_jobs(Machine *machine) {
    while (machine->job_count)
        machine_finish_any_job(machine);
}

void machine_finish_batch(Machine *machine) {
    Batch *batch = machine->batch;
    machine->batch = NULL;
    hub_finish_batch(machine->hub, batch);
}

static void add_totals(Totals *sum, HubTotals totals) {
    sum->undone += totals.failed_commits;
    sum->forwarded += totals.forwarded;
    sum->lapses += totals.lapses;
    sum->fences += totals.fences;
    sum->rooms_taken_over += totals.rooms_taken_over;
}

void machine_release(Machine *machine) {
    Sim *sim = machine->sim;
    for (Client *client = sim->clients; client < sim->clients + CLIENTS; client++)
        if (client->machine == machine)
            client_disconnect(client);
    machine_finish_all_jobs(machine);
    add_totals(sim->totals, hub_totals(machine->hub));
    hub_close(machine->hub);
    store_close(machine->store);
    *machine = (Machine){.sim = sim};
}

Machine *machines_choose(Sim *sim) {
    Machine *chosen = NULL;
    int count = 0;
    for (Machine *machine = sim->machines; machine < sim->machines + MACHINES; machine++)
        if (machine->hub && !machine->is_paused && !machine->is_stopping && one_in(sim, ++count))
            chosen = machine;
    return chosen;
}
