// Two pages to pick from: a server's rooms, live, and our own seats.
#pragma once

#include "client/screen/pages/page.h"
#include "protocol/code.h"

enum { MAX_FOLLOWED_ROOMS = 1000 };

// A line of the list of rooms. For a moment after it changes, it cannot be picked.
typedef struct {
    RoomCodeText room;
    Status status;
    uint64_t steady_at;
} ListedRoom;

typedef struct {
    ListedRoom lines[MAX_FOLLOWED_ROOMS];
    ListedRoom chosen; // the choice stays on its room while others come and go
    int seat_choice;
} Lists;

void rooms_follow(View *view);
void rooms_draw(const View *view, Canvas *canvas);
void rooms_press(View *view, Press press);

void seats_draw(const View *view, Canvas *canvas);
void seats_press(View *view, Press press);
