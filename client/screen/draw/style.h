// The colours and emphasis that drawing asks for. The terminal gives the nearest that it has.
#pragma once

#include <stdint.h>

typedef enum {
    INK_NONE, // as a background: keep the one that is there
    INK_PAPER,
    INK_PANEL,
    INK_LIT,
    INK_CURSOR,
    INK_GRID,
    INK_FAINT,
    INK_TEXT,
    INK_WHITE,
    INK_BLACK,
    INK_X,
    INK_O,
    INK_RED,
    INK_ORANGE,
    INK_YELLOW,
    INK_GREEN,
    INK_BLUE,
    INK_PINK,
    INK_TEAL,
    INK_GLASS,
    INK_STRAW,
    INK_BROWN,
    INK_WING,
    INK_METAL,
    INK_TYRE,
    INK_COUNT,
} Ink;

enum { EMPHASIS_BOLD = 1, EMPHASIS_REVERSE = 2 };

typedef struct {
    uint8_t ink, ground; // Inks
    uint8_t emphasis;
} Style;

static inline Style plain(Ink ink) {
    return (Style){.ink = ink};
}

static inline Style bold(Ink ink) {
    return (Style){.ink = ink, .emphasis = EMPHASIS_BOLD};
}

static inline Style reversed(Ink ink) {
    return (Style){.ink = ink, .emphasis = EMPHASIS_BOLD | EMPHASIS_REVERSE};
}
