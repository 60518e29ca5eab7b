// The log: one line an event on stderr, as `time=... level=... event=... key="value"`.
// Never give it a token.
#pragma once

#include <stdint.h>

#include "protocol/words.h"

typedef enum { LOG_NONE, LOG_ERROR, LOG_WARN, LOG_INFO, LOG_DEBUG } LogLevel;
extern const Words LogLevel_words;

// `threshold` is the most talkative level to write. After the event come keys and values, all
// strings. Values are quoted and made safe, so they may be anything.
#define log_event(threshold, level, ...) \
    log_write(threshold, level, (const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    char text[24];
} LogNumber;

LogNumber log_number(int64_t number);

void log_write(LogLevel threshold, LogLevel level, const char *const *words);
