#include "common/engine/small/solver.h"

#include <stdlib.h>

#include "common/engine/score.h"
#include "common/engine/table.h"
#include "common/memory.h"

enum {
    MAX_LINES = 24, // of three, on 4x4
    MEMOS = 1 << 16,
    ALWAYS_SOLVED = 9, // free cells
    ODDS_HORIZON = 9,  // free cells: beyond it, counting every game against chance takes too long
    MAX_VALUE = MAX_SMALL_CELLS + 1,
    CERTAINTY = 1 << 8,
};

// Sets of cells, seen from the side to move. Its value is 0 for a draw, and for a win one more
// than the cells that are left free at the end, so that a sooner win is worth more.
typedef struct {
    unsigned mine, theirs;
    int free_count;
} Position;

typedef struct {
    uint64_t key;
    int8_t at_least, at_most;
    int16_t odds; // see odds_after; -1 until known
} Memo;

struct Solver {
    Rules rules;
    unsigned all_cells;
    int line_count;
    unsigned lines[MAX_LINES];
    uint8_t order[MAX_SMALL_CELLS]; // the cells on most lines come first
    Budget *budget;
    Memo memos[MEMOS];
};

// What the lines of a position hold in store.
typedef struct {
    unsigned my_finishes, their_finishes; // cells that complete a line
    unsigned useful;                      // cells of lines that can still be made
    int my_potential, their_potential;    // each such line adds CERTAINTY, halved for each gap
} Survey;

Solver *solver_new(void) {
    return must_alloc(sizeof(Solver));
}

void solver_free(Solver *solver) {
    free(solver);
}

static void add_line(Solver *solver, int start, int down, int right) {
    Rules rules = solver->rules;
    int last_row = start / rules.width + down * (rules.run - 1);
    int last_column = start % rules.width + right * (rules.run - 1);
    if (last_row >= rules.height || last_column < 0 || last_column >= rules.width)
        return;
    unsigned line = 0;
    for (int i = 0; i < rules.run; i++)
        line |= 1U << (start + i * (down * rules.width + right));
    solver->lines[solver->line_count++] = line;
}

static int lines_through(const Solver *solver, int cell) {
    int count = 0;
    for (int i = 0; i < solver->line_count; i++)
        count += solver->lines[i] >> cell & 1;
    return count;
}

static void learn_rules(Solver *solver, Rules rules) {
    int cells = rules_cell_count(rules);
    solver->rules = rules;
    solver->all_cells = (1U << cells) - 1;
    solver->line_count = 0;
    for (int cell = 0; cell < cells; cell++) {
        add_line(solver, cell, 0, 1);
        for (int right = -1; right <= 1; right++)
            add_line(solver, cell, 1, right);
    }
    int ordered = 0;
    for (int lines = MAX_LINES; lines >= 0; lines--)
        for (int cell = 0; cell < cells; cell++)
            if (lines_through(solver, cell) == lines)
                solver->order[ordered++] = cell;
}

static Position take_up(Solver *solver, const Game *game, Budget *budget) {
    if (!rules_equivalent(solver->rules, game->rules))
        learn_rules(solver, game->rules);
    solver->budget = budget;
    int cells = rules_cell_count(game->rules);
    Position position = {.free_count = cells - game->move_count};
    for (int cell = 0; cell < cells; cell++) {
        position.mine |= (unsigned)(game->cells[cell] == game->turn) << cell;
        position.theirs |= (unsigned)(game->cells[cell] == mark_other(game->turn)) << cell;
    }
    return position;
}

static bool is_misere(const Solver *solver) {
    return solver->rules.kind == RULES_MISERE;
}

static unsigned free_cells(const Solver *solver, Position position) {
    return solver->all_cells & ~(position.mine | position.theirs);
}

static Position after(Position position, int cell) {
    return (Position){position.theirs, position.mine | 1U << cell, position.free_count - 1};
}

static bool has_several(unsigned cells) {
    return cells & (cells - 1);
}

static Survey survey(const Solver *solver, Position position) {
    Survey found = {0};
    for (int i = 0; i < solver->line_count; i++) {
        unsigned line = solver->lines[i];
        unsigned gaps = line & ~(position.mine | position.theirs);
        unsigned for_me = line & position.theirs ? 0 : gaps;
        unsigned for_them = line & position.mine ? 0 : gaps;
        found.my_finishes |= has_several(gaps) ? 0 : for_me;
        found.their_finishes |= has_several(gaps) ? 0 : for_them;
        found.useful |= for_me | for_them;
        int potential = CERTAINTY >> __builtin_popcount(gaps);
        found.my_potential += for_me ? potential : 0;
        found.their_potential += for_them ? potential : 0;
    }
    return found;
}

static Memo *memo_of(Solver *solver, Position position) {
    Rules rules = solver->rules;
    uint64_t shape = is_misere(solver) << 12 | rules.width << 8 | rules.height << 4 | rules.run;
    uint64_t key = shape << 32 | position.mine << 16 | position.theirs;
    Memo *memo = &solver->memos[key_of(key) % MEMOS];
    if (memo->key != key)
        *memo = (Memo){key, -MAX_VALUE, MAX_VALUE, -1};
    return memo;
}

static int solve(Solver *solver, Position position, int alpha, int beta);

static bool must_stop(const Solver *solver, Position position) {
    return budget_spend(solver->budget) && position.free_count > ALWAYS_SOLVED;
}

static int best_of(Solver *solver, Position position, unsigned moves, int alpha, int beta) {
    const Memo *known = memo_of(solver, position);
    if (known->at_least >= beta || known->at_least == known->at_most)
        return known->at_least;
    if (known->at_most <= alpha)
        return known->at_most;
    int best = -MAX_VALUE;
    for (const uint8_t *cell = solver->order; moves && best < beta; cell++) {
        if (!(moves >> *cell & 1))
            continue;
        moves &= ~(1U << *cell);
        best = max_of(best, -solve(solver, after(position, *cell), -beta, -max_of(alpha, best)));
        if (must_stop(solver, position))
            return 0;
    }
    Memo *memo = memo_of(solver, position);
    if (best > alpha)
        memo->at_least = best;
    if (best < beta)
        memo->at_most = best;
    return best;
}

// The value of a position without a line: exact if between alpha and beta, and else a bound.
static int solve(Solver *solver, Position position, int alpha, int beta) {
    Survey lines = survey(solver, position);
    if (!lines.useful)
        return 0;
    if (is_misere(solver)) {
        unsigned safe = free_cells(solver, position) & ~lines.my_finishes;
        return safe ? best_of(solver, position, safe, alpha, beta) : -position.free_count;
    }
    if (lines.my_finishes)
        return position.free_count;
    if (has_several(lines.their_finishes))
        return 1 - position.free_count;
    // By the theorem of Erdős and Selfridge, a side with this little potential can be stopped.
    bool i_might_win = lines.my_potential >= CERTAINTY / 2;
    bool they_might_win = lines.their_potential >= CERTAINTY;
    if ((!i_might_win && (alpha >= 0 || !they_might_win)) || (!they_might_win && beta <= 0))
        return 0;
    beta = i_might_win ? beta : min_of(beta, 0);
    alpha = they_might_win ? alpha : max_of(alpha, 0);
    // A mark of one's own never hurts, so a cell on no open line is never better than another.
    unsigned moves = lines.their_finishes ? lines.their_finishes : lines.useful;
    return best_of(solver, position, moves, alpha, beta);
}

static bool finishes(const Solver *solver, Position position, int cell) {
    return survey(solver, position).my_finishes >> cell & 1;
}

static int value_of_move(Solver *solver, Position position, int cell) {
    if (finishes(solver, position, cell))
        return is_misere(solver) ? -position.free_count : position.free_count;
    return -solve(solver, after(position, cell), -MAX_VALUE, MAX_VALUE);
}

static SolvedMove solve_move(Solver *solver, Position position, int cell) {
    int value = value_of_move(solver, position, cell);
    int plies = position.free_count + 1 - abs(value);
    int score = value > 0 ? score_win_in(plies) : value < 0 ? score_loss_in(plies) : 0;
    // A search that was stopped returns 0, so any other value is to be trusted.
    bool was_stopped = solver->budget->is_spent && position.free_count - 1 > ALWAYS_SOLVED;
    return (SolvedMove){cell, score, value != 0 || !was_stopped};
}

int solver_score_moves(Solver *solver, const Game *game, Budget *budget,
                       SolvedMove moves[MAX_SMALL_CELLS]) {
    Position position = take_up(solver, game, budget);
    int count = 0;
    for (unsigned left = free_cells(solver, position); left; left &= left - 1)
        moves[count++] = solve_move(solver, position, __builtin_ctz(left));
    return count;
}

// The cells that share the highest rank offered so far.
typedef struct {
    unsigned cells;
    int rank;
} Leaders;

static void offer(Leaders *leaders, int cell, int rank) {
    if (!leaders->cells || rank > leaders->rank)
        *leaders = (Leaders){0, rank};
    if (rank == leaders->rank)
        leaders->cells |= 1U << cell;
}

// The moves with the best score. A proved draw goes before a move that there was no time for.
static unsigned soundest_moves(Solver *solver, Position position) {
    Leaders leaders = {0};
    unsigned moves = free_cells(solver, position);
    for (int i = 0; i < rules_cell_count(solver->rules); i++) {
        if (moves >> solver->order[i] & 1) {
            SolvedMove move = solve_move(solver, position, solver->order[i]);
            int unsolved_rank = lines_through(solver, move.cell) - MAX_LINES;
            offer(&leaders, move.cell, move.is_exact ? move.score : unsolved_rank);
        }
    }
    return leaders.cells;
}

// The ways in which the side to move could make all its moves, were the board to be filled.
static int ways_to_play_out(int free_count) {
    return free_count <= 1 ? 1 : free_count * ways_to_play_out(free_count - 2);
}

static Leaders best_odds(Solver *solver, Position position);

// Of the ways in which the opponent could play out the game after this move, how many lose.
static int odds_after(Solver *solver, Position position, int cell) {
    Position next = after(position, cell);
    if (finishes(solver, position, cell))
        return is_misere(solver) ? 0 : ways_to_play_out(next.free_count);
    int odds = memo_of(solver, next)->odds;
    if (odds >= 0)
        return odds;
    odds = 0;
    for (unsigned left = free_cells(solver, next); left; left &= left - 1) {
        int reply = __builtin_ctz(left);
        if (!finishes(solver, next, reply))
            odds += best_odds(solver, after(next, reply)).rank;
        else if (is_misere(solver))
            odds += ways_to_play_out(next.free_count - 2);
    }
    memo_of(solver, next)->odds = odds;
    return odds;
}

static Leaders best_odds(Solver *solver, Position position) {
    Leaders leaders = {0};
    for (unsigned left = soundest_moves(solver, position); left; left &= left - 1)
        offer(&leaders, __builtin_ctz(left), odds_after(solver, position, __builtin_ctz(left)));
    return leaders;
}

// How many replies to a move lose. Those that there is no time to prove are not counted.
static int traps_after(Solver *solver, Position position, int cell) {
    Position next = after(position, cell);
    int traps = 0;
    for (unsigned left = free_cells(solver, next); left; left &= left - 1) {
        int reply = __builtin_ctz(left);
        traps += !finishes(solver, next, reply) && solve(solver, after(next, reply), 0, 1) > 0;
    }
    return traps;
}

unsigned solver_best_moves(Solver *solver, const Game *game, Budget *budget) {
    Position position = take_up(solver, game, budget);
    if (position.free_count <= ODDS_HORIZON)
        return best_odds(solver, position).cells;
    unsigned sound = soundest_moves(solver, position);
    if (budget->is_spent || !has_several(sound) || survey(solver, position).my_finishes)
        return sound;
    Leaders leaders = {0};
    for (unsigned left = sound; left; left &= left - 1)
        offer(&leaders, __builtin_ctz(left), traps_after(solver, position, __builtin_ctz(left)));
    return leaders.cells;
}
