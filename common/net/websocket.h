// WebSocket frames as a filter between buffers. Each text message becomes one line and each line
// one message, so that everything above handles both transports alike.
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

typedef struct WebSocket WebSocket;

typedef enum { WEBSOCKET_SERVER, WEBSOCKET_CLIENT } WebSocketRole;

typedef struct {
    char text[32];
} WebSocketKey;

// A fresh Sec-WebSocket-Key, and the Sec-WebSocket-Accept that answers one.
WebSocketKey websocket_new_key(void);
WebSocketKey websocket_accept_key(const char *key);

// Received lines go to `lines`, and frames to `frames`. Both must outlive it.
WebSocket *websocket_new(WebSocketRole role, Buffer *lines, Buffer *frames);
void websocket_free(WebSocket *socket);

// False once the other side has closed or broken the protocol.
bool websocket_receive(WebSocket *socket, const char *bytes, size_t length);

// Sends each whole line as a message.
void websocket_send(WebSocket *socket, const char *lines, size_t length);
void websocket_ping(WebSocket *socket);
void websocket_end(WebSocket *socket);
