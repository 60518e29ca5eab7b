#include "common/csv.h"

#include <stdbool.h>
#include <string.h>
#include <time.h>

static bool is_number(const char *cell) {
    const char *digits = cell + (*cell == '-');
    return *digits && !digits[strspn(digits, "0123456789.")];
}

static void write_cell(Buffer *out, const char *cell) {
    const char *quote = strpbrk(cell, ",;\"\r\n") ? "\"" : "";
    buffer_append_text(out, quote);
    if (*cell && strchr("=+-@\t\r", *cell) && !is_number(cell))
        buffer_append_text(out, "'");
    for (; *cell; cell++) {
        if (*cell == '"')
            buffer_append_text(out, "\"");
        buffer_append(out, cell, 1);
    }
    buffer_append_text(out, quote);
}

void csv_write_row(Buffer *out, const char *const *cells, int count, const char *ending) {
    for (int i = 0; i < count; i++) {
        write_cell(out, cells[i]);
        buffer_append_text(out, i + 1 < count ? "," : ending);
    }
}

CsvCell csv_date(double unix_seconds) {
    CsvCell cell = {""};
    struct tm parts;
    if (unix_seconds > 0 && unix_seconds < 1e11 && gmtime_r(&(time_t){unix_seconds}, &parts))
        strftime(cell.text, sizeof cell.text, "%Y-%m-%d %H:%M:%S", &parts);
    return cell;
}
