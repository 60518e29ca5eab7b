#include "client/screen/draw/bus.h"

#include "client/screen/draw/sprite.h"
#include "common/memory.h"

// clang-format off
static const char *const PAINTED_LARGE[] = {
    "..oooo...........................",
    ".oyyyyo..ss.......ooo............",
    "oyybbyyo.ssy.....oyyyo..ss.......",
    "oybwwbyo.rr..gg..oybbyo.ssy......",
    "oybwbbbb.rr.gggg.oybbbb.rr.......",
    "oybbbbbbbbr.gwwg.oybbbbbbr.......",
    ".obbdddbbb.ccrccu.obddbbb........",
    "..bbbddbb.cccrccuu.bbbbb.........",
    ".m..y..y..cccrccuu..y.y.m........",
    ".mmmmmmmmmmmmmmmmmmmmmmmm........",
    "..m......m......m......m.........",
    "..yyyyyyyyyyyyyyyyyyyyyyy........",
    ".yypypypypypypypypypypypyy.......",
    "myssssyssssyssssyssssyysss.......",
    ".yssssysddsyssssyssssyysss.......",
    "myssssysccsyssssyssssyysss.......",
    ".yyyyyyyyyyyyyyyyyyyyyyyyyyyyyyy..",
    "mppwpppwpppwpppwpppwppppppppppppm.",
    ".pwpwpwpwpwpwpwpwpwpwpptttttttttmw",
    "mttttrrrrrrtttttttttttttttrrrrrrmw",
    ".tttrrkkkkrrttttttttttttrrrkkkkrr.",
    "mmttrkkkkkkrttttttttttttrrkkkkkkmm",
    ".....kkwwkk...............kkwwkk..",
    ".....kkwwkk...............kkwwkk..",
    ".....kkkkkk...............kkkkkk..",
    "......kkkk.................kkkk...",
    NULL,
};

static const char *const PAINTED_MEDIUM[] = {
    ".ooo..s.....oo..s.......",
    "oyyyo.sy...oyyo.sy......",
    "oybbo.r.gg.oybo.r.......",
    "oybbbbr.gg.oybbbr.......",
    ".obddbbccrc.obdb........",
    "...y.y.ccrc..y.y........",
    "mmmmmmmmmmmmmmmmm.......",
    ".m......m......m........",
    "yyyyyyyyyyyyyyyyy.......",
    "ysssysssysssyysss.......",
    "ysssysssysssyysss.......",
    "yyyyyyyyyyyyyyyyyyyyyyy.",
    "pwppwppwppwppwpppppppppw",
    "tttrrrrtttttttttttrrrrtm",
    "mtrkkkkrtttttttttrkkkkrm",
    "...kwwk...........kwwk..",
    "...kwwk...........kwwk..",
    "....kk.............kk...",
    NULL,
};

static const char *const PAINTED_SMALL[] = {
    ".ooo..s.........",
    "oyyyo.ry........",
    "oybbbbr..gg.....",
    ".obddb.ccgg.....",
    "..y.y..ccuu.....",
    "mmmmmmmmmmm.....",
    "pssyssyssys.....",
    "pssyssyssysyyyy.",
    "pppppppppppyyyyw",
    "ttkkktttttttkkkm",
    "..kwk.......kwk.",
    "..kkk.......kkk.",
    NULL,
};

static const char *const PAINTED_SQUARE[] = {
    ".oo..s.....",
    "oyyo.ry....",
    "oybbbr.g...",
    ".obdb.cc...",
    "mmmmmmmm...",
    "psysysys...",
    "psysysysyy.",
    "ppppppppyyw",
    "tkwktttkwkm",
    ".kkk...kkk.",
    NULL,
};

static const char *const PAINTED_TINY[] = {
    "oo.ry.....",
    "ybbr.g....",
    "obb.cc....",
    "yyyyyyy...",
    "ysysyss...",
    "pppppppppw",
    "tkkttttkkt",
    ".kk....kk.",
    NULL,
};

static const char *const TYPED_LARGE[] = {
    " \\\\|//  o>     \\|/  o>",
    "--(  )_/; ,--. -( )_/;",
    "  (____/ (%%%%) (___/",
    " #==^=^==[%%%%]==^^===#",
    ".-----------------------.",
    "|[__][__][__][__] |[___]|",
    "|  GUAJOLOTERO    |     '------.",
    "|<><><><><><><><><|>  ::::::   |)",
    "|___.---._________|______.---._|=",
    "    ( @ )                ( @ )",
    "     '-'                  '-'",
    NULL,
};

static const char *const TYPED_SMALL[] = {
    "\\|/ o> ,-.",
    "-(_)/;(%%%)",
    "#=^^======#",
    "|[][][][] |___",
    "|<><><><><>_::|)",
    "'-(@)-----(@)-'",
    NULL,
};

static const char *const TYPED_TINY[] = {
    "\\|(o> %%",
    "#======#",
    "|[][][]|_.",
    "'(@)--(@)'",
    NULL,
};
// clang-format on

static bool draw_painted(Canvas *canvas, Rect area) {
    static const char *const *const SIZES[] = {PAINTED_LARGE, PAINTED_MEDIUM, PAINTED_SMALL,
                                               PAINTED_SQUARE, PAINTED_TINY};
    for (int i = 0; i < COUNT_OF(SIZES); i++)
        if (sprite_paint(canvas, area, SIZES[i]))
            return true;
    return false;
}

static bool draw_typed(Canvas *canvas, Rect area) {
    return sprite_type(canvas, area, TYPED_LARGE) || sprite_type(canvas, area, TYPED_SMALL) ||
           sprite_type(canvas, area, TYPED_TINY);
}

// Without colour the painted bus would be only a silhouette.
bool bus_draw(Canvas *canvas, Rect area) {
    if (canvas->can.blocks && canvas->can.colour)
        return draw_painted(canvas, area);
    return draw_typed(canvas, area);
}
