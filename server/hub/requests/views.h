// Rooms as a list shows them. On a shared store they come from there, whoever owns them.
#pragma once

#include "server/hub/requests/call.h"

typedef struct {
    const Room *room;
    Millis now; // on its owner's clock
    bool is_live;
} RoomView;

// The reply then waits for that room's changes.
RoomView view_of_live(Call *call, const LiveRoom *live);

// One of the rooms in the store's answer.
RoomView view_of_found(const Call *call, int index, Arena *arena);

RoomSummary view_summarise(RoomView view, Arena *arena);

// From the store, only a slow game has one: the others depend on absences that the owner times.
Countdown view_countdown(RoomView view);

typedef struct {
    RoomView view;
    Mark mark;
} SeatView;

// Whether the store must be asked for the peer's seats first, and asking it.
bool views_lack_seats(const Call *call);
bool views_ask_for_seats(Call *call);

// The seats of the peer's player, with those that have been given up. Returns how many.
int views_find_seats(Call *call, Arena *arena, SeatView **seats);
