// What the alpha-beta searches of large boards share: the use of the table, and the deepening of
// the moves at the root.
#pragma once

#include "common/engine/budget.h"
#include "common/engine/score.h"
#include "common/engine/table.h"

typedef struct {
    Budget budget;
    Table *table;     // borrowed
    uint64_t guesses; // estimates used and moves skipped: what is searched without any is solved
    Rng rng;
    int extra_depth; // a helper thread may run ahead, so that it does not repeat the leader's work
} Search;

// What is asked about one position: its score, exact only if between alpha and beta.
typedef struct {
    int depth, ply, alpha, beta;
} Window;

// The window of the position after a move.
static inline Window window_after(Window window, int depth) {
    return (Window){depth, window.ply + 1, -window.beta, -window.alpha};
}

// The same, asking only whether the move beats alpha.
static inline Window probe_after(Window window, int depth) {
    return (Window){depth, window.ply + 1, -window.alpha - 1, -window.alpha};
}

typedef struct {
    int move, score;
} Choice;

// Sorts by falling score, and keeps the order of equals.
void choices_sort(Choice *choices, int count);

// One position's dealings with the table, from search_recall to search_record.
typedef struct {
    uint64_t key;
    Window window;
    uint64_t guesses_before;
    Choice known;     // the move to try first, or NO_MOVE
    bool is_answered; // known.score settles the window
} Visit;

Visit search_recall(Search *search, uint64_t key, Window window);
void search_record(Search *search, const Visit *visit, Choice best);

// What a search found out about a position.
typedef struct {
    Choice best;
    int played_score; // of the move that was asked about, at the same depth as `best`
    bool is_solved;   // no estimate went into either score
} Analysis;

typedef struct {
    Search *search;
    // The score of a move to a cell, for its maker. With no depth it needs no budget.
    int (*score_move)(void *position, int cell, Window window);
    void *position;
    int played;  // a cell to score exactly, or NO_MOVE to stop as soon as the choice is clear
    int breadth; // how many moves that are not lost are looked at
    int count;
    Choice
        moves[MAX_CELLS]; // cells, the most promising first; a proved score is not searched again
    Analysis analysis;
    int steady_depths;
    bool has_had_enough;
} Root;

// Makes a first analysis, which stands if there is no time for another.
void root_start(Root *root);

// Takes in a win that was proved by other means.
void root_prove(Root *root, Choice win);

// Whether a deeper search is affordable and could change anything.
bool root_is_open(const Root *root);
void root_deepen(Root *root, int depth);
