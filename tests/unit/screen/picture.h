// Canvases as text, for the tests of the full screen.
#pragma once

#include "client/screen/draw/canvas.h"

#define IN_COLOUR ((Abilities){.unicode = true, .blocks = true, .colour = true})
#define IN_MONOCHROME ((Abilities){.unicode = true, .blocks = true})
#define IN_ASCII ((Abilities){0})

typedef struct {
    char text[32 * 1024];
} Picture;

// Also sets a UTF-8 locale.
Canvas canvas_of(int width, int height, Abilities can);

// A line for each row, without the spaces at its end. Frees the canvas.
Picture picture_take(Canvas *canvas);
