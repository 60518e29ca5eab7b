#include "client/screen/pages/journal.h"

#include "client/screen/draw/typeset.h"

static int oldest_kept(const Journal *journal) {
    return larger(0, journal->count - JOURNAL_LINES);
}

static const char *line_at(const Journal *journal, int index) {
    return journal->lines[index % JOURNAL_LINES].text;
}

void journal_add(Journal *journal, const char *text) {
    journal->lines[journal->count++ % JOURNAL_LINES] = phrase_of("%s", text);
    journal->hidden = 0;
}

void journal_scroll(Journal *journal, int lines) {
    journal->hidden = clamp(journal->hidden + lines, 0, journal->count - oldest_kept(journal) - 1);
}

void journal_draw(Canvas *canvas, Rect area, const Journal *journal) {
    int end = journal->count - journal->hidden;
    int first = end;
    for (int rows = 0; first > oldest_kept(journal); first--) {
        rows += typeset_rows(line_at(journal, first - 1), area.width);
        if (rows > area.height && first < end)
            break;
    }
    for (int i = first; i < end; i++)
        typeset_paragraph(canvas, &area, line_at(journal, i),
                          plain(i == journal->count - 1 ? INK_TEXT : INK_FAINT));
}
