#include "server/log.h"

#include <inttypes.h>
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

LogNumber log_number(int64_t number) {
    LogNumber spelled;
    snprintf(spelled.text, sizeof spelled.text, "%" PRId64, number);
    return spelled;
}

void log_write(LogLevel threshold, LogLevel level, const char *const *words) {
    if (level > threshold)
        return;
    char stamp[32];
    struct tm parts;
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&(time_t){time(NULL)}, &parts));
    Buffer line = {0};
    buffer_printf(&line, "time=%s level=%s event=%s", stamp, LEVELS[level], words[0]);
    for (const char *const *pair = words + 1; *pair; pair += 2) {
        buffer_printf(&line, " %s=", pair[0]);
        append_quoted(&line, pair[1]);
    }
    fprintf(stderr, "%s\n", line.bytes);
    buffer_free(&line);
}
