// Where a plan leads: its server, its room, and the seat there with the file that keeps it.
#pragma once

#include "client/net/token.h"
#include "client/saved/credentials.h"
#include "client/saved/seats.h"
#include "client/values/plan.h"
#include "client/values/room.h"

typedef struct {
    Plan plan;
    Venue venue;
    Destination destination; // the room and token too, once they are known
    char ca_file[PATH_SIZE]; // "" for none
    Address public_address;  // the base of links; none on a private server
    Credentials credentials; // for that server; zeroed on a private one
    bool may_look_nearer;    // a quick match that nobody pointed at a server
    bool is_address_ours;    // so it is not worth remembering
    // Offered with every request for a new seat, so that a repeat gets the same seat.
    char new_token[NEW_TOKEN_SIZE];
    bool is_new_token_out; // such a request may have been granted unheard
    bool has_joined;
    // The room has closed. We leave at the next step, so that a reason that follows is heard too.
    bool is_at_its_end;
    SeatFile file;
} Route;

void route_start(Route *route, const Plan *plan);

// Leads to a seat that has been reclaimed into the route's file.
void route_follow_seat(Route *route, const SavedSeat *seat);

// The link to the room, to one of its games (from 1), or with `token` (or NULL) to our seat.
// "" where nobody else can come.
ShareLink route_link(const Route *route, int game, const char *token);

ShareLink route_tournament_link(const Route *route, RoomCodeText code);

// The private link that moves our player, or "".
ShareLink route_player_link(const Route *route);

// Takes over a seat that was kept in this room of this server. False if there is none.
bool route_reclaim_seat(Route *route);

// These two say why they failed in errno.

// Finds a file for the seat: the one that has it already, or an empty one.
bool route_find_file(Route *route);
bool route_save_seat(const Route *route, const ShownRoom *room);
