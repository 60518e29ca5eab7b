// Many allocations with one lifetime. A zeroed Arena is empty.
#pragma once

#include <stddef.h>

typedef struct {
    struct ArenaBlock *newest;
} Arena;

// Zeroed memory that lives until arena_free.
void *arena_alloc(Arena *arena, size_t size) __attribute__((returns_nonnull));
char *arena_strdup(Arena *arena, const char *text) __attribute__((returns_nonnull));
void arena_free(Arena *arena);
