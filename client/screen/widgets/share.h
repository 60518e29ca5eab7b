// A link to pass on, with its QR code where that fits.
#pragma once

#include "client/screen/draw/canvas.h"

// `heading` goes above the link, and `footing`, which may be "", below everything.
void share_draw(Canvas *canvas, Rect area, const char *heading, const char *link,
                const char *footing);
