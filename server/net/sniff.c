#include "server/net/sniff.h"

#include <string.h>

#include "server/cluster/handshake.h"

enum { LONGEST_METHOD = 20 };

// A request starts with one of these whatever its target, or with any other method and a path.
static const char *const METHODS[] = {"GET ",     "HEAD ",  "POST ",    "PUT ",   "DELETE ",
                                      "OPTIONS ", "PATCH ", "CONNECT ", "TRACE ", "PRI "};

Sniffed sniff(const char *bytes, size_t length) {
    size_t greeting = strlen(HANDSHAKE_GREETING);
    if (memcmp(bytes, HANDSHAKE_GREETING, length < greeting ? length : greeting) == 0)
        return length < greeting ? SNIFFED_TOO_LITTLE : SNIFFED_WIRE;
    for (int i = 0; i < COUNT_OF(METHODS); i++)
        if (strncmp(bytes, METHODS[i], strlen(METHODS[i])) == 0)
            return SNIFFED_HTTP;
    size_t method = strspn(bytes, "ABCDEFGHIJKLMNOPQRSTUVWXYZ-");
    if (method == length && method <= LONGEST_METHOD)
        return SNIFFED_TOO_LITTLE;
    if (method == 0 || method > LONGEST_METHOD || bytes[method] != ' ')
        return SNIFFED_LINES;
    if (method + 1 == length)
        return SNIFFED_TOO_LITTLE;
    return bytes[method + 1] == '/' ? SNIFFED_HTTP : SNIFFED_LINES;
}
