// From a line of text to its handler: decode it, check its pace, and resolve what it needs.
#pragma once

#include "server/hub/requests/call.h"

void requests_take(Requests *requests, Peer *peer, const char *text, size_t length);

// Runs a request again with the store's answer, and frees it.
void requests_resume(Requests *requests, Query *answer);

// Runs a request that waited for another server's replies, if they have all come.
void requests_take_parked(Requests *requests, Peer *peer);

// Runs those whose owner can be reached now, or is gone; and frees those whose peer is.
void requests_wake_stranded(Requests *requests);
