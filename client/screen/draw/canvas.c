#include "client/screen/draw/canvas.h"

#include <stdlib.h>

#include "common/memory.h"

void canvas_reset(Canvas *canvas, int width, int height, Abilities can) {
    size_t count = (size_t)width * height;
    Tile *tiles = must_realloc(canvas->tiles, (count + 1) * sizeof(Tile));
    for (size_t i = 0; i < count; i++)
        tiles[i] = (Tile){.glyph = {L' '}, .style = {INK_TEXT, INK_PAPER, 0}};
    *canvas = (Canvas){.can = can, .width = width, .height = height, .tiles = tiles};
}

void canvas_free(Canvas *canvas) {
    free(canvas->tiles);
    *canvas = (Canvas){0};
}

Tile *canvas_tile(const Canvas *canvas, int x, int y) {
    if (x < 0 || y < 0 || x >= canvas->width || y >= canvas->height)
        return NULL;
    return &canvas->tiles[(size_t)y * canvas->width + x];
}

// Terminals disagree on how wide an emoji is once it is joined to the next, given a skin tone or
// told how to look. Without these characters, each part takes the columns that curses counts.
static bool alters_emoji(wchar_t glyph) {
    return glyph == 0x200D || glyph == 0xFE0E || glyph == 0xFE0F ||
           (glyph >= 0x1F3FB && glyph <= 0x1F3FF);
}

int glyph_width(wchar_t glyph) {
    int width = alters_emoji(glyph) ? 0 : wcwidth(glyph);
    return width < 0 ? 1 : width;
}

static wchar_t substitute(wchar_t glyph, const wchar_t *glyphs, const char *stand_ins) {
    const wchar_t *found = wcschr(glyphs, glyph);
    return found ? stand_ins[found - glyphs] : glyph;
}

static wchar_t nearest_shown(wchar_t glyph, Abilities can) {
    if (glyph >= ' ' && glyph <= '~')
        return glyph;
    if (!glyph)
        return L'?';
    if (!can.blocks)
        glyph = substitute(glyph, L"─│┼━┃╋╭╮╰╯┏┓┗┛╲╱·…‹›←→↑↓█░", "-|+=|+++++++++\\/.~<><>^v#.");
    if (!can.unicode)
        glyph = substitute(glyph, L"áàâäãéèêëíìîïóòôöõúùûüñç¡ÁÀÂÄÃÉÈÊËÍÌÎÏÓÒÔÖÕÚÙÛÜÑÇ",
                           "aaaaaeeeeiiiiooooouuuunc!AAAAAEEEEIIIIOOOOOUUUUNC");
    return wcwidth(glyph) < 0 || (glyph > '~' && !can.unicode) ? L'?' : glyph;
}

static void set_glyph(Tile *tile, wchar_t glyph) {
    wmemset(tile->glyph, 0, GLYPH_PARTS + 1);
    tile->glyph[0] = glyph;
}

// Writing over half of a wide character blanks its other half.
static void break_wide_glyph(Canvas *canvas, int x, int y) {
    Tile *left = canvas_tile(canvas, x - 1, y);
    Tile *right = canvas_tile(canvas, x + 1, y);
    if (left && !canvas_tile(canvas, x, y)->glyph[0])
        set_glyph(left, L' ');
    if (right && !right->glyph[0])
        set_glyph(right, L' ');
}

static void put_tile(Canvas *canvas, int x, int y, wchar_t glyph, Style style) {
    Tile *tile = canvas_tile(canvas, x, y);
    if (!tile)
        return;
    break_wide_glyph(canvas, x, y);
    if (style.ground == INK_NONE)
        style.ground = tile->style.ground;
    *tile = (Tile){.glyph = {glyph}, .style = style, .key = tile->key};
}

static void add_accent(Canvas *canvas, int x, int y, wchar_t accent) {
    Tile *tile = canvas_tile(canvas, x - 1, y);
    if (tile && !tile->glyph[0])
        tile = canvas_tile(canvas, x - 2, y);
    if (tile && wcslen(tile->glyph) < GLYPH_PARTS)
        tile->glyph[wcslen(tile->glyph)] = accent;
}

void canvas_put(Canvas *canvas, int x, int y, wchar_t glyph, Style style) {
    if (alters_emoji(glyph))
        return;
    int width = glyph_width(glyph);
    glyph = nearest_shown(glyph, canvas->can);
    bool is_wide = glyph_width(glyph) == 2;
    if (glyph_width(glyph) == 0)
        add_accent(canvas, x, y, glyph);
    for (int i = 0; i < width; i++)
        put_tile(canvas, x + i, y, is_wide ? L' ' : glyph, style);
    Tile *first = canvas_tile(canvas, x, y);
    Tile *second = canvas_tile(canvas, x + 1, y);
    if (is_wide && first && second) {
        set_glyph(first, glyph);
        set_glyph(second, 0);
    }
}

void canvas_fill(Canvas *canvas, Rect rect, wchar_t glyph, Style style) {
    for (int y = rect.y; y <= rect_bottom(rect); y++)
        for (int x = rect.x; x <= rect_right(rect); x++)
            canvas_put(canvas, x, y, glyph, style);
}

void canvas_pixel(Canvas *canvas, int x, int half_row, Ink ink) {
    Tile *tile = half_row < 0 ? NULL : canvas_tile(canvas, x, half_row / 2);
    if (!tile)
        return;
    break_wide_glyph(canvas, x, half_row / 2);
    tile->halves[half_row % 2] = ink;
    Ink upper = tile->halves[0];
    Ink lower = tile->halves[1];
    bool is_solid = upper && lower && (upper == lower || !canvas->can.colour);
    set_glyph(tile, is_solid ? L'█' : lower ? L'▄' : upper ? L'▀' : L' ');
    tile->style.ink = lower ? lower : upper ? upper : INK_TEXT;
    tile->style.emphasis = 0;
}

void canvas_bind(Canvas *canvas, Rect rect, int key) {
    for (int y = rect.y; y <= rect_bottom(rect); y++)
        for (int x = rect.x; x <= rect_right(rect); x++) {
            Tile *tile = canvas_tile(canvas, x, y);
            if (tile)
                tile->key = key;
        }
}

void canvas_fade(Canvas *canvas) {
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        Tile *tile = &canvas->tiles[i];
        tile->style = (Style){INK_GRID, INK_PAPER, 0};
        tile->halves[0] = tile->halves[1] = INK_NONE;
        tile->key = 0;
    }
    canvas->shows_caret = false;
}
