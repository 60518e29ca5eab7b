#include "common/engine/lines/explore.h"

#include "common/engine/lines/moves.h"
#include "common/engine/lines/threats.h"

enum {
    PLY = 8,      // depths and doubts count in parts of a ply
    MAX_PLY = 64, // each ply holds a list of moves on the stack
    LEAF_FOURS = 5,
    ANSWER_COST = 4,
    // In eighths: the doubt for each PROMISE_UNIT of shortfall, and for each doubling of the rank.
    SHORTFALL_DOUBT = 64,
    RANK_DOUBT = 32,
    PLAIN_RANK_DOUBT = 40, // where there is no network
    // A move is skipped if its doubt passes so many eighths of the depth by more than the slack.
    DOUBT_PER_DEPTH = 6,
    PROBE_SLACK = 12,
    FULL_SLACK = 20,
    PLAIN_SLACK = 10,
    ROOT_DOUBT = 6, // in eighths of the usual
    // How far an estimate must lie outside a probe's window to stand.
    SAFE_LEAD = 40,
    SAFE_LEAD_PER_PLY = 70,
    HOPELESS_LAG = 150,
    HOPELESS_LAG_PER_PLY = 120,
};

_Static_assert((int)MAX_PLY < MAX_NETWORK_PLIES, "the network can follow");

// A position whose moves are being tried.
typedef struct {
    const Explorer *explorer;
    Window window;
    Impression impression;
    Choice best;
} Node;

static int explore(const Explorer *explorer, Window window);

static int score_after(const Explorer *explorer, int cell, Window next) {
    LineBoard *board = explorer->board;
    table_prefetch(explorer->search->table, board->key ^ key_of(2 * cell + board->side));
    line_board_play(board, cell);
    int score = -explore(explorer, next);
    line_board_undo(board);
    return score;
}

static int guess(const Explorer *explorer, int score) {
    explorer->search->guesses++;
    return score;
}

static bool is_probe(Window window) {
    return window.beta - window.alpha == 1;
}

// The logarithm to base 2, in eighths.
static int log_of(unsigned number) {
    int whole = 31 - __builtin_clz(number);
    return 8 * whole + (int)(number << 3 >> whole) - 8;
}

int explore_doubt(const LineBoard *board, int rank, int shortfall) {
    if (!judge_has_network(board))
        return log_of(rank + 1) * PLAIN_RANK_DOUBT / 64;
    return (shortfall * SHORTFALL_DOUBT / PROMISE_UNIT + log_of(rank + 1) * RANK_DOUBT / 8) / 8;
}

// An answer to an open three costs little depth, so that attacks are followed to their end.
static int depth_after(const LineBoard *board, int cell, int depth) {
    bool is_answer = threats_has_open_three(board, !board->side) &&
                     line_board_threat(board, board->side, cell) < THREAT_FOUR;
    return depth - (is_answer ? ANSWER_COST : PLY);
}

// A move that is not the first is searched less deeply until it shows promise.
static int score_later_move(const Explorer *explorer, int cell, int doubt, Window window) {
    int depth = depth_after(explorer->board, cell, window.depth);
    int score = score_after(explorer, cell, probe_after(window, depth - doubt));
    if (score > window.alpha && doubt > 0 && depth > 0)
        score = score_after(explorer, cell, probe_after(window, depth));
    if (score > window.alpha && score < window.beta)
        score = score_after(explorer, cell, window_after(window, depth));
    return score;
}

static void try_move(Node *node, int cell, int doubt) {
    const Explorer *explorer = node->explorer;
    Window window = node->window;
    int depth = depth_after(explorer->board, cell, window.depth);
    int score = node->best.move == NO_MOVE
                    ? score_after(explorer, cell, window_after(window, depth))
                    : score_later_move(explorer, cell, doubt, window);
    if (score > node->best.score)
        node->best = (Choice){cell, score};
    node->window.alpha = max_of(window.alpha, score);
}

static bool is_settled(const Node *node) {
    return node->best.score >= node->window.beta || node->explorer->search->budget.is_spent;
}

// Moves are skipped only while the position is not lost, so that a loss is a proof.
static bool may_skip(const Node *node, int doubt) {
    int slack = is_probe(node->window) ? PROBE_SLACK : FULL_SLACK;
    if (!judge_has_network(node->explorer->board))
        slack = PLAIN_SLACK;
    return doubt > node->window.depth * DOUBT_PER_DEPTH / 8 + slack &&
           !score_is_loss(node->best.score);
}

static void try_moves(Node *node, int favourite) {
    LineBoard *board = node->explorer->board;
    if (favourite != NO_MOVE)
        try_move(node, favourite, 0);
    if (is_settled(node))
        return;
    Moves moves;
    moves_list(&moves, board, &node->impression);
    Choice move = moves_take_best(&moves);
    for (int rank = 0, top = move.score; move.move != NO_MOVE; rank++) {
        int doubt = explore_doubt(board, rank, top - move.score);
        if (may_skip(node, doubt)) {
            node->explorer->search->guesses++;
            return;
        }
        if (move.move != favourite)
            try_move(node, move.move, doubt);
        if (is_settled(node))
            return;
        move = moves_take_best(&moves);
    }
}

// Whether an estimate lies so far outside a probe's window that more depth would hardly matter.
static bool is_far_ahead(const Node *node) {
    Window window = node->window;
    return is_probe(window) && !score_is_proved(window.beta) &&
           node->impression.estimate - SAFE_LEAD - SAFE_LEAD_PER_PLY * window.depth / PLY >=
               window.beta;
}

static bool is_far_behind(const Node *node) {
    Window window = node->window;
    return is_probe(window) && !score_is_proved(window.alpha) &&
           node->impression.estimate + HOPELESS_LAG + HOPELESS_LAG_PER_PLY * window.depth / PLY <=
               window.alpha;
}

// Only the network can be trusted to estimate a position in the middle of an attack.
static bool is_leaf(const LineBoard *board, Window window) {
    bool looks_further = !judge_has_network(board) && threats_has_open_three(board, !board->side);
    return window.depth <= (looks_further ? -ANSWER_COST : 0) || window.ply >= MAX_PLY;
}

// Two positions may share a key, and another thread may have stored the move.
static int favourite_of(const LineBoard *board, const Visit *visit) {
    int cell = visit->known.move;
    return cell >= 0 && cell < board->cell_count && !board->is_taken[cell] ? cell : NO_MOVE;
}

static Choice search_node(const Explorer *explorer, Window window, int favourite) {
    LineBoard *board = explorer->board;
    if (favourite == NO_MOVE) {
        Attack fours = {THREAT_FOUR, LEAF_FOURS, true};
        Choice win = threats_find_win(explorer->search, board, fours, window.ply);
        if (win.move != NO_MOVE)
            return win;
    }
    Node node = {explorer, window, .best = {NO_MOVE, -SCORE_INFINITE}};
    judge_position(board, &node.impression);
    if (is_leaf(board, window) || explorer->search->budget.is_spent || is_far_ahead(&node) ||
        is_far_behind(&node))
        return (Choice){favourite, guess(explorer, node.impression.estimate)};
    try_moves(&node, favourite);
    return explorer->search->budget.is_spent
               ? (Choice){NO_MOVE, guess(explorer, node.impression.estimate)}
               : node.best;
}

static int explore_quiet(const Explorer *explorer, Window window) {
    Search *search = explorer->search;
    budget_spend(&search->budget);
    window.depth = max_of(window.depth, -PLY);
    Visit visit = search_recall(search, explorer->board->key, window);
    if (visit.is_answered)
        return visit.known.score;
    Choice best = search_node(explorer, window, favourite_of(explorer->board, &visit));
    search_record(search, &visit, best);
    return best.score;
}

static int explore(const Explorer *explorer, Window window) {
    const LineBoard *board = explorer->board;
    int side = board->side;
    if (line_board_count(board, side, THREAT_FIVE))
        return score_win_in(window.ply + 1);
    int their_fives = line_board_count(board, !side, THREAT_FIVE);
    if (their_fives > 1)
        return score_loss_in(window.ply + 2);
    if (their_fives == 1 && window.ply >= MAX_NETWORK_PLIES)
        return guess(explorer, 0);
    if (their_fives == 1)
        return score_after(explorer, line_board_find(board, !side, THREAT_FIVE),
                           window_after(window, window.depth));
    if (line_board_count(board, side, THREAT_OPEN_FOUR))
        return score_win_in(window.ply + 3);
    bool has_no_room = !board->totals[0].live_shapes && !board->totals[1].live_shapes;
    return has_no_room ? 0 : explore_quiet(explorer, window);
}

int explore_root_move(const Explorer *explorer, int cell, int doubt, Window window) {
    window.depth *= PLY;
    if (is_probe(window))
        return score_later_move(explorer, cell, doubt * ROOT_DOUBT / 8, window);
    return score_after(explorer, cell, window_after(window, window.depth - PLY));
}
