// Reaching another server: its name is looked up, and each of its addresses is tried in turn. The
// hub decides when, and for how long.
#pragma once

#include "common/net/url.h"
#include "server/cluster/wire.h"

// Reads HOST or HOST:PORT, with brackets around IPv6.
bool dial_parse_address(const char *text, Url *address);

// The wire frees itself when it ends.
Wire *dial_server(Mesh *mesh, Trunk *trunk, const ServerCard *server);
