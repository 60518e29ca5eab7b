#include "tests/sim/cluster.h"

enum { STOP_PATIENCE_MS = 2000, START_AGAIN_MS = 500 };

static Sim *sim_of(const Server *server) {
    return server->machine->sim;
}

static void trace(const Server *server, const char *event) {
    const Sim *sim = sim_of(server);
    sim_trace(sim, "server %d %s", (int)(server - sim->cluster->servers), event);
}

// Calls `act` on each client that is connected here.
static void for_clients(const Server *server, void (*act)(Client *client)) {
    Sim *sim = sim_of(server);
    for (int i = 0; i <= CLIENTS; i++) {
        Client *client = i < CLIENTS ? &sim->clients[i] : &sim->cluster->probe.client;
        if (client->machine == server->machine)
            act(client);
    }
}

// The batch.

static void choose_failures(const Server *server) {
    Sim *sim = sim_of(server);
    bool is_failing = sim->uptime_ms < server->failing_until;
    model_set_failing(server->machine->store, is_failing && !one_in(sim, 3),
                      is_failing && one_in(sim, 3));
}

static void begin_stage(Server *server, int stage) {
    Sim *sim = sim_of(server);
    server->stage = stage;
    server->stage_ends_at = sim->uptime_ms + rng_below(&sim->rng, MOST_STORE_MS + 1);
    server->lands_at = NEVER;
}

// The moment between taking a server over and hearing of it is short, so storms stretch it.
static void note_takeover(Server *server) {
    Sim *sim = sim_of(server);
    trace(server, "takes another over");
    if (!sim->cluster->is_stormy || !one_in(sim, 3))
        return;
    server->stage_ends_at += rng_below(&sim->rng, 4000);
    cluster_trouble(sim, server->stage_ends_at);
}

static void run_stage(Server *server) {
    static const char *const OUTCOMES[] = {[BATCH_COMMITTED] = "has a batch committed",
                                           [BATCH_FAILED] = "has a batch fail",
                                           [BATCH_FENCED] = "is fenced"};
    Machine *machine = server->machine;
    const Batch *batch = machine->batch;
    if (server->stage == BATCH_SENT) {
        choose_failures(server);
        audit_write(machine);
        if (batch->outcome != BATCH_COMMITTED || batch->rooms || batch->tournaments)
            trace(server, OUTCOMES[batch->outcome]);
        begin_stage(server, BATCH_WRITTEN);
        return;
    }
    model_read(machine->store, machine->batch);
    begin_stage(server, BATCH_READ);
    if (batch->survey.servers_taken_over)
        note_takeover(server);
}

static int64_t stage_due(const Server *server) {
    if (server->stage == BATCH_NONE)
        return NEVER;
    int64_t due = later(server->stage_ends_at, server->cut_off_until);
    bool may_give_up = server->machine->is_stopping && server->stage != BATCH_READ &&
                       server->gives_up_at < server->cut_off_until;
    return may_give_up ? server->gives_up_at : due;
}

static void move_batch_on(Server *server) {
    int64_t now = sim_of(server)->uptime_ms;
    while (stage_due(server) <= now) {
        if (now < server->cut_off_until) {
            trace(server, "gives up on the store");
            model_give_up(server->machine->store, server->machine->batch);
        } else if (server->stage != BATCH_READ) {
            run_stage(server);
            continue;
        }
        server->stage = BATCH_NONE;
        server->lands_at = NEVER;
        machine_finish_batch(server->machine);
    }
}

// Starting and ending.

static void *dial(void *context, Trunk *trunk, const ServerCard *card) {
    const Machine *machine = context;
    Sim *sim = machine->sim;
    return node_dial(&sim->cluster->mesh.nodes[machine - sim->machines], trunk, card);
}

static void transmit(void *wire, const char *bytes, size_t length) {
    const Node *node = wire_node(wire);
    const Cluster *cluster = CONTAINER_OF(node->mesh, const Cluster, mesh);
    audit_transmission(cluster->servers[node - node->mesh->nodes].machine, bytes, length);
    wire_transmit(wire, bytes, length);
}

static void read_clock(const Server *server) {
    server->machine->monotonic_ms =
        server->clock_start + sim_of(server)->uptime_ms * server->clock_per_mille / 1000;
}

// A clock that is slow is the worse for a lease, and charges nobody too much.
static void start(Server *server) {
    Sim *sim = sim_of(server);
    Machine *machine = server->machine;
    trace(server, "starts");
    cluster_trouble(sim, sim->uptime_ms);
    server->clock_start = rng_below(&sim->rng, 10000000);
    server->clock_per_mille = 1000 - rng_below(&sim->rng, 20);
    read_clock(server);
    machine->store =
        model_open_store(sim->cluster->model, rng_below(&sim->rng, 3) * 1000LL * HOUR_MS);
    choose_failures(server);
    sim->config.advertised = server->node->address;
    Buffer error = {0};
    if (machine_open(machine, (HubPorts){.dial = dial, transmit, wire_cut}, &error)) {
        server->node->hub = machine->hub;
        server_end_turn(server);
        return;
    }
    INVARIANT(sim, sim->uptime_ms < server->failing_until, "a server does not start: %s",
              buffer_text(&error));
    buffer_free(&error);
    store_close(machine->store);
    server->starts_at = sim->uptime_ms + START_AGAIN_MS;
}

static void release(Server *server) {
    for_clients(server, client_disconnect);
    machine_release(server->machine);
    server->stage = BATCH_NONE;
    server->lands_at = NEVER;
    server->paused_until = 0;
}

void server_kill(Server *server) {
    node_unplug(server->node);
    hub_shut_down(server->machine->hub); // only so that its memory can be freed
    release(server);
}

void server_stop(Server *server) {
    server_begin_turn(server);
    server->machine->is_stopping = true;
    server->gives_up_at = sim_of(server)->uptime_ms + STOP_PATIENCE_MS;
    hub_shut_down(server->machine->hub);
    server_end_turn(server);
}

static void fail_for_staying(Client *client) {
    sim_fail(client->sim, "a client was not hung up on at shutdown");
}

static void finish_stopping(Server *server) {
    trace(server, "has stopped");
    cluster_trouble(sim_of(server), sim_of(server)->uptime_ms);
    for_clients(server, fail_for_staying);
    node_unplug(server->node);
    release(server);
}

// Turns.

void server_begin_turn(Server *server) {
    read_clock(server);
    machine_advance(server->machine);
}

void server_end_turn(Server *server) {
    Machine *machine = server->machine;
    int64_t now = sim_of(server)->uptime_ms;
    machine->has_input = false;
    for_clients(server, client_feed);
    hub_flush(machine->hub);
    audit_lease(machine);
    for_clients(server, client_end_turn);
    if (machine->batch && server->stage == BATCH_NONE)
        begin_stage(server, BATCH_SENT);
    Millis idle = machine->has_input ? 0 : hub_idle_ms(machine->hub);
    server->wakes_at = idle == NEVER ? NEVER : now + idle;
    if (machine->is_stopping && hub_is_stored(machine->hub))
        finish_stopping(server);
}

int64_t server_next_due(Server *server) {
    if (!server->machine->hub)
        return later(server->starts_at, server->cut_off_until);
    if (server->machine->is_paused)
        return earlier(server->paused_until, server->lands_at);
    return earlier(earlier(server->wakes_at, server->lands_at),
                   earlier(stage_due(server), node_next_due(server->node)));
}

void server_serve(Server *server) {
    Machine *machine = server->machine;
    int64_t now = sim_of(server)->uptime_ms;
    if (!machine->hub) {
        start(server);
        return;
    }
    if (server->lands_at <= now)
        run_stage(server);
    machine->is_paused = now < server->paused_until;
    if (machine->is_paused)
        return;
    server_begin_turn(server);
    bool is_store_first = one_in(sim_of(server), 2);
    if (is_store_first)
        move_batch_on(server);
    node_serve(server->node);
    if (!is_store_first)
        move_batch_on(server);
    server_end_turn(server);
}

bool server_is_drained(Server *server) {
    return !server->machine->hub ||
           (server->stage == BATCH_NONE && server->wakes_at > sim_of(server)->uptime_ms &&
            node_next_due(server->node) == NEVER);
}
