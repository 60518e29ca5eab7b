// One buffered TCP connection, for both programs. TLS and WebSocket are layers that its owner
// can switch on, so every transport shares one way to read, write, limit and close.
#pragma once

#include <stdbool.h>
#include <uv.h>

#include "common/buffer.h"
#include "common/net/tls.h"
#include "common/net/websocket.h"

typedef struct Stream Stream;

// Events come from the loop, never from inside a stream_ call.
typedef struct {
    void (*on_input)(Stream *stream); // there is more to take, or `has_ended` became true
    void (*on_drain)(Stream *stream); // output that had to wait has gone out; may be NULL
    void (*on_close)(Stream *stream); // always comes, last: the owner may now free the stream
} StreamEvents;

// Its owner embeds it, and connects or accepts `tcp` between stream_init and stream_read.
struct Stream {
    uv_tcp_t tcp;
    const StreamEvents *events;
    const char *failure; // why it closed by itself, or NULL; static
    uint32_t max_unsent; // past this the stream closes; 0 for no limit
    bool has_ended;      // the other side will send no more
    bool is_untrusted;   // it closed because the certificate did not verify
    bool is_read_whole;  // it carries many clients, so it gets more than one read a turn

    // Private.
    bool is_writing, is_finishing, is_shut, has_had_its_turn, has_long_line;
    uint32_t taken; // from the front of `input`
    Buffer input;
    Buffer plain; // to be encrypted
    Buffer wire;  // to be written
    Tls *tls;
    WebSocket *websocket;
};

typedef enum { LINE_READ, LINE_INCOMPLETE, LINE_TOO_LONG } LineState;

void stream_init(Stream *stream, uv_loop_t *loop, const StreamEvents *events);

// Starts or pauses reading.
void stream_read(Stream *stream, bool is_wanted);

// Switch a layer on. Input not yet taken is read again through it, so look at the input after.
// The stream takes `tls` over.
void stream_start_tls(Stream *stream, Tls *tls);
void stream_start_websocket(Stream *stream, WebSocketRole role);
void stream_start_pooled_websocket(Stream *stream, WebSocketRole role, WebSocketPool *pool);

// False without TLS. See tls_binding.
bool stream_bind_to_tls(const Stream *stream, Digest *binding);

// The input not yet taken. It stays valid until the next event.
const char *stream_peek(const Stream *stream, size_t *length);
void stream_take(Stream *stream, size_t length);

// Takes any CR and LF at the front of the input.
void stream_skip_empty_lines(Stream *stream);

// Takes the next line that is not blank, without its line end or a byte-order mark. After the
// input has ended, a last line needs no line end. It stays valid until the next event.
LineState stream_take_line(Stream *stream, size_t limit, const char **line, size_t *length);

// Output waits in the stream until stream_flush. Over WebSocket, write whole lines.
void stream_write(Stream *stream, const char *bytes, size_t length);
void stream_ping(Stream *stream);
void stream_flush(Stream *stream);
size_t stream_unsent(const Stream *stream);

// A write and a flush, which spares the copy where it can.
void stream_send(Stream *stream, const char *bytes, size_t length);

// Sends what is left, and closes once the other side has too. Closing sooner could reset the
// connection and lose the last words. The owner sets a deadline, in case it never does.
void stream_finish(Stream *stream);

// Closes now. Harmless on a stream that is closing already.
void stream_close(Stream *stream);

// Neither finishing nor closing.
bool stream_is_open(const Stream *stream);
