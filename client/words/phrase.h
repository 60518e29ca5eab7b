// A translated sentence or label, as a plain value: one line of UTF-8, safe for a terminal.
#pragma once

#include "common/memory.h"

enum { PHRASE_SIZE = 1536 }; // holds a name and the longest line of chat

typedef struct {
    char text[PHRASE_SIZE]; // "" when there is nothing to say
} Phrase;

Phrase phrase_of(const char *format, ...) PRINTF_LIKE(1);

// Adds a sentence, after a space if there is one already.
void phrase_add(Phrase *phrase, const char *format, ...) PRINTF_LIKE(2);
