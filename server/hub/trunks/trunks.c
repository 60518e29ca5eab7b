#include "server/hub/trunks/trunks.h"

#include <assert.h>
#include <stdlib.h>
#include <utlist.h>

// A turn comes with every survey, which is often enough for both.
enum { BEAT_AFTER_MS = 100, TRUNK_SILENCE_MS = 2000 };

static Trunk *add(Trunks *trunks) {
    Trunk *trunk = must_alloc(sizeof *trunk);
    *trunk = (Trunk){trunks, .last_heard = trunks->time->now};
    DL_APPEND(trunks->all, trunk);
    return trunk;
}

Trunk *trunks_accept(Trunks *trunks, void *wire) {
    Trunk *trunk = add(trunks);
    trunk->wire = wire;
    trunk->state = TRUNK_UP;
    return trunk;
}

static Trunk *find_dialled(const Trunks *trunks, ServerId server) {
    Trunk *trunk = trunks->all;
    while (trunk && (trunk->server != server || trunk->state == TRUNK_CUT))
        trunk = trunk->next;
    return trunk;
}

void trunks_dial(Trunks *trunks) {
    for (int i = 0; i < trunks->lease->other_count; i++) {
        const ServerCard *other = &trunks->lease->others[i];
        if (find_dialled(trunks, other->id))
            continue;
        Trunk *trunk = add(trunks);
        trunk->server = other->id;
        trunk->wire = trunks->ports->dial(trunks->ports->context, trunk, other);
    }
}

Trunk *trunks_find(const Trunks *trunks, ServerId server) {
    Trunk *trunk = find_dialled(trunks, server);
    return trunk && trunk->state == TRUNK_UP ? trunk : NULL;
}

int trunks_count_up(const Trunks *trunks) {
    int count = 0;
    for (const Trunk *trunk = trunks->all; trunk; trunk = trunk->next)
        count += trunk->server && trunk->state == TRUNK_UP;
    return count;
}

static bool is_dead(const Trunk *trunk) {
    const Trunks *trunks = trunk->trunks;
    return trunk->last_heard + TRUNK_SILENCE_MS <= trunks->time->heard_until ||
           (trunk->server && !lease_find_other(trunks->lease, trunk->server));
}

Trunk *trunks_find_dead(const Trunks *trunks) {
    Trunk *trunk = trunks->all;
    while (trunk && (trunk->state == TRUNK_CUT || !is_dead(trunk)))
        trunk = trunk->next;
    return trunk;
}

void trunks_flush(Trunks *trunks) {
    int64_t now = trunks->time->monotonic_ms;
    for (Trunk *trunk = trunks->all; trunk; trunk = trunk->next) {
        if (trunk->state == TRUNK_UP && !trunk->out.length &&
            now - trunk->last_spoke >= BEAT_AFTER_MS)
            frame_append(&trunk->out, (Frame){.kind = FRAME_BEAT});
        if (!trunk->out.length)
            continue;
        trunks->ports->transmit(trunk->wire, trunk->out.bytes, trunk->out.length);
        trunk->out.length = 0;
        trunk->last_spoke = now;
    }
}

bool trunks_have_work(const Trunks *trunks) {
    const Trunk *trunk = trunks->all;
    while (trunk && !trunk->out.length)
        trunk = trunk->next;
    return trunk || trunks->due;
}

void trunk_cut(Trunk *trunk) {
    assert(!trunk->circuits);
    trunk->state = TRUNK_CUT;
    buffer_free(&trunk->out);
    trunk->trunks->ports->cut(trunk->wire);
}

// uthash's macros are sound, but the analyser cannot follow them.
// NOLINTBEGIN(clang-analyzer-*)

void trunk_free(Trunk *trunk) {
    assert(!trunk->circuits);
    DL_DELETE(trunk->trunks->all, trunk);
    buffer_free(&trunk->out);
    buffer_free(&trunk->last_output);
    free(trunk);
}

// Circuits.

Circuit *trunk_add_circuit(Trunk *trunk, uint32_t number) {
    Circuit *circuit = must_alloc(sizeof *circuit);
    *circuit = (Circuit){trunk, .number = number};
    HASH_ADD(hh, trunk->circuits, number, sizeof number, circuit);
    return circuit;
}

Circuit *trunk_find_circuit(const Trunk *trunk, uint32_t number) {
    Circuit *circuit;
    HASH_FIND(hh, trunk->circuits, &number, sizeof number, circuit);
    return circuit;
}

void trunk_remove_circuit(Circuit *circuit) {
    HASH_DEL(circuit->trunk->circuits, circuit);
    buffer_free(&circuit->rooms);
    buffer_free(&circuit->inbox);
    free(circuit);
}

// NOLINTEND(clang-analyzer-*)

void circuit_send(const Circuit *circuit, FrameKind kind, const void *body, size_t length) {
    frame_append(&circuit->trunk->out, (Frame){kind, circuit->number, body, length});
}
