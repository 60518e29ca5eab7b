#include "server/hub/cluster/traffic.h"

#include "server/hub/requests/dismissal.h"
#include "server/hub/requests/dispatch.h"
#include "server/hub/requests/orders.h"
#include "server/hub/rooms/seats.h"
#include "server/hub/trunks/forwarding.h"
#include "server/hub/trunks/stand_ins.h"

// At the owner.

static void close_stand_in(Requests *requests, Channel *channel, bool is_let_down) {
    channel->peer->is_dismissed = true;
    channel->peer->last_heard = channel->trunk->last_heard;
    requests_withdraw(requests, channel->peer, is_let_down);
    stand_in_close(channel);
}

static void take_request(Requests *requests, Channel *channel, const Frame *frame) {
    requests->commit->is_turn_busy = true;
    if (channel->peer->question || channel->inbox.length)
        frame_append(&channel->inbox, *frame);
    else
        requests_take(requests, channel->peer, frame->body, frame->length);
}

static void work_through_inbox(Requests *requests, Channel *channel) {
    Buffer *inbox = &channel->inbox;
    while (inbox->length && !channel->peer->question) {
        Frame frame = {0};
        size_t size = frame_read(inbox->bytes, inbox->length, &frame);
        requests_take(requests, channel->peer, frame.body, frame.length);
        buffer_consume(inbox, size);
    }
}

void traffic_serve_stand_ins(Requests *requests) {
    for (Channel *channel; (channel = stand_ins_take_due(requests->trunks));)
        if (channel->is_hung_up) {
            channel_send(channel, FRAME_CLOSE, NULL, 0);
            close_stand_in(requests, channel, false);
        } else {
            work_through_inbox(requests, channel);
        }
}

static void take_from_client(Requests *requests, Channel *channel, const Frame *frame) {
    Peer *peer = channel->peer;
    if (frame->kind == FRAME_REQUEST && frame->length <= MAX_REQUEST_BYTES) {
        take_request(requests, channel, frame);
    } else if (frame->kind == FRAME_CLOSE) {
        close_stand_in(requests, channel, frame->length && *frame->body);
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

// Either the owner has answered all that it was sent, or its output has ended in `bye`.
static void take_close(Requests *requests, Channel *channel) {
    Peer *peer = channel->peer;
    bool is_finished = channel->has_ended_input && !channel->unanswered;
    forwarding_drop(channel);
    if (is_finished)
        peer_make_due(requests->peers, peer);
    else
        let_down(requests, peer, BYE_NONE);
}

static void take_from_owner(Requests *requests, Channel *channel, const Frame *frame) {
    const Buffer *output = &channel->trunk->last_output;
    if (frame->kind == FRAME_CLOSE) {
        take_close(requests, channel);
    } else if (frame->kind == FRAME_OUTPUT || frame->kind == FRAME_SAME_OUTPUT) {
        forwarding_take_output(channel, buffer_text(output), output->length);
        requests_take_parked(requests, channel->peer);
    }
}

// Both.

// A frame may cross the closing of its channel, and is then dropped.
static void take_frame(Requests *requests, Trunk *trunk, const Frame *frame) {
    Channel *channel = trunk_find_channel(trunk, frame->channel);
    if (trunk->server && frame->kind == FRAME_OUTPUT) {
        trunk->last_output.length = 0;
        buffer_append(&trunk->last_output, frame->body, frame->length);
    }
    if (channel && trunk->server)
        take_from_owner(requests, channel, frame);
    else if (channel)
        take_from_client(requests, channel, frame);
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
    while (trunk->channels)
        if (trunk->server)
            let_down(requests, trunk->channels->peer, BYE_SHUTDOWN);
        else
            close_stand_in(requests, trunk->channels, true);
}

void traffic_cut(Requests *requests, Trunk *trunk) {
    traffic_end(requests, trunk);
    if (trunk->state != TRUNK_CUT)
        trunk_cut(trunk);
}
