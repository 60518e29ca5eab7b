// Counts the nodes of one search against its limits.
#pragma once

#include "common/engine/engine.h"

enum { NODES_BETWEEN_POLLS = 64 };

typedef struct {
    SearchLimits limits;
    uint64_t nodes;
    bool is_spent; // once set it stays set, and results found since mean nothing
} Budget;

// Counts one node, and returns whether the search must stop.
static inline bool budget_spend(Budget *budget) {
    if (budget->is_spent)
        return true;
    const SearchLimits *limits = &budget->limits;
    bool polls = budget->nodes++ % NODES_BETWEEN_POLLS == 0 && limits->should_stop;
    budget->is_spent =
        budget->nodes == limits->max_nodes || (polls && limits->should_stop(limits->context));
    return budget->is_spent;
}
