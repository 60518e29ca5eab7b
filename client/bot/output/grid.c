#include "client/bot/output/grid.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/bot/output/print.h"
#include "client/words/language.h"
#include "common/csv.h"
#include "common/engine/score.h"
#include "common/reason.h"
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

static bool cannot_write(const char *path) {
    return print_problem(phrase_of(_("Cannot write %s: %s."), path, system_reason(errno)));
}

bool csv_check_path(const char *path) {
    if (!path || strcmp(path, "-") == 0)
        return true;
    bool is_new = access(path, F_OK) != 0;
    FILE *file = fopen(path, "a");
    if (!file)
        return cannot_write(path);
    fclose(file);
    if (is_new)
        unlink(path);
    return true;
}

// A script that does not expect the byte-order mark takes it for part of the first heading, so that
// column holds only the number of the row.
static void write_csv(const TextGrid *grid, Buffer *out) {
    for (int row = 0; row < grid->count / grid->columns; row++) {
        if (row == 0)
            buffer_append_text(out, "row,");
        else
            buffer_printf(out, "%d,", row);
        csv_write_row(out, (const char *const *)grid->cells + row * grid->columns, grid->columns,
                      "\r\n");
    }
}

bool csv_save_rows(const char *rows, const char *path, Phrase *why) {
    bool is_printed = !path || strcmp(path, "-") == 0;
    FILE *file = is_printed ? stdout : fopen(path, "w");
    bool is_saved = file && fprintf(file, "%s%s", is_printed ? "" : CSV_BYTE_ORDER_MARK, rows) >= 0;
    is_saved &= file && (is_printed ? fflush(file) : fclose(file)) == 0;
    if (!is_saved)
        *why = phrase_of(_("Cannot write %s: %s."), path ? path : "-", system_reason(errno));
    return is_saved;
}

bool grid_save_csv(TextGrid *grid, const char *path) {
    Buffer text = {0};
    write_csv(grid, &text);
    grid_free(grid);
    Phrase why;
    bool is_saved = csv_save_rows(buffer_text(&text), path, &why) || print_problem(why);
    buffer_free(&text);
    return is_saved;
}
