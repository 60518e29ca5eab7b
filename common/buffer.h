// A growing run of bytes. A zeroed Buffer is empty and owns no memory.
#pragma once

#include <stddef.h>

#include "common/memory.h"

typedef struct {
    char *bytes; // NULL until something is added; then always followed by a NUL
    size_t length;
    size_t capacity;
} Buffer;

void buffer_append(Buffer *buffer, const void *bytes, size_t length);
void buffer_append_text(Buffer *buffer, const char *text);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

// Makes room for `length` more bytes and a NUL, and returns where they would start.
char *buffer_reserve(Buffer *buffer, size_t length);

// Removes bytes from the front. An emptied buffer gives its memory back, so that idle
// connections hold none.
void buffer_consume(Buffer *buffer, size_t length);

// The content as a string, "" when empty.
const char *buffer_text(const Buffer *buffer);

void buffer_free(Buffer *buffer);
