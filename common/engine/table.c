#include "common/engine/table.h"

#include <stdlib.h>

#include "common/memory.h"

enum { BUCKETS = 1 << 18 }; // 8 MiB

typedef struct {
    Entry deepest, latest;
} Bucket;

struct Table {
    Bucket buckets[BUCKETS];
    uint8_t age;
};

Table *table_new(void) {
    return must_alloc(sizeof(Table));
}

void table_free(Table *table) {
    free(table);
}

void table_age(Table *table) {
    table->age++;
}

const Entry *table_find(const Table *table, uint64_t key) {
    const Bucket *bucket = &table->buckets[key % BUCKETS];
    if (bucket->deepest.key == key)
        return &bucket->deepest;
    return bucket->latest.key == key ? &bucket->latest : NULL;
}

void table_store(Table *table, Entry entry) {
    Bucket *bucket = &table->buckets[entry.key % BUCKETS];
    entry.age = table->age;
    const Entry *held = &bucket->deepest;
    if (held->key == entry.key || held->age != entry.age || held->depth <= entry.depth)
        bucket->deepest = entry;
    else
        bucket->latest = entry;
}
