// Which of several servers answers a request. The owner of its room or tournament does, or the
// server that has its seekers or its connection; whatever is left is answered here.
#pragma once

#include "server/hub/requests/call.h"

typedef enum {
    ROUTE_HERE,
    ROUTE_ELSEWHERE, // it has been forwarded, or waits to be run again
    ROUTE_REFUSED,
} Routing;

// For a request that has passed the gate, and whose subject has been looked for here.
Routing routing_steer(Call *call);

// For one that is to be refused here: whether it must first wait for the replies before it.
bool routing_holds_back(Call *call);

// Whether a request that waits for its owner has cause to be run again.
bool routing_has_news(const Requests *requests, const Question *stranded);
