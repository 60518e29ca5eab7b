// Names a mistake in the terms that players of its game use.
#pragma once

#include "common/engine/variation.h"

typedef enum {
    MOTIF_NONE,
#define MOTIF(constant, word, clause, lesson) MOTIF_##constant,
#include "common/engine/motifs.def"
#undef MOTIF
    MOTIF_COUNT
} Motif;

// A move that the coach blames.
typedef struct {
    const Game *before;
    int played, better;
    const Variation *variation;
} Mistake;

// MOTIF_NONE where none fits, and on any board but Ultimate and five in a row.
Motif motif_of(Mistake mistake);
