#include "server/net/front.h"

#include <stdio.h>
#include <time.h>

#include "server/net/connection.h"
#include "server/net/handles.h"

enum { BACKLOG = 4096 };

Moment front_now(uv_loop_t *loop) {
    return (Moment){(int64_t)uv_now(loop), time(NULL)};
}

bool front_trusts(const Front *front, Ip proxy) {
    return ip_set_holds(&front->config->proxies, proxy);
}

static void on_connection(uv_stream_t *listener, int status) {
    if (status == 0)
        connection_accept(listener->data);
}

static void close_listener(Front *front) {
    handle_close(front->listener);
    front->listener = NULL;
}

// Each try has a fresh handle, since a failed bind spoils one. A busy port shows only at listen.
static int listen_at(Front *front, const struct sockaddr *address) {
    front->listener = must_alloc(sizeof *front->listener);
    uv_tcp_init(front->loop, front->listener);
    front->listener->data = front;
    int status = uv_tcp_bind(front->listener, address, 0);
    if (status == 0)
        status = uv_listen((uv_stream_t *)front->listener, BACKLOG, on_connection);
    if (status != 0)
        close_listener(front);
    return status;
}

static int listen_everywhere(Front *front, int port) {
    struct sockaddr_in6 both;
    uv_ip6_addr("::", port, &both);
    int status = listen_at(front, (const struct sockaddr *)&both);
    if (status == 0 || status == UV_EADDRINUSE)
        return status;
    struct sockaddr_in v4_only;
    uv_ip4_addr("0.0.0.0", port, &v4_only);
    return listen_at(front, (const struct sockaddr *)&v4_only);
}

static int listen_on_host(Front *front, const char *host, int port) {
    char service[16];
    snprintf(service, sizeof service, "%d", port);
    uv_getaddrinfo_t lookup;
    int status = uv_getaddrinfo(front->loop, &lookup, NULL, host, service,
                                &(struct addrinfo){.ai_socktype = SOCK_STREAM});
    if (status != 0)
        return status;
    const struct addrinfo *found = lookup.addrinfo;
    while ((status = listen_at(front, found->ai_addr)) != 0 && status != UV_EADDRINUSE &&
           found->ai_next)
        found = found->ai_next;
    uv_freeaddrinfo(lookup.addrinfo);
    return status;
}

int front_listen(Front *front, const char *host, int port, Ip *ip, int *real_port) {
    int status = host ? listen_on_host(front, host, port) : listen_everywhere(front, port);
    if (status != 0)
        return status;
    struct sockaddr_in6 address = {0}; // the port is at the same place in both families
    int size = sizeof address;
    status = uv_tcp_getsockname(front->listener, (struct sockaddr *)&address, &size);
    *ip = ip_of_socket((const struct sockaddr *)&address);
    *real_port = ntohs(address.sin6_port);
    return status;
}

static void stop_connections(Front *front) {
    for (Connection *connection = front->connections; connection; connection = connection->next)
        connection_stop(connection);
}

void front_stop(Front *front) {
    if (!front->mesh)
        close_listener(front);
    stop_connections(front);
    front->is_stopping = true;
}

void front_close(Front *front) {
    close_listener(front);
    stop_connections(front);
    if (front->mesh)
        mesh_cut_all(front->mesh);
}
