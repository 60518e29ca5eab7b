#include "client/screen/draw/emblems.h"

#include "client/screen/draw/sprite.h"
#include "client/screen/draw/typeset.h"

// clang-format off
static const char *const PAINTED_LOGO[] = {
    "...........................O......O",
    ".XXXXX....yyyy...gggggggg..OO....OO",
    "XX.......yy..yy.....gg.....OOOOOOOO",
    "XX.......yy..yy.....gg.....O..OO..O",
    "XX..XXX..yyyyyy.....gg.....OOOOOOOO",
    "XX...XX..yy..yy.....gg.....OOO..OOO",
    ".XXXXX...yy..yy.....gg......OOOOOO.",
    NULL,
};

static const char *const TYPED_LOGO[] = {
    " ,---.  ,---.  --.--  /\\_/\\",
    "|  __  |     |   |   ( o.o )",
    "|    | |-----|   |   (  ^  )",
    " `---' '     '   '    `---'",
    NULL,
};

static const char *const TYPED_CAT[] = {
    " /\\_/\\    )",
    "=(-.-)=__(",
    " (uu)____)",
    NULL,
};
// clang-format on

void emblem_draw_logo(Canvas *canvas, Rect area) {
    if (!sprite_paint(canvas, area, PAINTED_LOGO) && !sprite_type(canvas, area, TYPED_LOGO))
        typeset_centre(canvas, area, "gato", bold(INK_YELLOW));
}

void emblem_draw_cat(Canvas *canvas, Rect area) {
    sprite_type(canvas, area, TYPED_CAT);
}
