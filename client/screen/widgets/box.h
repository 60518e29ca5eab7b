// A framed box in the middle of the screen, over whatever was drawn.
#pragma once

#include "client/screen/draw/canvas.h"

// The width inside a box that would like to be `width` inside.
int box_inner_width(const Canvas *canvas, int width);

// Fades the frame, draws a box with this much room inside, or what fits, and returns the inside.
Rect box_draw(Canvas *canvas, const char *title, int width, int height);
