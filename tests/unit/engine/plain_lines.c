#include "tests/unit/engine/plain_lines.h"

#include "common/memory.h"
#include "common/rng.h"

// A row of cells as long as the run, and the marks in it.
typedef struct {
    int start, stride;
    int counts[3]; // by Mark
} Stretch;

// Lists the stretches that hold marks of at most one side.
static int list_stretches(const Game *game, Stretch stretches[4 * MAX_CELLS]) {
    static const int STEPS[][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    Rules rules = game->rules;
    int count = 0;
    for (int start = 0; start < rules_cell_count(rules); start++) {
        for (int i = 0; i < COUNT_OF(STEPS); i++) {
            int row = start / rules.width + STEPS[i][0] * (rules.run - 1);
            int column = start % rules.width + STEPS[i][1] * (rules.run - 1);
            if (row >= rules.height || column < 0 || column >= rules.width)
                continue;
            Stretch stretch = {start, STEPS[i][0] * rules.width + STEPS[i][1], {0}};
            for (int k = 0; k < rules.run; k++)
                stretch.counts[game->cells[start + k * stretch.stride]]++;
            if (!stretch.counts[MARK_X] || !stretch.counts[MARK_O])
                stretches[count++] = stretch;
        }
    }
    return count;
}

int pattern_player_choose(const Game *game, uint64_t seed) {
    static const int TO_BUILD[] = {4, 30, 600, 12000, 4000000};
    static const int TO_BLOCK[] = {0, 18, 360, 2400, 200000};
    Stretch stretches[4 * MAX_CELLS];
    int worth[MAX_CELLS] = {0};
    for (int i = list_stretches(game, stretches); i-- > 0;) {
        int mine = stretches[i].counts[game->turn];
        int theirs = stretches[i].counts[mark_other(game->turn)];
        for (int k = 0; k < game->rules.run; k++)
            worth[stretches[i].start + k * stretches[i].stride] +=
                theirs ? TO_BLOCK[theirs] : TO_BUILD[mine];
    }
    Rng rng = {seed};
    int best = -1;
    for (int cell = 0, equals = 0; cell < rules_cell_count(game->rules); cell++) {
        if (game->cells[cell] != MARK_NONE || (best >= 0 && worth[cell] < worth[best]))
            continue;
        equals = best >= 0 && worth[cell] == worth[best] ? equals + 1 : 1;
        if (rng_below(&rng, equals) == 0)
            best = cell;
    }
    return best;
}

// The free cells of the stretches in which `mark` lacks this many.
static int list_gaps(const Game *game, Mark mark, int lacking, int cells[MAX_CELLS]) {
    Stretch stretches[4 * MAX_CELLS];
    bool is_listed[MAX_CELLS] = {0};
    int count = 0;
    for (int i = list_stretches(game, stretches); i-- > 0;) {
        if (stretches[i].counts[mark] != game->rules.run - lacking)
            continue;
        for (int k = 0; k < game->rules.run; k++) {
            int cell = stretches[i].start + k * stretches[i].stride;
            if (game->cells[cell] == MARK_NONE && !is_listed[cell])
                cells[count++] = cell;
            is_listed[cell] = true;
        }
    }
    return count;
}

static bool has_win_by_fours(const Game *game, int limit) {
    int cells[MAX_CELLS];
    if (list_gaps(game, game->turn, 1, cells) > 0)
        return true;
    for (int i = limit >= 3 ? list_gaps(game, game->turn, 2, cells) : 0; i-- > 0;)
        if (wins_by_fours(game, cells[i], limit))
            return true;
    return false;
}

bool wins_by_fours(const Game *game, int cell, int limit) {
    Game next = *game;
    if (game_play(&next, cell) != MOVE_LEGAL || game_is_over(&next))
        return next.winner == game->turn;
    int fives[MAX_CELLS];
    if (limit < 3 || list_gaps(&next, next.turn, 1, fives) > 0 ||
        list_gaps(&next, game->turn, 1, fives) == 0)
        return false;
    game_play(&next, fives[0]);
    return has_win_by_fours(&next, limit - 2);
}

int shortest_win_by_fours(const Game *game, int limit) {
    for (int plies = 1; plies <= limit; plies += 2)
        if (has_win_by_fours(game, plies))
            return plies;
    return 0;
}

// Marks scattered over the middle of the board leave many more lines half made than play does.
static Game scatter(Rng *rng) {
    enum { MARGIN = 2, SIDE = 11 };
    Game game;
    game_start(&game, rules_of(RULES_GOMOKU), MARK_X);
    int marks = 30 + rng_below(rng, 30);
    while (game.move_count < marks && !game_is_over(&game)) {
        int row = MARGIN + rng_below(rng, SIDE);
        game_play(&game, row * game.rules.width + MARGIN + rng_below(rng, SIDE));
    }
    return game;
}

Game find_win_by_fours(int plies, uint64_t seed) {
    Rng rng = {seed};
    Game game = scatter(&rng);
    while (game_is_over(&game) || shortest_win_by_fours(&game, plies) != plies)
        game = scatter(&rng);
    return game;
}

bool loses_by_trying_all(const Game *game) {
    for (int cell = 0; cell < rules_cell_count(game->rules); cell++) {
        if (game->cells[cell] != MARK_NONE)
            continue;
        Game next = *game;
        game_play(&next, cell);
        if (game_is_over(&next) || !wins_by_trying_all(&next))
            return false;
    }
    return true;
}

bool wins_by_trying_all(const Game *game) {
    for (int cell = 0; cell < rules_cell_count(game->rules); cell++) {
        if (game->cells[cell] != MARK_NONE)
            continue;
        Game next = *game;
        game_play(&next, cell);
        if (game_is_over(&next) ? next.winner != MARK_NONE : loses_by_trying_all(&next))
            return true;
    }
    return false;
}
