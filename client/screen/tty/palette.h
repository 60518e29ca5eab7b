// Inks as a curses terminal shows them: in 256 colours, in 8, or in none.
#pragma once

#include <curses.h>

#include "client/screen/draw/canvas.h"

// To be called once curses has started. False if there are no colours, or NO_COLOR is set.
bool palette_start(void);

cchar_t palette_paint(const Tile *tile, bool has_colour);
