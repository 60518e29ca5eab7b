#include "client/screen/widgets/graph.h"

#include <math.h>

#include "client/screen/draw/marks.h"
#include "client/screen/tty/input.h"

void graph_draw_progress(Canvas *canvas, Rect line, int done, int total) {
    canvas_fill(canvas, line, L'░', plain(INK_GRID));
    line.width = (int64_t)line.width * clamp(done, 0, total) / larger(total, 1);
    canvas_fill(canvas, line, L'█', plain(INK_YELLOW));
}

// A bar from the middle of the column, as tall as the lead is great.
static void draw_bar(Canvas *canvas, Rect column, double chance_of_x) {
    int middle = column.y + column.height / 2;
    int upward = chance_of_x > 0.5 ? 1 : -1;
    Ink ink = mark_ink(upward > 0 ? MARK_X : MARK_O);
    int pixels = lround(fabs(chance_of_x - 0.5) * 2 * (column.height - 1));
    canvas_put(canvas, column.x, middle, L'─', plain(INK_GRID));
    for (int i = 0; i < pixels; i++) {
        int half_row = upward > 0 ? 2 * middle - 1 - i : 2 * middle + 2 + i;
        if (canvas->can.unicode)
            canvas_pixel(canvas, column.x, half_row, ink);
        else
            canvas_put(canvas, column.x, half_row / 2, i % 2 ? '#' : ':', plain(ink));
    }
}

void graph_draw_chances(Canvas *canvas, Rect area, const ReviewView *review) {
    if (!rect_fits(area, 4, 4))
        return;
    Rect labels = cut_left(&area, 2);
    Rect pointers = cut_bottom(&area, 1);
    cut_top(&area, area.height % 2 == 0);
    canvas_put(canvas, labels.x, area.y, 'X', bold(INK_X));
    canvas_put(canvas, labels.x, rect_bottom(area), 'O', bold(INK_O));
    canvas_fill(canvas, area, L' ', (Style){INK_TEXT, INK_PANEL, 0});
    int steps = review->replay.moves.count + 1;
    for (int x = 0; x < area.width; x++) {
        int step = ((2 * x + 1) * steps) / (2 * area.width);
        Rect column = {area.x + x, area.y, 1, area.height};
        draw_bar(canvas, column, review_chance_of_x(review, step));
        column.height++;
        canvas_bind(canvas, column, PRESS_ITEM + step);
    }
    for (int step = 1; step < steps; step++)
        if (review_is_mistake(review, step - 1))
            canvas_put(canvas, area.x + (2 * step + 1) * area.width / (2 * steps), pointers.y, '?',
                       bold(INK_RED));
    canvas_put(canvas, area.x + (2 * review->step + 1) * area.width / (2 * steps), pointers.y, L'↑',
               bold(INK_YELLOW));
}
