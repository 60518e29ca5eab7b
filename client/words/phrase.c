#include "client/words/phrase.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "common/text.h"

Phrase phrase_of(const char *format, ...) {
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    text_sanitize(phrase.text, sizeof phrase.text, phrase.text);
    return phrase;
}

void phrase_add(Phrase *phrase, const char *format, ...) {
    char more[PHRASE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(more, sizeof more, format, arguments);
    va_end(arguments);
    *phrase = phrase_of("%s%s%s", phrase->text, *phrase->text && *more ? " " : "", more);
}
