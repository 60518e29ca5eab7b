#include "common/engine/motif.h"

#include "common/engine/lines/board.h"
#include "common/engine/score.h"
#include "common/memory.h"

static Game game_after(const Game *game, int cell) {
    Game after = *game;
    game_play(&after, cell);
    return after;
}

// Five in a row. Each question loads the position that it is about into `board`.

static Threat threat_made(LineBoard *board, const Game *game, int cell) {
    line_board_load(board, game);
    return line_board_threat(board, board->side, cell);
}

static bool faces_open_three(LineBoard *board, const Game *game) {
    line_board_load(board, game);
    return line_board_count(board, !board->side, THREAT_OPEN_FOUR) > 0;
}

// Whether a move makes four side by side, with a winning cell at each end.
static bool makes_open_four(LineBoard *board, const Game *game, int cell) {
    Game after = game_after(game, cell);
    line_board_load(board, &after);
    int width = game->rules.width, run = game->rules.run;
    int first = line_board_find(board, !board->side, THREAT_FIVE);
    const int steps[] = {1, width - 1, width, width + 1};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        int last = first + run * steps[i];
        if (cell > first && cell < last && (cell - first) % steps[i] == 0 &&
            last < rules_cell_count(game->rules) &&
            line_board_threat(board, !board->side, last) == THREAT_FIVE)
            return true;
    }
    return false;
}

// The mildest of the attacker's moves, leaving out those that had to block a four.
static Threat mildest_threat(LineBoard *board, Game game, const Variation *variation) {
    Threat mildest = THREAT_FIVE;
    for (int i = 0; i < variation->length; game_play(&game, variation->moves[i++])) {
        int cell = variation->moves[i];
        Threat threat = threat_made(board, &game, cell);
        bool is_forced = line_board_threat(board, !board->side, cell) == THREAT_FIVE;
        if (i % 2 == 0 && !is_forced && threat < mildest)
            mildest = threat;
    }
    return mildest;
}

typedef struct {
    Motif allowed, missed;
} Attack;

// What a proved win, which starts in `game`, is made of.
static Attack name_attack(LineBoard *board, const Game *game, const Variation *variation) {
    Threat first = threat_made(board, game, variation->moves[0]);
    if (first == THREAT_FIVE)
        return (Attack){MOTIF_FOUR_UNBLOCKED, MOTIF_FOUR_UNFINISHED};
    if (first == THREAT_OPEN_FOUR)
        return makes_open_four(board, game, variation->moves[0])
                   ? (Attack){MOTIF_THREE_UNANSWERED, MOTIF_THREE_UNUSED}
                   : (Attack){MOTIF_ALLOWED_DOUBLE_FOUR, MOTIF_MISSED_DOUBLE_FOUR};
    if (first == THREAT_FOUR_THREE)
        return (Attack){MOTIF_ALLOWED_FOUR_THREE, MOTIF_MISSED_FOUR_THREE};
    if (first == THREAT_DOUBLE_THREE)
        return (Attack){MOTIF_ALLOWED_DOUBLE_THREE, MOTIF_MISSED_DOUBLE_THREE};
    Threat mildest = mildest_threat(board, *game, variation);
    if (mildest >= THREAT_FOUR)
        return (Attack){MOTIF_ALLOWED_FOURS, MOTIF_MISSED_FOURS};
    if (mildest >= THREAT_THREE)
        return (Attack){MOTIF_ALLOWED_THREATS, MOTIF_MISSED_THREATS};
    return (Attack){MOTIF_NONE, MOTIF_NONE};
}

static bool is_far_from_every_mark(const Game *game, int cell) {
    enum { NEAR = 2 };
    int width = game->rules.width;
    for (int i = 0; i < game->move_count; i++)
        if (abs(game->moves[i] / width - cell / width) <= NEAR &&
            abs(game->moves[i] % width - cell % width) <= NEAR)
            return false;
    return game->move_count > 0;
}

static Motif name_weak_move(LineBoard *board, Mistake mistake, const Game *after) {
    Threat made = threat_made(board, mistake.before, mistake.played);
    bool blocks = line_board_threat(board, !board->side, mistake.played) >= THREAT_FOUR;
    if (blocks && made < THREAT_FOUR && faces_open_three(board, mistake.before) &&
        threat_made(board, mistake.before, mistake.better) < THREAT_FOUR)
        return MOTIF_WRONG_BLOCK;
    if (made != THREAT_NONE && !blocks)
        return MOTIF_IDLE_THREAT;
    if (is_far_from_every_mark(mistake.before, mistake.played))
        return MOTIF_FAR_FROM_PLAY;
    bool is_attacked = made == THREAT_NONE && !faces_open_three(board, mistake.before) &&
                       threat_made(board, after, mistake.variation->moves[0]) != THREAT_NONE;
    return is_attacked ? MOTIF_GAVE_INITIATIVE : MOTIF_NONE;
}

static Motif name_in_lines(LineBoard *board, Mistake mistake) {
    const Variation *variation = mistake.variation;
    if (variation->is_instead)
        return variation->is_proof ? name_attack(board, mistake.before, variation).missed
                                   : MOTIF_NONE;
    Game after = game_after(mistake.before, mistake.played);
    Motif attack = variation->is_proof ? name_attack(board, &after, variation).allowed : MOTIF_NONE;
    return attack ? attack : name_weak_move(board, mistake, &after);
}

// Ultimate.

// Whether a mark there would win its small board, wherever the rules send that side.
static bool wins_board(Game game, Mark mark, int cell) {
    game.turn = mark;
    game.active = ANY_BOARD;
    return game_play(&game, cell) == MOVE_LEGAL && game.boards[ultimate_board_of(cell)] == mark;
}

// With one small board left, there is nothing to choose.
static bool has_free_move(const Game *game) {
    int open = 0;
    for (int small = 0; small < SMALL_BOARDS; small++)
        open += game->boards[small] == MARK_NONE;
    return !game_is_over(game) && game->active == ANY_BOARD && open > 1;
}

static Motif name_later_cost(Game game, const Variation *variation) {
    enum { SOON = 5 };
    Mark opponent = game.turn;
    for (int i = 0; i < min_of(variation->length, SOON); game_play(&game, variation->moves[i++])) {
        if (i > 0 && game.turn == opponent && wins_board(game, opponent, variation->moves[i]))
            return MOTIF_BOARD_FALLS_LATER;
        if (i > 0 && game.turn == opponent && has_free_move(&game))
            return MOTIF_FREE_MOVE_LATER;
    }
    return MOTIF_NONE;
}

static Motif name_in_ultimate(Mistake mistake) {
    const Game *before = mistake.before;
    const Variation *variation = mistake.variation;
    Mark mover = before->turn, opponent = mark_other(mover);
    Game after = game_after(before, mistake.played), better = game_after(before, mistake.better);
    bool is_refuted = !variation->is_instead;
    bool takes_board = wins_board(*before, mover, mistake.played);
    if (game_is_over(&better))
        return MOTIF_NONE;
    if (is_refuted && variation->is_proof && variation->length == 1 && !has_free_move(&after))
        return MOTIF_SENT_TO_WIN;
    if (has_free_move(&after) && !has_free_move(&better))
        return MOTIF_GAVE_FREE_MOVE;
    if (is_refuted && !has_free_move(&after) && wins_board(after, opponent, variation->moves[0]))
        return MOTIF_GAVE_BOARD;
    if (takes_board != wins_board(*before, mover, mistake.better))
        return takes_board ? MOTIF_COSTLY_BOARD : MOTIF_MISSED_BOARD;
    if (wins_board(after, opponent, mistake.better))
        return MOTIF_LEFT_BOARD_OPEN;
    return is_refuted ? name_later_cost(after, variation) : MOTIF_NONE;
}

Motif motif_of(Mistake mistake) {
    enum { FIVE = 5 };
    Rules rules = mistake.before->rules;
    if (mistake.variation->length == 0)
        return MOTIF_NONE;
    if (rules_are_ultimate(rules))
        return name_in_ultimate(mistake);
    if (rules.run != FIVE)
        return MOTIF_NONE;
    LineBoard *board = must_alloc(sizeof *board);
    Motif motif = name_in_lines(board, mistake);
    free(board);
    return motif;
}
