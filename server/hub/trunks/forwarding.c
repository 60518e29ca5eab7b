#include "server/hub/trunks/forwarding.h"

#include <utlist.h>

Circuit *forwarding_circuit(Trunk *trunk, Peer *peer) {
    Circuit *circuit = peer->circuits;
    while (circuit && circuit->trunk != trunk)
        circuit = circuit->next_of_peer;
    if (circuit)
        return circuit;
    while (trunk_find_circuit(trunk, ++trunk->last_circuit)) // the numbers may have wrapped
        continue;
    circuit = trunk_add_circuit(trunk, trunk->last_circuit);
    circuit->peer = peer;
    circuit->persona = persona_of(peer, false);
    LL_PREPEND2(peer->circuits, circuit, next_of_peer);
    frame_append_open(&trunk->out, circuit->number, &circuit->persona,
                      trunk->trunks->time->monotonic_ms - peer->connected_at);
    return circuit;
}

Circuit *forwarding_find_busy(const Peer *peer) {
    Circuit *circuit = peer->circuits;
    while (circuit && !circuit->unanswered)
        circuit = circuit->next_of_peer;
    return circuit;
}

static int find_code(const Circuit *circuit, RoomCode code) {
    int count;
    const RoomCode *codes = circuit_rooms(circuit, &count);
    while (count > 0 && codes[count - 1] != code)
        count--;
    return count - 1;
}

Circuit *forwarding_find_room(const Peer *peer, RoomCode code) {
    Circuit *circuit = peer->circuits;
    while (circuit && find_code(circuit, code) < 0)
        circuit = circuit->next_of_peer;
    return circuit;
}

void forwarding_send_request(Circuit *circuit, const char *text, size_t length,
                             bool has_guessed_out) {
    Persona persona = persona_of(circuit->peer, has_guessed_out);
    if (memcmp(&persona, &circuit->persona, sizeof persona) != 0) {
        circuit->persona = persona;
        circuit_send(circuit, FRAME_PERSONA, &persona, sizeof persona);
    }
    circuit_send(circuit, FRAME_REQUEST, text, length);
    circuit->unanswered++;
    circuit->trunk->trunks->forwarded++;
}

// Output.

static void note_room(Circuit *circuit, const char *note) {
    RoomCodeText text = {""};
    memcpy(text.text, note + 1, ROOM_CODE_LENGTH);
    RoomCode code;
    if (!room_code_parse(text.text, &code))
        return;
    int index = find_code(circuit, code);
    Buffer *rooms = &circuit->rooms;
    if (*note == NOTE_ENTERED && index < 0) {
        buffer_append(rooms, &code, sizeof code);
    } else if (*note == NOTE_LEFT && index >= 0) {
        rooms->length -= sizeof code;
        memmove(rooms->bytes + index * sizeof code, rooms->bytes + rooms->length, sizeof code);
    }
}

void forwarding_take_output(Circuit *circuit, const char *lines, size_t length) {
    const char *end = lines + length;
    for (const char *line = lines, *last; line < end && (last = memchr(line, '\n', end - line));
         line = last + 1)
        if (*line == '{')
            peer_send_text(circuit->trunk->trunks->peers, circuit->peer, line, last + 1 - line);
        else if (*line == NOTE_DONE)
            circuit->unanswered -= circuit->unanswered > 0;
        else if (*line == NOTE_PASSED_ON)
            circuit->peer->was_passed_on = true;
        else if (last - line == 1 + ROOM_CODE_LENGTH)
            note_room(circuit, line);
}

// To every owner.

void forwarding_send_order(const Peer *peer, const Order *order) {
    for (const Circuit *circuit = peer->circuits; circuit; circuit = circuit->next_of_peer)
        frame_append_order(&circuit->trunk->out, circuit->number, order);
}

void forwarding_leave_rooms(const Peer *peer) {
    for (const Circuit *circuit = peer->circuits; circuit; circuit = circuit->next_of_peer)
        circuit_send(circuit, FRAME_LEAVE_ROOMS, NULL, 0);
}

void forwarding_end_input(const Peer *peer) {
    for (Circuit *circuit = peer->circuits; circuit; circuit = circuit->next_of_peer) {
        if (!circuit->has_ended_input)
            circuit_send(circuit, FRAME_END_INPUT, NULL, 0);
        circuit->has_ended_input = true;
    }
}

// utlist's macros are sound, but the analyser cannot follow them.
// NOLINTBEGIN(clang-analyzer-*)

void forwarding_close_all(Peer *peer, bool is_let_down) {
    while (peer->circuits) {
        circuit_send(peer->circuits, FRAME_CLOSE, &(uint8_t){is_let_down}, 1);
        forwarding_drop(peer->circuits);
    }
}

void forwarding_drop(Circuit *circuit) {
    LL_DELETE2(circuit->peer->circuits, circuit, next_of_peer);
    trunk_remove_circuit(circuit);
}

// NOLINTEND(clang-analyzer-*)
