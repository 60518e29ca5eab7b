#include "common/arena.h"

#include <stdlib.h>
#include <string.h>

#include "common/memory.h"

struct ArenaBlock {
    struct ArenaBlock *older;
    max_align_t content[];
};

void *arena_alloc(Arena *arena, size_t size) {
    struct ArenaBlock *block = must_alloc(sizeof *block + size);
    block->older = arena->newest;
    arena->newest = block;
    return block->content;
}

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
    return memcpy(arena_alloc(arena, size), bytes, size);
}

char *arena_strdup(Arena *arena, const char *text) {
    return arena_copy(arena, text, strlen(text) + 1);
}

void arena_free(Arena *arena) {
    while (arena->newest) {
        struct ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
