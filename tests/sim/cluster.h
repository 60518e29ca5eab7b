// A life of the simulation with several servers, on the model of a shared store.
//
//   cluster.c  time, turns, and when the ledger is settled
//   servers.c  one server: its clock, its batch's way to the store and back, its start and end
//   faults.c   what goes wrong, and storms of that
//   drills.c   one fault at a time, after which play must go on in time
//   audit.c    whether what is stored follows from what was, and what is told has been stored
#pragma once

#include "tests/sim/sim.h"
#include "tests/support/model/mesh.h"
#include "tests/support/model/model.h"

enum {
    MOST_WIRE_MS = 8,   // for each piece
    MOST_STORE_MS = 4,  // for each stage of a batch
    RECOVERY_MS = 4000, // after the last fault has ended, all must be well
};

// Its times are the simulation's.
typedef struct {
    Machine *machine;
    Node *node;
    int64_t clock_start;
    int clock_per_mille; // its clock is no better than others

    int64_t wakes_at;
    int64_t starts_at;   // while it is down
    int64_t gives_up_at; // on the store, while it is stopping
    int64_t paused_until, cut_off_until, failing_until;

    enum { BATCH_NONE, BATCH_SENT, BATCH_WRITTEN, BATCH_READ } stage;
    int64_t stage_ends_at;
    int64_t lands_at; // when the batch is written, though the server cannot know; or NEVER
} Server;

// A player who only plays alone, in a room of the server that a drill strikes.
typedef struct {
    Client client;
    RoomCodeText room;
    char token[MAX_TOKEN_BYTES + 1];
    bool is_seated, has_moved;
    int move_count;
} Probe;

typedef struct Cluster {
    Model *model;
    Mesh mesh;
    Server servers[MACHINES];
    Probe probe;
    int drills; // so far. They take the faults in turn, but for the last
    bool is_stormy;
    int64_t calm_at, drained_at, settled_at;
} Cluster;

typedef enum {
    FAULT_KILL,      // its connections close
    FAULT_POWER_CUT, // they only fall silent
    FAULT_PAUSE,
    FAULT_ISOLATION, // from the store and the other servers
    FAULT_STORE_CUT,
    FAULT_STOP,
    FAULT_OUTAGE,    // of the store, for every server
    FAULT_PARTITION, // from the next server
    FAULT_FAILURES,  // of its writes and reads
    FAULT_COUNT
} Fault;

// cluster.c
void cluster_live(Sim *sim, long steps);
// Lets time pass, and begins a turn of every server that is awake.
void cluster_begin_turn(Sim *sim, int64_t ms);
// Takes some steps, and ends those turns.
void cluster_end_turn(Sim *sim);
void cluster_take_turn(Sim *sim);
void cluster_trouble(Sim *sim, int64_t until);

// servers.c
int64_t server_next_due(Server *server);
void server_serve(Server *server); // does what is due
void server_begin_turn(Server *server);
void server_end_turn(Server *server);
void server_kill(Server *server);
void server_stop(Server *server);
bool server_is_drained(Server *server);

// faults.c
void faults_strike(Sim *sim, Fault fault, Server *victim, int64_t ms);
void faults_storm(Sim *sim);

// drills.c
void drills_run_one(Sim *sim);

// audit.c
void audit_write(Machine *machine); // has the model write the machine's batch
void audit_lease(const Machine *machine);
void audit_message(const Machine *machine, const Message *message);
void audit_transmission(const Machine *machine, const char *bytes, size_t length);
void audit_reply(const Sim *sim, const Asked *asked, const Message *reply);
void audit_counts(const Sim *sim); // when all is well

static inline bool server_is_awake(const Server *server) {
    return server->machine->hub && !server->machine->is_paused;
}
