#include "server/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

#include "common/text.h"

static const char *const LEVELS[] = {"", "error", "warn", "info", "debug"};
const Words LogLevel_words = {LEVELS, COUNT_OF(LEVELS)};

static void append_quoted(Buffer *line, const char *value) {
    char safe[512];
    text_sanitize(safe, sizeof safe, value);
    buffer_append_text(line, "\"");
    for (const char *at = safe; *at; at++) {
        if (*at == '"' || *at == '\\')
            buffer_append_text(line, "\\");
        buffer_append(line, at, 1);
    }
    buffer_append_text(line, "\"");
}

void log_event(LogLevel threshold, LogLevel level, const char *event, ...) {
    if (level > threshold)
        return;
    char stamp[32];
    struct tm parts;
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&(time_t){time(NULL)}, &parts));
    Buffer line = {0};
    buffer_printf(&line, "time=%s level=%s event=%s", stamp, LEVELS[level], event);
    va_list pairs;
    va_start(pairs, event);
    for (const char *key; (key = va_arg(pairs, const char *));) {
        buffer_printf(&line, " %s=", key);
        append_quoted(&line, va_arg(pairs, const char *));
    }
    va_end(pairs);
    fprintf(stderr, "%s\n", line.bytes);
    buffer_free(&line);
}
