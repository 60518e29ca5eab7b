// A relay in front of the tests' PostgreSQL, on a thread, that spoils one statement on request.
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

#include "tests/support/scratch.h"

typedef enum {
    LOSE_REQUEST,  // the connection is cut, and the statement never arrives
    LOSE_REPLY,    // it is cut once the statement has been carried out
    DELAY_REQUEST, // it is cut, and the statement arrives at proxy_release
    SAY_NOTHING,   // the same, but the connection only falls silent, as if its backend had frozen
    DELAY_COMMIT,  // it is cut, and all arrives but the last message, as if the sender had frozen
} Mishap;

typedef struct {
    Path url;
    int listener, target_port;
    pthread_t thread;
    _Atomic Mishap mishap;
    atomic_int countdown;
    atomic_bool has_struck, is_stopping;
    atomic_bool is_shut; // so that once it has struck, nobody can connect

    int client, server; // or -1
    int stranded_client, stranded_server;
    Buffer held;
} Proxy;

void proxy_start(Proxy *proxy, const char *url);
void proxy_stop(Proxy *proxy);

// Lets so many statements pass first. Preparing one counts too.
void proxy_arm(Proxy *proxy, Mishap mishap, int passing);

// Returns whether it had struck.
bool proxy_disarm(Proxy *proxy);

// Sends on what was delayed, and waits until PostgreSQL has answered or hung up.
void proxy_release(Proxy *proxy);
