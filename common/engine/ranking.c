#include "common/engine/ranking.h"

enum { LEADERS = 10 }; // moves that are not exact yet, which each depth searches

bool ranking_is_exact(const Ranking *ranking) {
    for (int i = 0; i < ranking->count; i++)
        if (!ranking->moves[i].is_exact)
            return false;
    return true;
}

// Equals keep their order.
void ranking_sort(Ranking *ranking) {
    RankedMove *moves = ranking->moves;
    for (int i = 1; i < ranking->count; i++) {
        RankedMove move = moves[i];
        int at = i;
        for (; at > 0 && moves[at - 1].score < move.score; at--)
            moves[at] = moves[at - 1];
        moves[at] = move;
    }
}

static void score_move(RankedMove *move, const Root *root, int depth) {
    uint64_t guesses_before = root->search->guesses;
    Window whole = {depth, 0, -SCORE_INFINITE, SCORE_INFINITE};
    move->score = root->score_move(root->position, move->cell, whole);
    move->depth = depth;
    move->is_exact =
        score_is_proved(move->score) || (depth > 0 && root->search->guesses == guesses_before);
}

void ranking_start(Ranking *ranking, const Root *root) {
    ranking->count = root->count;
    for (int i = 0; i < root->count; i++) {
        ranking->moves[i] = (RankedMove){.cell = root->moves[i].move};
        score_move(&ranking->moves[i], root, 0);
    }
    ranking_sort(ranking);
}

static RankedMove *find_shallow_leader(Ranking *ranking, int depth) {
    for (int i = 0, leaders = 0; i < ranking->count && leaders < LEADERS; i++) {
        RankedMove *move = &ranking->moves[i];
        if (!move->is_exact && move->depth < depth)
            return move;
        leaders += !move->is_exact;
    }
    return NULL;
}

bool ranking_deepen(Ranking *ranking, const Root *root, int depth) {
    Ranking deeper = *ranking;
    depth += root->search->extra_depth;
    for (RankedMove *move; (move = find_shallow_leader(&deeper, depth));) {
        score_move(move, root, depth);
        if (root->search->budget.is_spent)
            return false;
        ranking_sort(&deeper);
    }
    *ranking = deeper;
    return !ranking_is_exact(ranking);
}

void ranking_prove(Ranking *ranking, Choice win) {
    for (RankedMove *move = ranking->moves; move < ranking->moves + ranking->count; move++)
        if (move->cell == win.move && move->score < win.score) {
            move->score = win.score;
            move->is_exact = true;
        }
    ranking_sort(ranking);
}
