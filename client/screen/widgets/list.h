// A column of lines, one of them chosen. A click on one stands for PRESS_ITEM plus its index.
#pragma once

#include "client/screen/draw/canvas.h"

// The choice after a key: arrows, j and k, Tab, the page keys, Home, End or a click.
int list_move(int chosen, int count, int key);

// The first line to show, so that the chosen one is among `rows`.
int list_first_shown(int chosen, int count, int rows);

// Marks and binds a line, and returns where its text goes.
Rect list_line(Canvas *canvas, Rect line, int index, bool is_chosen);

static inline Style list_style(bool is_chosen) {
    return is_chosen ? bold(INK_WHITE) : plain(INK_TEXT);
}
