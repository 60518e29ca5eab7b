// The log: one line an event on stderr, as `time=... level=... event=... key="value"`.
// Never give it a token.
#pragma once

#include "protocol/words.h"

typedef enum { LOG_NONE, LOG_ERROR, LOG_WARN, LOG_INFO, LOG_DEBUG } LogLevel;
extern const Words LogLevel_words;

// `threshold` is the most talkative level to write. After the event come keys and values, all
// strings, and then NULL. Values are quoted and made safe, so they may be anything.
void log_event(LogLevel threshold, LogLevel level, const char *event, ...)
    __attribute__((sentinel));
