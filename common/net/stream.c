#include "common/net/stream.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "common/text.h"
#include "common/translate.h"

enum { READ_SIZE = 16384 };

typedef struct {
    uv_write_t request;
    Buffer bytes;
} Write;

static uv_stream_t *socket_of(Stream *stream) {
    return (uv_stream_t *)&stream->tcp;
}

static bool is_closing(const Stream *stream) {
    return uv_is_closing((const uv_handle_t *)&stream->tcp);
}

bool stream_is_open(const Stream *stream) {
    return !stream->is_finishing && !is_closing(stream);
}

void stream_init(Stream *stream, uv_loop_t *loop, const StreamEvents *events) {
    *stream = (Stream){.events = events};
    uv_tcp_init(loop, &stream->tcp);
    uv_tcp_nodelay(&stream->tcp, true);
    stream->tcp.data = stream;
}

// Closing.

static void on_closed(uv_handle_t *handle) {
    Stream *stream = handle->data;
    websocket_free(stream->websocket);
    tls_free(stream->tls);
    stream->websocket = NULL;
    stream->tls = NULL;
    buffer_free(&stream->input);
    buffer_free(&stream->plain);
    buffer_free(&stream->wire);
    stream->taken = 0;
    stream->events->on_close(stream);
}

void stream_close(Stream *stream) {
    if (!is_closing(stream))
        uv_close((uv_handle_t *)&stream->tcp, on_closed);
}

static void fail(Stream *stream, const char *failure) {
    if (!is_closing(stream))
        stream->failure = failure;
    stream_close(stream);
}

static void continue_finishing(Stream *stream) {
    if (!stream->is_finishing || stream->is_writing || is_closing(stream))
        return;
    uv_os_fd_t descriptor;
    if (stream->has_ended || uv_fileno((uv_handle_t *)&stream->tcp, &descriptor) != 0)
        stream_close(stream);
    else if (!stream->is_shut)
        stream->is_shut = shutdown(descriptor, SHUT_WR) == 0;
}

// Writing.

static Buffer *outgoing(Stream *stream) {
    return stream->tls ? &stream->plain : &stream->wire;
}

void stream_write(Stream *stream, const char *bytes, size_t length) {
    if (!stream_is_open(stream) || length == 0)
        return;
    if (stream->websocket)
        websocket_send(stream->websocket, bytes, length);
    else
        buffer_append(outgoing(stream), bytes, length);
}

void stream_ping(Stream *stream) {
    if (stream_is_open(stream) && stream->websocket)
        websocket_ping(stream->websocket);
}

size_t stream_unsent(const Stream *stream) {
    return stream->plain.length + stream->wire.length +
           uv_stream_get_write_queue_size((const uv_stream_t *)&stream->tcp);
}

static void on_written(uv_write_t *request, int status) {
    Stream *stream = request->handle->data;
    Write *write = CONTAINER_OF(request, Write, request);
    buffer_free(&write->bytes);
    free(write);
    stream->is_writing = false;
    if (status < 0)
        fail(stream, uv_strerror(status));
    stream_flush(stream);
    if (stream_is_open(stream) && stream->events->on_drain)
        stream->events->on_drain(stream);
}

// One write waits at a time, so that a slow reader costs one buffer and not one a message.
static void write_later(Stream *stream, size_t already_written) {
    Write *write = must_alloc(sizeof *write);
    write->bytes = stream->wire;
    stream->wire = (Buffer){0};
    uv_buf_t rest =
        uv_buf_init(write->bytes.bytes + already_written, write->bytes.length - already_written);
    int status = uv_write(&write->request, socket_of(stream), &rest, 1, on_written);
    stream->is_writing = status == 0;
    if (status < 0) {
        buffer_free(&write->bytes);
        free(write);
        fail(stream, uv_strerror(status));
    }
}

// Returns how much the socket took, or a libuv error. Call it only while no write waits.
// uv_try_write would call write, whose way through the file layer is 3% of a move's CPU.
static int try_send(Stream *stream, const char *bytes, size_t length) {
    uv_os_fd_t descriptor;
    int status = uv_fileno((uv_handle_t *)&stream->tcp, &descriptor);
    if (status != 0)
        return status;
    ssize_t sent = send(descriptor, bytes, length, 0);
    if (sent >= 0)
        return (int)sent;
    return errno == EAGAIN || errno == EINTR || errno == ENOBUFS ? 0
                                                                 : uv_translate_sys_error(errno);
}

static void write_now(Stream *stream) {
    int sent = try_send(stream, stream->wire.bytes, stream->wire.length);
    if (sent < 0)
        fail(stream, uv_strerror(sent));
    else if ((size_t)sent < stream->wire.length)
        write_later(stream, sent);
    else
        buffer_free(&stream->wire);
}

void stream_flush(Stream *stream) {
    if (is_closing(stream))
        return;
    if (stream->tls)
        tls_send(stream->tls, &stream->plain, &stream->wire);
    if (stream->wire.length && !stream->is_writing)
        write_now(stream);
    if (stream->max_unsent && stream_unsent(stream) > stream->max_unsent)
        fail(stream, N_("it does not read what is sent to it"));
    continue_finishing(stream);
}

void stream_send(Stream *stream, const char *bytes, size_t length) {
    bool is_bare = !stream->tls && !stream->websocket;
    bool is_clear = stream_is_open(stream) && !stream->is_writing && !stream->wire.length;
    int sent = is_bare && is_clear ? try_send(stream, bytes, length) : 0;
    if (sent < 0) {
        fail(stream, uv_strerror(sent));
    } else if ((size_t)sent < length) {
        stream_write(stream, bytes + sent, length - sent);
        stream_flush(stream);
    }
}

void stream_finish(Stream *stream) {
    if (!stream_is_open(stream))
        return;
    if (stream->websocket)
        websocket_end(stream->websocket,
                      stream->has_long_line ? WEBSOCKET_TOO_BIG : WEBSOCKET_DONE);
    if (stream->tls) {
        tls_send(stream->tls, &stream->plain, &stream->wire);
        tls_end(stream->tls, &stream->wire);
    }
    stream->is_finishing = true;
    stream_read(stream, true);
    stream_flush(stream);
}

// Reading.

static void receive_plain(Stream *stream, const char *bytes, size_t length) {
    if (!stream->websocket)
        buffer_append(&stream->input, bytes, length);
    else if (!websocket_receive(stream->websocket, bytes, length))
        stream->has_ended = true;
}

static void receive_encrypted(Stream *stream, const char *bytes, size_t length) {
    Buffer plain = {0};
    TlsState state = tls_receive(stream->tls, bytes, length, &plain, &stream->wire);
    if (state == TLS_FAILED || state == TLS_UNTRUSTED) {
        const char *failure = tls_failure(stream->tls);
        stream->is_untrusted = state == TLS_UNTRUSTED;
        stream_flush(stream); // the alert
        fail(stream, failure);
    } else {
        receive_plain(stream, plain.bytes, plain.length);
        stream->has_ended |= state == TLS_ENDED;
    }
    buffer_free(&plain);
}

static void drop_taken(Stream *stream) {
    buffer_consume(&stream->input, stream->taken);
    stream->taken = 0;
}

static void allocate(uv_handle_t *handle, size_t suggested, uv_buf_t *space) {
    (void)suggested;
    // Every stream reads through this, since on_read empties it before anything else runs.
    static _Thread_local char scratch[READ_SIZE];
    // After a full read libuv would go on for 32 more. Offering no space ends this stream's turn.
    const Stream *stream = handle->data;
    *space = uv_buf_init(scratch, stream->has_had_its_turn ? 0 : sizeof scratch);
}

static void on_read(uv_stream_t *socket, ssize_t count, const uv_buf_t *space) {
    Stream *stream = socket->data;
    stream->has_had_its_turn = count == READ_SIZE && !stream->is_read_whole;
    if (count == UV_ENOBUFS)
        return;
    if (count == UV_EOF)
        stream->has_ended = true;
    else if (count < 0)
        fail(stream, uv_strerror((int)count));
    else if (count > 0 && !stream->is_finishing)
        (stream->tls ? receive_encrypted : receive_plain)(stream, space->base, count);
    if (stream->has_ended)
        uv_read_stop(socket);
    if (count != 0 && stream_is_open(stream))
        stream->events->on_input(stream);
    drop_taken(stream);
    stream_flush(stream); // handshakes and pongs
}

void stream_read(Stream *stream, bool is_wanted) {
    if (is_closing(stream))
        return;
    if (is_wanted && !stream->has_ended)
        uv_read_start(socket_of(stream), allocate, on_read);
    else
        uv_read_stop(socket_of(stream));
}

static void read_again(Stream *stream, void (*receive)(Stream *, const char *, size_t)) {
    drop_taken(stream);
    Buffer unread = stream->input;
    stream->input = (Buffer){0};
    if (unread.length)
        receive(stream, unread.bytes, unread.length);
    buffer_free(&unread);
}

void stream_start_tls(Stream *stream, Tls *tls) {
    stream->tls = tls;
    read_again(stream, receive_encrypted);
}

void stream_start_pooled_websocket(Stream *stream, WebSocketRole role, WebSocketPool *pool) {
    stream->websocket = websocket_new(role, pool, &stream->input, outgoing(stream));
    read_again(stream, receive_plain);
}

void stream_start_websocket(Stream *stream, WebSocketRole role) {
    stream_start_pooled_websocket(stream, role, NULL);
}

bool stream_bind_to_tls(const Stream *stream, Digest *binding) {
    return stream->tls && tls_binding(stream->tls, binding);
}

const char *stream_peek(const Stream *stream, size_t *length) {
    *length = stream->input.length - stream->taken;
    return buffer_text(&stream->input) + stream->taken;
}

void stream_take(Stream *stream, size_t length) {
    stream->taken += length;
}

void stream_skip_empty_lines(Stream *stream) {
    size_t length;
    stream_take(stream, strspn(stream_peek(stream, &length), "\r\n"));
}

static LineState take_any_line(Stream *stream, size_t limit, const char **line, size_t *length) {
    size_t available;
    *line = stream_peek(stream, &available);
    if (available == 0)
        return LINE_INCOMPLETE;
    const char *stop = memchr(*line, '\n', available);
    size_t whole = stop ? (size_t)(stop - *line) : available;
    *length = whole - (whole > 0 && (*line)[whole - 1] == '\r');
    stream->has_long_line = *length > limit;
    if (stream->has_long_line)
        return LINE_TOO_LONG;
    bool is_last = stream->has_ended && !stream->websocket;
    if (!stop && !is_last)
        return LINE_INCOMPLETE;
    stream_take(stream, whole + (stop != NULL));
    return LINE_READ;
}

LineState stream_take_line(Stream *stream, size_t limit, const char **line, size_t *length) {
    LineState state;
    while ((state = take_any_line(stream, limit, line, length)) == LINE_READ) {
        size_t mark = text_bom_length(*line, *length);
        *line += mark;
        *length -= mark;
        if (**line == '{' || strspn(*line, " \t\r") < *length)
            break;
    }
    return state;
}
