#include "common/engine/casual.h"

#include "common/engine/ultimate/search.h"

// How often, in per cent, a level does each thing.
typedef struct {
    int sees_win;
    int sees_straight_threat, sees_diagonal_threat;
    // By run: 3, 4, and more. The shorter it is, the more surely a starter who plans will win.
    int plans[3];
    int minds_opponent; // how much the opponent's lines weigh in a plan, beside one's own
    int misjudges;      // by up to how much the worth of a move is mistaken
} Habits;

static const Habits HABITS[] = {
    [LEVEL_EASY] = {75, 70, 50, {0, 35, 65}, 40, 100},
    [LEVEL_MEDIUM] = {100, 98, 92, {40, 70, 96}, 80, 30},
};

static bool happens(Rng *rng, int per_cent) {
    return rng_below(rng, 100) < per_cent;
}

// Keeps the best of the moves offered, and any one of equals.
typedef struct {
    Choice best;
    int equals;
} Pick;

static void consider(Pick *pick, Rng *rng, int cell, int worth) {
    if (pick->equals == 0 || worth > pick->best.score)
        *pick = (Pick){{cell, worth}, 1};
    else if (worth == pick->best.score && rng_below(rng, ++pick->equals) == 0)
        pick->best.move = cell;
}

int casual_random(const Game *game, Rng *rng) {
    uint16_t cells[MAX_CELLS];
    int count = game_legal_moves(game, cells);
    return cells[rng_below(rng, count)];
}

static int notice_five(const LineBoard *board, const Habits *habits, Rng *rng) {
    int side = board->side;
    if (line_board_count(board, side, THREAT_FIVE) && happens(rng, habits->sees_win))
        return line_board_find(board, side, THREAT_FIVE);
    for (int cell = 0; cell < board->cell_count; cell++) {
        if (line_board_threat(board, !side, cell) != THREAT_FIVE)
            continue;
        bool is_straight = line_board_wins_straight(board, !side, cell);
        if (happens(rng, is_straight ? habits->sees_straight_threat : habits->sees_diagonal_threat))
            return cell;
    }
    return NO_MOVE;
}

// A five that was overlooked stays so.
static int weight_seen(const LineBoard *board, int side, int cell) {
    const Prospect *prospect = &board->prospects[cell][side];
    return prospect->threat == THREAT_FIVE ? 0 : prospect->weight;
}

static int plan(const LineBoard *board, const Habits *habits, Rng *rng) {
    Pick pick = {0};
    for (int cell = 0; cell < board->cell_count; cell++) {
        if (board->is_taken[cell])
            continue;
        int worth = 100 * weight_seen(board, board->side, cell) +
                    habits->minds_opponent * weight_seen(board, !board->side, cell);
        consider(&pick, rng, cell, worth * (100 + rng_below(rng, habits->misjudges)));
    }
    return pick.best.move;
}

// A free cell near the last move, or near the centre of an empty board.
static int drift(const Game *game, Rng *rng) {
    enum { NEAR = 3 };
    int width = game->rules.width;
    int centre = game->rules.height / 2 * width + width / 2;
    int focus = game->move_count ? game->moves[game->move_count - 1] : centre;
    Pick pick = {0};
    for (int cell = 0; cell < rules_cell_count(game->rules); cell++) {
        int distance = max_of(abs(cell / width - focus / width), abs(cell % width - focus % width));
        if (game->cells[cell] == MARK_NONE)
            consider(&pick, rng, cell, -max_of(distance, NEAR));
    }
    return pick.best.move;
}

int casual_lines(const Game *game, const LineBoard *board, Level level, Rng *rng) {
    const Habits *habits = &HABITS[level];
    int cell = notice_five(board, habits, rng);
    if (cell != NO_MOVE)
        return cell;
    bool plans =
        game->move_count > 0 && happens(rng, habits->plans[min_of(game->rules.run - MIN_RUN, 2)]);
    return plans ? plan(board, habits, rng) : drift(game, rng);
}

static int count_safe_moves(const Game *game) {
    int count = 0;
    for (int cell = 0; cell < rules_cell_count(game->rules); cell++) {
        Game next = *game;
        count += game_play(&next, cell) == MOVE_LEGAL && next.ending != ENDING_LINE;
    }
    return count;
}

// How many cells the mover could still take without making a line, after any one reply.
static int room_left(const Game *game) {
    int room = 0;
    for (int cell = 0; cell < rules_cell_count(game->rules); cell++) {
        Game next = *game;
        if (game_play(&next, cell) == MOVE_LEGAL)
            room += game_is_over(&next) ? rules_cell_count(game->rules) : count_safe_moves(&next);
    }
    return room;
}

int casual_misere(const Game *game, Level level, Rng *rng) {
    enum { EASY_SEES_LINE = 98, EASY_PLANS = 40 };
    if (level == LEVEL_EASY && !happens(rng, EASY_SEES_LINE))
        return casual_random(game, rng);
    bool plans = level == LEVEL_MEDIUM || happens(rng, EASY_PLANS);
    Pick pick = {0};
    for (int cell = 0; cell < rules_cell_count(game->rules); cell++) {
        Game next = *game;
        if (game_play(&next, cell) == MOVE_LEGAL)
            consider(&pick, rng, cell,
                     next.ending == ENDING_LINE ? -1
                     : plans                    ? room_left(&next)
                                                : 0);
    }
    return pick.best.move;
}

// A beginner plays each small board for itself, and forgets where the move sends the opponent.
static int play_small_boards(const UltimateBoard *board, const Habits *habits, Rng *rng) {
    bool sees_win = happens(rng, habits->sees_win);
    bool sees_threat = happens(rng, habits->sees_straight_threat);
    unsigned deciding = NINE_FACTS[board->won[board->side]].finishes;
    uint8_t moves[MAX_ULTIMATE_MOVES];
    int count = ultimate_list_moves(board, moves);
    Pick pick = {0};
    for (int i = 0; i < count; i++) {
        int small = moves[i] >> 4;
        unsigned place = 1U << (moves[i] & 15);
        bool wins = sees_win && (ultimate_finishes(board, board->side, small) & place);
        bool blocks = sees_threat && (ultimate_finishes(board, !board->side, small) & place);
        int worth = wins ? 2 + (deciding >> small & 1) : blocks;
        consider(&pick, rng, ultimate_cell_of_move(moves[i]), worth);
    }
    return pick.best.move;
}

int casual_ultimate(const Game *game, Level level, Rng *rng) {
    // This much makes it level with the `medium` of release 1, whose network saw less.
    enum { MISJUDGEMENT = 9 * SCORE_UNIT / 4 };
    UltimateBoard board = ultimate_load(game);
    if (level == LEVEL_EASY)
        return play_small_boards(&board, &HABITS[level], rng);
    Choice cells[MAX_ULTIMATE_MOVES];
    int count = ultimate_glance(&TRAINED_NETWORK, &board, cells);
    Pick pick = {0};
    for (int i = 0; i < count; i++)
        consider(&pick, rng, cells[i].move, cells[i].score + rng_below(rng, MISJUDGEMENT));
    return pick.best.move;
}
