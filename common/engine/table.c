#include "common/engine/table.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "common/memory.h"

// An entry as two words. The key is kept XORed with the rest, so a slot that two threads have each
// half written matches no position, and no lock is needed.
typedef struct {
    _Atomic uint64_t check, rest;
} Slot;

_Static_assert(sizeof(Entry) == sizeof(Slot), "an entry is its key and one more word");

typedef struct {
    Slot deepest, latest;
} Bucket;

struct Table {
    Bucket *buckets; // within `memory`, where none lies across two cache lines
    uint64_t mask;
    uint8_t age;
    char memory[];
};

Table *table_new_sized(size_t bytes) {
    Table *table = must_alloc(sizeof(Table) + bytes + sizeof(Bucket));
    table->buckets = (void *)(table->memory + -(uintptr_t)table->memory % sizeof(Bucket));
    table->mask = bytes / sizeof(Bucket) - 1;
    return table;
}

Table *table_new(void) {
    return table_new_sized(USUAL_TABLE_BYTES);
}

void table_free(Table *table) {
    free(table);
}

void table_age(Table *table) {
    table->age++;
}

void table_clear(Table *table) {
    memset(table->buckets, 0, (table->mask + 1) * sizeof(Bucket));
    table->age = 0;
}

static Entry read_slot(const Slot *slot) {
    uint64_t rest = atomic_load_explicit(&slot->rest, memory_order_relaxed);
    uint64_t words[] = {atomic_load_explicit(&slot->check, memory_order_relaxed) ^ rest, rest};
    Entry entry;
    memcpy(&entry, words, sizeof entry);
    return entry;
}

static void write_slot(Slot *slot, Entry entry) {
    uint64_t words[2];
    memcpy(words, &entry, sizeof entry);
    atomic_store_explicit(&slot->check, words[0] ^ words[1], memory_order_relaxed);
    atomic_store_explicit(&slot->rest, words[1], memory_order_relaxed);
}

bool table_find(const Table *table, uint64_t key, Entry *entry) {
    const Bucket *bucket = &table->buckets[key & table->mask];
    *entry = read_slot(&bucket->deepest);
    if (entry->key != key)
        *entry = read_slot(&bucket->latest);
    return entry->key == key;
}

void table_store(Table *table, Entry entry) {
    Bucket *bucket = &table->buckets[entry.key & table->mask];
    entry.age = table->age;
    Entry held = read_slot(&bucket->deepest);
    bool gives_way = held.key == entry.key || held.age != entry.age || held.depth <= entry.depth;
    write_slot(gives_way ? &bucket->deepest : &bucket->latest, entry);
}

void table_prefetch(const Table *table, uint64_t key) {
    __builtin_prefetch(&table->buckets[key & table->mask]);
}
