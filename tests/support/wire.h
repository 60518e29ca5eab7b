// A bare client of a real server, over TCP on loopback. See json.h for the quoting and patterns.
// What it returns stays valid until its next call.
#pragma once

#include "tests/support/json.h"

typedef struct {
    int socket;
    Buffer input;
    cJSON *last;
    char room[8], token[40]; // from the latest `joined`
} Wire;

void wire_open(Wire *wire, int port);
void wire_close(Wire *wire);

void wire_send(Wire *wire, const char *format, ...) PRINTF_LIKE(2);
// False if the server has closed the connection.
bool wire_send_bytes(Wire *wire, const void *bytes, size_t length);

// Waits for more bytes in `input`. False once the server has closed the connection.
bool wire_fill(Wire *wire);

// The next message, or NULL once the server has closed the connection.
const cJSON *wire_next(Wire *wire);
// The next message must match.
const cJSON *wire_expect(Wire *wire, const char *format, ...) PRINTF_LIKE(2);
// Skips messages until one matches.
const cJSON *wire_await(Wire *wire, const char *format, ...) PRINTF_LIKE(2);

// Sends a request, skips events, and checks the reply's type or error code.
const cJSON *wire_ask(Wire *wire, const char *wanted, const char *format, ...) PRINTF_LIKE(3);

// In the room that it last joined.
void wire_move(Wire *wire, int cell);
