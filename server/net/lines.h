// A connection that speaks the protocol: its lines go to the hub, as fast as it takes the answers.
#pragma once

#include "server/net/connection.h"

// `client` is the address behind any proxy.
void lines_begin(Connection *connection, Ip client);
void lines_serve(Connection *connection);

// When the connection's timer fires.
void lines_attend(Connection *connection);
