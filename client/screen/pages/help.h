// The list of keys for the scene, and the rules of its board.
#pragma once

#include "client/model/model.h"
#include "client/screen/draw/canvas.h"

void help_draw(const Model *model, Canvas *canvas);
