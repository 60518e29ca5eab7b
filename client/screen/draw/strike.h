// The line through the marks that ended a game.
#pragma once

#include "client/screen/draw/canvas.h"

// `places` are the cells or small boards on the line, in order from the top: MAX_SIDE at most.
void strike_draw(Canvas *canvas, const Rect *places, int count);
