// A real gato-server on loopback: this build's, or the one that GATO_TEST_SERVER names.
#pragma once

#include "tests/support/child.h"
#include "tests/support/scratch.h"

#define GATO_SERVER (GATO_BUILD_DIR "/gato-server")
#define GATO_CLIENT (GATO_BUILD_DIR "/gato")

typedef struct {
    Child child;
    int port;
    char address[32]; // "127.0.0.1:PORT"
} TestServer;

// Returns once it listens. `flags` may be NULL, and come after these, which they override:
// --host 127.0.0.1 --port 0 --db :memory: --rate 0 --per-address 0
void server_start(TestServer *server, const char *const *flags);

// kill -9.
void server_kill(TestServer *server);

// Starts a killed or stopped server again on its port.
void server_restart(TestServer *server, const char *const *flags);

// Sends SIGTERM, and checks that it exits cleanly, which under a sanitizer means no finding.
void server_stop(TestServer *server);

// Writes a self-signed certificate for names such as "DNS:localhost,IP:127.0.0.1", and its key.
void certificate_make(const Path *cert, const Path *key, const char *names);
