// The transposition table: what searches have learnt about positions. It is never cleared, since
// a key stands for the rules as well as the position, and old entries simply give way.
#pragma once

#include <stdint.h>

#include "common/rng.h"

enum { NO_MOVE = -1, DEPTH_SOLVED = INT16_MAX };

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

Table *table_new(void);
void table_free(Table *table);

// Marks all that is stored as belonging to an earlier search.
void table_age(Table *table);

// NULL if the position is not there. The entry is good until the next store.
const Entry *table_find(const Table *table, uint64_t key);
void table_store(Table *table, Entry entry);

// Spreads any value over the bits of a key.
static inline uint64_t key_of(uint64_t value) {
    return rng_next(&(Rng){value});
}
