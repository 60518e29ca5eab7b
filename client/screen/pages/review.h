// The page that steps through a finished game with the coach.
#pragma once

#include "client/screen/pages/page.h"

void review_draw(const View *view, Canvas *canvas);
void review_press(View *view, Press press);
