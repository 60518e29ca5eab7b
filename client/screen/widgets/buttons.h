// Keys with their meanings, such as "[y] play again". A click on one presses it.
#pragma once

#include "client/screen/draw/canvas.h"

enum { MAX_BUTTONS = 16 };

typedef struct {
    int key;
    const char *label; // translated; not owned
} Button;

typedef struct {
    Button items[MAX_BUTTONS];
    int count;
} Buttons;

void buttons_add(Buttons *buttons, int key, const char *label);

// The rows that they take when wrapped.
int buttons_rows(const Buttons *buttons, int width);

// Wraps them at the top of the area, and cuts off the rows used.
void buttons_draw(Canvas *canvas, Rect *area, const Buttons *buttons);

// One line. Those that do not fit are left out, from the end, but the last `kept` go last.
void buttons_draw_bar(Canvas *canvas, Rect line, const Buttons *buttons, int kept);
