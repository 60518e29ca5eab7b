#include "client/screen/draw/sprite.h"

#include <string.h>

static const uint8_t PAINTS[128] = {
    ['b'] = INK_BROWN, ['c'] = INK_STRAW,  ['d'] = INK_WING,   ['g'] = INK_GREEN,
    ['k'] = INK_TYRE,  ['m'] = INK_METAL,  ['o'] = INK_ORANGE, ['p'] = INK_PINK,
    ['r'] = INK_RED,   ['s'] = INK_GLASS,  ['t'] = INK_TEAL,   ['u'] = INK_BLUE,
    ['w'] = INK_WHITE, ['y'] = INK_YELLOW, ['X'] = INK_X,      ['O'] = INK_O,
};

static Rect measure(const char *const *rows) {
    Rect size = {0};
    for (; rows[size.height]; size.height++)
        size.width = larger(size.width, strlen(rows[size.height]));
    return size;
}

bool sprite_paint(Canvas *canvas, Rect area, const char *const *rows) {
    Rect size = measure(rows);
    int scale =
        smaller(area.width / larger(size.width, 1), area.height * 2 / larger(size.height, 1));
    if (scale < 1 || !canvas->can.blocks)
        return false;
    Rect place = rect_centre(area, size.width * scale, (size.height * scale + 1) / 2);
    for (int y = 0; y < size.height * scale; y++)
        for (int x = 0; x < (int)strlen(rows[y / scale]) * scale; x++) {
            Ink ink = PAINTS[(unsigned char)rows[y / scale][x / scale]];
            if (ink)
                canvas_pixel(canvas, place.x + x, place.y * 2 + y, ink);
        }
    return true;
}

static Ink ink_of_character(char character) {
    return strchr("<>;", character)    ? INK_RED
           : strchr("%", character)    ? INK_GREEN
           : strchr("[]", character)   ? INK_O
           : strchr("#=@:", character) ? INK_METAL
                                       : INK_YELLOW;
}

bool sprite_type(Canvas *canvas, Rect area, const char *const *rows) {
    Rect size = measure(rows);
    if (!rect_fits(area, size.width, size.height))
        return false;
    Rect place = rect_centre(area, size.width, size.height);
    for (int y = 0; y < size.height; y++)
        for (int x = 0; rows[y][x]; x++)
            canvas_put(canvas, place.x + x, place.y + y, rows[y][x],
                       bold(ink_of_character(rows[y][x])));
    return true;
}
