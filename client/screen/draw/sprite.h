// Pictures kept as rows of text, ended by NULL. Each is drawn in the middle of an area, or, with a
// result of false, not at all if it does not fit.
#pragma once

#include "client/screen/draw/canvas.h"

// A letter is a pixel's colour and '.' is clear. It is enlarged by whole steps to fill the area.
bool sprite_paint(Canvas *canvas, Rect area, const char *const *rows);

// ASCII art, coloured by its characters.
bool sprite_type(Canvas *canvas, Rect area, const char *const *rows);
