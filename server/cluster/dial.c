#include "server/cluster/dial.h"

#include <stdlib.h>

#include "common/net/lookup.h"

typedef struct {
    Wire wire;
    Stream stream;
    Url address;
    Lookup *lookup;
    const struct addrinfo *untried;
    uv_connect_t connecting;
} Dial;

bool dial_parse_address(const char *text, Url *address) {
    Buffer url = {0};
    buffer_printf(&url, "http://%s", text);
    bool is_sound = url_parse(url.bytes, address) && !*address->path && !address->has_query &&
                    !*address->fragment;
    buffer_free(&url);
    return is_sound;
}

static void fail(Dial *dial, const char *failure) {
    if (!dial->wire.is_cut)
        dial->wire.failure = failure;
    stream_close(&dial->stream);
}

static void on_connect(uv_connect_t *request, int status) {
    Dial *dial = CONTAINER_OF(request, Dial, connecting);
    if (status != 0) {
        fail(dial, uv_strerror(status));
        return;
    }
    dial->untried = NULL;
    dial->wire.failure = NULL;
    wire_greet(&dial->wire, dial->address.host);
}

static void try_next(Dial *dial) {
    const struct sockaddr *address = dial->untried->ai_addr;
    dial->untried = dial->untried->ai_next;
    int status = uv_tcp_connect(&dial->connecting, &dial->stream.tcp, address, on_connect);
    if (status != 0)
        fail(dial, uv_strerror(status));
}

static void on_found(void *owner, const struct addrinfo *found) {
    Dial *dial = owner;
    dial->untried = found;
    if (!found)
        fail(dial, "its name is not known here: check its --advertise");
    else if (!dial->wire.is_cut)
        try_next(dial);
}

static void on_input(Stream *stream) {
    wire_take_input(&CONTAINER_OF(stream, Dial, stream)->wire);
}

static void on_close(Stream *stream) {
    Dial *dial = CONTAINER_OF(stream, Dial, stream);
    if (dial->untried && !dial->wire.is_cut) {
        stream_init(stream, dial->wire.mesh->loop, stream->events);
        try_next(dial);
        return;
    }
    if (dial->lookup)
        lookup_close(dial->lookup);
    wire_end(&dial->wire);
    free(dial);
}

Wire *dial_server(Mesh *mesh, Trunk *trunk, const ServerCard *server) {
    static const StreamEvents EVENTS = {on_input, NULL, on_close};
    Dial *dial = must_alloc(sizeof *dial);
    stream_init(&dial->stream, mesh->loop, &EVENTS);
    wire_init_dialled(&dial->wire, mesh, &dial->stream, trunk, server);
    Url *address = &dial->address;
    if (dial_parse_address(server->address, address))
        dial->lookup = lookup_start(mesh->loop, address->host, address->port, on_found, dial);
    else
        fail(dial, "that is no address");
    return &dial->wire;
}
