#include "tests/support/wire.h"

#include <arpa/inet.h>
#include <criterion/criterion.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/support/child.h"

void wire_open(Wire *wire, int port) {
    signal(SIGPIPE, SIG_IGN);
    *wire = (Wire){.socket = socket(AF_INET, SOCK_STREAM, 0)};
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    struct timeval patience = {.tv_sec = PATIENCE_MS / 1000};
    fcntl(wire->socket, F_SETFD, FD_CLOEXEC);
    setsockopt(wire->socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(wire->socket, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    setsockopt(wire->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    int status = connect(wire->socket, (struct sockaddr *)&address, sizeof address);
    cr_assert_eq(status, 0, "cannot connect: %s", strerror(errno));
}

void wire_close(Wire *wire) {
    close(wire->socket);
    buffer_free(&wire->input);
    cJSON_Delete(wire->last);
    wire->last = NULL;
}

bool wire_send_bytes(Wire *wire, const void *bytes, size_t length) {
    ssize_t written = write(wire->socket, bytes, length);
    cr_assert(written >= 0 || errno != EAGAIN, "the server neither reads nor closes");
    return written == (ssize_t)length;
}

static void send_line(Wire *wire, Buffer *line) {
    buffer_append_text(line, "\n");
    bool is_sent = wire_send_bytes(wire, line->bytes, line->length);
    cr_assert(is_sent, "the server has closed the connection");
}

void wire_send(Wire *wire, const char *format, ...) {
    JSON_FORMAT(line, format);
    send_line(wire, &line);
    buffer_free(&line);
}

bool wire_fill(Wire *wire) {
    char block[4096];
    ssize_t count = read(wire->socket, block, sizeof block);
    if (count < 0 && errno == EAGAIN)
        cr_assert_fail("the server is silent, after %s", cJSON_PrintUnformatted(wire->last));
    buffer_append(&wire->input, block, count > 0 ? count : 0);
    return count > 0;
}

const cJSON *wire_next(Wire *wire) {
    const char *stop;
    while (!(stop = strchr(buffer_text(&wire->input), '\n')))
        if (!wire_fill(wire))
            return NULL;
    size_t length = stop - wire->input.bytes;
    cJSON_Delete(wire->last);
    wire->last = cJSON_ParseWithLength(wire->input.bytes, length);
    if (!wire->last)
        cr_assert_fail("not JSON: %s", wire->input.bytes);
    buffer_consume(&wire->input, length + 1);
    if (strcmp(json_text(wire->last, "type"), "joined") == 0) {
        const char *token = cJSON_GetStringValue(cJSON_GetObjectItem(wire->last, "token"));
        snprintf(wire->room, sizeof wire->room, "%s", json_text(wire->last, "room"));
        snprintf(wire->token, sizeof wire->token, "%s", token ? token : "");
    }
    return wire->last;
}

const cJSON *wire_expect(Wire *wire, const char *format, ...) {
    JSON_FORMAT(pattern, format);
    json_assert_holds(wire_next(wire), pattern.bytes);
    buffer_free(&pattern);
    return wire->last;
}

const cJSON *wire_await(Wire *wire, const char *format, ...) {
    JSON_FORMAT(pattern, format);
    const cJSON *message;
    while ((message = wire_next(wire)) && !json_holds(message, pattern.bytes))
        continue;
    cr_assert(message, "the connection closed before %s", pattern.bytes);
    buffer_free(&pattern);
    return message;
}

const cJSON *wire_ask(Wire *wire, const char *wanted, const char *format, ...) {
    JSON_FORMAT(request, format);
    Buffer line = {0};
    buffer_printf(&line, "{\"id\":\"asked\",%s", request.bytes + 1);
    send_line(wire, &line);
    const cJSON *reply = wire_await(wire, "{'id':'asked'}");
    const char *got = json_text(reply, cJSON_HasObjectItem(reply, "code") ? "code" : "type");
    cr_assert_str_eq(got, wanted, "%s: wanted %s, got %s", request.bytes, wanted, got);
    buffer_free(&request);
    buffer_free(&line);
    return reply;
}

void wire_move(Wire *wire, int cell) {
    wire_ask(wire, "ok", "{'type':'move','room':'%s','cell':%d}", wire->room, cell);
}
