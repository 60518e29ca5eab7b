#include "client/net/channel.h"

#include <stdlib.h>
#include <string.h>

#include "client/words/language.h"
#include "client/words/phrase.h"
#include "common/net/http.h"
#include "common/net/lookup.h"
#include "common/reason.h"

enum {
    NEXT_ADDRESS_MS = 2000, // one that swallows packets must not hide the others
    GOODBYE_MS = 300,
    MAX_UNSENT_BYTES = 256 * 1024,
    HTTP_SWITCHING = 101,
};

typedef enum { STAGE_RESOLVING, STAGE_CONNECTING, STAGE_UPGRADING, STAGE_OPEN } Stage;

struct Channel {
    Address address;
    TlsContext *tls;
    const ChannelEvents *events; // NULL once the owner has let go
    void *owner;
    Stage stage;
    bool has_stream, has_heard;
    Lookup *lookup;
    const struct addrinfo *untried;
    int connect_error;
    uv_connect_t connecting;
    uv_timer_t timer;
    Stream stream;
    WebSocketKey key;
};

static void on_timer_closed(uv_handle_t *timer) {
    free(timer->data);
}

// Once the owner has let go, and the stream can no longer call back.
static void release_if_idle(Channel *channel) {
    if (channel->has_stream)
        return;
    lookup_close(channel->lookup);
    uv_close((uv_handle_t *)&channel->timer, on_timer_closed);
}

static void end(Channel *channel, Phrase why, bool is_wrong_answer) {
    const ChannelEvents *events = channel->events;
    channel->events = NULL;
    if (channel->has_stream)
        stream_close(&channel->stream);
    events->on_end(channel->owner, why.text, is_wrong_answer);
}

static Phrase not_gato(const Channel *channel) {
    return phrase_of(_("What answers at %s is not a gato server."),
                     address_text(&channel->address).text);
}

static void become_open(Channel *channel) {
    channel->stage = STAGE_OPEN;
    channel->events->on_open(channel->owner);
}

static void ask_for_websocket(Channel *channel) {
    channel->stage = STAGE_UPGRADING;
    channel->key = websocket_new_key();
    Buffer request = {0};
    buffer_printf(&request,
                  "GET /ws HTTP/1.1\r\nHost: %s\r\nUser-Agent: gato/" GATO_VERSION "\r\n"
                  "Upgrade: websocket\r\nConnection: Upgrade\r\n"
                  "Sec-WebSocket-Key: %s\r\nSec-WebSocket-Version: 13\r\n\r\n",
                  address_authority(&channel->address).text, channel->key.text);
    channel_send(channel, &request);
    buffer_free(&request);
}

static void judge_upgrade(Channel *channel, const HttpHead *head) {
    const char *accept = http_header(head, "Sec-WebSocket-Accept");
    if (head->status != HTTP_SWITCHING) {
        end(channel,
            phrase_of(_("%s turned the connection down, with HTTP status %d."),
                      address_text(&channel->address).text, head->status),
            true);
    } else if (!accept || strcmp(accept, websocket_accept_key(channel->key.text).text) != 0) {
        end(channel, not_gato(channel), true);
    } else {
        stream_take(&channel->stream, head->length);
        stream_start_websocket(&channel->stream, WEBSOCKET_CLIENT);
        become_open(channel);
    }
}

static void read_upgrade(Channel *channel) {
    size_t length;
    const char *bytes = stream_peek(&channel->stream, &length);
    if (length == 0)
        return;
    HttpHead head;
    HttpHeadState state = http_head_read(&head, HTTP_HEAD_RESPONSE, bytes, length);
    if (state == HTTP_HEAD_READ)
        judge_upgrade(channel, &head);
    else if (state != HTTP_HEAD_INCOMPLETE)
        end(channel, not_gato(channel), true);
    http_head_free(&head);
}

static void read_lines(Channel *channel) {
    const char *line;
    size_t length;
    while (channel->events) {
        LineState state = stream_take_line(&channel->stream, MAX_MESSAGE_BYTES, &line, &length);
        // A last line without its line end was cut short by the loss of the server.
        if (state == LINE_INCOMPLETE || (state == LINE_READ && line[length] == '\0'))
            return;
        if (state == LINE_TOO_LONG)
            end(channel, phrase_of(_("The server sent a message that is too long.")), true);
        else
            channel->events->on_line(channel->owner, line, length);
    }
}

static void on_input(Stream *stream) {
    Channel *channel = CONTAINER_OF(stream, Channel, stream);
    channel->has_heard = true;
    if (channel->events && channel->stage == STAGE_UPGRADING)
        read_upgrade(channel);
    if (channel->stage == STAGE_OPEN)
        read_lines(channel);
    if (stream->has_ended)
        stream_close(stream);
}

static void report_close(Channel *channel) {
    const Stream *stream = &channel->stream;
    LinkText where = address_text(&channel->address);
    if (stream->is_untrusted)
        end(channel,
            phrase_of(_("The certificate of %s cannot be trusted: %s. If the host has given you "
                        "a certificate to trust, name it with --ca."),
                      where.text, _(stream->failure)),
            true);
    else if (stream->failure)
        end(channel,
            phrase_of(_("The connection to %s broke: %s."), where.text, _(stream->failure)), false);
    else
        end(channel, phrase_of(_("%s closed the connection."), where.text), false);
}

static void try_next_address(Channel *channel);

static void on_stream_closed(Stream *stream) {
    Channel *channel = CONTAINER_OF(stream, Channel, stream);
    channel->has_stream = false;
    uv_timer_stop(&channel->timer);
    if (channel->events && channel->stage == STAGE_CONNECTING)
        try_next_address(channel);
    else if (channel->events)
        report_close(channel);
    release_if_idle(channel);
}

static void on_connected(uv_connect_t *request, int status) {
    Channel *channel = CONTAINER_OF(request, Channel, connecting);
    if (status < 0 || !channel->events) {
        channel->connect_error = status;
        stream_close(&channel->stream);
        return;
    }
    uv_timer_stop(&channel->timer);
    if (channel->tls)
        stream_start_tls(&channel->stream, tls_connect(channel->tls, channel->address.host));
    stream_read(&channel->stream, true);
    if (channel->address.scheme == SCHEME_BARE)
        become_open(channel);
    else
        ask_for_websocket(channel);
}

static void on_deadline(uv_timer_t *timer) {
    stream_close(&((Channel *)timer->data)->stream);
}

static Phrase unreachable(const Channel *channel) {
    LinkText where = address_text(&channel->address);
    if (channel->connect_error == UV_ECONNREFUSED)
        return phrase_of(_("No server is running at %s."), where.text);
    return phrase_of(_("Cannot reach %s: %s."), where.text, system_reason(-channel->connect_error));
}

static void try_next_address(Channel *channel) {
    static const StreamEvents EVENTS = {.on_input = on_input, .on_close = on_stream_closed};
    const struct addrinfo *candidate = channel->untried;
    if (!candidate) {
        end(channel, unreachable(channel), false);
        return;
    }
    channel->untried = candidate->ai_next;
    stream_init(&channel->stream, channel->timer.loop, &EVENTS);
    channel->stream.max_unsent = MAX_UNSENT_BYTES;
    channel->has_stream = true;
    int status = uv_tcp_connect(&channel->connecting, &channel->stream.tcp, candidate->ai_addr,
                                on_connected);
    if (status < 0)
        on_connected(&channel->connecting, status);
    else if (channel->untried)
        uv_timer_start(&channel->timer, on_deadline, NEXT_ADDRESS_MS, 0);
}

static void on_resolved(void *owner, const struct addrinfo *found) {
    Channel *channel = owner;
    channel->stage = STAGE_CONNECTING;
    channel->untried = found;
    if (found)
        try_next_address(channel);
    else
        end(channel, phrase_of(_("Cannot find a machine named %s."), channel->address.host), false);
    release_if_idle(channel);
}

Channel *channel_open(uv_loop_t *loop, const Address *address, TlsContext *tls,
                      const ChannelEvents *events, void *owner) {
    Channel *channel = must_alloc(sizeof *channel);
    *channel = (Channel){.address = *address, .tls = tls, .events = events, .owner = owner};
    uv_timer_init(loop, &channel->timer);
    channel->timer.data = channel;
    channel->lookup = lookup_start(loop, address->host, address->port, on_resolved, channel);
    return channel;
}

void channel_send(Channel *channel, const Buffer *lines) {
    stream_write(&channel->stream, lines->bytes, lines->length);
    stream_flush(&channel->stream);
}

bool channel_has_heard(Channel *channel) {
    bool has_heard = channel->has_heard;
    channel->has_heard = false;
    return has_heard;
}

void channel_close(Channel *channel) {
    channel->events = NULL;
    if (channel->stage == STAGE_OPEN) {
        stream_finish(&channel->stream);
        uv_timer_start(&channel->timer, on_deadline, GOODBYE_MS, 0);
    } else if (channel->has_stream) {
        stream_close(&channel->stream);
    } else {
        release_if_idle(channel);
    }
}
