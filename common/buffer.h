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

// Small buffers to use again, for one who needs more at once than malloc keeps at hand. A zeroed
// pool is empty.
typedef struct {
    Buffer spares[256];
    int count;
} BufferPool;

// Gives the buffer a spare's memory, if it has none. Returns the buffer.
Buffer *pool_supply(BufferPool *pool, Buffer *buffer);
// As buffer_free, but the pool may keep the memory.
void pool_reclaim(BufferPool *pool, Buffer *buffer);
void pool_free(BufferPool *pool);
