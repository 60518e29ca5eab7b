// The server's counters, in Prometheus's text format.
#pragma once

#include "server/net/front.h"

void metrics_write(const Front *front, Buffer *out);
