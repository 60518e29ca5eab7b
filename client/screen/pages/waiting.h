// The page shown while a server starts, a connection is made or a goodbye is said.
#pragma once

#include "client/screen/pages/page.h"

void waiting_draw(const View *view, Canvas *canvas);
void waiting_press(View *view, Press press);
