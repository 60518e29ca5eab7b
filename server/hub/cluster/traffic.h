// What comes in over the trunks, and what follows when one is lost.
#pragma once

#include "server/hub/requests/call.h"

// Returns how many of the bytes were whole frames.
size_t traffic_read(Requests *requests, Trunk *trunk, const char *bytes, size_t length);

// Has stand-ins go on with the requests that have waited, and closes those that were hung up on.
void traffic_serve_stand_ins(Requests *requests);

// Ends its circuits. A client that had one is dismissed, and comes back as it does after a crash.
void traffic_end(Requests *requests, Trunk *trunk);

// The same, and cuts it, unless that has been done.
void traffic_cut(Requests *requests, Trunk *trunk);
