// One accepted connection, from its first byte to its close. The first bytes say whether it is
// TLS, HTTP or JSON lines; a WebSocket becomes lines after its HTTP request.
#pragma once

#include "common/net/stream.h"
#include "server/net/front.h"

typedef enum {
    PHASE_SNIFFING,
    PHASE_HTTP,
    PHASE_LINES, // it has a peer in the hub
    PHASE_FINISHING,
} Phase;

struct Connection {
    Stream stream;
    uv_timer_t *timer; // while the phase waits for anything, which a seated one rarely does
    Front *front;
    Connection *prev, *next;
    Phase phase;
    uint64_t accepted_at;

    Ip ip;                // of the socket's other end
    CensusEntry *counted; // under the client's address, which behind a proxy is another
    ErrorCode refusal;    // it will be told this, in its own protocol, once that is known
    int *tally;           // the front's count of the admitted, or of the refused, that it is in
    bool is_encrypted;
    bool is_websocket;

    Peer *peer;
    bool is_paused;         // it is not being read, until it takes its output
    size_t unsent_at_pause; // to tell a slow reader from one that has stopped
};

void connection_accept(Front *front);
void connection_stop(Connection *connection);

// Gives the phase until then to make progress.
void connection_set_timer(Connection *connection, uint64_t ms);
void connection_clear_timer(Connection *connection);

// Counts it under this address from now on. Sets `refusal` if that is one too many.
void connection_count_as(Connection *connection, Ip ip);

// The sentence for its `refusal`.
const char *connection_refusal_text(const Connection *connection);

// Sends what is left and closes, within a deadline.
void connection_finish(Connection *connection);
