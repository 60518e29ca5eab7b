#include "common/engine/strength.h"

typedef struct {
    Attention usual, careless;
    int lapses; // per cent of moves that are careless
} Manner;

// `make bench-engine PARTS="strengths top"` measures each step against the one below.

static const Manner IN_ULTIMATE[STRENGTH_COUNT] = {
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

// A starter who never slips wins five in a row by force, so depth alone would not tell the upper
// steps apart.
static const Manner IN_LINES[STRENGTH_COUNT] = {
    {.usual = {LEVEL_EASY, 0}},
    {{LEVEL_MEDIUM, 0}, {LEVEL_EASY, 0}, 33},
    {.usual = {LEVEL_MEDIUM, 0}},
    {{LEVEL_BEST, 30}, {LEVEL_MEDIUM, 0}, 54},
    {{LEVEL_BEST, 100}, {LEVEL_MEDIUM, 0}, 31},
    {{LEVEL_BEST, 290}, {LEVEL_MEDIUM, 0}, 17},
    {{LEVEL_BEST, 800}, {LEVEL_MEDIUM, 0}, 9},
    {{LEVEL_BEST, 2200}, {LEVEL_MEDIUM, 0}, 4},
    {.usual = {LEVEL_BEST, 7500}},
    {.usual = {LEVEL_BEST, 0}},
};

Attention strength_draw_attention(int strength, Rules rules, Rng *rng) {
    const Manner *manner = &(rules_are_ultimate(rules) ? IN_ULTIMATE : IN_LINES)[strength - 1];
    bool is_careless = manner->lapses && rng_below(rng, 100) < manner->lapses;
    return is_careless ? manner->careless : manner->usual;
}
