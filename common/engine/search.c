#include "common/engine/search.h"

#include <string.h>

void choices_sort(Choice *choices, int count) {
    for (int i = 1; i < count; i++) {
        Choice choice = choices[i];
        int at = i;
        for (; at > 0 && choices[at - 1].score < choice.score; at--)
            choices[at] = choices[at - 1];
        choices[at] = choice;
    }
}

Visit search_recall(Search *search, uint64_t key, Window window) {
    Visit visit = {key, window, search->guesses, {NO_MOVE, 0}, false};
    Entry entry;
    if (!table_find(search->table, key, &entry))
        return visit;
    int score = score_delayed(entry.score, window.ply);
    visit.known = (Choice){entry.move, score};
    bool at_least = entry.bounds & BOUND_LOWER;
    bool at_most = entry.bounds & BOUND_UPPER;
    bool is_proof = (at_least && score_is_win(score)) || (at_most && score_is_loss(score));
    bool settles = (at_least && at_most) || (at_least && score >= window.beta) ||
                   (at_most && score <= window.alpha);
    visit.is_answered = is_proof || (settles && entry.depth >= window.depth);
    search->guesses += visit.is_answered && !is_proof && entry.depth != DEPTH_SOLVED;
    return visit;
}

void search_record(Search *search, const Visit *visit, Choice best) {
    if (search->budget.is_spent)
        return;
    Window window = visit->window;
    // A proof rests on none of the estimates that were met on the way to it.
    if (score_is_proved(best.score))
        search->guesses = visit->guesses_before;
    bool raised_alpha = best.score > window.alpha;
    Entry entry = {
        .key = visit->key,
        .score = score_delayed(best.score, -window.ply),
        .move = raised_alpha ? best.move : visit->known.move,
        .depth = search->guesses == visit->guesses_before ? DEPTH_SOLVED : window.depth,
        .bounds = (raised_alpha ? BOUND_LOWER : 0) | (best.score < window.beta ? BOUND_UPPER : 0),
    };
    table_store(search->table, entry);
}

static int score_within(const Root *root, int cell, int depth, int alpha, int beta) {
    return root->score_move(root->position, cell, (Window){depth, 0, alpha, beta});
}

static int score_exactly(const Root *root, int cell, int depth) {
    return score_within(root, cell, depth, -SCORE_INFINITE, SCORE_INFINITE);
}

static void bring_to_front(Root *root, int index) {
    Choice move = root->moves[index];
    memmove(root->moves + 1, root->moves, index * sizeof move);
    root->moves[0] = move;
}

static void conclude(Root *root, int played_score) {
    Analysis *analysis = &root->analysis;
    analysis->best = root->moves[0];
    analysis->played_score = played_score;
    if (root->played == analysis->best.move && score_is_proved(analysis->best.score))
        analysis->played_score = analysis->best.score;
    else if (root->played != NO_MOVE && played_score >= analysis->best.score)
        analysis->best = (Choice){root->played, played_score};
}

// When time runs out just after the favourite was refuted, any move not yet refuted is better,
// though nothing says that it is good.
static void avoid_proved_loss(Root *root) {
    for (int i = 1; i < root->count && score_is_loss(root->moves[0].score); i++)
        if (!score_is_loss(root->moves[i].score)) {
            bring_to_front(root, i);
            root->moves[0].score = -SCORE_MAX_ESTIMATE;
        }
}

void root_start(Root *root) {
    Choice *first = &root->moves[0];
    if (!score_is_proved(first->score))
        first->score = score_exactly(root, first->move, 0);
    avoid_proved_loss(root);
    conclude(root, root->played == NO_MOVE ? 0 : score_exactly(root, root->played, 0));
}

void root_prove(Root *root, Choice win) {
    for (int i = 0; i < root->count; i++)
        if (root->moves[i].move == win.move)
            bring_to_front(root, i);
    root->moves[0] = win;
    conclude(root, root->analysis.played_score);
}

static int count_not_lost(const Root *root) {
    int count = 0;
    for (int i = 0; i < root->count; i++)
        count += !score_is_loss(root->moves[i].score);
    return count;
}

bool root_is_open(const Root *root) {
    const Analysis *analysis = &root->analysis;
    if (root->search->budget.is_spent || analysis->is_solved || root->has_had_enough)
        return false;
    bool is_proved = score_is_proved(analysis->best.score);
    if (root->played != NO_MOVE)
        return !is_proved || !score_is_proved(analysis->played_score);
    bool is_forced = count_not_lost(root) == 1 && !score_is_loss(root->moves[0].score);
    return !is_proved && !is_forced;
}

// Scores a move that is not the first: exactly if it is the better, and otherwise from above.
static int score_challenger(const Root *root, int cell, int depth) {
    int bar = root->moves[0].score;
    int score = score_within(root, cell, depth, bar, bar + 1);
    if (score > bar && !root->search->budget.is_spent)
        score = score_within(root, cell, depth, bar, SCORE_INFINITE);
    return score;
}

// Leaves the best move at the front, even if the budget runs out on the way.
static void compare_moves(Root *root, int depth) {
    int looked_at = 0;
    for (int i = 0; i < root->count && !score_is_win(root->moves[0].score); i++) {
        Choice *move = &root->moves[i];
        if (looked_at == root->breadth) {
            root->search->guesses++;
            return;
        }
        if (!score_is_proved(move->score)) {
            int score = i == 0 ? score_exactly(root, move->move, depth)
                               : score_challenger(root, move->move, depth);
            if (root->search->budget.is_spent)
                return;
            move->score = score;
        }
        looked_at += !score_is_loss(move->score);
        if (move->score > root->moves[0].score)
            bring_to_front(root, i);
    }
}

// Asks the caller whether another depth is worth its time.
static void report_progress(Root *root, Choice before) {
    enum { WORRYING_FALL = SCORE_UNIT / 4 };
    const SearchLimits *limits = &root->search->budget.limits;
    Choice best = root->analysis.best;
    bool is_steady = best.move == before.move && best.score > before.score - WORRYING_FALL;
    root->steady_depths = is_steady ? root->steady_depths + 1 : 0;
    root->has_had_enough =
        limits->is_enough && limits->is_enough(limits->context, root->steady_depths);
}

void root_deepen(Root *root, int depth) {
    Search *search = root->search;
    Choice best_before = root->analysis.best;
    depth += search->extra_depth;
    uint64_t guesses_before = search->guesses;
    int played_score = root->analysis.played_score;
    if (root->played != NO_MOVE && !score_is_proved(played_score))
        played_score = score_exactly(root, root->played, depth);
    bool has_played_score = !search->budget.is_spent;
    compare_moves(root, depth);
    avoid_proved_loss(root);
    // Two estimates are only compared at one depth, but a proof needs no such care.
    if (!search->budget.is_spent || root->played == NO_MOVE ||
        (has_played_score && score_is_proved(played_score)))
        conclude(root, played_score);
    root->analysis.is_solved = !search->budget.is_spent && search->guesses == guesses_before;
    report_progress(root, best_before);
}
