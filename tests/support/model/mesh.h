// Wires between hubs, in memory: what a server's shell does for its trunks. A zeroed Mesh carries
// everything whole and at once.
#pragma once

#include "common/rng.h"
#include "server/hub/hub.h"

enum { MESH_NODES = 4 };

typedef struct Mesh Mesh;
typedef struct WireEnd WireEnd;

// A place where a hub may run.
typedef struct {
    Mesh *mesh;
    Hub *hub; // NULL while none listens
    char address[16];
    WireEnd *ends;
} Node;

struct Mesh {
    Node nodes[MESH_NODES];
    int64_t now;
    int64_t apart_until[MESH_NODES][MESH_NODES]; // nothing passes, and nothing says so
    int most_delay_ms;                           // of each piece; with any, bytes come in pieces
    Rng rng;
};

Node *mesh_node(Mesh *mesh, int index);
void mesh_part(Mesh *mesh, int first, int second, int64_t until);

// For a hub's ports.
void *node_dial(Node *node, Trunk *trunk, const ServerCard *server);
void wire_transmit(void *wire, const char *bytes, size_t length);
void wire_cut(void *wire);
const Node *wire_node(const void *wire);

// For a test that writes on a wire itself.
void *node_find_dialled(const Node *node, const Node *far_node);
void *wire_far_end(const void *wire);

// When something next reaches the node, or NEVER.
int64_t node_next_due(Node *node);
// Within a turn of its hub, gives it all that has come. Returns whether there was anything.
bool node_serve(Node *node);

// Its hub loses every trunk, and stops listening. What it had sent still arrives.
void node_unplug(Node *node);
