// A connection that says that it is another server's. It keeps a client's place, or waits without
// one, until it has proved that.
#pragma once

#include "server/net/connection.h"

void answer_begin(Connection *connection);
void answer_serve(Connection *connection);
void answer_end(Connection *connection);
