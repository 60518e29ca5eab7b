// Many allocations with one lifetime. A zeroed Arena is empty.
#pragma once

#include <stddef.h>

typedef struct {
    struct ArenaBlock *newest;
    char *next; // the unused part of the newest block
    size_t left;
} Arena;

// Declares an arena that uses the stack until it needs more, for paths that every move takes.
#define STACK_ARENA(name, size)                    \
    _Alignas(max_align_t) char name##_space[size]; \
    Arena name = {NULL, name##_space, size}

// Zeroed memory that lives until arena_free.
void *arena_alloc(Arena *arena, size_t size) __attribute__((returns_nonnull));
char *arena_strdup(Arena *arena, const char *text) __attribute__((returns_nonnull));
void arena_free(Arena *arena);

// Returns it for a new owner, and leaves it empty. Not for a STACK_ARENA.
static inline Arena arena_move(Arena *arena) {
    Arena moved = *arena;
    *arena = (Arena){0};
    return moved;
}

// A copy in the arena of a struct that is written out in place.
#define ARENA_NEW(arena, Type, ...) ((Type *)arena_copy(arena, &(Type){__VA_ARGS__}, sizeof(Type)))
void *arena_copy(Arena *arena, const void *bytes, size_t size) __attribute__((returns_nonnull));
