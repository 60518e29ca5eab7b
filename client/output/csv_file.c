#include "client/output/csv_file.h"

#include <string.h>
#include <unistd.h>

#include "client/output/print.h"
#include "client/words/refusals.h"
#include "common/csv.h"

bool csv_check_path(const char *path) {
    if (!path || strcmp(path, "-") == 0)
        return true;
    bool is_new = access(path, F_OK) != 0;
    FILE *file = fopen(path, "a");
    if (!file)
        return print_problem(phrase_cannot_write(path));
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
        *why = phrase_cannot_write(path ? path : "-");
    return is_saved;
}

bool csv_save_grid(TextGrid *grid, const char *path) {
    Buffer text = {0};
    write_csv(grid, &text);
    grid_free(grid);
    Phrase why;
    bool is_saved = csv_save_rows(buffer_text(&text), path, &why) || print_problem(why);
    buffer_free(&text);
    return is_saved;
}
