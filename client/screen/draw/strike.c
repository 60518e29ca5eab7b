#include "client/screen/draw/strike.h"

#include <math.h>

#include "common/rules/rules.h"

typedef struct {
    double x, y; // in pixels: a row is two
} Point;

static Point middle_of(Rect rect) {
    return (Point){rect.x + (rect.width - 1) / 2.0, rect.y * 2 + rect.height - 0.5};
}

static double distance_to_segment(Point point, Point from, Point to) {
    double dx = to.x - from.x;
    double dy = to.y - from.y;
    double along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy);
    along = fmin(1, fmax(0, along));
    return hypot(point.x - from.x - along * dx, point.y - from.y - along * dy);
}

// A rubbed-out margin sets the line off from the marks, where no colour does.
static void paint_line(Canvas *canvas, Rect first, Rect last, int count) {
    Point from = middle_of(first);
    Point to = middle_of(last);
    double overshoot = 0.38 / (count - 1);
    Point reach = {(to.x - from.x) * overshoot, (to.y - from.y) * overshoot};
    from = (Point){from.x - reach.x, from.y - reach.y};
    to = (Point){to.x + reach.x, to.y + reach.y};
    double radius = fmax(0.75, first.height / 12.0);
    double margin = canvas->can.colour ? 0 : 1;
    for (int y = first.y * 2; y <= rect_bottom(last) * 2 + 1; y++)
        for (int x = smaller(first.x, last.x); x < larger(first.x, last.x) + first.width; x++) {
            double distance = distance_to_segment((Point){x, y}, from, to);
            if (distance <= radius + margin)
                canvas_pixel(canvas, x, y, distance <= radius ? INK_YELLOW : INK_NONE);
        }
}

static wchar_t stroke_between(Rect first, Rect last) {
    return first.y == last.y ? L'━' : first.x == last.x ? L'┃' : first.x < last.x ? L'╲' : L'╱';
}

// Through the middles, `thickness` tiles wide.
static void type_line(Canvas *canvas, Rect first, Rect last, wchar_t glyph, int thickness,
                      Style style) {
    Rect from = rect_centre(first, 1, 1);
    Rect to = rect_centre(last, 1, 1);
    if (from.y == to.y) {
        canvas_fill(canvas, (Rect){first.x, from.y, rect_right(last) - first.x + 1, 1}, glyph,
                    style);
        return;
    }
    for (int y = first.y; y <= rect_bottom(last); y++) {
        int x = from.x + lround((double)(to.x - from.x) * (y - from.y) / (to.y - from.y));
        canvas_fill(canvas, (Rect){x, y, thickness, 1}, glyph, style);
    }
}

// Marks of one letter stay legible on top of the line. Where they touch, with no room for a line
// between them, each has a stroke beside it.
static void thread_letters(Canvas *canvas, const Rect *places, int count) {
    wchar_t letters[MAX_SIDE];
    for (int i = 0; i < count; i++) {
        Rect spot = rect_centre(places[i], 1, 1);
        const Tile *tile = canvas_tile(canvas, spot.x, spot.y);
        letters[i] = tile ? tile->glyph[0] : L' ';
    }
    wchar_t stroke = stroke_between(places[0], places[1]);
    type_line(canvas, places[0], places[count - 1], stroke, 1, bold(INK_YELLOW));
    for (int i = 0; i < count; i++) {
        Rect spot = rect_centre(places[i], 1, 1);
        if (places[1].y == places[0].y + 1)
            canvas_fill(canvas, (Rect){spot.x - 1, spot.y, 3, 1}, stroke, bold(INK_YELLOW));
        canvas_put(canvas, spot.x, spot.y, letters[i], reversed(INK_YELLOW));
    }
}

void strike_draw(Canvas *canvas, const Rect *places, int count) {
    if (count < 2 || (places[0].x == places[count - 1].x && places[0].y == places[count - 1].y))
        return;
    if (places[0].height == 1 || (places[0].height == 2 && !canvas->can.blocks))
        thread_letters(canvas, places, count);
    else if (canvas->can.blocks)
        paint_line(canvas, places[0], places[count - 1], count);
    else
        type_line(canvas, places[0], places[count - 1], L'#', 2, reversed(INK_YELLOW));
}
