// Lines out of a stream. However the bytes are cut up, plain or in WebSocket fragments with pings
// between them, they give the lines that a plain reading of the whole gives.
//
// The first bytes choose the transport, the limit on a line and the cuts.

#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/net/stream.h"
#include "common/rng.h"
#include "common/text.h"
#include "tests/fuzz/target.h"

enum { FINAL = 0x80, MASKED = 0x80, TEXT = 1, CONTINUATION = 0, PING = 9, SHORT_FRAME = 125 };

static const char TOO_LONG[] = "(too long)";

typedef struct {
    Stream stream;
    size_t limit;
    Buffer lines;
    bool is_closed;
} Reader;

static void read_whole(Input text, size_t limit, Buffer *lines) {
    while (text.length) {
        Input line = input_until(&text, '\n');
        line.length -= line.length && line.bytes[line.length - 1] == '\r';
        if (line.length > limit) {
            buffer_append_text(lines, TOO_LONG);
            return;
        }
        if (line.length >= 3 && memcmp(line.bytes, "\xef\xbb\xbf", 3) == 0)
            line = (Input){line.bytes + 3, line.length - 3};
        bool is_blank = true;
        for (size_t i = 0; i < line.length; i++)
            is_blank &= line.bytes[i] == ' ' || line.bytes[i] == '\t' || line.bytes[i] == '\r';
        if (!is_blank) {
            buffer_append(lines, line.bytes, line.length);
            buffer_append_text(lines, "\n");
        }
    }
}

static void add_frame(Buffer *wire, int opening, Input payload, Rng *rng) {
    uint8_t head[6] = {opening, MASKED | payload.length};
    for (int i = 2; i < COUNT_OF(head); i++)
        head[i] = rng_next(rng);
    buffer_append(wire, head, sizeof head);
    for (size_t i = 0; i < payload.length; i++)
        buffer_append(wire, &(uint8_t){payload.bytes[i] ^ head[2 + i % 4]}, 1);
}

static void add_message(Buffer *wire, Input message, Rng *rng) {
    for (int opcode = TEXT; opcode == TEXT || message.length; opcode = CONTINUATION) {
        Input fragment = input_take(&message, rng_below(rng, SHORT_FRAME + 1));
        add_frame(wire, opcode | (message.length ? 0 : FINAL), fragment, rng);
        if (rng_below(rng, 8) == 0)
            add_frame(wire, PING | FINAL, (Input){"?\n", 2}, rng);
    }
}

static void on_input(Stream *stream) {
    Reader *reader = CONTAINER_OF(stream, Reader, stream);
    const char *line;
    size_t length;
    LineState state;
    while ((state = stream_take_line(stream, reader->limit, &line, &length)) == LINE_READ) {
        buffer_append(&reader->lines, line, length);
        buffer_append_text(&reader->lines, "\n");
    }
    if (state == LINE_TOO_LONG)
        buffer_append_text(&reader->lines, TOO_LONG);
    if (state == LINE_TOO_LONG || stream->has_ended)
        stream_close(stream);
}

static void on_close(Stream *stream) {
    CONTAINER_OF(stream, Reader, stream)->is_closed = true;
}

static void read_in_pieces(Reader *reader, Input wire, bool is_websocket, Rng *rng) {
    static const StreamEvents EVENTS = {on_input, NULL, on_close};
    uv_loop_t *loop = uv_default_loop();
    int ends[2];
    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    stream_init(&reader->stream, loop, &EVENTS);
    uv_tcp_nodelay(&reader->stream.tcp, false); // a socket pair would refuse it
    REQUIRE(uv_tcp_open(&reader->stream.tcp, ends[0]) == 0);
    if (is_websocket)
        stream_start_websocket(&reader->stream, WEBSOCKET_SERVER);
    stream_read(&reader->stream, true);
    while (wire.length && !reader->is_closed) {
        Input piece = input_take(&wire, 1 + rng_below(rng, 1 << rng_below(rng, 10)));
        REQUIRE(write(ends[1], piece.bytes, piece.length) == (ssize_t)piece.length);
        uv_run(loop, UV_RUN_NOWAIT);
    }
    shutdown(ends[1], SHUT_WR);
    uv_run(loop, UV_RUN_DEFAULT);
    REQUIRE(reader->is_closed);
    close(ends[1]);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    Input text = {(const char *)bytes, length};
    bool is_websocket = input_byte(&text) & 1;
    Reader reader = {.limit = input_byte(&text)};
    Rng rng = {input_byte(&text)};
    is_websocket &= text_is_utf8(text.bytes, text.length);
    Buffer frames = {0};
    for (Input rest = text; is_websocket && rest.length;)
        add_message(&frames, input_until(&rest, '\n'), &rng);
    Input wire = is_websocket ? (Input){frames.bytes, frames.length} : text;
    read_in_pieces(&reader, wire, is_websocket, &rng);

    Buffer expected = {0};
    read_whole(text, reader.limit, &expected);
    REQUIRE(reader.lines.length == expected.length);
    REQUIRE(memcmp(buffer_text(&reader.lines), buffer_text(&expected), expected.length) == 0);
    buffer_free(&expected);
    buffer_free(&frames);
    buffer_free(&reader.lines);
    return 0;
}
