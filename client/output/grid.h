// Rows of text, for a terminal or a spreadsheet.
#pragma once

#include "common/buffer.h"
#include "common/memory.h"

// Zeroed, it is empty. The first row sets the number of columns.
typedef struct {
    char **cells;
    int count, columns;
} TextGrid;

void grid_add(TextGrid *grid, const char *format, ...) PRINTF_LIKE(2);
void grid_end_row(TextGrid *grid);

// Adds a whole row of words, given with spaces between.
void grid_add_headings(TextGrid *grid, const char *words);

// Appends it in columns, and frees it. `left` has a bit for each column that is not numbers.
void grid_write(TextGrid *grid, unsigned left, Buffer *out);

void grid_free(TextGrid *grid);
