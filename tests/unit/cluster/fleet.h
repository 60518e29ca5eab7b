// Three rigs as one service, on the model of a shared store. Wires and batches take no time, so
// each flush of a rig goes on until all three have nothing left to do.
#pragma once

#include "tests/support/model/mesh.h"
#include "tests/support/model/model.h"
#include "tests/support/rig.h"
#include "tests/support/suite.h"

enum {
    A,
    B,
    C,
    SERVERS,
    SURVEY_MS = 200,   // by then every server has heard what the store has for it
    TAKEOVER_MS = 3400 // by then a dead server has been taken over
};

typedef struct {
    Model *model;
    Mesh mesh;
    Rig rigs[SERVERS];
    bool is_paused[SERVERS];
    bool is_settling;
} Fleet;

// Criterion runs each test in a process of its own, so this is never shared.
extern Fleet fleet;

// Each server has the admin key "secret", and a pace that no test reaches.
void fleet_set_up(void);
void fleet_tear_down(void);
#define FLEET_SUITE(name) SUITE(name, .init = fleet_set_up, .fini = fleet_tear_down)

void fleet_settle(void);
void fleet_wait(int64_t ms);
void fleet_run_jobs(void);

void fleet_start(int server);
void fleet_stop(int server);
void fleet_kill(int server);
// As a kill, but its wires only fall silent.
void fleet_cut_power(int server);
void fleet_pause(int server, bool is_paused);

// The server that owns a room or a tournament, or SERVERS.
int fleet_owner(const char *code);

// A connection that has said hello with a key made from a number.
typedef struct {
    Guest *guest;
    const char *id;
} Account;

Guest *guest_on(int server, const char *name);
Account account_on(int server, int number, const char *name);

// A new connection that asks for the guest's seat, and may have to wait for the answer.
Guest *guest_return_on(int server, const Guest *guest);

// X opens a room, which its server then owns, and O joins.
void seat_pair(Guest *x, Guest *o, const char *settings);

// The latest message of this type, which must match.
const cJSON *guest_expect(const Guest *guest, const char *type, const char *pattern);
