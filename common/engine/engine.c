#include "common/engine/engine.h"

#include <assert.h>

#include "common/engine/analysis.h"
#include "common/engine/casual.h"
#include "common/engine/chance.h"
#include "common/engine/lines/search.h"
#include "common/engine/strength.h"
#include "common/engine/team.h"
#include "common/engine/ultimate/search.h"
#include "common/memory.h"

enum { SCRATCH_BYTES = 512 << 10 };

struct Engine {
    int threads;
    size_t table_bytes;
    Solver *solver;
    LineBoard *line_boards[MAX_THREADS];
    Table *table;   // kept from search to search
    Table *scratch; // cleared, for searches that must not depend on what came before
    uint64_t nodes;
};

Engine *engine_new(void) {
    Engine *engine = must_alloc(sizeof *engine);
    engine->threads = 1;
    engine->table_bytes = USUAL_TABLE_BYTES;
    return engine;
}

void engine_use_threads(Engine *engine, int threads) {
    assert(threads >= 1 && threads <= MAX_THREADS);
    engine->threads = threads;
}

void engine_use_memory(Engine *engine, size_t bytes) {
    while (!engine->table && engine->table_bytes <= bytes / 2)
        engine->table_bytes *= 2;
}

void engine_free(Engine *engine) {
    if (!engine)
        return;
    solver_free(engine->solver);
    for (int i = 0; i < MAX_THREADS; i++)
        free(engine->line_boards[i]);
    table_free(engine->table);
    table_free(engine->scratch);
    free(engine);
}

uint64_t engine_nodes(const Engine *engine) {
    return engine->nodes;
}

static Solver *solver_of(Engine *engine) {
    if (!engine->solver)
        engine->solver = solver_new();
    return engine->solver;
}

static LineBoard *load_lines(Engine *engine, int member, const Game *game) {
    LineBoard **board = &engine->line_boards[member];
    if (!*board)
        *board = must_alloc(sizeof(LineBoard));
    line_board_load(*board, game);
    return *board;
}

static Budget budget_of(const SearchLimits *limits) {
    Budget budget = {0};
    if (limits)
        budget.limits = *limits;
    return budget;
}

static Search start_search(Engine *engine, Rng rng, const SearchLimits *limits) {
    if (!engine->table)
        engine->table = table_new_sized(engine->table_bytes);
    table_age(engine->table);
    return (Search){.budget = budget_of(limits), .table = engine->table, .rng = rng};
}

// What a team is asked, and its leader's answer.
typedef struct {
    Engine *engine;
    const Game *game;
    int played;
    Analysis analysis;
    Ranking *ranking;
} Question;

static void analyse(Search *search, int member, void *context) {
    Question *question = context;
    const Game *game = question->game;
    Analysis analysis;
    if (rules_are_ultimate(game->rules)) {
        UltimateBoard board = ultimate_load(game);
        analysis = ultimate_analyse(search, &TRAINED_NETWORK, &board, question->played);
    } else {
        analysis =
            lines_analyse(search, load_lines(question->engine, member, game), question->played);
    }
    if (member == 0)
        question->analysis = analysis;
}

static Analysis analyse_as_team(Engine *engine, const Game *game, int played, Rng rng,
                                const SearchLimits *limits) {
    Search search = start_search(engine, rng, limits);
    Question question = {engine, game, .played = played};
    engine->nodes += team_search(&search, engine->threads, analyse, &question);
    return question.analysis;
}

Analysis engine_analyse(Engine *engine, const Game *game, int played, const SearchLimits *limits) {
    return analyse_as_team(engine, game, played, (Rng){0}, limits);
}

void engine_start_afresh(Engine *engine) {
    if (!engine->scratch)
        engine->scratch = table_new_sized(SCRATCH_BYTES);
    table_clear(engine->scratch);
}

static Analysis analyse_repeatably(Engine *engine, const Game *game, int played, Rng rng,
                                   uint64_t nodes) {
    table_age(engine->scratch);
    Search search = {.budget.limits.max_nodes = nodes, .table = engine->scratch, .rng = rng};
    Question question = {engine, game, .played = played};
    engine->nodes += team_search(&search, 1, analyse, &question);
    return question.analysis;
}

Analysis engine_analyse_repeatably(Engine *engine, const Game *game, int played, uint64_t nodes) {
    return analyse_repeatably(engine, game, played, (Rng){0}, nodes);
}

int engine_solve(Engine *engine, const Game *game, const SearchLimits *limits,
                 SolvedMove moves[MAX_SMALL_CELLS]) {
    Budget budget = budget_of(limits);
    int count = solver_score_moves(solver_of(engine), game, &budget, moves);
    engine->nodes += budget.nodes;
    return count;
}

static int choose_exactly(Engine *engine, const Game *game, Rng *rng, const SearchLimits *limits) {
    Budget budget = budget_of(limits);
    unsigned cells = solver_best_moves(solver_of(engine), game, &budget);
    engine->nodes += budget.nodes;
    for (int skipped = rng_below(rng, __builtin_popcount(cells)); skipped > 0; skipped--)
        cells &= cells - 1;
    return __builtin_ctz(cells);
}

static int choose_casually(Engine *engine, const Game *game, Level level, Rng *rng) {
    if (rules_are_ultimate(game->rules))
        return casual_ultimate(game, level, rng);
    if (game->rules.kind == RULES_MISERE)
        return casual_misere(game, level, rng);
    return casual_lines(game, load_lines(engine, 0, game), level, rng);
}

bool engine_can_solve(Rules rules) {
    return solver_takes(rules);
}

int engine_choose(Engine *engine, const Game *game, Level level, uint64_t seed,
                  const SearchLimits *limits) {
    assert(!game_is_over(game) && level != LEVEL_NONE);
    // A caller may well use one seed for a whole game.
    Rng rng = {key_of(seed) + key_of(~(uint64_t)game->move_count)};
    level = level_on_board(level, game->rules);
    if (level_strength(level)) {
        Attention attention = strength_draw_attention(level_strength(level), game->rules, &rng);
        if (attention.nodes) {
            engine_start_afresh(engine);
            return analyse_repeatably(engine, game, NO_MOVE, rng, attention.nodes).best.move;
        }
        level = attention.level;
    }
    if (level == LEVEL_RANDOM)
        return casual_random(game, &rng);
    if (level != LEVEL_BEST)
        return choose_casually(engine, game, level, &rng);
    if (solver_takes(game->rules))
        return choose_exactly(engine, game, &rng, limits);
    return analyse_as_team(engine, game, NO_MOVE, rng, limits).best.move;
}

int engine_hint(Engine *engine, const Game *game, const SearchLimits *limits,
                uint16_t cells[MAX_CELLS], bool *is_lost) {
    assert(!game_is_over(game));
    SolvedMove moves[MAX_SMALL_CELLS];
    int move_count = solver_takes(game->rules) ? engine_solve(engine, game, limits, moves) : 0;
    int best = -SCORE_INFINITE;
    bool is_exact = move_count > 0;
    for (int i = 0; i < move_count; i++) {
        best = max_of(best, moves[i].score);
        is_exact &= moves[i].is_exact;
    }
    *is_lost = is_exact && best < 0;
    if (!is_exact) {
        cells[0] = engine_choose(engine, game, LEVEL_BEST, 0, limits);
        return 1;
    }
    int count = 0;
    for (int i = 0; i < move_count; i++)
        if (moves[i].score == best)
            cells[count++] = moves[i].cell;
    return count;
}

static void rank_by_solving(Engine *engine, const Game *game, const SearchLimits *limits,
                            Ranking *ranking) {
    SolvedMove moves[MAX_SMALL_CELLS];
    ranking->count = engine_solve(engine, game, limits, moves);
    for (int i = 0; i < ranking->count; i++)
        ranking->moves[i] =
            (RankedMove){moves[i].cell, moves[i].score, .is_exact = moves[i].is_exact};
    ranking_sort(ranking);
}

static void rank(Search *search, int member, void *context) {
    const Question *question = context;
    const Game *game = question->game;
    Ranking unused = {0};
    Ranking *ranking = member == 0 ? question->ranking : &unused;
    if (rules_are_ultimate(game->rules)) {
        UltimateBoard board = ultimate_load(game);
        ultimate_rank(search, &TRAINED_NETWORK, &board, ranking);
    } else {
        lines_rank(search, load_lines(question->engine, member, game), ranking);
    }
}

static void rank_by_search(Engine *engine, const Game *game, const SearchLimits *limits,
                           Ranking *ranking) {
    Search search = start_search(engine, (Rng){0}, limits);
    engine->nodes +=
        team_search(&search, engine->threads, rank, &(Question){engine, game, .ranking = ranking});
    for (int i = 0; i < ranking->count; i++)
        ranking->moves[i].score = score_calibrated(game->rules, ranking->moves[i].score);
}

// The table still holds the search, so short ones find its replies again.
static void trace_line(Engine *engine, Game game, RankedMove *move, int length) {
    enum { RECALL_NODES = 2000 };
    for (int cell = move->cell;;) {
        game_play(&game, cell);
        move->line[move->line_length++] = cell;
        if (move->line_length == length || game_is_over(&game))
            return;
        SearchLimits limits = {.max_nodes = solver_takes(game.rules) ? 0 : RECALL_NODES};
        cell = engine_choose(engine, &game, LEVEL_BEST, 0, &limits);
    }
}

void engine_rank(Engine *engine, const Game *game, const SearchLimits *limits, Ranking *ranking) {
    enum { TRACED_MOVES = 10, ESTIMATED_LENGTH = 6 };
    assert(!game_is_over(game));
    bool is_small = solver_takes(game->rules);
    (is_small ? rank_by_solving : rank_by_search)(engine, game, limits, ranking);
    for (int i = 0; i < ranking->count; i++) {
        RankedMove *move = &ranking->moves[i];
        int length = move->is_exact ? MAX_EXPECTED_MOVES : ESTIMATED_LENGTH;
        trace_line(engine, *game, move, is_small || i < TRACED_MOVES ? length : 1);
    }
}
