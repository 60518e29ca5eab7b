// A connection that speaks HTTP: it is served pages, until it closes or becomes a WebSocket.
#pragma once

#include "server/net/connection.h"

void web_begin(Connection *connection);
void web_serve(Connection *connection);
void web_time_out(Connection *connection);
