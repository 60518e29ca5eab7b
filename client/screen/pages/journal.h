// The latest lines of a room's chat. A plain value; a zeroed one is empty.
#pragma once

#include "client/screen/draw/canvas.h"
#include "client/words/phrase.h"

enum { JOURNAL_LINES = 64 };

typedef struct {
    Phrase lines[JOURNAL_LINES]; // a ring
    int count;                   // ever added
    int hidden;                  // how many of the newest are scrolled out of sight
} Journal;

void journal_add(Journal *journal, const char *text);

// Goes back by this many lines, or forward if it is negative.
void journal_scroll(Journal *journal, int lines);

// As many lines as fit, the newest last.
void journal_draw(Canvas *canvas, Rect area, const Journal *journal);
