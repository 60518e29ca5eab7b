// One accepted connection, from its first byte to its close. The first bytes say whether it is
// TLS, HTTP, JSON lines or another server's wire; a WebSocket becomes lines after its HTTP request.
// A trusted balancer may put a PROXY header before them all.
#pragma once

#include "common/net/stream.h"
#include "server/net/front.h"

typedef enum {
    PHASE_AWAITING_HEADER, // a trusted proxy's, which has yet to show whether it sends one
    PHASE_SNIFFING,
    PHASE_HTTP,
    PHASE_FETCHING,      // it waits for a sheet from the hub
    PHASE_FETCHING_HEAD, // the same, for a HEAD request
    PHASE_LINES,         // it has a peer in the hub
    PHASE_WIRE,          // it says that it is another server's
    PHASE_FINISHING,
} Phase;

// Every seated player costs one, so it is kept small.
struct Connection {
    Stream stream;
    Front *front;
    Peer *peer;
    Phase phase : 8;
    Cause refusal : 16; // it will be told this, in its own protocol, once that is known
    bool is_paused;     // it is not being read, until it takes its output
    bool is_encrypted;
    bool lacks_tls;    // it must be refused for that
    bool is_unwelcome; // it is one of the front's `waiting_refusals`
    bool is_relayed;   // a balancer has said so in a PROXY header
    union {
        uint64_t accepted_at;   // while sniffing
        size_t unsent_at_pause; // after that, to tell a slow reader from one that has stopped
        Wire *wire;
    };

    Ip ip; // the socket's other end, or a PROXY header's client. It may be a web proxy's
    Place place;
    uv_timer_t *timer; // while the phase waits for anything, which a seated one rarely does
    Beat *beat;        // if it is a WebSocket
    Connection *prev, *next;
};

void connection_accept(Front *front);
void connection_stop(Connection *connection);

// Gives the phase until then to make progress.
void connection_set_timer(Connection *connection, uint64_t ms);
void connection_clear_timer(Connection *connection);

// Counts it under a proxy's client from now on. Sets `refusal` if that is one too many.
void connection_count_as(Connection *connection, Ip client);

void connection_give_up_place(Connection *connection);

// Whether its other end is on this machine. A balancer's client never counts as that.
bool connection_is_local(const Connection *connection);

// Whether it is to be refused, and if so, why.
bool connection_is_refused(const Connection *connection, Problem *problem);

// While it is idle, it may be closed to make way for another.
void connection_set_idle(Connection *connection, bool is_idle);

// Stops or resumes reading.
void connection_set_paused(Connection *connection, bool is_paused);

// Notes how much waits to be sent, and later tells whether any of that has gone.
void connection_mark_unsent(Connection *connection);
bool connection_has_progressed(const Connection *connection);

// Sends what is left and closes, within a deadline.
void connection_finish(Connection *connection);
