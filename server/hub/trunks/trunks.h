// The trunks between this server and the others. One that it has dialled carries its own clients
// to an owner, and one that it has accepted brings another's. Each client has a circuit in it.
#pragma once

#include <uthash.h>

#include "server/hub/trunks/frame.h"

typedef struct Trunk Trunk;

typedef struct Circuit {
    Trunk *trunk;
    uint32_t number;
    Peer *peer; // the client; or at the owner, its stand-in
    UT_hash_handle hh;

    // At the client's server.
    struct Circuit *next_of_peer;
    Persona persona; // as the owner knows it
    int unanswered;  // requests
    Buffer rooms;    // the codes of the owner's rooms that the client is in
    bool has_ended_input;

    // At the owner.
    Buffer inbox; // frames of requests, behind one that waits for the store
    bool is_hung_up;
    struct Circuit *prev_due, *next_due;
} Circuit;

typedef struct Trunks Trunks;

struct Trunk {
    Trunks *trunks;
    void *wire;
    ServerId server; // that it was dialled to; 0 if it was accepted
    enum { TRUNK_DIALLING, TRUNK_UP, TRUNK_CUT } state;
    Circuit *circuits;
    uint32_t last_circuit;
    Buffer out, last_output;
    Millis last_heard;
    int64_t last_spoke; // by the machine's clock
    Trunk *prev, *next;
};

struct Trunks {
    const HubPorts *ports;
    const Timeline *time;
    const Lease *lease;
    Peers *peers;

    Trunk *all;
    Circuit *due; // of stand-ins that can go on with their inbox, or have been hung up on
    int64_t forwarded;
};

Trunk *trunks_accept(Trunks *trunks, void *wire);

// Dials each other server to which there is no trunk.
void trunks_dial(Trunks *trunks);

// The dialled one that is up, or NULL.
Trunk *trunks_find(const Trunks *trunks, ServerId server);
int trunks_count_up(const Trunks *trunks);

// One that is not cut, and has been silent for too long or leads to a server that is gone; or NULL.
Trunk *trunks_find_dead(const Trunks *trunks);

// Sends what has gathered, or else now and then a beat.
void trunks_flush(Trunks *trunks);
bool trunks_have_work(const Trunks *trunks);

// It must have no circuits, for both of these. What has yet to be sent is dropped.
void trunk_cut(Trunk *trunk);
void trunk_free(Trunk *trunk);

Circuit *trunk_add_circuit(Trunk *trunk, uint32_t number);
Circuit *trunk_find_circuit(const Trunk *trunk, uint32_t number);
void trunk_remove_circuit(Circuit *circuit);
void circuit_send(const Circuit *circuit, FrameKind kind, const void *body, size_t length);
