#include "common/net/websocket.h"

#include <openssl/evp.h>
#include <openssl/rand.h>
#include <openssl/sha.h>
#include <stdlib.h>
#include <string.h>
#include <wslay/wslay.h>

struct WebSocket {
    wslay_event_context_ptr wslay;
    Buffer *lines, *frames;
    const char *unread; // during websocket_receive
    size_t unread_length;
    bool in_text_frame;
};

WebSocketKey websocket_new_key(void) {
    unsigned char nonce[16] = {0};
    RAND_bytes(nonce, sizeof nonce);
    WebSocketKey key;
    EVP_EncodeBlock((unsigned char *)key.text, nonce, sizeof nonce);
    return key;
}

WebSocketKey websocket_accept_key(const char *key) {
    Buffer joined = {0};
    buffer_printf(&joined, "%s258EAFA5-E914-47DA-95CA-C5AB0DC85B11", key); // RFC 6455
    unsigned char hash[SHA_DIGEST_LENGTH];
    SHA1((const unsigned char *)joined.bytes, joined.length, hash);
    buffer_free(&joined);
    WebSocketKey accept;
    EVP_EncodeBlock((unsigned char *)accept.text, hash, sizeof hash);
    return accept;
}

static ssize_t give_bytes(wslay_event_context_ptr wslay, uint8_t *out, size_t size, int flags,
                          void *context) {
    (void)flags;
    WebSocket *socket = context;
    size_t count = size < socket->unread_length ? size : socket->unread_length;
    if (count == 0) {
        wslay_event_set_error(wslay, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    memcpy(out, socket->unread, count);
    socket->unread += count;
    socket->unread_length -= count;
    return (ssize_t)count;
}

static ssize_t take_bytes(wslay_event_context_ptr wslay, const uint8_t *bytes, size_t length,
                          int flags, void *context) {
    (void)wslay, (void)flags;
    buffer_append(((WebSocket *)context)->frames, bytes, length);
    return (ssize_t)length;
}

static int make_mask(wslay_event_context_ptr wslay, uint8_t *mask, size_t size, void *context) {
    (void)wslay, (void)context;
    return RAND_bytes(mask, (int)size) == 1 ? 0 : -1;
}

static void on_frame(wslay_event_context_ptr wslay,
                     const struct wslay_event_on_frame_recv_start_arg *frame, void *context) {
    WebSocket *socket = context;
    socket->in_text_frame =
        frame->opcode == WSLAY_TEXT_FRAME || frame->opcode == WSLAY_CONTINUATION_FRAME;
    if (frame->opcode == WSLAY_BINARY_FRAME) {
        wslay_event_queue_close(wslay, WSLAY_CODE_UNSUPPORTED_DATA, NULL, 0);
        wslay_event_shutdown_read(wslay);
    }
}

static void on_chunk(wslay_event_context_ptr wslay,
                     const struct wslay_event_on_frame_recv_chunk_arg *chunk, void *context) {
    (void)wslay;
    WebSocket *socket = context;
    if (!socket->in_text_frame)
        return;
    Buffer *lines = socket->lines;
    buffer_append(lines, chunk->data, chunk->data_length);
    // To JSON a CR is just what an LF is: a space between tokens, and a fault inside a string.
    for (size_t i = lines->length - chunk->data_length; i < lines->length; i++)
        if (lines->bytes[i] == '\n')
            lines->bytes[i] = '\r';
}

static void on_message(wslay_event_context_ptr wslay,
                       const struct wslay_event_on_msg_recv_arg *message, void *context) {
    (void)wslay;
    if (message->opcode == WSLAY_TEXT_FRAME)
        buffer_append(((WebSocket *)context)->lines, "\n", 1);
}

WebSocket *websocket_new(WebSocketRole role, Buffer *lines, Buffer *frames) {
    static const struct wslay_event_callbacks CALLBACKS = {
        give_bytes, take_bytes, make_mask, on_frame, on_chunk, NULL, on_message};
    WebSocket *socket = must_alloc(sizeof *socket);
    *socket = (WebSocket){.lines = lines, .frames = frames};
    if (role == WEBSOCKET_SERVER)
        wslay_event_context_server_init(&socket->wslay, &CALLBACKS, socket);
    else
        wslay_event_context_client_init(&socket->wslay, &CALLBACKS, socket);
    // wslay holds no message, so the reader's limit on a line is the limit on a message.
    wslay_event_config_set_no_buffering(must_exist(socket->wslay), 1);
    return socket;
}

void websocket_free(WebSocket *socket) {
    if (socket)
        wslay_event_context_free(socket->wslay);
    free(socket);
}

bool websocket_receive(WebSocket *socket, const char *bytes, size_t length) {
    socket->unread = bytes;
    socket->unread_length = length;
    bool is_sound = wslay_event_recv(socket->wslay) == 0;
    wslay_event_send(socket->wslay);
    return is_sound && wslay_event_get_read_enabled(socket->wslay);
}

static void send_message(WebSocket *socket, uint8_t opcode, const char *bytes, size_t length) {
    struct wslay_event_msg message = {opcode, (const uint8_t *)bytes, length};
    wslay_event_queue_msg(socket->wslay, &message);
    wslay_event_send(socket->wslay);
}

void websocket_send(WebSocket *socket, const char *lines, size_t length) {
    const char *end = lines + length;
    for (const char *stop; (stop = memchr(lines, '\n', end - lines)); lines = stop + 1)
        send_message(socket, WSLAY_TEXT_FRAME, lines, stop - lines);
}

void websocket_ping(WebSocket *socket) {
    send_message(socket, WSLAY_PING, "", 0);
}

void websocket_end(WebSocket *socket) {
    wslay_event_queue_close(socket->wslay, WSLAY_CODE_NORMAL_CLOSURE, NULL, 0);
    wslay_event_send(socket->wslay);
}
