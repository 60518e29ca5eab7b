// The first page: the ways to play, and the settings.
#pragma once

#include "client/screen/pages/page.h"

void menu_draw(const View *view, Canvas *canvas);
void menu_press(View *view, Press press);
