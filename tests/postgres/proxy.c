#include "tests/postgres/proxy.h"

#include <arpa/inet.h>
#include <criterion/criterion.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// From PostgreSQL's protocol: what ends a statement, and what ends its answer.
static const char SYNC[] = {'S', 0, 0, 0, 4}, READY[] = {'Z', 0, 0, 0, 5, 'I'};
static const char HOST[] = "127.0.0.1:";

static struct sockaddr_in loopback(int port) {
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

static void hang_up(int *socket) {
    if (*socket >= 0)
        close(*socket);
    *socket = -1;
}

static bool take_in(int from, Buffer *bytes) {
    ssize_t length = read(from, buffer_reserve(bytes, 1 << 20), 1 << 20);
    bytes->length += length > 0 ? length : 0;
    return length > 0;
}

static bool send_on(int to, const Buffer *bytes) {
    return write(to, bytes->bytes, bytes->length) == (ssize_t)bytes->length;
}

static bool ends_with(const Buffer *bytes, const char *end, size_t length) {
    return bytes->length >= length && !memcmp(bytes->bytes + bytes->length - length, end, length);
}

static void await_answer(int server) {
    Buffer answer = {0};
    while (take_in(server, &answer) && !ends_with(&answer, READY, sizeof READY))
        continue;
    buffer_free(&answer);
}

static void strike(Proxy *proxy, Buffer *request) {
    Mishap mishap = proxy->mishap;
    size_t sent = mishap == LOSE_REPLY     ? request->length
                  : mishap == DELAY_COMMIT ? request->length - sizeof SYNC
                                           : 0;
    proxy->held.length = 0;
    buffer_append(&proxy->held, request->bytes + sent, request->length - sent);
    request->length = sent;
    if (send_on(proxy->server, request) && mishap == LOSE_REPLY)
        await_answer(proxy->server);
    if (mishap >= DELAY_REQUEST) {
        proxy->stranded_server = proxy->server;
        proxy->server = -1;
    }
    if (mishap == SAY_NOTHING) {
        proxy->stranded_client = proxy->client;
        proxy->client = -1;
    }
    proxy->has_struck = true;
}

// False once the connection is to end.
static bool relay(Proxy *proxy, bool is_request, Buffer *bytes) {
    bytes->length = 0;
    if (!take_in(is_request ? proxy->client : proxy->server, bytes))
        return false;
    if (is_request && ends_with(bytes, SYNC, sizeof SYNC) && proxy->countdown-- == 0) {
        strike(proxy, bytes);
        return false;
    }
    return send_on(is_request ? proxy->server : proxy->client, bytes);
}

static void end_connection(Proxy *proxy) {
    hang_up(&proxy->client);
    hang_up(&proxy->server);
}

static void take_client(Proxy *proxy) {
    end_connection(proxy);
    proxy->client = accept(proxy->listener, NULL, NULL);
    proxy->server = socket(AF_INET, SOCK_STREAM, 0);
    setsockopt(proxy->client, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(proxy->server, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    struct sockaddr_in target = loopback(proxy->target_port);
    if ((proxy->is_shut && proxy->has_struck) ||
        connect(proxy->server, (struct sockaddr *)&target, sizeof target) != 0)
        end_connection(proxy);
}

static void *serve(void *argument) {
    Proxy *proxy = argument;
    Buffer bytes = {0};
    while (!proxy->is_stopping) {
        struct pollfd sockets[] = {
            {proxy->client, POLLIN, 0}, {proxy->server, POLLIN, 0}, {proxy->listener, POLLIN, 0}};
        poll(sockets, COUNT_OF(sockets), 20);
        if (sockets[2].revents)
            take_client(proxy);
        else if ((sockets[0].revents || sockets[1].revents) &&
                 !relay(proxy, sockets[0].revents, &bytes))
            end_connection(proxy);
    }
    buffer_free(&bytes);
    return NULL;
}

void proxy_start(Proxy *proxy, const char *url) {
    signal(SIGPIPE, SIG_IGN);
    *proxy = (Proxy){.listener = socket(AF_INET, SOCK_STREAM, 0), .countdown = -1};
    proxy->client = proxy->server = proxy->stranded_client = proxy->stranded_server = -1;
    struct sockaddr_in own = loopback(0);
    socklen_t size = sizeof own;
    cr_assert(bind(proxy->listener, (struct sockaddr *)&own, size) == 0 &&
              listen(proxy->listener, 8) == 0 &&
              getsockname(proxy->listener, (struct sockaddr *)&own, &size) == 0);
    const char *port = (const char *)must_exist(strstr(url, HOST)) + strlen(HOST);
    char *rest;
    proxy->target_port = (int)strtol(port, &rest, 10);
    snprintf(proxy->url.text, sizeof proxy->url.text, "%.*s%d%s", (int)(port - url), url,
             ntohs(own.sin_port), rest);
    cr_assert_eq(pthread_create(&proxy->thread, NULL, serve, proxy), 0);
}

void proxy_stop(Proxy *proxy) {
    proxy->is_stopping = true;
    pthread_join(proxy->thread, NULL);
    end_connection(proxy);
    hang_up(&proxy->stranded_client);
    hang_up(&proxy->stranded_server);
    hang_up(&proxy->listener);
    buffer_free(&proxy->held);
}

void proxy_arm(Proxy *proxy, Mishap mishap, int passing) {
    proxy->mishap = mishap;
    proxy->has_struck = false;
    proxy->countdown = passing;
}

bool proxy_disarm(Proxy *proxy) {
    proxy->countdown = -1;
    return proxy->has_struck;
}

void proxy_release(Proxy *proxy) {
    if (proxy->stranded_server >= 0 && send_on(proxy->stranded_server, &proxy->held))
        await_answer(proxy->stranded_server);
    hang_up(&proxy->stranded_client);
    hang_up(&proxy->stranded_server);
}
