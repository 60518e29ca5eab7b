#include "common/buffer.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SMALLEST_CAPACITY = 512 };

char *buffer_reserve(Buffer *buffer, size_t length) {
    size_t needed = buffer->length + length + 1;
    if (needed > buffer->capacity) {
        size_t doubled = buffer->capacity ? buffer->capacity * 2 : SMALLEST_CAPACITY;
        buffer->capacity = needed > doubled ? needed : doubled;
        buffer->bytes = must_realloc(buffer->bytes, buffer->capacity);
        buffer->bytes[buffer->length] = '\0';
    }
    return buffer->bytes + buffer->length;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t length) {
    if (length == 0)
        return;
    char *end = buffer_reserve(buffer, length);
    memcpy(end, bytes, length);
    end[length] = '\0';
    buffer->length += length;
}

void buffer_append_text(Buffer *buffer, const char *text) {
    buffer_append(buffer, text, strlen(text));
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length <= 0)
        return;
    va_start(arguments, format);
    vsnprintf(buffer_reserve(buffer, length), length + 1, format, arguments);
    va_end(arguments);
    buffer->length += length;
}

void buffer_consume(Buffer *buffer, size_t length) {
    assert(length <= buffer->length);
    if (length == buffer->length) {
        buffer_free(buffer);
        return;
    }
    buffer->length -= length;
    memmove(buffer->bytes, buffer->bytes + length, buffer->length + 1);
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->bytes ? buffer->bytes : "";
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

Buffer *pool_supply(BufferPool *pool, Buffer *buffer) {
    if (!buffer->bytes && pool->count > 0)
        *buffer = pool->spares[--pool->count];
    return buffer;
}

void pool_reclaim(BufferPool *pool, Buffer *buffer) {
    if (buffer->capacity == SMALLEST_CAPACITY && pool->count < COUNT_OF(pool->spares)) {
        buffer->bytes[0] = '\0';
        pool->spares[pool->count++] = (Buffer){buffer->bytes, 0, buffer->capacity};
        buffer->bytes = NULL;
    }
    buffer_free(buffer);
}

void pool_free(BufferPool *pool) {
    while (pool->count > 0)
        buffer_free(&pool->spares[--pool->count]);
}
