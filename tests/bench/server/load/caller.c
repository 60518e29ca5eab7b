#include "tests/bench/server/load/caller.h"

#include <stdlib.h>
#include <string.h>

#include "protocol/bounds.h"

void give_up(const char *why) {
    fprintf(stderr, "load: %.300s\n", why);
    exit(EXIT_FAILURE);
}

bool is_type(const char *line, const char *type) {
    return strncmp(line + strlen("{\"type\":\""), type, strlen(type)) == 0;
}

void caller_say(Caller *caller, const char *line) {
    stream_send(&caller->stream, line, strlen(line));
}

static void say_first_line(Caller *caller) {
    caller_say(caller, caller->first_line.bytes);
    buffer_free(&caller->first_line);
}

static void finish_upgrade(Caller *caller) {
    size_t length;
    const char *head = stream_peek(&caller->stream, &length);
    const char *end = strstr(head, "\r\n\r\n");
    if (!end)
        return;
    stream_take(&caller->stream, end + 4 - head);
    stream_start_websocket(&caller->stream, WEBSOCKET_CLIENT);
    caller->awaits_upgrade = false;
    say_first_line(caller);
}

static void on_input(Stream *stream) {
    Caller *caller = CONTAINER_OF(stream, Caller, stream);
    if (stream->has_ended)
        give_up("the server closed a connection");
    if (caller->awaits_upgrade)
        finish_upgrade(caller);
    const char *line;
    size_t length;
    while (!caller->awaits_upgrade &&
           stream_take_line(stream, MAX_MESSAGE_BYTES, &line, &length) == LINE_READ) {
        if (is_type(line, "error"))
            give_up(line);
        caller->on_line(caller, line, length);
    }
}

static void on_close(Stream *stream) {
    give_up(stream->failure ? stream->failure : "a connection closed");
}

static void on_connect(uv_connect_t *request, int status) {
    Caller *caller = CONTAINER_OF(request, Caller, connecting);
    if (status < 0)
        give_up(uv_strerror(status));
    stream_read(&caller->stream, true);
    if (caller->target->tls)
        stream_start_tls(&caller->stream, tls_connect(caller->target->tls, "127.0.0.1"));
    caller->awaits_upgrade = caller->target->is_websocket;
    if (caller->awaits_upgrade)
        caller_say(caller, "GET /ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
                           "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                           "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
    else
        say_first_line(caller);
}

void caller_dial(Caller *caller, const Target *target, const char *line) {
    static const StreamEvents EVENTS = {on_input, NULL, on_close};
    caller->target = target;
    buffer_append_text(&caller->first_line, line);
    stream_init(&caller->stream, target->loop, &EVENTS);
    struct sockaddr_in address;
    uv_ip4_addr("127.0.0.1", target->port, &address);
    int status = uv_tcp_connect(&caller->connecting, &caller->stream.tcp,
                                (struct sockaddr *)&address, on_connect);
    if (status < 0)
        give_up(uv_strerror(status));
}
