#include "client/screen/widgets/buttons.h"

#include <assert.h>
#include <stdio.h>

#include "client/screen/draw/typeset.h"
#include "client/screen/tty/input.h"

enum { GAP = 2 };

typedef struct {
    char text[12];
} KeyCap;

static KeyCap cap_of(int key) {
    const char letter[] = {key, '\0'};
    const char *name = key == PRESS_ENTER    ? "Enter"
                       : key == PRESS_ESCAPE ? "Esc"
                       : key == PRESS_LEFT   ? "←"
                       : key == PRESS_RIGHT  ? "→"
                                             : letter;
    KeyCap cap;
    snprintf(cap.text, sizeof cap.text, "[%s]", name);
    return cap;
}

static int width_of(Button button) {
    return typeset_width(cap_of(button.key).text) + (*button.label != '\0') +
           typeset_width(button.label);
}

static void draw_button(Canvas *canvas, Rect *line, Button button) {
    Rect place = cut_left(line, width_of(button));
    canvas_bind(canvas, place, button.key);
    typeset_run(canvas, &place, cap_of(button.key).text, bold(INK_YELLOW));
    cut_left(&place, 1);
    typeset_left(canvas, place, button.label, plain(INK_TEXT));
    cut_left(line, *button.label ? GAP : 1); // one with no label shares the next one's
}

void buttons_add(Buttons *buttons, int key, const char *label) {
    assert(buttons->count < MAX_BUTTONS);
    buttons->items[buttons->count++] = (Button){key, label};
}

int buttons_rows(const Buttons *buttons, int width) {
    int rows = 0;
    for (int i = 0, left = 0; i < buttons->count; i++) {
        if (width_of(buttons->items[i]) > left) {
            rows++;
            left = width;
        }
        left -= width_of(buttons->items[i]) + GAP;
    }
    return rows;
}

void buttons_draw(Canvas *canvas, Rect *area, const Buttons *buttons) {
    Rect line = {0};
    for (int i = 0; i < buttons->count; i++) {
        if (width_of(buttons->items[i]) > line.width)
            line = cut_top(area, 1);
        draw_button(canvas, &line, buttons->items[i]);
    }
}

void buttons_draw_bar(Canvas *canvas, Rect line, const Buttons *buttons, int kept) {
    for (int i = buttons->count - 1; i >= buttons->count - kept; i--) {
        if (width_of(buttons->items[i]) > line.width)
            return;
        Rect place = cut_right(&line, width_of(buttons->items[i]));
        draw_button(canvas, &place, buttons->items[i]);
        cut_right(&line, GAP);
    }
    for (int i = 0; i < buttons->count - kept && width_of(buttons->items[i]) <= line.width; i++)
        draw_button(canvas, &line, buttons->items[i]);
}
