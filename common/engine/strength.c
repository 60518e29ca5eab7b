#include "common/engine/strength.h"

typedef struct {
    Attention usual, careless;
    int lapses; // per cent of moves that are careless
} Manner;

static const Manner MANNERS[STRENGTH_COUNT] = {
    {.usual = {LEVEL_EASY, 0}},
    {{LEVEL_MEDIUM, 0}, {LEVEL_EASY, 0}, 40},
    {.usual = {LEVEL_MEDIUM, 0}},
    {{LEVEL_BEST, 30}, {LEVEL_MEDIUM, 0}, 50},
    {{LEVEL_BEST, 60}, {LEVEL_MEDIUM, 0}, 10},
    {.usual = {LEVEL_BEST, 200}},
    {.usual = {LEVEL_BEST, 700}},
    {.usual = {LEVEL_BEST, 2500}},
    {.usual = {LEVEL_BEST, 8000}},
    {.usual = {LEVEL_BEST, 0}},
};

Attention strength_draw_attention(int strength, Rng *rng) {
    const Manner *manner = &MANNERS[strength - 1];
    return manner->lapses && rng_below(rng, 100) < manner->lapses ? manner->careless
                                                                  : manner->usual;
}
