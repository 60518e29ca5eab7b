#include "client/bot/output/progress.h"

#include <sys/ioctl.h>
#include <unistd.h>
#include <uv.h>

#include "client/output/print.h"
#include "common/text.h"

enum { BAR_WIDTH = 20, USUAL_COLUMNS = 80, REDRAW_NS = 100000000 };

static int usable_columns(const Progressbar *bar) {
    struct winsize size = {0};
    ioctl(fileno(bar->stream), TIOCGWINSZ, &size);
    return (size.ws_col ? size.ws_col : USUAL_COLUMNS) - 1;
}

// It uses only a carriage return, which every terminal has.
static void erase(const Progressbar *bar) {
    if (bar->has_bar && bar->drawn_at_ns)
        fprintf(bar->stream, "\r%*s\r", usable_columns(bar), "");
}

static Phrase word_bar(const Progressbar *bar) {
    if (!bar->total)
        return bar->detail;
    char cells[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        cells[i] = i < (int64_t)bar->done * BAR_WIDTH / bar->total ? '#' : '.';
    return phrase_of("[%s] %d/%d  %s", cells, bar->done, bar->total, bar->detail.text);
}

static void draw(const Progressbar *bar) {
    if (bar->has_bar && bar->drawn_at_ns) {
        Phrase line = word_bar(bar);
        int columns = usable_columns(bar);
        for (int length = columns; text_columns(line.text) > columns; length--)
            text_shorten(line.text, length);
        print_text(bar->stream, line.text);
    }
    fflush(bar->stream);
}

Progressbar progress_start(FILE *stream, bool wants_bar) {
    return (Progressbar){stream, .has_bar = wants_bar && isatty(fileno(stream))};
}

bool progress_is_due(const Progressbar *bar) {
    return bar->has_bar && uv_hrtime() - bar->drawn_at_ns >= REDRAW_NS;
}

void progress_show(Progressbar *bar, int done, int total, Phrase detail) {
    erase(bar);
    *bar = (Progressbar){bar->stream, bar->has_bar, done, total, detail, uv_hrtime()};
    draw(bar);
}

void progress_say(const Progressbar *bar, const char *lines) {
    erase(bar);
    print_text(bar->stream, lines);
    draw(bar);
}

void progress_say_line(const Progressbar *bar, Phrase sentence) {
    Buffer line = {0};
    append_line(&line, sentence);
    progress_say(bar, line.bytes);
    buffer_free(&line);
}

void progress_finish(Progressbar *bar) {
    erase(bar);
    bar->has_bar = false;
    fflush(bar->stream);
}
