// Saves a table for a spreadsheet. A path that is "-" or NULL is standard output.
#pragma once

#include <stdbool.h>

#include "client/output/grid.h"
#include "client/words/phrase.h"

// Whether the file could be written, asked before any long work. If not, it prints why.
bool csv_check_path(const char *path);

// Frees the grid. If it fails, it prints why.
bool csv_save_grid(TextGrid *grid, const char *path);

// For rows that are CSV already.
bool csv_save_rows(const char *rows, const char *path, Phrase *why);
