#include "common/engine/ultimate/search.h"

// Depth is spent unevenly: the less a move promises, the more of it the move costs. The numbers
// were tuned by matches, and a rate is the cost of one SCORE_UNIT.
enum {
    ITERATION_DEPTH = 24, // what each iteration at the root adds
    LAST_DEPTH = 26,      // with no more than this, the moves are only looked at
    FULL_DEPTH = 64,      // with less, a move's rank matters less
    ONLY_MOVE_COST = 2,
    MOVE_COST = 12,         // and one more for each legal move, up to as much again
    NEW_POSITION_COST = 16, // where the table has no move to try first
    SECOND_MOVE_COST = 2,
    LATE_MOVE_COST = 4, // and one more for each further rank
    MAX_RANK = 10,
    LATE_ROOT_MOVE_COST = 32,
    SHORTFALL_RATE = 116, // for looking worse than what is in hand
    GAP_RATE = 48,        // for looking worse than the move that looks best
    RETRY_DEPTH = 12,     // a reduction no greater than this is not worth a second search
};

enum {
    MAX_ITERATIONS = 250,
    // In the opening, moves this close in score count as equal, so that games differ.
    OPENING_MARKS = 6,
    OPENING_SLACK = SCORE_UNIT / 16,
};

typedef struct {
    Search *search;
    const Network *network;
    const NetworkPath *path;
} Searcher;

typedef struct {
    Appraisal appraisal;
    uint64_t marks_key, key;
} Position;

// The marks in a closed board no longer matter.
static inline uint64_t key_of_small_board(const UltimateBoard *board, int small) {
    unsigned marks = board->marks[0][small] << 9 | board->marks[1][small];
    return board->closed >> small & 1 ? 0 : key_of(marks << 4 | small);
}

static uint64_t key_of_marks(const UltimateBoard *board) {
    uint64_t key = 0;
    for (int small = 0; small < SMALL_BOARDS; small++)
        key ^= key_of_small_board(board, small);
    return key;
}

static uint64_t key_of_position(const UltimateBoard *board, uint64_t marks_key) {
    uint64_t boards = board->won[0] << 18 | board->won[1] << 9 | board->closed;
    return marks_key ^
           key_of(~(boards << 6 | board->active << 2 | board->side << 1 | board->counts_boards));
}

// Prepares only as much as a search of the new position to this depth needs.
static void play(const Searcher *searcher, const Position *from, int move, int depth,
                 Position *to) {
    bool is_last = depth <= LAST_DEPTH;
    if (!is_last) {
        const UltimateBoard *before = &from->appraisal.outline.board;
        UltimateBoard after = *before;
        ultimate_play(&after, move);
        to->marks_key = from->marks_key ^ key_of_small_board(before, move >> 4) ^
                        key_of_small_board(&after, move >> 4);
        to->key = key_of_position(&after, to->marks_key);
        table_prefetch(searcher->search->table, to->key);
    }
    searcher->path->play(searcher->network, &from->appraisal, move, &to->appraisal, is_last);
}

// Adds the legal moves at these places to a list, and returns its new length.
static inline int list_moves(const Position *position, unsigned wanted, Look *looks, int count) {
    const UltimateBoard *board = &position->appraisal.outline.board;
    for (unsigned boards = ultimate_playable_boards(board); boards; boards &= boards - 1) {
        int small = __builtin_ctz(boards);
        unsigned places = ultimate_free_places(board, small) & wanted;
        for (; places; places &= places - 1)
            looks[count++] = (Look){.move = ultimate_move(small, __builtin_ctz(places))};
    }
    return count;
}

static int look_until(const Searcher *searcher, const Position *position, Look *looks, int count,
                      int enough) {
    return searcher->path->look(searcher->network, &position->appraisal, looks, count, enough);
}

static Look look_at(const Searcher *searcher, const Position *position, int move, int ply) {
    Look look = {.move = move};
    look_until(searcher, position, &look, 1, SCORE_INFINITE);
    look.score = score_delayed(look.score, ply);
    return look;
}

static int explore_last_ply(const Searcher *searcher, const Position *position, Window window) {
    // A move that gives the opponent a free choice or a small board is seldom the one that does.
    const Outline *outline = &position->appraisal.outline;
    unsigned unsafe = outline->board.closed | outline->ready[!outline->board.side];
    Look looks[MAX_ULTIMATE_MOVES];
    int count = list_moves(position, unsafe, looks, list_moves(position, ~unsafe, looks, 0));
    count = look_until(searcher, position, looks, count, score_delayed(window.beta, -window.ply));
    int best = -SCORE_INFINITE;
    for (int i = 0; i < count; i++) {
        searcher->search->guesses += !looks[i].is_final;
        best = max_of(best, looks[i].score);
    }
    return score_delayed(best, window.ply);
}

static int explore(const Searcher *searcher, const Position *position, Window window);

// A move, and how it compares with the others.
typedef struct {
    Look look;
    int rank;  // how many were tried before it
    int gap;   // by how much the best looked better
    int depth; // what is left after it, unless it is reduced
} Candidate;

// Beside a proof, no estimate says that a move falls short.
static int reduction_of(const Candidate *move, Window window) {
    if (move->rank == 0 || score_is_proved(window.alpha))
        return 0;
    int shortfall = max_of(window.alpha - move->look.score, 0);
    int by_score = (shortfall * SHORTFALL_RATE + move->gap * GAP_RATE) / SCORE_UNIT;
    int by_rank =
        move->rank == 1 ? SECOND_MOVE_COST : LATE_MOVE_COST + min_of(move->rank, MAX_RANK) - 2;
    return by_score + by_rank * min_of(window.depth, FULL_DEPTH) / FULL_DEPTH;
}

static int score_move(const Searcher *searcher, const Position *position, const Candidate *move,
                      int reduced, Window window) {
    bool probes = move->rank > 0 && reduced > 0;
    Position after;
    play(searcher, position, move->look.move, probes ? reduced : move->depth, &after);
    if (probes) {
        int score = -explore(searcher, &after, probe_after(window, reduced));
        if (score <= window.alpha || (score >= window.beta && move->depth - reduced <= RETRY_DEPTH))
            return score;
        if (reduced <= LAST_DEPTH && move->depth > LAST_DEPTH)
            play(searcher, position, move->look.move, move->depth, &after);
    }
    return -explore(searcher, &after, window_after(window, move->depth));
}

// Keeps the moves that need a search, and leaves the best of the others in `best`.
static int keep_open_moves(Look *looks, int count, int ply, Choice *best) {
    int open_count = 0;
    for (int i = 0; i < count; i++) {
        if (!looks[i].is_final)
            looks[open_count++] = looks[i];
        else if (score_delayed(looks[i].score, ply) > best->score)
            *best = (Choice){looks[i].move, score_delayed(looks[i].score, ply)};
    }
    return open_count;
}

// Few of a position's moves are ever searched, so this is cheaper than sorting them.
static Look take_best(Look *looks, int count) {
    int top = 0;
    for (int i = 0; i < count; i++)
        top = max_of(top, (looks[i].score + SCORE_INFINITE) << 8 | i);
    Look best = looks[top & 0xff];
    looks[top & 0xff] = looks[count - 1];
    return best;
}

static bool take_move(Look *looks, int count, int move) {
    for (int i = 0; i < count; i++)
        if (looks[i].move == move) {
            looks[i] = looks[count - 1];
            return true;
        }
    return false;
}

static int depth_after_move(int depth, int move_count, bool has_favourite) {
    int cost = move_count == 1 ? ONLY_MOVE_COST : MOVE_COST + min_of(move_count, MOVE_COST);
    return depth - cost - (has_favourite || depth <= FULL_DEPTH ? 0 : NEW_POSITION_COST);
}

static Choice try_moves(const Searcher *searcher, const Position *position, Window window,
                        int favourite) {
    Search *search = searcher->search;
    Look looks[MAX_ULTIMATE_MOVES];
    int count = list_moves(position, ALL_NINE, looks, 0);
    bool has_favourite = favourite != NO_MOVE && take_move(looks, count, favourite);
    Candidate move = {.depth = depth_after_move(window.depth, count, has_favourite)};
    Choice best = {NO_MOVE, -SCORE_INFINITE};
    if (has_favourite) {
        move.look = look_at(searcher, position, favourite, window.ply);
        best = (Choice){favourite, move.look.is_final
                                       ? move.look.score
                                       : score_move(searcher, position, &move, move.depth, window)};
        if (best.score >= window.beta)
            return best;
        move.rank++;
    }
    count = look_until(searcher, position, looks, count - has_favourite, SCORE_INFINITE);
    count = keep_open_moves(looks, count, window.ply, &best);
    int top = -SCORE_INFINITE;
    for (; count > 0 && best.score < window.beta && !score_is_win(best.score); move.rank++) {
        window.alpha = max_of(window.alpha, best.score);
        move.look = take_best(looks, count--);
        top = max_of(top, move.look.score);
        move.gap = top - move.look.score;
        int reduced = move.depth - reduction_of(&move, window);
        // The estimate then stands for the moves that are left too, and keeps the node from passing
        // for a proved loss.
        bool is_skipped = reduced <= 0 && move.look.score <= window.alpha;
        int score =
            is_skipped ? move.look.score : score_move(searcher, position, &move, reduced, window);
        if (score > best.score)
            best = (Choice){move.look.move, score};
        search->guesses += is_skipped;
        if (is_skipped || search->budget.is_spent)
            break;
    }
    return best;
}

// Whether the window asks for a win of a side that has no line of boards left.
static bool draw_settles(const Outline *outline, Window window) {
    int side = outline->board.side;
    return (window.alpha >= 0 && outline_cannot_win(outline, side)) ||
           (window.beta <= 0 && outline_cannot_win(outline, !side));
}

static int explore(const Searcher *searcher, const Position *position, Window window) {
    Search *search = searcher->search;
    if (budget_spend(&search->budget) || draw_settles(&position->appraisal.outline, window))
        return 0;
    if (window.depth <= LAST_DEPTH)
        return explore_last_ply(searcher, position, window);
    Visit visit = search_recall(search, position->key, window);
    if (visit.is_answered)
        return visit.known.score;
    Choice best = try_moves(searcher, position, window, visit.known.move);
    search_record(search, &visit, best);
    return best.score;
}

typedef struct {
    Position position;
    Searcher searcher;
    int whims[MAX_ULTIMATE_MOVES]; // by cell: added to its estimate
} Start;

static void start_at(Start *start, Search *search, const Network *network,
                     const UltimateBoard *board) {
    const NetworkPath *path = network_path(vector_uses_avx2(&search->budget.limits));
    *start =
        (Start){.position.marks_key = key_of_marks(board), .searcher = {search, network, path}};
    network_appraise(network, board, &start->position.appraisal);
}

static int score_to_depth(const Start *start, int move, Window window, int depth) {
    Position after;
    play(&start->searcher, &start->position, move, depth, &after);
    return -explore(&start->searcher, &after, window_after(window, depth));
}

static int score_root_move(void *context, int cell, Window window) {
    const Start *start = context;
    Look look = look_at(&start->searcher, &start->position, ultimate_move_of_cell(cell), 0);
    if (look.is_final || window.depth == 0)
        return look.score;
    int whim = start->whims[cell];
    window.alpha -= whim;
    window.beta -= whim;
    int depth = window.depth * ITERATION_DEPTH;
    bool is_reduced = window.beta == window.alpha + 1 && depth > FULL_DEPTH;
    int score =
        score_to_depth(start, look.move, window, is_reduced ? depth - LATE_ROOT_MOVE_COST : depth);
    if (is_reduced && score > window.alpha)
        score = score_to_depth(start, look.move, window, depth);
    return score_is_proved(score) ? score : score + whim;
}

static int glance(const Start *start, Choice cells[MAX_ULTIMATE_MOVES]) {
    Look looks[MAX_ULTIMATE_MOVES];
    int count = list_moves(&start->position, ALL_NINE, looks, 0);
    look_until(&start->searcher, &start->position, looks, count, SCORE_INFINITE);
    for (int i = 0; i < count; i++)
        cells[i] = (Choice){ultimate_cell_of_move(looks[i].move), looks[i].score};
    choices_sort(cells, count);
    return count;
}

int ultimate_glance(const Network *network, const UltimateBoard *board,
                    Choice cells[MAX_ULTIMATE_MOVES]) {
    Search search = {0};
    Start start;
    start_at(&start, &search, network, board);
    return glance(&start, cells);
}

static bool is_opening(const UltimateBoard *board) {
    int marks = 0;
    for (int small = 0; small < SMALL_BOARDS; small++)
        marks += 9 - NINE_FACTS[ultimate_free_places(board, small)].size;
    return marks < OPENING_MARKS;
}

Analysis ultimate_analyse(Search *search, const Network *network, const UltimateBoard *board,
                          int played) {
    Start start;
    start_at(&start, search, network, board);
    if (played == NO_MOVE && is_opening(board))
        for (int cell = 0; cell < MAX_ULTIMATE_MOVES; cell++)
            start.whims[cell] = rng_below(&search->rng, OPENING_SLACK);
    Root root = {search, score_root_move, &start, played, .breadth = MAX_ULTIMATE_MOVES};
    root.count = glance(&start, root.moves);
    root_start(&root);
    for (int depth = 1; depth <= MAX_ITERATIONS && root_is_open(&root); depth++)
        root_deepen(&root, depth);
    return root.analysis;
}

void ultimate_rank(Search *search, const Network *network, const UltimateBoard *board,
                   Ranking *ranking) {
    Start start;
    start_at(&start, search, network, board);
    Root root = {.search = search, .score_move = score_root_move, .position = &start};
    root.count = glance(&start, root.moves);
    ranking_start(ranking, &root);
    for (int depth = 1; depth <= MAX_ITERATIONS && ranking_deepen(ranking, &root, depth);)
        depth++;
}
