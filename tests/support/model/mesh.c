#include "tests/support/model/mesh.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

// A wire is two of these. Each is freed when it closes.
struct WireEnd {
    Node *node, *far_node;
    WireEnd *far; // NULL before the wire rings there, and once that end has closed
    Trunk *trunk; // NULL at an end that has yet to answer
    ServerId wanted;
    enum { DIALLING, AWAITING, RINGING, UP } stage; // RINGING is the far end of AWAITING
    bool has_dialled, is_cut;
    Buffer coming;  // to this end
    size_t arrived; // of those bytes: the hub has been offered so many, and did not take them
    int64_t due_at; // of the next piece, or NEVER if none is under way
    WireEnd *next;
};

Node *mesh_node(Mesh *mesh, int index) {
    Node *node = &mesh->nodes[index];
    node->mesh = mesh;
    snprintf(node->address, sizeof node->address, "node%d:1", index);
    return node;
}

void mesh_part(Mesh *mesh, int first, int second, int64_t until) {
    until = later(until, mesh->apart_until[first][second]);
    mesh->apart_until[first][second] = mesh->apart_until[second][first] = until;
}

static WireEnd *add_end(Node *node, Node *far_node) {
    WireEnd *end = must_alloc(sizeof *end);
    *end = (WireEnd){node, far_node, .due_at = NEVER};
    LL_APPEND(node->ends, end);
    return end;
}

void *node_dial(Node *node, Trunk *trunk, const ServerCard *server) {
    Node *far_node = node->mesh->nodes;
    while (strcmp(far_node->address, server->address) != 0)
        far_node++;
    WireEnd *end = add_end(node, far_node);
    end->trunk = trunk;
    end->has_dialled = true;
    end->wanted = server->id;
    return end;
}

void wire_transmit(void *wire, const char *bytes, size_t length) {
    const WireEnd *end = wire;
    if (end->far && !end->is_cut)
        buffer_append(&end->far->coming, bytes, length);
}

void wire_cut(void *wire) {
    ((WireEnd *)wire)->is_cut = true;
}

const Node *wire_node(const void *wire) {
    return ((const WireEnd *)wire)->node;
}

void *node_find_dialled(const Node *node, const Node *far_node) {
    WireEnd *end = node->ends;
    while (end && !(end->has_dialled && end->far_node == far_node))
        end = end->next;
    return end;
}

void *wire_far_end(const void *wire) {
    return ((const WireEnd *)wire)->far;
}

// Arriving.

static bool has_news(const WireEnd *end) {
    if (end->stage == AWAITING)
        return !end->far || end->far->stage == UP;
    return end->stage != UP || !end->far || end->arrived < end->coming.length;
}

static int64_t due_at(WireEnd *end) {
    Mesh *mesh = end->node->mesh;
    if (end->is_cut)
        return mesh->now;
    if (end->due_at == NEVER && has_news(end))
        end->due_at = mesh->now + rng_below(&mesh->rng, mesh->most_delay_ms + 1);
    return later(end->due_at,
                 mesh->apart_until[end->node - mesh->nodes][end->far_node - mesh->nodes]);
}

int64_t node_next_due(Node *node) {
    int64_t due = NEVER;
    for (WireEnd *end = node->ends; end; end = end->next)
        due = earlier(due, due_at(end));
    return due;
}

static void close_end(WireEnd *end) {
    if (end->trunk)
        hub_lose_trunk(end->node->hub, end->trunk);
    if (end->far)
        end->far->far = NULL;
    LL_DELETE(end->node->ends, end);
    buffer_free(&end->coming);
    free(end);
}

// These return whether the end stays open.

static bool ring(WireEnd *end) {
    if (!end->far_node->hub)
        return false;
    end->far = add_end(end->far_node, end->node);
    end->far->far = end;
    end->far->wanted = end->wanted;
    end->far->stage = RINGING;
    end->stage = AWAITING;
    return true;
}

static bool answer(WireEnd *end) {
    if (!end->far || hub_server_id(end->node->hub) != end->wanted)
        return false;
    end->stage = UP;
    end->trunk = hub_accept_trunk(end->node->hub, end);
    return true;
}

static bool hear_answer(WireEnd *end) {
    if (!end->far)
        return false;
    end->stage = UP;
    hub_trunk_is_up(end->node->hub, end->trunk);
    return true;
}

static bool read_piece(WireEnd *end) {
    Mesh *mesh = end->node->mesh;
    size_t left = end->coming.length - end->arrived;
    if (left == 0)
        return false;
    bool is_split = mesh->most_delay_ms && rng_below(&mesh->rng, 4) == 0;
    end->arrived += is_split ? 1 + (size_t)rng_below(&mesh->rng, (int)left) : left;
    size_t taken = hub_read_trunk(end->node->hub, end->trunk, end->coming.bytes, end->arrived);
    buffer_consume(&end->coming, taken);
    end->arrived -= taken;
    return true;
}

bool node_serve(Node *node) {
    static bool (*const STEPS[])(WireEnd *) = {
        [DIALLING] = ring, [RINGING] = answer, [AWAITING] = hear_answer, [UP] = read_piece};
    bool has_served = false;
    for (WireEnd *end = node->ends, *next; end; end = next) {
        next = end->next;
        if (due_at(end) > node->mesh->now)
            continue;
        has_served = true;
        end->due_at = NEVER;
        if (end->is_cut || !STEPS[end->stage](end))
            close_end(end);
    }
    return has_served;
}

void node_unplug(Node *node) {
    for (WireEnd *end = node->ends, *next; end; end = next) {
        next = end->next;
        close_end(end);
    }
    node->hub = NULL;
}
