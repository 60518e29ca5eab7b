// A tournament's sheet as one file, for someone who has no connection to the hub.
#pragma once

#include "server/hub/requests/call.h"

// Appends it. Bans, the server's password and the limit on guesses hold as for a request.
bool downloads_write_sheet(Requests *requests, NetworkKey network, RoomCode code, SheetKind kind,
                           Buffer *out, Problem *problem);

// As in hub.h.
bool downloads_fetch(Requests *requests, void *link, NetworkKey network, RoomCode code,
                     SheetKind kind);
void downloads_cancel(Requests *requests, const void *link);

// When a download's query has come back.
void downloads_finish(Requests *requests, Query *answer);
