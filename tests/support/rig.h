// The real hub and store with a fake clock and no sockets. Jobs wait until they are told to run.
// See json.h for the quoting and patterns. Messages stay valid until rig_stop.
#pragma once

#include "common/rng.h"
#include "server/hub/hub.h"
#include "tests/support/json.h"

typedef struct Rig Rig;

typedef struct Guest {
    Rig *rig;
    Peer *peer;   // NULL once disconnected
    cJSON *inbox; // everything delivered, in order
    int read;     // how much of it has been looked at
    bool is_hung_up;
    char room[8], token[40]; // from the latest `joined`
    struct Guest *next;
} Guest;

struct Rig {
    HubConfig config;
    const char *db;
    Store *store;
    Hub *hub;
    Moment now;
    int64_t waits_until; // during rig_wait
    Rng rng;
    Guest *guests;
    uint8_t address; // that new guests come from
    Job *jobs[1024];
    int job_count;
    Batch *batch; // in flight
    Buffer log;   // of the host's actions
    bool is_disk_full;
    bool is_disk_stuck;        // so batches wait for rig_finish_batch
    void (*after_flush)(void); // may be NULL. Other servers take their turns in it
};

// The server's defaults, but with no limit on pace.
HubConfig rig_config(void);

void rig_start(Rig *rig, HubConfig config, const char *db);
void rig_stop(Rig *rig);

// Opens a hub on a store that becomes the rig's. `ports` need have only those for trunks.
void rig_open(Rig *rig, Store *store, HubPorts ports);
// Nothing is flushed, so the database keeps only what it had. The guests stay, disconnected.
void rig_close(Rig *rig);

// Drops everything as a crash would, lets time pass, and starts again on the same database.
void rig_crash(Rig *rig, int64_t down_ms);

// Lets time pass, waking whenever the hub asks to be woken.
void rig_wait(Rig *rig, int64_t ms);
// Lets time pass with no waking, as under SIGSTOP.
void rig_stall(Rig *rig, int64_t ms);

// Ends the turn, and unless the disk is stuck, the turns that follow from its batches.
void rig_flush(Rig *rig);
void rig_finish_batch(Rig *rig);
void rig_run_jobs(Rig *rig);

// With a name, it says hello.
Guest *rig_guest(Rig *rig, const char *name);

// Seats Ana as X and Beto as O. `settings` is more fields for `create`, each after a comma.
void rig_pair(Rig *rig, const char *settings, Guest **x, Guest **o);

void guest_drop(Guest *guest);

// A new connection that takes back the guest's seat.
Guest *guest_return(const Guest *guest);
Guest *guest_spectator(const Guest *of);

// Sends without ending the turn.
void guest_send(Guest *guest, const char *format, ...) PRINTF_LIKE(2);

// Sends, ends the turn, and checks the reply's type or error code. Whatever came before the reply
// counts as read.
const cJSON *guest_ask(Guest *guest, const char *wanted, const char *format, ...) PRINTF_LIKE(3);

// A request of this type about the guest's room.
const cJSON *guest_do(Guest *guest, const char *wanted, const char *type);
const cJSON *guest_move(Guest *guest, const char *wanted, int cell);

// Plays cells, such as "4 0 8", by turns.
void guests_play(Guest *first, Guest *second, const char *cells);

// The next unread message, or NULL.
const cJSON *guest_next(Guest *guest);

// Reads everything, and counts the unread messages that matched.
int guest_count(Guest *guest, const char *pattern);

// The latest state that it was sent, which must match.
const cJSON *guest_state(const Guest *guest, const char *pattern);
