// The game's name in large letters, and its cat. Each is drawn in the middle of an area, as large
// as fits.
#pragma once

#include "client/screen/draw/canvas.h"

enum { LOGO_ROWS = 4, CAT_ROWS = 3 };

void emblem_draw_logo(Canvas *canvas, Rect area);
void emblem_draw_cat(Canvas *canvas, Rect area);
