#include "tests/unit/cluster/fleet.h"

#include <string.h>

Fleet fleet;

static bool is_awake(int server) {
    return fleet.rigs[server].hub && !fleet.is_paused[server];
}

// Time.

static bool take_turn(int server) {
    Rig *rig = &fleet.rigs[server];
    Node *node = &fleet.mesh.nodes[server];
    if (!is_awake(server) || (hub_idle_ms(rig->hub) > 0 && node_next_due(node) > fleet.mesh.now &&
                              (!rig->batch || rig->is_disk_stuck)))
        return false;
    node_serve(node);
    rig_flush(rig);
    return true;
}

void fleet_settle(void) {
    if (fleet.is_settling)
        return;
    fleet.is_settling = true;
    for (bool is_busy = true; is_busy;) {
        is_busy = false;
        for (int server = 0; server < SERVERS; server++)
            is_busy |= take_turn(server);
    }
    fleet.is_settling = false;
}

static void move_time(int64_t ms) {
    model_set_clock(fleet.model, fleet.mesh.now += ms);
    for (int server = 0; server < SERVERS; server++) {
        Rig *rig = &fleet.rigs[server];
        rig->now.monotonic_ms += ms;
        if (is_awake(server))
            hub_advance(rig->hub, rig->now);
    }
}

void fleet_wait(int64_t ms) {
    for (fleet_settle(); ms > 0; fleet_settle()) {
        int64_t step = ms;
        for (int server = 0; server < SERVERS; server++)
            if (is_awake(server))
                step = earlier(step, hub_idle_ms(fleet.rigs[server].hub));
        move_time(step);
        ms -= step;
    }
}

void fleet_run_jobs(void) {
    for (int server = 0; server < SERVERS; server++)
        if (is_awake(server) && fleet.rigs[server].job_count)
            rig_run_jobs(&fleet.rigs[server]);
}

// Starting and ending.

static void *dial(void *rig, Trunk *trunk, const ServerCard *card) {
    return node_dial(&fleet.mesh.nodes[(Rig *)rig - fleet.rigs], trunk, card);
}

// As a message, of type "file".
static void send_sheet(void *link, const Buffer *file, const Problem *problem) {
    cJSON *message = cJSON_CreateObject();
    cJSON_AddStringToObject(message, "type", "file");
    cJSON_AddStringToObject(message, problem ? "problem" : "text",
                            problem ? word_spell(&Cause_words, problem->cause) : file->bytes);
    cJSON_AddItemToArray(((Guest *)link)->inbox, message);
}

void fleet_start(int server) {
    Rig *rig = &fleet.rigs[server];
    memset(fleet.mesh.apart_until, 0, sizeof fleet.mesh.apart_until);
    rig_open(rig, model_open_store(fleet.model, server * 7777777LL),
             (HubPorts){.dial = dial, wire_transmit, wire_cut, send_sheet});
    fleet.mesh.nodes[server].hub = rig->hub;
    rig_flush(rig);
}

void fleet_kill(int server) {
    node_unplug(&fleet.mesh.nodes[server]);
    rig_close(&fleet.rigs[server]);
    fleet.is_paused[server] = fleet.rigs[server].is_disk_stuck = false;
    fleet_settle();
}

void fleet_cut_power(int server) {
    for (int other = 0; other < SERVERS; other++)
        mesh_part(&fleet.mesh, server, other, NEVER);
    fleet_kill(server);
}

void fleet_stop(int server) {
    hub_shut_down(fleet.rigs[server].hub);
    rig_flush(&fleet.rigs[server]);
    cr_assert(hub_is_stored(fleet.rigs[server].hub));
    fleet_kill(server);
}

void fleet_pause(int server, bool is_paused) {
    fleet.is_paused[server] = is_paused;
    move_time(0);
    fleet_settle();
}

static void fail_for_breach(void *context, const char *breach) {
    (void)context;
    cr_assert_fail("%s", breach);
}

// Their clocks have nothing in common, and their surveys come in turn.
void fleet_set_up(void) {
    fleet.model = model_new(fail_for_breach, NULL);
    for (int server = 0; server < SERVERS; server++) {
        Rig *rig = &fleet.rigs[server];
        *rig = (Rig){.config = rig_config(),
                     .now = {server * 333333LL, 1800000000},
                     .rng = {server * 1000000000039ULL},
                     .after_flush = fleet_settle};
        rig->config.admin_key = "secret";
        rig->config.rate = 1000;
        rig->config.advertised = mesh_node(&fleet.mesh, server)->address;
        fleet_start(server);
        fleet_wait(10);
    }
    fleet_wait(LEASE_MS);
}

void fleet_tear_down(void) {
    for (int server = 0; server < SERVERS; server++) {
        node_unplug(&fleet.mesh.nodes[server]);
        rig_stop(&fleet.rigs[server]);
    }
    model_free(fleet.model);
}

int fleet_owner(const char *code) {
    RoomCode parsed;
    cr_assert(room_code_parse(code, &parsed));
    ServerId id = model_owner_of(fleet.model, parsed);
    int server = 0;
    while (server < SERVERS &&
           !(id && fleet.rigs[server].hub && model_lease_of(fleet.rigs[server].store) == id))
        server++;
    return server;
}

// Guests.

Guest *guest_on(int server, const char *name) {
    return rig_guest(&fleet.rigs[server], name);
}

Account account_on(int server, int number, const char *name) {
    Guest *guest = guest_on(server, NULL);
    const cJSON *welcome =
        guest_ask(guest, "welcome", "{'type':'hello','name':'%s','key':'%032d'}", name, number);
    return (Account){guest, json_text(welcome, "player")};
}

Guest *guest_return_on(int server, const Guest *guest) {
    Guest *back = guest_on(server, NULL);
    guest_send(back, "{'type':'join','room':'%s','token':'%s'}", guest->room, guest->token);
    rig_flush(back->rig);
    return back;
}

void seat_pair(Guest *x, Guest *o, const char *settings) {
    guest_ask(x, "joined", "{'type':'create'%s}", settings);
    guest_ask(o, "joined", "{'type':'join','room':'%s'}", x->room);
}

const cJSON *guest_expect(const Guest *guest, const char *type, const char *pattern) {
    const cJSON *latest = NULL;
    for (const cJSON *message = guest->inbox->child; message; message = message->next)
        if (strcmp(json_text(message, "type"), type) == 0)
            latest = message;
    cr_assert(latest, "no %s came", type);
    json_assert_holds(latest, pattern);
    return latest;
}
