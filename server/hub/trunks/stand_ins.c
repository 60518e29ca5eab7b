#include "server/hub/trunks/stand_ins.h"

#include <utlist.h>

// utlist's macros are sound, but the analyser cannot follow them.
// NOLINTBEGIN(clang-analyzer-*)

static void set_due(Circuit *circuit, bool is_due) {
    Trunks *trunks = circuit->trunk->trunks;
    if (is_due && !circuit->prev_due) {
        DL_APPEND2(trunks->due, circuit, prev_due, next_due);
    } else if (!is_due && circuit->prev_due) {
        DL_DELETE2(trunks->due, circuit, prev_due, next_due);
        circuit->prev_due = NULL;
    }
}

// NOLINTEND(clang-analyzer-*)

static void deliver(void *link, const char *lines, size_t length) {
    Circuit *circuit = link;
    Buffer *last = &circuit->trunk->last_output;
    if (length == last->length && memcmp(lines, last->bytes, length) == 0) {
        circuit_send(circuit, FRAME_SAME_OUTPUT, NULL, 0);
        return;
    }
    last->length = 0;
    buffer_append(last, lines, length);
    circuit_send(circuit, FRAME_OUTPUT, lines, length);
}

static void resume(void *link) {
    set_due(link, true);
}

static void hang_up(void *link) {
    Circuit *circuit = link;
    circuit->is_hung_up = true;
    set_due(circuit, true);
}

const HubPorts STAND_IN_PORTS = {.deliver = deliver, .resume = resume, .hang_up = hang_up};

void stand_in_open(Trunk *trunk, const Frame *open) {
    Peers *peers = trunk->trunks->peers;
    Persona persona = persona_read(open);
    Circuit *circuit = trunk_add_circuit(trunk, open->circuit);
    Peer *peer = circuit->peer =
        peers_add(peers, circuit, (PeerTraits){.network = persona.network});
    peer->is_stand_in = peer->has_spoken = true;
    peer->trunk_heard = &trunk->last_heard;
    peer->connected_at -= frame_read_age(open);
    persona_give(&persona, peer);
    peer_watch_silence(peers, peer); // which its own server does for it
}

void stand_in_close(Circuit *circuit) {
    set_due(circuit, false);
    peers_remove(circuit->trunk->trunks->peers, circuit->peer);
    trunk_remove_circuit(circuit);
}

Circuit *stand_ins_take_due(Trunks *trunks) {
    Circuit *circuit = trunks->due;
    if (circuit)
        set_due(circuit, false);
    return circuit;
}
