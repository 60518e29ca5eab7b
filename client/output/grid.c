#include "client/output/grid.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "client/words/language.h"
#include "common/engine/score.h"
#include "common/text.h"

void grid_add(TextGrid *grid, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *cell = must_vprintf(format, arguments);
    va_end(arguments);
    grid->cells = must_realloc(grid->cells, (grid->count + 1) * sizeof *grid->cells);
    grid->cells[grid->count++] = cell;
}

void grid_end_row(TextGrid *grid) {
    if (!grid->columns)
        grid->columns = grid->count;
    while (grid->columns && grid->count % grid->columns)
        grid_add(grid, "%s", "");
}

void grid_add_headings(TextGrid *grid, const char *words) {
    for (; *words; words += strspn(words, " ")) {
        grid_add(grid, "%.*s", (int)strcspn(words, " "), words);
        words += strcspn(words, " ");
    }
    grid_end_row(grid);
}

void grid_free(TextGrid *grid) {
    for (int i = 0; i < grid->count; i++)
        free(grid->cells[i]);
    free(grid->cells);
    *grid = (TextGrid){0};
}

static int shown_width(const char *text) {
    Buffer fitted = {0};
    language_fit(text, &fitted);
    int width = text_columns(buffer_text(&fitted));
    buffer_free(&fitted);
    return width;
}

void grid_write(TextGrid *grid, unsigned left, Buffer *out) {
    enum { GAP = 2, FLAGGED_COLUMNS = 32 };
    int *widths = must_alloc(grid->columns * sizeof *widths);
    for (int i = 0; i < grid->count; i++)
        widths[i % grid->columns] = max_of(widths[i % grid->columns], shown_width(grid->cells[i]));
    for (int i = 0, spaces = 0; i < grid->count; i++) {
        int column = i % grid->columns;
        int padding = widths[column] - shown_width(grid->cells[i]);
        bool is_left = column < FLAGGED_COLUMNS && left >> column & 1;
        spaces += is_left ? 0 : padding;
        if (*grid->cells[i]) {
            buffer_printf(out, "%*s%s", spaces, "", grid->cells[i]);
            spaces = 0;
        }
        spaces += GAP + (is_left ? padding : 0);
        if (column == grid->columns - 1) {
            buffer_append_text(out, "\n");
            spaces = 0;
        }
    }
    free(widths);
    grid_free(grid);
}
