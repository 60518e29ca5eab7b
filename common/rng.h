// A small seeded generator (SplitMix64) for play and tests. Never for secrets.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state; // any value is a good seed
} Rng;

static inline uint64_t rng_next(Rng *rng) {
    uint64_t bits = rng->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

// From 0 to bound - 1.
static inline int rng_below(Rng *rng, int bound) {
    return (int)((rng_next(rng) >> 32) * (uint64_t)bound >> 32);
}
