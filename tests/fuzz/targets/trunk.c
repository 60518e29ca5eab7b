// Bytes from another server, on a trunk that the hub has accepted and on one that it has dialled.
// It takes whole frames and sends whole frames, gives its client whole lines, keeps to the store's
// contract, and has no peer left once the trunks are lost.
//
// Each line starts with a letter for what happens. `a` and `d` give the rest of the line to the
// accepted and the dialled trunk. `A` and `D` make a frame of it: a letter for the kind, a digit
// for the circuit, and a body in which | ends a line. `c` is a request from the hub's own client.
// In any of them, $ is the code of the other server's room.

#include <stdio.h>
#include <string.h>

#include "server/hub/trunks/frame.h"
#include "tests/fuzz/backend.h"
#include "tests/support/model/model.h"

typedef struct {
    Trunk *trunk; // NULL once it is lost
    Buffer unread;
    bool is_up, is_cut;
} Wire;

typedef struct {
    Peer *peer;
    bool is_hung_up;
    char room[ROOM_CODE_LENGTH + 1];
} Caller;

typedef struct {
    Backend backend;
    Wire accepted, dialled;
    Caller caller;
} Server;

static void deliver(void *link, const char *lines, size_t length) {
    static const char FIELD[] = "\"room\":\"";
    REQUIRE(length > 0 && *lines == '{' && lines[length - 1] == '\n');
    const char *field = memmem(lines, length, FIELD, strlen(FIELD));
    if (field && field + strlen(FIELD) + ROOM_CODE_LENGTH < lines + length)
        memcpy(((Caller *)link)->room, field + strlen(FIELD), ROOM_CODE_LENGTH);
}

static void resume(void *link) {
    (void)link; // ask looks for itself
}

static void hang_up(void *link) {
    ((Caller *)link)->is_hung_up = true;
}

static void *dial(void *context, Trunk *trunk, const ServerCard *card) {
    Wire *wire = &CONTAINER_OF(context, Server, backend)->dialled;
    REQUIRE(!wire->trunk && card->id);
    wire->trunk = trunk;
    return wire;
}

static void transmit(void *wire, const char *bytes, size_t length) {
    REQUIRE(!((Wire *)wire)->is_cut);
    for (size_t size; length; bytes += size, length -= size)
        REQUIRE((size = frame_read(bytes, length, &(Frame){0})) <= length);
}

static void cut(void *wire) {
    ((Wire *)wire)->is_cut = true;
}

static void fail_for_breach(void *context, const char *breach) {
    (void)context;
    target_fail(__FILE__, __LINE__, breach);
}

static void lose(Server *server, Wire *wire) {
    if (wire->trunk)
        hub_lose_trunk(server->backend.hub, wire->trunk);
    buffer_free(&wire->unread);
    *wire = (Wire){0};
}

static void drop_caller(Server *server) {
    if (server->caller.peer)
        hub_disconnect(server->backend.hub, server->caller.peer);
    server->caller = (Caller){0};
}

// A trunk that has been cut is lost before the next flush, which may dial again.
static void lose_those_cut(Server *server) {
    if (server->accepted.is_cut)
        lose(server, &server->accepted);
    if (server->dialled.is_cut)
        lose(server, &server->dialled);
}

static void end_turn(Server *server) {
    lose_those_cut(server);
    backend_flush(&server->backend);
    if (server->caller.is_hung_up)
        drop_caller(server);
    if (server->dialled.trunk && !server->dialled.is_up)
        hub_trunk_is_up(server->backend.hub, server->dialled.trunk);
    server->dialled.is_up = server->dialled.trunk;
}

static void feed(Server *server, Wire *wire, const Buffer *bytes) {
    if (wire == &server->accepted && !wire->trunk)
        wire->trunk = hub_accept_trunk(server->backend.hub, wire);
    if (!wire->trunk || !bytes->length)
        return;
    Buffer *unread = &wire->unread;
    buffer_append(unread, bytes->bytes, bytes->length);
    size_t taken = hub_read_trunk(server->backend.hub, wire->trunk, unread->bytes, unread->length);
    REQUIRE(taken <= unread->length);
    buffer_consume(unread, taken);
    REQUIRE(frame_read(buffer_text(unread), unread->length, &(Frame){0}) > unread->length);
}

static void ask(Server *server, const char *text) {
    Caller *caller = &server->caller;
    if (!caller->peer)
        caller->peer = hub_connect(server->backend.hub, caller, (PeerTraits){0});
    if (!hub_is_answering(caller->peer) && strlen(text) <= MAX_REQUEST_BYTES)
        hub_receive(server->backend.hub, caller->peer, text, strlen(text));
}

static Buffer expand(Input text, const char *room) {
    Buffer out = {0};
    while (text.length) {
        char byte = (char)input_byte(&text);
        if (byte == '$')
            buffer_append_text(&out, room);
        else
            buffer_append(&out, byte == '|' ? "\n" : &byte, 1);
    }
    return out;
}

static void act(Server *server, Input line, const char *far_room) {
    int letter = input_byte(&line);
    bool is_frame = letter == 'A' || letter == 'D';
    int kind = is_frame ? input_byte(&line) % 32 : 0,
        circuit = is_frame ? input_byte(&line) % 4 : 0;
    Buffer body = expand(line, far_room), frame = {0};
    frame_append(&frame, (Frame){kind, circuit, body.bytes, body.length});
    if (letter == 'a' || letter == 'A')
        feed(server, &server->accepted, is_frame ? &frame : &body);
    else if (letter == 'd' || letter == 'D')
        feed(server, &server->dialled, is_frame ? &frame : &body);
    else if (letter == 'c')
        ask(server, buffer_text(&body));
    else if (letter == 'j')
        backend_work(&server->backend);
    else if (letter == 'l')
        lose(server, &server->accepted);
    buffer_free(&body);
    buffer_free(&frame);
    end_turn(server);
}

static void open_server(Server *server, Model *model, uint64_t seed) {
    server->backend.config = (HubConfig){.max_rooms = 100, .has_chat = true, .grace_ms = 60000};
    server->backend.ports =
        (HubPorts){.deliver = deliver, resume, hang_up, .dial = dial, transmit, cut};
    server->backend.store = model_open_store(model, 0);
    server->backend.secrets.state = seed;
    backend_open(&server->backend, (Moment){0, 1800000000});
    end_turn(server);
}

static void close_server(Server *server) {
    drop_caller(server);
    lose(server, &server->accepted);
    lose(server, &server->dialled);
    backend_close(&server->backend);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    Model *model = model_new(fail_for_breach, NULL);
    Server far = {0}, near = {0};
    open_server(&far, model, 1);
    ask(&far, "{\"type\":\"create\"}");
    end_turn(&far);
    open_server(&near, model, 2);
    REQUIRE(*far.caller.room && near.dialled.is_up);
    for (Input input = {(const char *)bytes, length}; input.length;)
        act(&near, input_until(&input, '\n'), far.caller.room);
    close_server(&near);
    close_server(&far);
    model_free(model);
    return 0;
}
