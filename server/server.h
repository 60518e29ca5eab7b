// The running server: it wires the port, the hub, the store and the workers to one loop.
#pragma once

#include "server/options.h"

// Runs until a signal stops it. If it cannot start or go on, it appends a sentence to `error`.
bool server_run(ServerOptions *options, Buffer *error);
