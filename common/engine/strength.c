#include "common/engine/strength.h"

typedef struct {
    Attention usual, careless;
    int lapses; // per cent of moves that are careless
} Manner;

// Depth alone would not tell the upper steps apart: players who never slip draw Ultimate, and win
// five in a row whenever they start. The ninth takes about 10 ms, so that 200 games can wait for
// one thread. `make bench-engine PARTS="strengths top"` measures each step against the one below.

static const Manner IN_ULTIMATE[STRENGTH_COUNT] = {
    {.usual = {LEVEL_EASY, 0}},
    {{LEVEL_MEDIUM, 0}, {LEVEL_EASY, 0}, 45},
    {.usual = {LEVEL_MEDIUM, 0}},
    {{LEVEL_BEST, 30}, {LEVEL_MEDIUM, 0}, 58},
    {{LEVEL_BEST, 50}, {LEVEL_MEDIUM, 0}, 29},
    {{LEVEL_BEST, 130}, {LEVEL_MEDIUM, 0}, 14},
    {{LEVEL_BEST, 480}, {LEVEL_MEDIUM, 0}, 8},
    {{LEVEL_BEST, 2000}, {LEVEL_MEDIUM, 0}, 5},
    {{LEVEL_BEST, 14000}, {LEVEL_MEDIUM, 0}, 2},
    {.usual = {LEVEL_BEST, 0}},
};

static const Manner IN_LINES[STRENGTH_COUNT] = {
    {.usual = {LEVEL_EASY, 0}},
    {{LEVEL_MEDIUM, 0}, {LEVEL_EASY, 0}, 37},
    {.usual = {LEVEL_MEDIUM, 0}},
    {{LEVEL_BEST, 30}, {LEVEL_MEDIUM, 0}, 68},
    {{LEVEL_BEST, 70}, {LEVEL_MEDIUM, 0}, 41},
    {{LEVEL_BEST, 190}, {LEVEL_MEDIUM, 0}, 25},
    {{LEVEL_BEST, 520}, {LEVEL_MEDIUM, 0}, 16},
    {{LEVEL_BEST, 1500}, {LEVEL_MEDIUM, 0}, 10},
    {{LEVEL_BEST, 5000}, {LEVEL_MEDIUM, 0}, 5},
    {.usual = {LEVEL_BEST, 0}},
};

Attention strength_draw_attention(int strength, Rules rules, Rng *rng) {
    Manner manner = rules_are_ultimate(rules) ? IN_ULTIMATE[strength - 1] : IN_LINES[strength - 1];
    bool is_careless = manner.lapses && rng_below(rng, 100) < manner.lapses;
    return is_careless ? manner.careless : manner.usual;
}
