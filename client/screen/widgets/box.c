#include "client/screen/widgets/box.h"

#include "client/screen/draw/typeset.h"

enum { SIDE_COLUMNS = 2 }; // the frame and a margin

int box_inner_width(const Canvas *canvas, int width) {
    return clamp(width, 1, canvas->width - 2 * SIDE_COLUMNS);
}

static void draw_frame(Canvas *canvas, Rect box) {
    Style style = {INK_YELLOW, INK_PANEL, 0};
    canvas_fill(canvas, box, L'─', style);
    canvas_fill(canvas, rect_inset(box, 0, 1), L'│', style);
    canvas_fill(canvas, rect_inset(box, 1, 1), L' ', style);
    canvas_put(canvas, box.x, box.y, L'╭', style);
    canvas_put(canvas, rect_right(box), box.y, L'╮', style);
    canvas_put(canvas, box.x, rect_bottom(box), L'╰', style);
    canvas_put(canvas, rect_right(box), rect_bottom(box), L'╯', style);
}

Rect box_draw(Canvas *canvas, const char *title, int width, int height) {
    int edge_rows = height + 4 <= canvas->height ? 2 : 1;
    Rect box = rect_centre(canvas_area(canvas), width + 2 * SIDE_COLUMNS, height + 2 * edge_rows);
    canvas_fade(canvas);
    draw_frame(canvas, box);
    Rect heading = rect_inset(box, 1, 0);
    typeset_run(canvas, &heading, " ", plain(INK_TEXT));
    typeset_run(canvas, &heading, title, bold(INK_WHITE));
    typeset_run(canvas, &heading, " ", plain(INK_TEXT));
    return rect_inset(box, SIDE_COLUMNS, edge_rows);
}
