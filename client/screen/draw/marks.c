#include "client/screen/draw/marks.h"

#include <math.h>

#include "client/screen/draw/bus.h"

// Whether the pixel this far from the middle of a mark `side` pixels across is part of it.
static bool is_inked(Mark mark, double across, double down, int side) {
    double stroke = side < 6 ? 1 : fmax(1.9, side / 6.5);
    if (mark == MARK_X)
        return fabs(fabs(across) - fabs(down)) < stroke * 0.72 &&
               (side < 14 || fabs(across) + fabs(down) < side - stroke * 0.72);
    double inward = side / 2.0 + 0.05 - hypot(across, down);
    return inward >= 0 && inward < stroke + 0.05;
}

static void paint_mark(Canvas *canvas, Rect area, Mark mark) {
    int room = smaller(area.width, area.height * 2);
    int side = room - (room >= 8 ? 2 * larger(1, room / 9) : 0);
    // A small cross is one pixel wider than tall, which makes its strokes two pixels thick.
    int width = side + (mark == MARK_X && side >= 6 && side < 10 && side < area.width);
    int left = area.x + (area.width - width) / 2;
    int top = area.y * 2 + (area.height * 2 - side) / 2;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < width; x++)
            if (is_inked(mark, x - (width - 1) / 2.0, y - (side - 1) / 2.0, side))
                canvas_pixel(canvas, left + x, top + y, mark_ink(mark));
}

static void type_cross(Canvas *canvas, Rect place) {
    for (int y = 0; y < place.height; y++) {
        bool is_middle = 2 * y + 1 == place.height;
        Rect falling = {place.x + 2 * y, place.y + y, 2, 1};
        Rect rising = {rect_right(place) - 1 - 2 * y, place.y + y, 2, 1};
        canvas_fill(canvas, falling, '\\', bold(INK_X));
        canvas_fill(canvas, rising, '/', bold(INK_X));
        if (is_middle) {
            canvas_put(canvas, falling.x, falling.y, '>', bold(INK_X));
            canvas_put(canvas, falling.x + 1, falling.y, '<', bold(INK_X));
        }
    }
}

static void type_ring(Canvas *canvas, Rect place) {
    for (int y = 0; y < place.height; y++) {
        double down = (2 * y + 1 - place.height) / (double)place.height;
        int width = 2 * (int)lround(place.height * sqrt(1 - down * down) - 0.2);
        Rect row = {place.x + (place.width - width) / 2, place.y + y, width, 1};
        bool is_rim = y == 0 || y == place.height - 1;
        canvas_fill(canvas, cut_left(&row, is_rim ? width : 2), 'O', bold(INK_O));
        canvas_fill(canvas, cut_right(&row, 2), 'O', bold(INK_O));
    }
}

void mark_draw(Canvas *canvas, Rect area, Mark mark, bool as_bus) {
    if (mark == MARK_O && as_bus && bus_draw(canvas, area))
        return;
    int rows = smaller(area.height, area.width / 2);
    if (rows >= 2 && canvas->can.blocks) {
        paint_mark(canvas, area, mark);
    } else if (rows >= 3) {
        rows -= rows >= 6 ? 2 * larger(1, rows / 8) : 0;
        (mark == MARK_X ? type_cross : type_ring)(canvas, rect_centre(area, 2 * rows, rows));
    } else {
        Rect place = rect_centre(area, 1, 1);
        Ink ink = mark == MARK_O && as_bus ? INK_YELLOW : mark_ink(mark);
        canvas_put(canvas, place.x, place.y, mark_letter(mark), bold(ink));
    }
}
