#include "server/net/connection.h"

#include <stdlib.h>
#include <string.h>
#include <utlist.h>

#include "server/net/answer.h"
#include "server/net/handles.h"
#include "server/net/lines.h"
#include "server/net/proxy_header.h"
#include "server/net/sniff.h"
#include "server/net/web.h"

enum {
    KERNEL_SEND_BYTES = 128 * 1024, // or the kernel would hide megabytes of unsent output
    KEEPALIVE_SECONDS = 60,
    FINISH_MS = 2000,
    // One that will be refused has this long to show its protocol, while few others wait too.
    REFUSAL_MS = 500,
    // Browsers open connections that they may never use. One counts as idle after this silence.
    UNUSED_MS = 2000,
};

static Connection *connection_of(Stream *stream) {
    return CONTAINER_OF(stream, Connection, stream);
}

static bool is_fetching(const Connection *connection) {
    return connection->phase == PHASE_FETCHING || connection->phase == PHASE_FETCHING_HEAD;
}

// Its place.

static void evict(Place *place) {
    Connection *connection = CONTAINER_OF(place, Connection, place);
    connection->phase = PHASE_FINISHING;
    stream_close(&connection->stream);
}

static void ask_for_place(Connection *connection, const Ip *client) {
    Front *front = connection->front;
    AdmissionRules rules = {front->config->max_connections, front->config->per_address, evict};
    connection->refusal = admission_enter(&front->admission, &rules, &connection->place, client);
    if (!connection->refusal)
        return;
    connection->is_unwelcome = true;
    front->waiting_refusals++;
    refusals_note(&front->refusals, connection->refusal, client ? *client : connection->ip,
                  front->config->log_level, uv_now(front->loop));
}

void connection_give_up_place(Connection *connection) {
    admission_leave(&connection->front->admission, &connection->place);
    connection->front->waiting_refusals -= connection->is_unwelcome;
    connection->is_unwelcome = false;
}

void connection_count_as(Connection *connection, Ip client) {
    if (!connection->refusal && front_trusts(connection->front, connection->ip))
        ask_for_place(connection, &client);
}

bool connection_is_local(const Connection *connection) {
    return !connection->is_relayed && ip_is_loopback(connection->ip);
}

bool connection_is_refused(const Connection *connection, Problem *problem) {
    if (connection->lacks_tls)
        refuse(problem, ERROR_TLS_REQUIRED,
               "This server takes only TLS from other machines. Use its https:// link.");
    else if (connection->refusal)
        refuse_because(problem, connection->refusal);
    else if (connection->front->is_stopping)
        refuse(problem, ERROR_STORAGE_FAILED, "This server is stopping.");
    else
        return false;
    return true;
}

void connection_set_idle(Connection *connection, bool is_idle) {
    admission_set_idle(&connection->front->admission, &connection->place, is_idle);
}

// Its output.

void connection_set_paused(Connection *connection, bool is_paused) {
    if (is_paused != connection->is_paused)
        stream_read(&connection->stream, !is_paused);
    connection->is_paused = is_paused;
}

void connection_mark_unsent(Connection *connection) {
    connection->unsent_at_pause = stream_unsent(&connection->stream);
}

bool connection_has_progressed(const Connection *connection) {
    return stream_unsent(&connection->stream) < connection->unsent_at_pause;
}

void connection_finish(Connection *connection) {
    if (connection->phase == PHASE_FINISHING)
        return;
    connection->phase = PHASE_FINISHING;
    connection_set_timer(connection, FINISH_MS);
    stream_finish(&connection->stream);
    // Its client can see this close, and connect again, before on_close comes.
    if (uv_is_closing((uv_handle_t *)&connection->stream.tcp))
        connection_give_up_place(connection);
}

// Sniffing.

static void refuse_at_once(Connection *connection) {
    Cause cause = connection->refusal;
    Refusal refusal = {.code = cause_code(cause), .message = cause_sentence(cause), .cause = cause};
    Buffer line = {0};
    message_encode(&(Message){.type = MESSAGE_ERROR, .body.error = refusal}, &line);
    stream_send(&connection->stream, line.bytes, line.length);
    buffer_free(&line);
    stream_close(&connection->stream);
    connection_give_up_place(connection);
}

// Call it once it has asked for a place. False if it has been refused and closed.
static bool may_wait_for_protocol(Connection *connection) {
    const Front *front = connection->front;
    if (connection->refusal && front->waiting_refusals > front->config->max_waiting_refusals) {
        refuse_at_once(connection);
        return false;
    }
    connection_set_timer(connection, connection->refusal ? REFUSAL_MS : UNUSED_MS);
    return true;
}

static bool starts_tls(const Connection *connection) {
    size_t length;
    return !connection->is_encrypted &&
           *stream_peek(&connection->stream, &length) == TLS_FIRST_BYTE;
}

static void choose_protocol(Connection *connection) {
    Stream *stream = &connection->stream;
    Front *front = connection->front;
    if (starts_tls(connection) && !front->tls) {
        connection->refusal = CAUSE_NO_CERTIFICATE;
        lines_begin(connection, connection->ip);
        return;
    }
    if (starts_tls(connection)) {
        connection->is_encrypted = true;
        stream_start_tls(stream, tls_accept(front->tls));
    }
    stream_skip_empty_lines(stream);
    size_t length;
    const char *bytes = stream_peek(stream, &length);
    Sniffed sniffed = sniff(bytes, length);
    if (sniffed == SNIFFED_TOO_LITTLE && !stream->has_ended)
        return;
    connection_set_idle(connection, false);
    connection->lacks_tls =
        front->tls && !connection->is_encrypted && !connection_is_local(connection);
    if (sniffed == SNIFFED_HTTP)
        web_begin(connection);
    else if (sniffed == SNIFFED_WIRE && front->mesh && !front->is_stopping &&
             !connection->is_relayed)
        answer_begin(connection);
    else
        lines_begin(connection, connection->ip);
}

static void take_proxy_header(Connection *connection, const ProxyHeader *header) {
    stream_take(&connection->stream, header->length);
    connection->is_relayed = true;
    if (!header->has_client)
        return;
    connection->ip = header->client;
    if (!connection->refusal && !front_trusts(connection->front, connection->ip))
        ask_for_place(connection, &connection->ip);
}

static void await_proxy_header(Connection *connection) {
    Stream *stream = &connection->stream;
    size_t length;
    const char *bytes = stream_peek(stream, &length);
    ProxyHeader header;
    ProxyHeaderState state = proxy_header_read(&header, bytes, length);
    if (state == PROXY_HEADER_INCOMPLETE && !stream->has_ended)
        return;
    if (state == PROXY_HEADER_MALFORMED) {
        stream->failure = "its PROXY header is malformed";
        stream_close(stream);
        return;
    }
    connection->phase = PHASE_SNIFFING;
    if (state == PROXY_HEADER_READ)
        take_proxy_header(connection, &header);
    if (state != PROXY_HEADER_READ || may_wait_for_protocol(connection))
        choose_protocol(connection);
}

static bool is_undecided(const Connection *connection) {
    return connection->phase == PHASE_AWAITING_HEADER || connection->phase == PHASE_SNIFFING;
}

static void attend_to_silence(Connection *connection) {
    uint64_t waited_ms = uv_now(connection->front->loop) - connection->accepted_at;
    if (connection->refusal || waited_ms >= FIRST_REQUEST_MS) {
        lines_begin(connection, connection->ip); // to be told why it ends
    } else {
        connection_set_idle(connection, true);
        connection_set_timer(connection, FIRST_REQUEST_MS - waited_ms);
    }
}

// Events.

static void on_input(Stream *stream) {
    Connection *connection = connection_of(stream);
    hub_advance(connection->front->hub, front_now(connection->front->loop));
    if (connection->phase == PHASE_AWAITING_HEADER)
        await_proxy_header(connection);
    else if (connection->phase == PHASE_SNIFFING)
        choose_protocol(connection);
    else if (connection->phase == PHASE_HTTP)
        web_serve(connection);
    else if (connection->phase == PHASE_LINES)
        lines_serve(connection);
    else if (connection->phase == PHASE_WIRE)
        answer_serve(connection);
}

static void on_drain(Stream *stream) {
    if (connection_of(stream)->is_paused)
        on_input(stream);
}

static void on_timer(uv_timer_t *timer) {
    Connection *connection = timer->data;
    hub_advance(connection->front->hub, front_now(connection->front->loop));
    if (is_undecided(connection))
        attend_to_silence(connection);
    else if (connection->phase == PHASE_HTTP)
        web_time_out(connection);
    else if (connection->phase == PHASE_LINES)
        lines_attend(connection);
    else
        stream_close(&connection->stream);
}

void connection_set_timer(Connection *connection, uint64_t ms) {
    if (!connection->timer)
        connection->timer = handle_new_timer(connection->front->loop, connection);
    uv_timer_start(connection->timer, on_timer, ms, 0);
}

void connection_clear_timer(Connection *connection) {
    handle_close(connection->timer);
    connection->timer = NULL;
}

static void on_close(Stream *stream) {
    Connection *connection = connection_of(stream);
    Front *front = connection->front;
    log_event(front->config->log_level, LOG_DEBUG, "disconnected", "address",
              ip_text(connection->ip).text, "cause", stream->failure ? stream->failure : "closed");
    if (connection->phase == PHASE_WIRE)
        answer_end(connection);
    if (connection->peer) {
        hub_advance(front->hub, front_now(front->loop));
        hub_disconnect(front->hub, connection->peer);
    }
    if (is_fetching(connection))
        hub_cancel_sheet(front->hub, connection);
    connection_give_up_place(connection);
    heartbeat_leave(&front->heartbeat, connection->beat);
    DL_DELETE(front->connections, connection);
    connection_clear_timer(connection);
    free(connection);
}

// Accepting.

static bool take_socket(Connection *connection) {
    uv_tcp_t *tcp = &connection->stream.tcp;
    struct sockaddr_storage address;
    int size = sizeof address;
    if (uv_accept((uv_stream_t *)connection->front->listener, (uv_stream_t *)tcp) != 0 ||
        uv_tcp_getpeername(tcp, (struct sockaddr *)&address, &size) != 0)
        return false;
    connection->ip = ip_of_socket((const struct sockaddr *)&address);
    uv_tcp_keepalive(tcp, true, KEEPALIVE_SECONDS);
    uv_send_buffer_size((uv_handle_t *)tcp, &(int){KERNEL_SEND_BYTES});
    return true;
}

void connection_accept(Front *front) {
    static const StreamEvents EVENTS = {on_input, on_drain, on_close};
    Connection *connection = must_alloc(sizeof *connection);
    *connection = (Connection){.front = front, .accepted_at = uv_now(front->loop)};
    stream_init(&connection->stream, front->loop, &EVENTS);
    DL_APPEND(front->connections, connection);

    if (!take_socket(connection)) {
        stream_close(&connection->stream);
        return;
    }
    // A proxy's client is known only from its header or its request.
    bool is_proxy = front_trusts(front, connection->ip);
    connection->phase = is_proxy ? PHASE_AWAITING_HEADER : PHASE_SNIFFING;
    ask_for_place(connection, is_proxy ? NULL : &connection->ip);
    if (may_wait_for_protocol(connection))
        stream_read(&connection->stream, true);
}

void connection_stop(Connection *connection) {
    if (is_undecided(connection))
        lines_begin(connection, connection->ip); // so that it too hears `bye`
    else if (connection->phase == PHASE_HTTP || is_fetching(connection))
        stream_close(&connection->stream);
}
