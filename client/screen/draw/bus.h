// The guajolotero: a Mexican country bus, with turkeys and bundles on its roof rack.
#pragma once

#include "client/screen/draw/canvas.h"

// Draws the largest one that fits, in the middle of the area. False if none does.
bool bus_draw(Canvas *canvas, Rect area);
