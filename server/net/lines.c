#include "server/net/lines.h"

#include <string.h>

enum {
    MAX_UNSENT_BYTES = 256 * 1024,
    // Reading pauses at half the limit on unsent output, so that a client's own requests, however
    // many it sends at once, never get it dropped while it reads the answers.
    PAUSE_BYTES = MAX_UNSENT_BYTES / 2,
    STALL_MS = 5000,
    // It also pauses after this many, until the next turn, so that a flood delays others little.
    REQUESTS_A_TURN = 64,
};

static bool is_backlogged(const Connection *connection) {
    return hub_is_answering(connection->peer) ||
           hub_backlog(connection->peer) + stream_unsent(&connection->stream) >= PAUSE_BYTES;
}

static void watch_for_stall(Connection *connection) {
    connection_mark_unsent(connection);
    connection_set_timer(connection, STALL_MS);
}

static void refuse_oversize(Connection *connection) {
    Problem problem;
    refuse(&problem, ERROR_TOO_LARGE, "A request may be %d bytes at most.", MAX_REQUEST_BYTES);
    hub_refuse(connection->front->hub, connection->peer, &problem);
}

void lines_serve(Connection *connection) {
    Hub *hub = connection->front->hub;
    hub_hear(hub, connection->peer);
    const char *line;
    size_t length;
    LineState state = LINE_READ;
    for (int count = 0; state == LINE_READ && count < REQUESTS_A_TURN && !is_backlogged(connection);
         count++) {
        state = stream_take_line(&connection->stream, MAX_REQUEST_BYTES, &line, &length);
        if (state == LINE_READ)
            hub_receive(hub, connection->peer, line, length);
    }
    connection_set_paused(connection, state == LINE_READ);
    if (connection->is_paused)
        watch_for_stall(connection);
    else if (state == LINE_TOO_LONG)
        refuse_oversize(connection);
    else if (connection->stream.has_ended)
        hub_end_input(hub, connection->peer);
}

void lines_attend(Connection *connection) {
    if (!connection->is_paused)
        connection_clear_timer(connection);
    else if (stream_unsent(&connection->stream) >= PAUSE_BYTES &&
             !connection_has_progressed(connection))
        stream_close(&connection->stream);
    else
        lines_serve(connection);
}

void lines_begin(Connection *connection, Ip client) {
    Front *front = connection->front;
    bool is_websocket = connection->beat;
    connection_set_idle(connection, false);
    if (!is_websocket) // whose request has been counted
        connection_count_as(connection, client);
    connection->stream.max_unsent = MAX_UNSENT_BYTES;
    PeerTraits traits = {
        .is_local = !connection->is_relayed && ip_is_loopback(client),
        .is_pinged = is_websocket,
        .waited_ms = is_websocket ? 0 : uv_now(front->loop) - connection->accepted_at,
    };
    memcpy(traits.network.bytes, ip_network(client).bytes, sizeof traits.network.bytes);
    connection->phase = PHASE_LINES;
    connection->peer = hub_connect(front->hub, connection, traits);
    connection_clear_timer(connection);
    Problem problem;
    if (connection_is_refused(connection, &problem))
        hub_refuse(front->hub, connection->peer, &problem);
    else
        lines_serve(connection);
}

// It may not go on from inside the hub, so it waits for the loop's next turn.
void front_resume(void *link) {
    Connection *connection = link;
    if (connection->is_paused && stream_unsent(&connection->stream) < PAUSE_BYTES)
        connection_set_timer(connection, 0);
}

void front_deliver(void *link, const char *lines, size_t length) {
    stream_send(&((Connection *)link)->stream, lines, length);
    front_resume(link);
}

void front_hang_up(void *link) {
    connection_finish(link);
}
