// Two pages to pick from: a server's rooms, live, and the seats saved on this machine.
#pragma once

#include "client/saved/seats.h"
#include "client/screen/pages/page.h"

typedef struct {
    RoomCodeText room; // the choice stays on its room while others come and go
    SavedSeat seats[MAX_LISTED_SEATS];
    int seat_count, seat_choice;
} Lists;

void rooms_draw(const View *view, Canvas *canvas);
void rooms_press(View *view, Press press);

// Resumes at once unless there are several seats to choose from.
void seats_open(View *view);
void seats_draw(const View *view, Canvas *canvas);
void seats_press(View *view, Press press);
