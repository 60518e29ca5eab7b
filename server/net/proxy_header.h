// The PROXY protocol, versions 1 and 2: the header with which a TCP balancer starts a connection,
// to say who its client is.
#pragma once

#include <stddef.h>

#include "server/net/ip.h"

enum { MAX_PROXY_HEADER_BYTES = 4096 };

typedef enum {
    PROXY_HEADER_READ,
    PROXY_HEADER_ABSENT,
    PROXY_HEADER_INCOMPLETE, // or too little has come to tell
    PROXY_HEADER_MALFORMED,
} ProxyHeaderState;

typedef struct {
    size_t length;
    bool has_client; // the balancer's own health check has none
    Ip client;
} ProxyHeader;

ProxyHeaderState proxy_header_read(ProxyHeader *header, const char *bytes, size_t length);
