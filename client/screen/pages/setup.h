// The page that completes a choice from the menu into a plan. Every answer has a default, so Enter
// starts at once.
#pragma once

#include "client/screen/pages/form.h"
#include "client/screen/pages/page.h"

typedef struct {
    Form form;
    int focus; // an index into form_questions; one past them is the button that starts
} Setup;

void setup_open(View *view, const MenuChoice *choice);
void setup_draw(const View *view, Canvas *canvas);
void setup_press(View *view, Press press);
