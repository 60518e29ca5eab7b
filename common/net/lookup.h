// The look-up of a host's addresses, on a thread that nobody waits for. uv_getaddrinfo cannot be
// cancelled, and a name server that hangs would hold up both the loop's end and the process's.
#pragma once

#include <uv.h>

typedef struct Lookup Lookup;

// `found` is NULL if there is no such host. It lasts until lookup_close.
typedef void LookupDone(void *owner, const struct addrinfo *found);

// `on_done` comes from the loop, at most once.
Lookup *lookup_start(uv_loop_t *loop, const char *host, int port, LookupDone *on_done, void *owner);

// Finished or not. Nothing is called afterwards.
void lookup_close(Lookup *lookup);
