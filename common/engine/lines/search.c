#include "common/engine/lines/search.h"

#include "common/engine/lines/explore.h"
#include "common/engine/lines/moves.h"
#include "common/engine/lines/threats.h"
#include "common/engine/vector.h"

enum {
    MAX_DEPTH = 60,
    ROOT_BREADTH = 24,
    NODES_PER_NODE_ON_THREES = 16,
    FIRST_FOURS = 5, // with the open four and the five, 13 plies
};

typedef struct {
    Explorer explorer;
    uint8_t doubts[MAX_CELLS]; // of each move: see explore_doubt
} Position;

static int score_root_move(void *context, int cell, Window window) {
    const Position *position = context;
    const LineBoard *board = position->explorer.board;
    if (line_board_threat(board, board->side, cell) == THREAT_FIVE)
        return score_win_in(1);
    return explore_root_move(&position->explorer, cell, position->doubts[cell], window);
}

static Position start(Search *search, LineBoard *board) {
    judge_prepare(board, vector_uses_avx2(&search->budget.limits));
    return (Position){.explorer = {search, board}};
}

static int distance_from_centre(Rules rules, int cell) {
    return abs(cell / rules.width * 2 + 1 - rules.height) +
           abs(cell % rules.width * 2 + 1 - rules.width);
}

static void list_candidates(Root *root, Position *position) {
    LineBoard *board = position->explorer.board;
    Impression impression;
    judge_position(board, &impression);
    Moves moves;
    moves_list(&moves, board, &impression);
    for (Choice move; (move = moves_take_best(&moves)).move != NO_MOVE; root->count++) {
        root->moves[root->count] = move;
        int doubt = explore_doubt(board, root->count, root->moves[0].score - move.score);
        position->doubts[move.move] = min_of(doubt, UINT8_MAX);
    }
}

// Equally promising moves are ordered by their nearness to the centre, and then by chance.
static void list_root_moves(Root *root, Position *position) {
    const LineBoard *board = position->explorer.board;
    enum { CHANCE = 4, NEARNESS = 2 * MAX_SIDE };
    bool must_block = line_board_count(board, !board->side, THREAT_FIVE) > 0;
    if (must_block)
        root->moves[root->count++].move = line_board_find(board, !board->side, THREAT_FIVE);
    else
        list_candidates(root, position);
    for (Choice *move = root->moves; move < root->moves + root->count; move++) {
        int rank = move->score * NEARNESS - distance_from_centre(board->rules, move->move);
        move->score = rank * CHANCE + rng_below(&root->search->rng, CHANCE);
    }
    choices_sort(root->moves, root->count);
    for (int i = 0; i < root->count; i++)
        root->moves[i].score = -SCORE_MAX_ESTIMATE;
}

static bool attack(Root *root, LineBoard *board, Attack kind) {
    Choice win = threats_find_win(root->search, board, kind, 0);
    if (win.move != NO_MOVE)
        root_prove(root, win);
    return win.move != NO_MOVE;
}

// The shortest wins are looked for first. A five or an open four is found whatever the budget.
static void attack_by_fours(Root *root, LineBoard *board) {
    for (int fours = 0; fours <= FIRST_FOURS; fours++)
        if (attack(root, board, (Attack){THREAT_FOUR, fours, false}))
            return;
}

// The search by threes can grow faster than the main one, so it is held to a share of the nodes.
static void deepen(Root *root, LineBoard *board) {
    const Budget *budget = &root->search->budget;
    Attack threes = {THREAT_THREE, 2, true};
    uint64_t nodes_on_threes = 0;
    for (int depth = 1; depth <= MAX_DEPTH && root_is_open(root); depth++) {
        root_deepen(root, depth);
        uint64_t nodes = budget->nodes;
        if (root_is_open(root) && !score_is_proved(root->analysis.best.score) &&
            nodes_on_threes * NODES_PER_NODE_ON_THREES <= nodes) {
            attack(root, board, threes);
            threes.threats++;
            nodes_on_threes += budget->nodes - nodes;
        }
    }
}

Analysis lines_analyse(Search *search, LineBoard *board, int played) {
    Position position = start(search, board);
    Root root = {search, score_root_move, &position, played, .breadth = ROOT_BREADTH};
    list_root_moves(&root, &position);
    root_start(&root);
    attack_by_fours(&root, board);
    // Where there is room, the first mark goes to the centre without a search.
    if (!lines_have_room(board->rules) || board->free_count < board->cell_count ||
        played != NO_MOVE)
        deepen(&root, board);
    return root.analysis;
}

static void list_free_cells(Root *root, const LineBoard *board) {
    for (int cell = 0; cell < board->cell_count; cell++)
        if (!board->is_taken[cell])
            root->moves[root->count++] = (Choice){cell, -distance_from_centre(board->rules, cell)};
    choices_sort(root->moves, root->count);
}

void lines_rank(Search *search, LineBoard *board, Ranking *ranking) {
    Position position = start(search, board);
    Root root = {.search = search, .score_move = score_root_move, .position = &position};
    list_free_cells(&root, board);
    ranking_start(ranking, &root);
    Attack threes = {THREAT_THREE, 2, true};
    uint64_t nodes_on_threes = 0;
    for (int depth = 1; depth <= MAX_DEPTH && ranking_deepen(ranking, &root, depth); depth++) {
        uint64_t nodes = search->budget.nodes;
        if (score_is_win(ranking->moves[0].score) ||
            nodes_on_threes * NODES_PER_NODE_ON_THREES > nodes)
            continue;
        ranking_prove(ranking, threats_find_win(search, board, threes, 0));
        threes.threats++;
        nodes_on_threes += search->budget.nodes - nodes;
    }
}
