#include "server/net/web.h"

#include <string.h>

#include "server/net/forwarded.h"
#include "server/net/metrics.h"
#include "server/net/qr.h"
#include "server/net/sheets.h"
#include "server/net/site.h"
#include "server/net/upgrade.h"

enum {
    REQUEST_MS = 10000, // to send a whole head, however it trickles, or to take any of a response
    MAX_PIPELINED = 16, // then the connection ends, and a client asks again for the rest
};

// No body is ever read, so after one the next request cannot be found.
static bool is_last(const HttpHead *request) {
    return !request->keeps_alive || http_header(request, "Content-Length") ||
           http_header(request, "Transfer-Encoding");
}

static bool may_read_metrics(const Connection *connection, const HttpHead *request, Ip client) {
    return (!forwarded_by_any(request) && connection_is_local(connection)) ||
           ip_set_holds(&connection->front->config->metrics_readers, client);
}

static Response report_health(const Front *front) {
    if (front->is_stopping)
        return response_text(503, "This server is stopping.\n");
    return hub_totals(front->hub).is_store_failing
               ? response_text(503, "The database cannot be written to.\n")
               : response_text(200, "ok\n");
}

// A balancer's own check needs no TLS and no place. If it failed on a server that is only full, the
// balancer would cut off all that server's players.
static bool is_balancer_check(const Connection *connection, const Target *target) {
    return connection->is_relayed && front_trusts(connection->front, connection->ip) &&
           strcmp(target->path.bytes, "/healthz") == 0;
}

static void serve_path(Connection *connection, const HttpHead *request, const char *path,
                       Ip client) {
    Buffer body = {0};
    Response response;
    if (strcmp(path, "/healthz") == 0) {
        response = report_health(connection->front);
    } else if (strcmp(path, "/qr") == 0) {
        response = qr_respond(request, &body);
    } else if (strcmp(path, "/metrics") != 0) {
        response = site_respond(path, request);
    } else if (may_read_metrics(connection, request, client)) {
        metrics_write(connection->front, &body);
        response = response_text(200, body.bytes);
        response.type = "text/plain; version=0.0.4; charset=utf-8";
    } else {
        response = response_text(403, "Metrics are for this machine, and for --metrics-from.\n");
    }
    response_send(connection, request, response, is_last(request) || connection->refusal);
    buffer_free(&body);
}

static void send_refusal(Connection *connection, const HttpHead *request, const Problem *problem) {
    Buffer sentence = {0};
    buffer_printf(&sentence, "%s\n", problem->message);
    Response response = response_text(403, sentence.bytes);
    if (problem->code != ERROR_TLS_REQUIRED) {
        response.status = 503;
        response.headers = "Retry-After: 5\r\n";
    }
    response_send(connection, request, response, true);
    buffer_free(&sentence);
}

static void route(Connection *connection, const HttpHead *request, const Target *target) {
    Ip client = forwarded_client(request, connection->ip, &connection->front->config->proxies);
    connection_count_as(connection, client);
    Problem problem;
    if (connection_is_refused(connection, &problem) && !is_balancer_check(connection, target)) {
        send_refusal(connection, request, &problem);
    } else if (strcmp(request->method, "GET") != 0 && strcmp(request->method, "HEAD") != 0) {
        Response response = response_text(405, "This site takes GET and HEAD.\n");
        response.headers = "Allow: GET, HEAD\r\n";
        response_send(connection, request, response, true);
    } else if (strcmp(target->path.bytes, "/ws") == 0) {
        upgrade_serve(connection, request, target, client);
    } else {
        connection_set_timer(connection, REQUEST_MS);
        if (!sheets_serve(connection, request, target->path.bytes, client, is_last(request)))
            serve_path(connection, request, target->path.bytes, client);
    }
}

static void serve_request(Connection *connection, const HttpHead *request) {
    Target target;
    const char *fault = target_read(&target, request);
    if (request->major_version > 1)
        response_send(connection, request, response_text(505, "This site takes HTTP/1.1.\n"), true);
    else if (fault)
        response_send(connection, request, response_text(400, fault), true);
    else
        route(connection, request, &target);
    target_free(&target);
}

static Response explain_unreadable(HttpHeadState state, const char *bytes) {
    if (state != HTTP_HEAD_TOO_LARGE)
        return response_text(400, "That is not an HTTP request.\n");
    return memchr(bytes, '\n', MAX_HTTP_HEAD_BYTES)
               ? response_text(431, "The headers are too large.\n")
               : response_text(414, "The address is too long.\n");
}

// False if there is no whole request to serve.
static bool serve_next(Connection *connection) {
    stream_skip_empty_lines(&connection->stream); // RFC 9112, section 2.2
    size_t length;
    const char *bytes = stream_peek(&connection->stream, &length);
    HttpHead request;
    HttpHeadState state = http_head_read(&request, HTTP_HEAD_REQUEST, bytes, length);
    if (state == HTTP_HEAD_READ && request.target.length) {
        stream_take(&connection->stream, request.length);
        serve_request(connection, &request);
    } else if (state != HTTP_HEAD_INCOMPLETE) {
        response_send(connection, NULL, explain_unreadable(state, bytes), true);
    }
    http_head_free(&request);
    return state != HTTP_HEAD_INCOMPLETE;
}

static bool has_unread(const Connection *connection) {
    size_t length;
    stream_peek(&connection->stream, &length);
    return length > 0;
}

// A request waits until the response before it has gone, so at most one is ever held in memory.
static bool may_serve(Connection *connection) {
    if (connection->phase != PHASE_HTTP || !stream_is_open(&connection->stream))
        return false;
    stream_flush(&connection->stream); // the end of a TLS handshake may still be there
    connection_set_paused(connection, stream_unsent(&connection->stream) > 0);
    connection_mark_unsent(connection);
    return !connection->is_paused;
}

void web_serve(Connection *connection) {
    connection_set_idle(connection, false);
    int served = 0;
    while (may_serve(connection) && served < MAX_PIPELINED && serve_next(connection))
        served++;
    if (connection->phase != PHASE_HTTP || connection->is_paused)
        return;
    if (connection->stream.has_ended || served == MAX_PIPELINED)
        connection_finish(connection);
    else
        connection_set_idle(connection, !has_unread(connection));
}

void web_begin(Connection *connection) {
    connection->phase = PHASE_HTTP;
    if (!connection->refusal)
        connection_set_timer(connection, REQUEST_MS);
    web_serve(connection);
}

void web_time_out(Connection *connection) {
    if (connection->is_paused && connection_has_progressed(connection)) {
        connection_mark_unsent(connection);
        connection_set_timer(connection, REQUEST_MS);
    } else if (connection->is_paused) {
        stream_close(&connection->stream);
    } else if (has_unread(connection)) {
        response_send(connection, NULL, response_text(408, "The request took too long.\n"), true);
    } else {
        connection_finish(connection);
    }
}
