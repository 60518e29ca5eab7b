#include "client/session/route.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void route_start(Route *route, const Plan *plan) {
    *route = (Route){.plan = *plan};
    token_make(route->new_token);
}

void route_follow_seat(Route *route, const SavedSeat *seat) {
    route->venue = seat->venue;
    route->destination = (Destination){.address = seat->address, .room = seat->room};
    memcpy(route->destination.token, seat->token, sizeof seat->token);
    memcpy(route->ca_file, seat->ca_file, sizeof seat->ca_file);
}

static ShareLink spell(const Route *route, Destination target) {
    ShareLink link = {""};
    target.address = route->public_address;
    memcpy(target.password, route->credentials.password, sizeof target.password);
    if (*target.address.host)
        snprintf(link.text, sizeof link.text, "%s", destination_link(&target).text);
    return link;
}

ShareLink route_link(const Route *route, int game, const char *token) {
    Destination target = {.room = route->destination.room, .game = game};
    snprintf(target.token, sizeof target.token, "%s", token ? token : "");
    return spell(route, target);
}

ShareLink route_tournament_link(const Route *route, RoomCodeText code) {
    return spell(route, (Destination){.room = code, .is_tournament = true});
}

ShareLink route_player_link(const Route *route) {
    Destination target = {0};
    memcpy(target.key, route->credentials.key, sizeof target.key);
    return *route->credentials.player.text ? spell(route, target) : (ShareLink){""};
}

// A token goes only to the server that gave it. `token` may be NULL for any.
static bool reclaim_here(Route *route, const char *token) {
    const Address *here = &route->destination.address;
    SavedSeats kept = seats_list();
    for (int i = 0; i < kept.count && !route->file.is_held; i++) {
        const SavedSeat *seat = &kept.items[i];
        if (seat->venue == VENUE_REMOTE && address_is_same_server(&seat->address, here) &&
            strcmp(seat->room.text, route->destination.room.text) == 0 &&
            (!token || strcmp(seat->token, token) == 0) && seat_file_reclaim(&route->file, seat))
            memcpy(route->destination.token, seat->token, sizeof seat->token);
    }
    free(kept.items);
    return route->file.is_held;
}

bool route_reclaim_seat(Route *route) {
    return !route->file.is_held && reclaim_here(route, NULL);
}

// A seat that came by its private link must not get a second file, from which another terminal
// could resume it.
bool route_find_file(Route *route) {
    return route->file.is_held || reclaim_here(route, route->destination.token) ||
           seat_file_claim(&route->file, VENUE_REMOTE);
}

bool route_save_seat(const Route *route, const ShownRoom *room) {
    const Destination *destination = &route->destination;
    SavedSeat seat = {.address = destination->address, .room = destination->room};
    memcpy(seat.token, destination->token, sizeof seat.token);
    memcpy(seat.ca_file, route->ca_file, sizeof seat.ca_file);
    const Players *players = room->state.players;
    if (players) {
        seat.rules = room->board.rules;
        snprintf(seat.x_name, NAME_SIZE, "%s", players->x ? players->x->name : "");
        snprintf(seat.o_name, NAME_SIZE, "%s", players->o ? players->o->name : "");
    }
    return !*seat.token || seat_file_write(&route->file, &seat);
}
