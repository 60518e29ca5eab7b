// The transposition table: what searches have learnt about positions. It need never be cleared,
// since a key stands for the rules as well as the position, and old entries simply give way.
// Any number of threads may find and store at once.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/rng.h"

enum { NO_MOVE = -1, DEPTH_SOLVED = INT16_MAX, USUAL_TABLE_BYTES = 8 << 20 };

typedef struct {
    uint64_t key;
    int16_t score; // a proof counts its plies from this position
    int16_t move;
    int16_t depth; // DEPTH_SOLVED if no estimate went into the score
    uint8_t bounds;
    uint8_t age;
} Entry;

enum { BOUND_LOWER = 1, BOUND_UPPER = 2 };

typedef struct Table Table;

// Of the usual size.
Table *table_new(void);
// `bytes` is a power of two.
Table *table_new_sized(size_t bytes);
void table_free(Table *table);

// These two are for between searches. The first marks all that is stored as an earlier search's.
void table_age(Table *table);
void table_clear(Table *table);

// False if the position is not there.
bool table_find(const Table *table, uint64_t key, Entry *entry);
void table_store(Table *table, Entry entry);

// Starts to load what table_find will need for this key.
void table_prefetch(const Table *table, uint64_t key);

// Spreads any value over the bits of a key.
static inline uint64_t key_of(uint64_t value) {
    return rng_next(&(Rng){value});
}
