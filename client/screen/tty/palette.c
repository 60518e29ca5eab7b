#include "client/screen/tty/palette.h"

#include <stdlib.h>

static const struct {
    short of_256, of_8;
} SHADES[INK_COUNT] = {
    [INK_PAPER] = {234, COLOR_BLACK},  [INK_PANEL] = {236, COLOR_BLACK},
    [INK_LIT] = {237, COLOR_BLACK},    [INK_CURSOR] = {239, COLOR_BLACK},
    [INK_GRID] = {244, COLOR_WHITE},   [INK_FAINT] = {248, COLOR_WHITE},
    [INK_TEXT] = {254, COLOR_WHITE},   [INK_WHITE] = {231, COLOR_WHITE},
    [INK_BLACK] = {16, COLOR_BLACK},   [INK_X] = {205, COLOR_MAGENTA},
    [INK_O] = {44, COLOR_CYAN},        [INK_RED] = {203, COLOR_RED},
    [INK_ORANGE] = {208, COLOR_RED},   [INK_YELLOW] = {220, COLOR_YELLOW},
    [INK_GREEN] = {77, COLOR_GREEN},   [INK_BLUE] = {33, COLOR_BLUE},
    [INK_PINK] = {198, COLOR_MAGENTA}, [INK_TEAL] = {37, COLOR_CYAN},
    [INK_GLASS] = {153, COLOR_WHITE},  [INK_STRAW] = {223, COLOR_WHITE},
    [INK_BROWN] = {130, COLOR_YELLOW}, [INK_WING] = {94, COLOR_RED},
    [INK_METAL] = {251, COLOR_WHITE},  [INK_TYRE] = {241, COLOR_BLUE},
};

static short shade_of(Ink ink) {
    return COLORS >= 256 ? SHADES[ink].of_256 : SHADES[ink].of_8;
}

bool palette_start(void) {
    const char *refusal = getenv("NO_COLOR");
    if ((refusal && *refusal) || !has_colors() || start_color() != OK || COLORS < 8)
        return false;
    assume_default_colors(shade_of(INK_TEXT), shade_of(INK_PAPER));
    return true;
}

// A tile of two pixels has the upper one as its background. That also hides the seams that some
// fonts leave between full blocks.
static Ink ground_of(const Tile *tile) {
    return tile->halves[0] && tile->halves[1] ? tile->halves[0] : tile->style.ground;
}

cchar_t palette_paint(const Tile *tile, bool has_colour) {
    attr_t attributes = (tile->style.emphasis & EMPHASIS_BOLD ? A_BOLD : 0) |
                        (tile->style.emphasis & EMPHASIS_REVERSE ? A_REVERSE : 0);
    int pair = has_colour ? alloc_pair(shade_of(tile->style.ink), shade_of(ground_of(tile))) : 0;
    cchar_t painted;
    setcchar(&painted, tile->glyph, attributes, larger(pair, 0), NULL);
    return painted;
}
