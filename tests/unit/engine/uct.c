#include "tests/unit/engine/uct.h"

#include <math.h>
#include <stdlib.h>

#include "common/engine/budget.h"
#include "common/engine/ultimate/board.h"
#include "common/memory.h"
#include "common/rng.h"

enum { MAX_NODES = 1 << 23 };

// For results from 0 to 1. In games at 5,000 playouts a move, 0.35 was as good and more was worse.
static const float EXPLORATION = 0.5F;

typedef struct {
    float points; // for the side that made `move`
    float visits;
    int first_child;
    uint8_t child_count, move;
} Node;

struct Uct {
    Rng rng;
    uint64_t playouts;
    uint8_t members[ALL_NINE + 1][9]; // of every set of places
    int node_count;
    Node nodes[MAX_NODES];
};

Uct *uct_new(void) {
    Uct *uct = must_alloc(sizeof(Uct));
    for (int set = 0; set <= ALL_NINE; set++)
        for (int place = 0, count = 0; place < 9; place++)
            if (set >> place & 1)
                uct->members[set][count++] = place;
    return uct;
}

void uct_free(Uct *uct) {
    free(uct);
}

uint64_t uct_playouts(const Uct *uct) {
    return uct->playouts;
}

static int random_move(Uct *uct, const UltimateBoard *board) {
    if (board->active == FREE_CHOICE) {
        uint8_t moves[MAX_ULTIMATE_MOVES];
        return moves[rng_below(&uct->rng, ultimate_list_moves(board, moves))];
    }
    unsigned places = ultimate_free_places(board, board->active);
    int pick = rng_below(&uct->rng, NINE_FACTS[places].size);
    return ultimate_move(board->active, uct->members[places][pick]);
}

// The points of the side that has just moved.
static float play_out(Uct *uct, UltimateBoard board) {
    int side = board.side;
    while (!ultimate_is_over(&board))
        ultimate_play(&board, random_move(uct, &board));
    int result = board.side == side ? -ultimate_result(&board) : ultimate_result(&board);
    return (result + 1) / 2.0F;
}

static void expand(Uct *uct, Node *node, const UltimateBoard *board) {
    uint8_t moves[MAX_ULTIMATE_MOVES];
    int count = ultimate_list_moves(board, moves);
    if (uct->node_count + count > MAX_NODES)
        return;
    node->first_child = uct->node_count;
    node->child_count = count;
    for (; count > 0; count--) {
        int pick = rng_below(&uct->rng, count);
        uct->nodes[uct->node_count++] = (Node){.move = moves[pick]};
        moves[pick] = moves[count - 1];
    }
}

static Node *select_child(Uct *uct, const Node *parent) {
    Node *children = &uct->nodes[parent->first_child];
    if (children[parent->child_count - 1].visits == 0) {
        while (children->visits > 0)
            children++;
        return children;
    }
    float curiosity = EXPLORATION * sqrtf(logf(parent->visits));
    int best = 0;
    float best_bound = -1;
    for (int i = 0; i < parent->child_count; i++) {
        float share = 1 / children[i].visits;
        float bound = children[i].points * share + curiosity * sqrtf(share);
        best = bound > best_bound ? i : best;
        best_bound = bound > best_bound ? bound : best_bound;
    }
    return &children[best];
}

static void iterate(Uct *uct, UltimateBoard board) {
    Node *path[MAX_ULTIMATE_MOVES + 1] = {uct->nodes};
    int depth = 0;
    while (path[depth]->visits > 0 && !ultimate_is_over(&board)) {
        if (path[depth]->child_count == 0)
            expand(uct, path[depth], &board);
        if (path[depth]->child_count == 0)
            break;
        path[depth + 1] = select_child(uct, path[depth]);
        ultimate_play(&board, path[++depth]->move);
    }
    float points = play_out(uct, board);
    for (; depth >= 0; depth--) {
        path[depth]->visits++;
        path[depth]->points += points;
        points = 1 - points;
    }
}

int uct_choose(Uct *uct, const Game *game, uint64_t seed, const SearchLimits *limits) {
    UltimateBoard board = ultimate_load(game);
    Node *root = uct->nodes;
    *root = (Node){.visits = 1};
    uct->node_count = 1;
    uct->rng = (Rng){seed};
    expand(uct, root, &board);
    Budget budget = {.limits = *limits};
    while (root->child_count > 1 && !budget_spend(&budget))
        iterate(uct, board);
    uct->playouts += budget.nodes;
    const Node *best = &uct->nodes[root->first_child];
    for (int i = 1; i < root->child_count; i++)
        if (uct->nodes[root->first_child + i].visits > best->visits)
            best = &uct->nodes[root->first_child + i];
    return ultimate_cell_of_move(best->move);
}
