// Getting a bot's seat, and getting it back. Every request here is safe to send again.
#pragma once

#include "client/bot/online/seat_file.h"
#include "client/values/plan.h"

typedef enum {
    TOKEN_PROPOSED,  // ours, for a seat that may or may not have been given yet
    TOKEN_INHERITED, // from an earlier run, and perhaps dead
    TOKEN_GIVEN,     // in the link that the user typed
    TOKEN_UNNEEDED,  // a tournament keeps the seat for this player
    TOKEN_CONFIRMED,
} TokenStanding;

typedef struct {
    Plan plan;         // for a new room
    RoomCodeText room; // "" until there is one
    char token[MAX_TOKEN_BYTES + 1];
    TokenStanding standing;
    Mark mark; // once confirmed
    BotSeatFile file;
} BotSeat;

// In the destination's room if it names one, or else by the plan.
BotSeat bot_seat_new(const Plan *plan, const Destination *destination, const char *name);

// It points into the seat.
Request bot_seat_request(const BotSeat *seat);

void bot_seat_confirm(BotSeat *seat, const Joined *joined);

// For the room of a pairing.
void bot_seat_reserve(BotSeat *seat, RoomCodeText room);

// Starts again with a new token: in the same room, or for a quick match in any.
void bot_seat_renew(BotSeat *seat, bool keeps_room);

void bot_seat_close(BotSeat *seat, bool is_kept);
