// Allocation that cannot fail. Every allocation here is small or bounded by a limit, and
// everything acknowledged is on disk, so running out of memory ends the process.
#pragma once

#include <stdarg.h>
#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define CONTAINER_OF(pointer, type, member) ((type *)((char *)(pointer)-offsetof(type, member)))
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

// Zeroed memory, which the caller frees.
void *must_alloc(size_t size) __attribute__((returns_nonnull));
void *must_realloc(void *memory, size_t size) __attribute__((returns_nonnull));
char *must_strdup(const char *text) __attribute__((returns_nonnull));
char *must_vprintf(const char *format, va_list arguments)
    __attribute__((returns_nonnull, format(printf, 1, 0)));

// Passes on what a library allocated.
void *must_exist(void *memory) __attribute__((returns_nonnull));
