// One connection of the load generator, to loopback. Losing it ends the program.
#pragma once

#include "common/net/stream.h"

typedef struct Caller Caller;

typedef struct {
    uv_loop_t *loop;
    int port;
    bool is_websocket;
    TlsContext *tls; // may be NULL
} Target;

struct Caller {
    Stream stream;
    uv_connect_t connecting;
    const Target *target;
    bool awaits_upgrade;
    Buffer first_line;
    void (*on_line)(Caller *caller, const char *line, size_t length);
};

// Connects, and sends the line as soon as it can. Set `on_line` first.
void caller_dial(Caller *caller, const Target *target, const char *line);
void caller_say(Caller *caller, const char *line);

// Whether a line is a message of this type, which the server writes first.
bool is_type(const char *line, const char *type);

_Noreturn void give_up(const char *why);
