// One frame of the screen in memory: what each cell shows, and what a click on it means.
// Whatever falls outside is dropped, so no window is too small to draw on.
#pragma once

#include <wchar.h>

#include "client/screen/draw/rect.h"
#include "client/screen/draw/style.h"

typedef struct {
    bool unicode; // letters of any script; otherwise each becomes its nearest in ASCII
    bool blocks;  // the same for the lines and blocks that pictures are made of
    bool colour;
} Abilities;

enum { GLYPH_PARTS = 4 };

typedef struct {
    wchar_t glyph[GLYPH_PARTS + 1]; // a character and its accents; empty under a wide one
    Style style;
    uint8_t halves[2]; // the Inks of the upper and lower pixel, where pixels were drawn
    int key;           // what a click here stands for, or 0
} Tile;

typedef struct {
    Abilities can;
    int width, height;
    Tile *tiles; // owned
    bool shows_caret;
    int caret_x, caret_y;
} Canvas;

// Starts a blank frame. A zeroed Canvas is ready for this.
void canvas_reset(Canvas *canvas, int width, int height, Abilities can);
void canvas_free(Canvas *canvas);

// NULL outside the canvas.
Tile *canvas_tile(const Canvas *canvas, int x, int y);

// The columns that a character takes: 0 for an accent, 1 or 2.
int glyph_width(wchar_t glyph);

// An accent joins the character to the left of `x`.
void canvas_put(Canvas *canvas, int x, int y, wchar_t glyph, Style style);
void canvas_fill(Canvas *canvas, Rect rect, wchar_t glyph, Style style);

// Pixels are square, two to a tile, so `half_row` is twice a row. They need blocks.
// INK_NONE rubs one out.
void canvas_pixel(Canvas *canvas, int x, int half_row, Ink ink);

// Makes a click in the rectangle stand for a key.
void canvas_bind(Canvas *canvas, Rect rect, int key);

// Greys the frame out and unbinds it, for a dialog to stand on.
void canvas_fade(Canvas *canvas);

static inline Rect canvas_area(const Canvas *canvas) {
    return (Rect){0, 0, canvas->width, canvas->height};
}
