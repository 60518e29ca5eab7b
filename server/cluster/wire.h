// A wire is the connection under a trunk. It carries nothing of the hub's until both its ends have
// proved that they are servers on the same store.
#pragma once

#include "common/net/stream.h"
#include "server/cluster/handshake.h"
#include "server/domain/rate_limit.h"
#include "server/hub/hub.h"
#include "server/log.h"

typedef struct Wire Wire;

// All of a server's wires.
typedef struct {
    // Set by the owner before the loop runs.
    uv_loop_t *loop;
    Moment (*now)(uv_loop_t *loop);
    Hub *hub;
    const Digest *secret;
    TlsContext *tls; // for dialling; NULL if the servers have no TLS
    LogLevel log_level;

    Wire *wires;
    int64_t unproved[2]; // wires that ended so, by our Role
    Bucket log_lines[2];
} Mesh;

// Whoever owns its stream embeds or allocates it, and passes on the stream's events.
struct Wire {
    Mesh *mesh;
    Stream *stream;
    char address[ADVERTISED_SIZE]; // of the other end
    Handshake handshake;
    Trunk *trunk; // an answered wire gets one once it is proved
    bool is_proved, is_cut;
    const char *failure; // why it could not be proved; static
    Wire *prev, *next;
};

// The stream has yet to connect. Once it has, call wire_greet.
void wire_init_dialled(Wire *wire, Mesh *mesh, Stream *stream, Trunk *trunk,
                       const ServerCard *server);
void wire_greet(Wire *wire, const char *host);

// The stream's input starts with HANDSHAKE_GREETING. Its owner sets a deadline for the proof.
void wire_init_answered(Wire *wire, Mesh *mesh, Stream *stream, const char *address);

void wire_take_input(Wire *wire);

// The stream has closed. Afterwards the wire may be freed.
void wire_end(Wire *wire);

// For the hub's ports.
void wire_carry(void *wire, const char *bytes, size_t length);
void wire_sever(void *wire);

void mesh_cut_all(Mesh *mesh);
