// Seats' tokens. Only its holder knows one: the server keeps its hash.
#pragma once

#include "server/hub/requests/call.h"

typedef struct {
    char text[MAX_TOKEN_BYTES + 1];
} TokenText;

// The peer as the occupant of a new seat, with the token that it chose, or else a random one.
Occupant token_issue(const Call *call, const char *chosen, TokenText *token);

// A second token for the peer's player's own seat in the call's room, derived from their key.
TokenText token_for_player(Call *call, Seat seat);

// Whether a `new_token` is absent or long enough to be a secret.
bool token_check_chosen(Call *call, const char *chosen);

Seat token_seat(const LiveRoom *live, const char *token);

// The open room in which a chosen token holds a seat, or NULL. The reply waits for that room.
LiveRoom *token_find_room(Call *call, const char *token);

// The token that a request would take a seat back with, or NULL.
const char *token_returned_with(const Call *call);

Digest token_digest(const char *token);
