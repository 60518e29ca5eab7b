#include "client/screen/draw/typeset.h"

#include <string.h>

wchar_t typeset_next(const char **text) {
    unsigned char lead = *(*text)++;
    if (lead < 0x80)
        return lead;
    if (lead < 0xC2 || lead > 0xF4)
        return L'?';
    int following = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    wchar_t glyph = lead & (0x3F >> following);
    for (; following > 0; following--) {
        if ((**text & 0xC0) != 0x80)
            return L'?';
        glyph = glyph << 6 | (*(*text)++ & 0x3F);
    }
    return glyph;
}

int typeset_width(const char *text) {
    int width = 0;
    while (*text)
        width += glyph_width(typeset_next(&text));
    return width;
}

// Writes the characters before `end` that fit the line.
static int put_span(Canvas *canvas, Rect line, const char *text, const char *end, Style style) {
    int used = 0;
    while (text < end) {
        wchar_t glyph = typeset_next(&text);
        if (used + glyph_width(glyph) > line.width)
            break;
        canvas_put(canvas, line.x + used, line.y, glyph, style);
        used += glyph_width(glyph);
    }
    return used;
}

int typeset_left(Canvas *canvas, Rect area, const char *text, Style style) {
    if (!rect_fits(area, 1, 1))
        return 0;
    bool is_cut = typeset_width(text) > area.width;
    area.width -= is_cut;
    int used = put_span(canvas, area, text, text + strlen(text), style);
    if (is_cut)
        canvas_put(canvas, area.x + used++, area.y, L'…', style);
    return used;
}

int typeset_right(Canvas *canvas, Rect area, const char *text, Style style) {
    return typeset_left(canvas, cut_right(&area, typeset_width(text)), text, style);
}

int typeset_centre(Canvas *canvas, Rect area, const char *text, Style style) {
    return typeset_left(canvas, rect_centre(area, typeset_width(text), area.height), text, style);
}

void typeset_run(Canvas *canvas, Rect *line, const char *text, Style style) {
    cut_left(line, typeset_left(canvas, *line, text, style));
}

// Where the first line of a paragraph ends. It holds at least one character, so that any width
// makes progress.
static const char *line_end(const char *text, int width) {
    const char *last_space = NULL;
    const char *at = text;
    for (int used = 0; *at && *at != '\n';) {
        const char *start = at;
        if (*at == ' ' && at > text)
            last_space = at;
        used += glyph_width(typeset_next(&at));
        if (used > width && start > text)
            return last_space ? last_space : start;
    }
    return at;
}

static const char *next_line(const char *end) {
    end += strspn(end, " ");
    return end + (*end == '\n');
}

int typeset_rows(const char *text, int width) {
    int rows = 0;
    for (; *text; text = next_line(line_end(text, width)))
        rows++;
    return rows;
}

void typeset_paragraph(Canvas *canvas, Rect *area, const char *text, Style style) {
    while (*text && area->height > 0) {
        const char *end = line_end(text, area->width);
        Rect line = cut_top(area, 1);
        int used = put_span(canvas, line, text, end, style);
        text = next_line(end);
        if (*text && area->height == 0 && line.width > 0)
            canvas_put(canvas, line.x + smaller(used, line.width - 1), line.y, L'…', style);
    }
}
