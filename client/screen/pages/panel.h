// The text beside a game: players, score, clocks, whose turn it is, the result, offers and chat.
#pragma once

#include "client/screen/pages/page.h"

void panel_draw(const View *view, Canvas *canvas, Rect area);
