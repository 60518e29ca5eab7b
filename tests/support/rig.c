#include "tests/support/rig.h"

#include <criterion/criterion.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "tests/support/database.h"

static void deliver(void *link, const char *lines, size_t length) {
    Guest *guest = link;
    for (const char *end = lines + length, *stop; lines < end; lines = stop + 1) {
        stop = must_exist(memchr(lines, '\n', end - lines));
        cJSON *message = must_exist(cJSON_ParseWithLength(lines, stop - lines));
        cJSON_AddItemToArray(guest->inbox, message);
        if (strcmp(json_text(message, "type"), "joined") != 0)
            continue;
        snprintf(guest->room, sizeof guest->room, "%s", json_text(message, "room"));
        if (cJSON_HasObjectItem(message, "token"))
            snprintf(guest->token, sizeof guest->token, "%s", json_text(message, "token"));
    }
}

static void hang_up(void *link) {
    ((Guest *)link)->is_hung_up = true;
}

static void resume(void *link) {
    (void)link; // a guest looks for itself
}

static void submit(void *context, Batch *batch) {
    ((Rig *)context)->batch = batch;
}

static void start_job(void *context, Job *job) {
    Rig *rig = context;
    cr_assert_lt(rig->job_count, COUNT_OF(rig->jobs));
    rig->jobs[rig->job_count++] = job;
}

static void log_action(void *context, const char *action, const char *by, const char *target,
                       const char *detail) {
    buffer_printf(&((Rig *)context)->log, "%s by %s: %s, %s\n", action, by, target, detail);
}

static void fill_secret(void *context, void *bytes, size_t length) {
    for (size_t i = 0; i < length; i++)
        ((uint8_t *)bytes)[i] = rng_next(&((Rig *)context)->rng);
}

HubConfig rig_config(void) {
    return (HubConfig){.max_rooms = 200000,
                       .grace_ms = 60000,
                       .keep_days = 90,
                       .think_ms = 1000,
                       .has_chat = true};
}

void rig_open(Rig *rig, Store *store, HubPorts ports) {
    ports = (HubPorts){rig,        deliver,        resume,      hang_up,
                       start_job,  submit,         fill_secret, log_action,
                       ports.dial, ports.transmit, ports.cut,   ports.send_sheet};
    Buffer error = {0};
    rig->store = store;
    rig->hub = hub_open(&rig->config, store, &ports, rig->now, &error);
    cr_assert(rig->hub, "%s", buffer_text(&error));
}

static void open_server(Rig *rig) {
    Buffer error = {0};
    Store *store = store_open(rig->db, store_is_url(rig->db) ? SYNC_FULL : SYNC_NORMAL, &error);
    cr_assert(store, "%s", buffer_text(&error));
    rig_open(rig, store, (HubPorts){0});
    rig_flush(rig);
}

void rig_close(Rig *rig) {
    hub_shut_down(rig->hub);
    for (Guest *guest = rig->guests; guest; guest = guest->next) {
        if (guest->peer)
            hub_disconnect(rig->hub, guest->peer);
        guest->peer = NULL;
    }
    while (rig->job_count)
        hub_finish_job(rig->hub, rig->jobs[--rig->job_count]);
    hub_close(rig->hub);
    rig->hub = NULL;
    rig->batch = NULL;
    store_close(rig->store);
}

void rig_start(Rig *rig, HubConfig config, const char *db) {
    *rig = (Rig){.config = config, .db = db, .now = {123456, 1800000000}};
    rig->config.counts_stalls |= store_is_url(db); // or an hour's wait would take 18,000 surveys
    open_server(rig);
}

void rig_stop(Rig *rig) {
    buffer_free(&rig->log);
    if (rig->hub)
        rig_close(rig);
    for (Guest *next; rig->guests; rig->guests = next) {
        next = rig->guests->next;
        cJSON_Delete(rig->guests->inbox);
        free(rig->guests);
    }
}

void rig_crash(Rig *rig, int64_t down_ms) {
    rig_close(rig);
    if (store_is_url(rig->db)) // whose clock is the real one
        database_ask(rig->db, "UPDATE leases SET renewed_at = now() - interval '1 h'");
    rig->now = (Moment){rng_below(&rig->rng, 1000000), rig->now.date + down_ms / 1000};
    open_server(rig);
}

void rig_flush(Rig *rig) {
    hub_flush(rig->hub);
    if (!rig->batch && !hub_is_stored(rig->hub)) // it gathered, in case more requests were coming
        hub_flush(rig->hub);
    while (rig->batch && !rig->is_disk_stuck)
        rig_finish_batch(rig);
    if (rig->after_flush)
        rig->after_flush();
}

// The kernel then fails every write to a file, Criterion's too.
static void set_disk_full(const Rig *rig, bool is_full) {
    if (rig->db && store_is_url(rig->db)) {
        database_ask(rig->db,
                     is_full ? "ALTER TABLE leases ADD CONSTRAINT no_room CHECK (false) NOT VALID"
                             : "ALTER TABLE leases DROP CONSTRAINT no_room");
        return;
    }
    signal(SIGXFSZ, SIG_IGN);
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = is_full ? 0 : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

// A wait of days would send PostgreSQL the time for each of its minutes, only to overwrite it.
static bool is_superseded(const Rig *rig, const Batch *batch) {
    return rig->db && store_is_url(rig->db) && !rig->is_disk_full && !batch->rooms &&
           !batch->games && !batch->tournaments && !batch->orders && !batch->queries &&
           rig->now.monotonic_ms + 2 * 60 * 1000 < rig->waits_until;
}

void rig_finish_batch(Rig *rig) {
    Batch *batch = rig->batch;
    cr_assert(batch, "no batch is in flight");
    rig->batch = NULL;
    if (rig->is_disk_full)
        set_disk_full(rig, true);
    if (is_superseded(rig, batch))
        batch->outcome = BATCH_COMMITTED;
    else
        store_run(rig->store, batch);
    if (rig->is_disk_full)
        set_disk_full(rig, false);
    hub_finish_batch(rig->hub, batch);
    hub_flush(rig->hub);
}

void rig_stall(Rig *rig, int64_t ms) {
    rig->now.monotonic_ms += ms;
    hub_advance(rig->hub, rig->now);
}

void rig_wait(Rig *rig, int64_t ms) {
    int64_t end = rig->waits_until = rig->now.monotonic_ms + ms;
    do {
        Millis idle = hub_idle_ms(rig->hub);
        int64_t before = rig->now.monotonic_ms;
        rig->now.monotonic_ms = idle < end - before ? before + idle : end;
        rig->now.date += rig->now.monotonic_ms / 1000 - before / 1000;
        hub_advance(rig->hub, rig->now);
        rig_flush(rig);
    } while (rig->now.monotonic_ms < end || hub_idle_ms(rig->hub) == 0);
    rig->waits_until = 0;
}

void rig_run_jobs(Rig *rig) {
    Engine *engine = engine_new();
    rig_flush(rig);
    while (rig->job_count) {
        Job *job = rig->jobs[--rig->job_count];
        bool is_small = rules_cell_count(job->game.rules) <= 16;
        job_run(job, engine, &(SearchLimits){.max_nodes = is_small ? 0 : 500});
        hub_finish_job(rig->hub, job);
        rig_flush(rig);
    }
    engine_free(engine);
}

Guest *rig_guest(Rig *rig, const char *name) {
    Guest *guest = must_alloc(sizeof *guest);
    *guest = (Guest){.rig = rig, .inbox = cJSON_CreateArray(), .next = rig->guests};
    rig->guests = guest;
    guest->peer = hub_connect(rig->hub, guest, (PeerTraits){.network = {{rig->address}}});
    if (name)
        guest_ask(guest, "welcome", "{'type':'hello','name':'%s'}", name);
    return guest;
}

void rig_pair(Rig *rig, const char *settings, Guest **x, Guest **o) {
    *x = rig_guest(rig, "Ana");
    *o = rig_guest(rig, "Beto");
    guest_ask(*x, "joined", "{'type':'create'%s}", settings);
    guest_ask(*o, "joined", "{'type':'join','room':'%s'}", (*x)->room);
}

void guest_drop(Guest *guest) {
    hub_disconnect(guest->rig->hub, guest->peer);
    guest->peer = NULL;
    rig_flush(guest->rig);
}

Guest *guest_return(const Guest *guest) {
    Guest *back = rig_guest(guest->rig, NULL);
    guest_ask(back, "joined", "{'type':'join','room':'%s','token':'%s'}", guest->room,
              guest->token);
    return back;
}

Guest *guest_spectator(const Guest *of) {
    Guest *fan = rig_guest(of->rig, NULL);
    guest_ask(fan, "joined", "{'type':'watch','room':'%s'}", of->room);
    return fan;
}

void guest_send(Guest *guest, const char *format, ...) {
    JSON_FORMAT(request, format);
    if (hub_is_answering(guest->peer))
        rig_flush(guest->rig);
    hub_receive(guest->rig->hub, guest->peer, request.bytes, request.length);
    buffer_free(&request);
}

const cJSON *guest_ask(Guest *guest, const char *wanted, const char *format, ...) {
    JSON_FORMAT(request, format);
    if (hub_is_answering(guest->peer))
        rig_flush(guest->rig);
    guest->read = cJSON_GetArraySize(guest->inbox);
    hub_receive(guest->rig->hub, guest->peer, request.bytes, request.length);
    rig_flush(guest->rig);
    const cJSON *reply = guest_next(guest);
    cr_assert(reply, "%s got no reply", request.bytes);
    const char *got = json_text(reply, cJSON_HasObjectItem(reply, "code") ? "code" : "type");
    cr_assert_str_eq(got, wanted, "%s: wanted %s, got %s", request.bytes, wanted, got);
    buffer_free(&request);
    return reply;
}

const cJSON *guest_do(Guest *guest, const char *wanted, const char *type) {
    return guest_ask(guest, wanted, "{'type':'%s','id':1,'room':'%s'}", type, guest->room);
}

const cJSON *guest_move(Guest *guest, const char *wanted, int cell) {
    return guest_ask(guest, wanted, "{'type':'move','room':'%s','cell':%d}", guest->room, cell);
}

void guests_play(Guest *first, Guest *second, const char *cells) {
    char *end;
    for (int i = 0; *cells; i++, cells = end)
        guest_move(i % 2 ? second : first, "ok", (int)strtol(cells, &end, 10));
}

const cJSON *guest_next(Guest *guest) {
    const cJSON *message = cJSON_GetArrayItem(guest->inbox, guest->read);
    guest->read += message != NULL;
    return message;
}

int guest_count(Guest *guest, const char *pattern) {
    int count = 0;
    for (const cJSON *message; (message = guest_next(guest));)
        count += json_holds(message, pattern);
    return count;
}

const cJSON *guest_state(const Guest *guest, const char *pattern) {
    const cJSON *latest = NULL;
    for (const cJSON *message = guest->inbox->child; message; message = message->next)
        if (strcmp(json_text(message, "type"), "state") == 0)
            latest = message;
    json_assert_holds(latest, pattern);
    return latest;
}
