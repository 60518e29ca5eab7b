// X and O at any size, from one letter to a picture that fills the window.
#pragma once

#include "client/screen/draw/canvas.h"
#include "common/rules/game.h"

// Draws a mark in the middle of the area. With `as_bus`, an O is a guajolotero where one fits.
void mark_draw(Canvas *canvas, Rect area, Mark mark, bool as_bus);

static inline Ink mark_ink(Mark mark) {
    return mark == MARK_X ? INK_X : INK_O;
}
