#include "client/session/gathered.h"

enum { MAX_PAGES = 20000 }; // a million games; a broken server's list might never end

static size_t page_count(const Gathered *list) {
    return list->arenas.length / sizeof(Arena);
}

void gathered_add(Gathered *list, const void *items, int count, size_t item_size, const char *next,
                  Arena *backing) {
    if (count > 0)
        buffer_append(&list->items, items, count * item_size);
    Arena page = arena_move(backing);
    buffer_append(&list->arenas, &page, sizeof page);
    list->count += count;
    list->next = next;
    list->is_whole = !next || page_count(list) >= MAX_PAGES;
}

void gathered_clear(Gathered *list) {
    for (size_t i = 0; i < page_count(list); i++)
        arena_free((Arena *)list->arenas.bytes + i);
    buffer_free(&list->arenas);
    buffer_free(&list->items);
    *list = (Gathered){0};
}
