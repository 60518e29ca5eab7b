// The client's end of a real loopback connection, against any answer to its upgrade and any frames
// after it. It opens only on the right key, hands over whole lines, and ends once, with a sentence
// that is safe to print.
//
// The first bytes choose the settings and the cuts.

#include "client/net/channel.h"

#include <netinet/tcp.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "common/net/http.h"
#include "common/rng.h"
#include "tests/fuzz/target.h"

typedef struct {
    bool is_bare;
    bool has_right_key; // which an input cannot guess, so it is sent for it
    bool is_open, has_ended;
    Channel *channel;
    int server;
} Scene;

static int listener, port;

static void on_open(void *owner) {
    Scene *scene = owner;
    REQUIRE(!scene->is_open && !scene->has_ended && (scene->is_bare || scene->has_right_key));
    scene->is_open = true;
}

static void on_line(void *owner, const char *line, size_t length) {
    const Scene *scene = owner;
    REQUIRE(scene->is_open && !scene->has_ended && length > 0 && !memchr(line, '\n', length));
}

static void on_end(void *owner, const char *why, bool is_final) {
    (void)is_final;
    Scene *scene = owner;
    REQUIRE(!scene->has_ended && *why && is_harmless(why, ""));
    scene->has_ended = true;
}

// Opened once, so that no input can choose where the client goes.
static void listen_on_loopback(void) {
    struct sockaddr_in address;
    socklen_t size = sizeof address;
    uv_ip4_addr("127.0.0.1", 0, &address);
    listener = socket(AF_INET, SOCK_STREAM, 0);
    REQUIRE(bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 1) == 0 &&
            getsockname(listener, (struct sockaddr *)&address, &size) == 0);
    port = ntohs(address.sin_port);
}

static void run_until_readable(int descriptor) {
    while (poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, 0) <= 0)
        uv_run(uv_default_loop(), UV_RUN_NOWAIT);
}

static void connect_client(Scene *scene) {
    static const ChannelEvents EVENTS = {on_open, on_line, on_end};
    Address address = address_of_loopback(port);
    address.scheme = scene->is_bare ? SCHEME_BARE : SCHEME_HTTP;
    scene->channel = channel_open(uv_default_loop(), &address, NULL, &EVENTS, scene);
    run_until_readable(listener);
    scene->server = accept(listener, NULL, NULL);
    REQUIRE(scene->server >= 0);
    setsockopt(scene->server, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
}

// The input goes on with the rest of the head.
static void begin_upgrade(const Scene *scene) {
    char bytes[1024];
    run_until_readable(scene->server);
    ssize_t length = recv(scene->server, bytes, sizeof bytes, 0);
    HttpHead head;
    REQUIRE(length > 0 &&
            http_head_read(&head, HTTP_HEAD_REQUEST, bytes, length) == HTTP_HEAD_READ);
    Buffer answer = {0};
    buffer_printf(&answer, "HTTP/1.1 101 Yes\r\nSec-WebSocket-Accept: %s\r\n",
                  websocket_accept_key(http_header(&head, "Sec-WebSocket-Key")).text);
    send(scene->server, answer.bytes, answer.length, 0);
    buffer_free(&answer);
    http_head_free(&head);
}

static void answer(const Scene *scene, Input input, Rng *cuts) {
    while (input.length && !scene->has_ended) {
        Input piece = input_take(&input, 1 + rng_below(cuts, 4 << rng_below(cuts, 12)));
        send(scene->server, piece.bytes, piece.length, 0);
        uv_run(uv_default_loop(), UV_RUN_NOWAIT);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    if (!port)
        listen_on_loopback();
    Input input = {(const char *)bytes, length};
    int settings = input_byte(&input);
    Scene scene = {.is_bare = settings % 4 == 0, .has_right_key = settings % 4 > 1};
    Rng cuts = {input_byte(&input)};
    connect_client(&scene);
    if (scene.has_right_key)
        begin_upgrade(&scene);
    answer(&scene, input, &cuts);
    bool leaves_first = settings % 4 == 3 && !scene.has_ended;
    if (leaves_first)
        channel_close(scene.channel);
    shutdown(scene.server, SHUT_WR);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    REQUIRE(scene.has_ended != leaves_first);
    close(scene.server);
    return 0;
}
