#include "server/hub/peers/peer.h"

#include <stdio.h>
#include <stdlib.h>
#include <utlist.h>

// utlist's macros are sound, but the analyser cannot follow them.
// NOLINTBEGIN(clang-analyzer-*)

static void move_to(Peers *peers, Peer *peer, int queue) {
    Peer **lists[] = {[PEER_DUE] = &peers->due, [PEER_HELD] = &peers->held};
    if (peer->queue)
        DL_DELETE2(*lists[peer->queue], peer, prev_due, next_due);
    if (queue)
        DL_APPEND2(*lists[queue], peer, prev_due, next_due);
    peer->queue = queue;
}

// NOLINTEND(clang-analyzer-*)

Peer *peers_add(Peers *peers, void *link, PeerTraits traits) {
    Peer *peer = must_alloc(sizeof *peer);
    *peer = (Peer){.link = link,
                   .address = addresses_hold(peers->addresses, traits.network),
                   .serial = lease_tag(&peers->commit->lease, ++peers->last_serial),
                   .connected_at = peers->time->monotonic_ms - traits.waited_ms,
                   .is_local = traits.is_local,
                   .is_pinged = traits.is_pinged,
                   .who.name = GUEST_NAME};
    DL_APPEND(peers->all, peer);
    peers->count++;
    timers_set(&peers->timers, &peer->silence,
               peers->time->now + FIRST_REQUEST_MS - traits.waited_ms);
    return peer;
}

void peers_remove(Peers *peers, Peer *peer) {
    timers_set(&peers->timers, &peer->silence, NEVER);
    move_to(peers, peer, PEER_IDLE);
    addresses_release(peers->addresses, peer->address);
    DL_DELETE(peers->all, peer);
    peers->count--;
    buffer_free(&peer->outbox);
    free(peer);
}

void peers_free(Peers *peers) {
    pool_free(&peers->outboxes);
    timers_free(&peers->timers);
}

Peer *peers_find_player(const Peers *peers, const PlayerId *player) {
    Peer *peer = peers->all;
    while (peer && !(peer_is_client(peer) && player_id_is_same(&peer->credentials.id, player)))
        peer = peer->next;
    return peer;
}

Peer *peers_find_serial(const Peers *peers, int64_t serial) {
    Peer *peer = peers->all;
    while (peer && !(peer_is_client(peer) && peer->serial == serial))
        peer = peer->next;
    return peer;
}

// Output.

static const HubPorts *ports_of(const Peers *peers, const Peer *peer) {
    return peer->is_stand_in ? peers->stand_in_ports : peers->ports;
}

// How much of the outbox may leave, once this batch is committed.
static size_t free_length(const Peer *peer, BatchNumber committed) {
    if (peer->awaited <= committed)
        return peer->outbox.length;
    return peer->awaited_earlier <= committed ? peer->earlier_end : peer->free_end;
}

// At most two batches are unsettled, so an outbox has at most three parts.
void peer_await(Peers *peers, Peer *peer, BatchNumber batch) {
    BatchNumber settled = peers->commit->settled;
    if (batch <= settled || batch <= peer->awaited || peer->is_dismissed)
        return;
    peer->free_end = (uint32_t)free_length(peer, settled);
    peer->earlier_end = (uint32_t)peer->outbox.length;
    peer->awaited_earlier = peer->awaited;
    peer->awaited = batch;
    peer_make_due(peers, peer);
}

// One that is held stays so, since nothing new can overtake what waits.
void peer_make_due(Peers *peers, Peer *peer) {
    if (peer->queue == PEER_IDLE)
        move_to(peers, peer, PEER_DUE);
}

void peer_send(Peers *peers, Peer *peer, const Message *message) {
    if (peer->is_dismissed)
        return;
    message_encode(message, pool_supply(&peers->outboxes, &peer->outbox));
    peer_make_due(peers, peer);
}

void peer_send_text(Peers *peers, Peer *peer, const char *lines, size_t length) {
    if (peer->is_dismissed)
        return;
    buffer_append(pool_supply(&peers->outboxes, &peer->outbox), lines, length);
    peer_make_due(peers, peer);
}

void peer_send_error(Peers *peers, Peer *peer, const RequestId *id, const Problem *problem) {
    peers->refused[problem->code]++;
    peers->causes[problem->cause]++;
    Refusal refusal = {problem->code, problem->message, problem->retry_ms, problem->cause};
    peer_send(peers, peer, &(Message){.type = MESSAGE_ERROR, .id = *id, .body.error = refusal});
}

void peer_note(Peers *peers, Peer *peer, Note note) {
    if (peer->is_stand_in)
        peer_send_text(peers, peer, (char[]){(char)note, '\n'}, 2);
}

void peer_note_room(Peers *peers, Peer *peer, RoomCode code, bool is_in) {
    if (!peer->is_stand_in)
        return;
    char note[sizeof(RoomCodeText) + 2];
    int length = snprintf(note, sizeof note, "%c%s\n", is_in ? NOTE_ENTERED : NOTE_LEFT,
                          room_code_text(code).text);
    peer_send_text(peers, peer, note, length);
}

void peer_resume(Peers *peers, Peer *peer) {
    peer_make_due(peers, peer);
    ports_of(peers, peer)->resume(peer->link);
}

void peer_dismiss(Peers *peers, Peer *peer, ByeReason reason) {
    if (!peer->is_dismissed)
        peer->bye = reason;
    if (reason && !peer->is_stand_in)
        peer_send(peers, peer, &(Message){.type = MESSAGE_BYE, .body.bye = {reason}});
    peer_make_due(peers, peer);
    peer->is_dismissed = true;
    timers_set(&peers->timers, &peer->silence, NEVER);
}

void peer_flush(Peers *peers, Peer *peer) {
    BatchNumber settled = peers->commit->settled;
    size_t length = free_length(peer, settled);
    bool is_held = peer->awaited > settled;
    move_to(peers, peer, is_held ? PEER_HELD : PEER_IDLE);
    if (length)
        ports_of(peers, peer)->deliver(peer->link, peer->outbox.bytes, length);
    if (!is_held) {
        pool_reclaim(&peers->outboxes, &peer->outbox);
    } else if (length) {
        buffer_consume(&peer->outbox, length);
        peer->earlier_end -= length;
        peer->free_end = 0;
    }
    if (peer->is_dismissed && !is_held)
        ports_of(peers, peer)->hang_up(peer->link);
}

void peers_release(Peers *peers) {
    while (peers->held)
        move_to(peers, peers->held, PEER_DUE);
}

int peers_drop_held(Peers *peers, BatchNumber last_committed) {
    peers_release(peers);
    int count = 0;
    for (Peer *peer = peers->due, *next; peer; peer = next) {
        next = peer->next_due;
        if (peer->awaited <= last_committed) {
            move_to(peers, peer, PEER_HELD); // for a moment, to put it behind the others
            continue;
        }
        peer->outbox.length = free_length(peer, last_committed);
        peer->is_dismissed = false; // if it was, its own `bye` has just gone too
        peer_dismiss(peers, peer, BYE_STORAGE_FAILED);
        count++;
    }
    peers_release(peers);
    return count;
}

void peers_drop_all(Peers *peers) {
    peers_release(peers);
    for (Peer *peer = peers->all; peer; peer = peer->next) {
        if (peer->is_dismissed && peer->queue == PEER_IDLE) // it has been hung up on
            continue;
        peer->outbox.length = 0;
        peer->awaited = 0;
        peer->is_dismissed = false;
        peer_dismiss(peers, peer, BYE_STORAGE_FAILED);
    }
}

// Silence.

static Millis silence_deadline(const Peer *peer) {
    return peer->has_heartbeat || peer->is_pinged ? peer->last_heard + SILENCE_MS : NEVER;
}

void peer_watch_silence(Peers *peers, Peer *peer) {
    timers_set(&peers->timers, &peer->silence, silence_deadline(peer));
}

// Being heard does not move a timer, which would cost every request: it catches up here.
Peer *peers_take_silent(Peers *peers) {
    Millis until = peers->time->heard_until;
    for (Timer *timer; (timer = timers_take_due(&peers->timers, until));) {
        Peer *peer = CONTAINER_OF(timer, Peer, silence);
        if (!peer->has_spoken || silence_deadline(peer) <= until)
            return peer;
        peer_watch_silence(peers, peer);
    }
    return NULL;
}
