#include "server/cluster/wire.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

// Far more than gathers in the silence after which the hub gives a trunk up.
enum { MAX_UNSENT_BYTES = 256 << 20 };

static const RateLimit LOG_LIMIT = {.interval_us = 10 * 1000000LL, .burst = 4};

static const char *const FAILURES[] = {
    [HANDSHAKE_NOT_A_SERVER] = "the other end is not a server of this service: check --advertise",
    [HANDSHAKE_OTHER_SERVER] = "it wants another server, or this one has no lease",
    [HANDSHAKE_WRONG_PROOF] = "the other end does not know this database's secret",
};

static void init(Wire *wire, Mesh *mesh, Stream *stream, Role role, ServerId id) {
    *wire = (Wire){mesh, stream, .handshake = {role, mesh->secret, .id = id}};
    Digest *challenge = &wire->handshake.challenge;
    if (uv_random(NULL, NULL, challenge, sizeof *challenge, 0, NULL) != 0)
        abort(); // a guessable challenge would let an old proof in
    DL_APPEND(mesh->wires, wire);
}

void wire_init_dialled(Wire *wire, Mesh *mesh, Stream *stream, Trunk *trunk,
                       const ServerCard *server) {
    init(wire, mesh, stream, ROLE_DIALLER, server->id);
    snprintf(wire->address, sizeof wire->address, "%s", server->address);
    wire->trunk = trunk;
}

void wire_init_answered(Wire *wire, Mesh *mesh, Stream *stream, const char *address) {
    init(wire, mesh, stream, ROLE_ANSWERER, hub_server_id(mesh->hub));
    snprintf(wire->address, sizeof wire->address, "%s", address);
}

// Proving.

static void send_and_free(Wire *wire, Buffer *lines) {
    if (lines->length)
        stream_send(wire->stream, lines->bytes, lines->length);
    buffer_free(lines);
}

void wire_greet(Wire *wire, const char *host) {
    if (wire->mesh->tls)
        stream_start_tls(wire->stream, tls_connect(wire->mesh->tls, host));
    stream_read(wire->stream, true);
    Buffer greeting = {0};
    handshake_greet(&wire->handshake, &greeting);
    send_and_free(wire, &greeting);
}

static void give_up(Wire *wire, const char *failure) {
    wire->failure = failure;
    stream_close(wire->stream);
}

static void hand_to_hub(Wire *wire) {
    Hub *hub = wire->mesh->hub;
    wire->is_proved = true;
    wire->stream->max_unsent = MAX_UNSENT_BYTES;
    wire->stream->is_read_whole = true;
    if (wire->trunk)
        hub_trunk_is_up(hub, wire->trunk);
    else
        wire->trunk = hub_accept_trunk(hub, wire);
}

static HandshakeState take_line(Wire *wire, const char *line, size_t length) {
    Handshake *handshake = &wire->handshake;
    if (handshake->role == ROLE_ANSWERER && handshake->id != hub_server_id(wire->mesh->hub))
        return HANDSHAKE_OTHER_SERVER; // our lease has gone meanwhile
    Buffer answer = {0};
    HandshakeState state = handshake_take(handshake, line, length, &answer);
    send_and_free(wire, &answer);
    return state;
}

// Lines are taken as they are, and not by stream_take_line, which would skip blank ones for ever.
static HandshakeState take_lines(Wire *wire) {
    HandshakeState state = HANDSHAKE_GOES_ON;
    while (state == HANDSHAKE_GOES_ON) {
        size_t length;
        const char *line = stream_peek(wire->stream, &length);
        size_t line_length = strcspn(line, "\n");
        if (line_length == length && length <= MAX_HANDSHAKE_LINE)
            break;
        if (line[line_length] != '\n')
            return HANDSHAKE_NOT_A_SERVER;
        stream_take(wire->stream, line_length + 1);
        state = take_line(wire, line, line_length);
    }
    return state;
}

static void prove(Wire *wire) {
    size_t length;
    stream_peek(wire->stream, &length);
    if (length == 0) // TLS is still shaking hands
        return;
    if (wire->mesh->tls && !stream_bind_to_tls(wire->stream, &wire->handshake.binding)) {
        give_up(wire, "it came without TLS: give every server a certificate, or none");
        return;
    }
    HandshakeState state = take_lines(wire);
    if (state == HANDSHAKE_PROVED)
        hand_to_hub(wire);
    else if (state != HANDSHAKE_GOES_ON)
        give_up(wire, FAILURES[state]);
}

// Carrying.

void wire_take_input(Wire *wire) {
    Mesh *mesh = wire->mesh;
    hub_advance(mesh->hub, mesh->now(mesh->loop));
    if (!wire->is_proved)
        prove(wire);
    size_t length;
    const char *bytes = stream_peek(wire->stream, &length);
    if (wire->is_proved && length && !wire->is_cut)
        stream_take(wire->stream, hub_read_trunk(mesh->hub, wire->trunk, bytes, length));
    if (wire->stream->has_ended)
        stream_close(wire->stream);
}

void wire_carry(void *wire, const char *bytes, size_t length) {
    stream_send(((Wire *)wire)->stream, bytes, length);
}

// What the kernel has taken is still sent. To wait for more would be to wait for a frozen server.
void wire_sever(void *wire) {
    ((Wire *)wire)->is_cut = true;
    stream_close(((Wire *)wire)->stream);
}

void mesh_cut_all(Mesh *mesh) {
    for (Wire *wire = mesh->wires; wire; wire = wire->next)
        wire_sever(wire);
}

// Ending.

static const char *explain(const Wire *wire) {
    if (wire->failure || wire->stream->failure)
        return wire->failure ? wire->failure : wire->stream->failure;
    if (!wire->stream->has_ended)
        return "the other end did not answer in time";
    return wire->handshake.role == ROLE_DIALLER ? "it was refused: the other's log says why"
                                                : "the other end hung up";
}

static void note_unproved(const Wire *wire) {
    Mesh *mesh = wire->mesh;
    Role role = wire->handshake.role;
    mesh->unproved[role]++;
    if (bucket_try_spend(&mesh->log_lines[role], LOG_LIMIT, (Millis)uv_now(mesh->loop)))
        log_event(mesh->log_level, LOG_WARN,
                  role == ROLE_DIALLER ? "trunk_failed" : "trunk_refused", "address", wire->address,
                  "cause", explain(wire));
}

void wire_end(Wire *wire) {
    Mesh *mesh = wire->mesh;
    DL_DELETE(mesh->wires, wire);
    if (!wire->is_proved)
        note_unproved(wire);
    if (wire->trunk) {
        hub_advance(mesh->hub, mesh->now(mesh->loop));
        hub_lose_trunk(mesh->hub, wire->trunk);
    }
}
