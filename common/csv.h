// CSV that a spreadsheet opens as it was meant: no cell can start a formula.
#pragma once

#include "common/buffer.h"

// A file starts with this, or spreadsheets do not read it as UTF-8.
#define CSV_BYTE_ORDER_MARK "\xef\xbb\xbf"

// With commas between the cells, and `ending` after them.
void csv_write_row(Buffer *out, const char *const *cells, int count, const char *ending);

typedef struct {
    char text[32];
} CsvCell;

// "2025-03-01 14:05:00", in UTC, which spreadsheets read as a date. "" if it is none.
CsvCell csv_date(double unix_seconds);
