// The server's one port, and the connections that came through it.
#pragma once

#include "common/net/tls.h"
#include "common/net/websocket.h"
#include "server/cluster/wire.h"
#include "server/hub/hub.h"
#include "server/log.h"
#include "server/net/admission.h"
#include "server/net/heartbeat.h"
#include "server/net/refusals.h"

enum { MAX_ALLOWED_SITES = 16 };

typedef struct {
    int max_connections;
    int max_waiting_refusals; // past these, one too many is refused before it has spoken
    int per_address;          // 0 lets one address take every place
    const char *public_url;   // may be NULL
    IpSet proxies;
    IpSet metrics_readers; // besides loopback
    const char
        *allowed_sites[MAX_ALLOWED_SITES]; // other sites whose pages may connect, as in Origin
    int allowed_site_count;
    LogLevel log_level;
} FrontConfig;

typedef struct Connection Connection;

typedef struct {
    // Set by the owner before the loop runs.
    uv_loop_t *loop;
    const FrontConfig *config;
    Hub *hub;
    TlsContext *tls; // may be NULL, and may be swapped at any time
    Mesh *mesh;      // NULL unless the store is shared

    uv_tcp_t *listener;
    bool is_stopping;
    Connection *connections;
    Admission admission;
    int waiting_refusals; // connections with no place, which are open only to be told so
    Refusals refusals;
    Heartbeat heartbeat;
    WebSocketPool websockets;
} Front;

// Descriptors to keep back from `max_connections`, for files and for saying no.
enum { SPARE_DESCRIPTORS = 96 };

// Listens on a name or address, or with NULL on every interface, and says where it ended up.
// Returns 0 or a libuv error.
int front_listen(Front *front, const char *host, int port, Ip *ip, int *real_port);

// Ends the connections that the hub does not know. Call before hub_shut_down, which ends the
// others. One of several servers goes on listening, to tell its balancer that it is stopping.
void front_stop(Front *front);

// Stops listening, and ends what has come since front_stop, and the wires.
void front_close(Front *front);

// Whether it is one of the proxies that are believed about who their client is.
bool front_trusts(const Front *front, Ip proxy);

// For the hub's ports. They are in lines.c and sheets.c.
void front_deliver(void *link, const char *lines, size_t length);
void front_resume(void *link);
void front_hang_up(void *link);
void front_send_sheet(void *link, const Buffer *file, const Problem *problem);

// The loop's time, as the hub takes it.
Moment front_now(uv_loop_t *loop);
