#include "server/hub/cluster/traffic.h"

#include "server/hub/requests/dismissal.h"
#include "server/hub/requests/dispatch.h"
#include "server/hub/requests/orders.h"
#include "server/hub/rooms/seats.h"
#include "server/hub/trunks/forwarding.h"
#include "server/hub/trunks/stand_ins.h"

// At the owner.

static void close_stand_in(Requests *requests, Circuit *circuit, bool is_let_down) {
    circuit->peer->is_dismissed = true;
    requests_withdraw(requests, circuit->peer, is_let_down);
    stand_in_close(circuit);
}

static void take_request(Requests *requests, Circuit *circuit, const Frame *frame) {
    requests->commit->is_turn_busy = true;
    if (circuit->peer->question || circuit->inbox.length)
        frame_append(&circuit->inbox, *frame);
    else
        requests_take(requests, circuit->peer, frame->body, frame->length);
}

static void work_through_inbox(Requests *requests, Circuit *circuit) {
    Buffer *inbox = &circuit->inbox;
    while (inbox->length && !circuit->peer->question) {
        Frame frame = {0};
        size_t size = frame_read(inbox->bytes, inbox->length, &frame);
        requests_take(requests, circuit->peer, frame.body, frame.length);
        buffer_consume(inbox, size);
    }
}

void traffic_serve_stand_ins(Requests *requests) {
    for (Circuit *circuit; (circuit = stand_ins_take_due(requests->trunks));)
        if (circuit->is_hung_up) {
            uint8_t bye = circuit->peer->bye;
            circuit_send(circuit, FRAME_CLOSE, &bye, sizeof bye);
            close_stand_in(requests, circuit, false);
        } else {
            work_through_inbox(requests, circuit);
        }
}

static void take_from_client(Requests *requests, Circuit *circuit, const Frame *frame) {
    Peer *peer = circuit->peer;
    if (frame->kind == FRAME_REQUEST && frame->length <= MAX_REQUEST_BYTES) {
        take_request(requests, circuit, frame);
    } else if (frame->kind == FRAME_CLOSE) {
        close_stand_in(requests, circuit, frame->length && *frame->body);
    } else if (frame->kind == FRAME_PERSONA) {
        Persona persona = persona_read(frame);
        persona_give(&persona, peer);
    } else if (frame->kind == FRAME_ORDER) {
        Order order = frame_read_order(frame);
        orders_reach_peer(requests, &order, peer);
    } else if (frame->kind == FRAME_END_INPUT) {
        peer->has_ended_input = true;
        peer_make_due(requests->peers, peer);
    } else if (frame->kind == FRAME_LEAVE_ROOMS) {
        rooms_exit_all(requests->rooms, peer, false);
    }
}

// At the client's server.

static void let_down(Requests *requests, Peer *peer, ByeReason reason) {
    peer_dismiss(requests->peers, peer, reason);
    requests_withdraw(requests, peer, true);
}

// With no reason, the owner has answered all that it was sent.
static void take_close(Requests *requests, Circuit *circuit, const Frame *frame) {
    Peer *peer = circuit->peer;
    int reason = frame->length ? (uint8_t)*frame->body : BYE_NONE;
    bool is_finished = !reason && circuit->has_ended_input && !circuit->unanswered;
    forwarding_drop(circuit);
    if (is_finished)
        peer_make_due(requests->peers, peer);
    else if (reason == BYE_REFUSED)
        requests_dismiss(requests, peer, BYE_REFUSED);
    else
        let_down(requests, peer, reason == BYE_STORAGE_FAILED ? BYE_STORAGE_FAILED : BYE_SHUTDOWN);
}

static void take_from_owner(Requests *requests, Circuit *circuit, const Frame *frame) {
    const Buffer *output = &circuit->trunk->last_output;
    if (frame->kind == FRAME_CLOSE) {
        take_close(requests, circuit, frame);
    } else if (frame->kind == FRAME_OUTPUT || frame->kind == FRAME_SAME_OUTPUT) {
        forwarding_take_output(circuit, buffer_text(output), output->length);
        requests_take_parked(requests, circuit->peer);
    }
}

// Both.

// A frame may cross the closing of its circuit, and is then dropped.
static void take_frame(Requests *requests, Trunk *trunk, const Frame *frame) {
    Circuit *circuit = trunk_find_circuit(trunk, frame->circuit);
    if (trunk->server && frame->kind == FRAME_OUTPUT) {
        trunk->last_output.length = 0;
        buffer_append(&trunk->last_output, frame->body, frame->length);
    }
    if (circuit && trunk->server)
        take_from_owner(requests, circuit, frame);
    else if (circuit)
        take_from_client(requests, circuit, frame);
    else if (!trunk->server && frame->kind == FRAME_OPEN)
        stand_in_open(trunk, frame);
}

size_t traffic_read(Requests *requests, Trunk *trunk, const char *bytes, size_t length) {
    trunk->last_heard = requests->time->now;
    size_t taken = 0;
    while (trunk->state == TRUNK_UP) {
        Frame frame = {0};
        size_t size = frame_read(bytes + taken, length - taken, &frame);
        if (frame.length >= MOST_FRAME_BYTES)
            traffic_cut(requests, trunk);
        else if (size > length - taken)
            return taken;
        else
            take_frame(requests, trunk, &frame);
        taken += size;
    }
    return length;
}

void traffic_end(Requests *requests, Trunk *trunk) {
    while (trunk->circuits)
        if (trunk->server)
            let_down(requests, trunk->circuits->peer, BYE_SHUTDOWN);
        else
            close_stand_in(requests, trunk->circuits, true);
}

void traffic_cut(Requests *requests, Trunk *trunk) {
    traffic_end(requests, trunk);
    if (trunk->state != TRUNK_CUT)
        trunk_cut(trunk);
}
