#include "tests/bench/train_lines_samples.h"

#include <string.h>

#include "common/engine/lines/threats.h"
#include "common/memory.h"

enum { MAX_GAMES = 1 << 18, MAX_SAMPLES = 1 << 23 };

// How much of a position's chance is taken from what later searches in its game thought.
static const double LAMBDA = 0.7;

typedef struct {
    Game game;
    int opening;
    Choice searches[LONGEST_SAMPLE];
} Record;

static bool read_number(char **text, int *number) {
    const char *start = *text;
    *number = (int)strtol(start, text, 10);
    return *text != start;
}

static bool parse_record(char *line, Record *record) {
    char *rest = line + strcspn(line, " ");
    Rules rules;
    if (!*rest)
        return false;
    *rest++ = '\0';
    if (!rules_parse(line, &rules) || !read_number(&rest, &record->opening))
        return false;
    Game *game = &record->game;
    game_start(game, rules, MARK_X);
    for (int cell; game->move_count < LONGEST_SAMPLE && read_number(&rest, &cell);) {
        Choice *best = &record->searches[game->move_count];
        if (game->move_count >= record->opening &&
            !(read_number(&rest, &best->move) && read_number(&rest, &best->score)))
            return false;
        if (game_play(game, cell) != MOVE_LEGAL)
            return false;
    }
    return game->move_count > record->opening;
}

static void find_chances(const Record *record, double *chances) {
    const Game *game = &record->game;
    double later = game->winner ? 0 : 0.5;
    for (int i = game->move_count - 1; i >= record->opening; i--) {
        Choice best = record->searches[i];
        double own = score_chance(best.score);
        bool stands_alone = best.move != game->moves[i] || score_is_proved(best.score);
        chances[i] = later = stands_alone ? own : own + LAMBDA * (1 - later - own);
    }
}

// The search asks the network nothing here.
static bool is_forced(const LineBoard *board) {
    return line_board_count(board, 0, THREAT_FIVE) || line_board_count(board, 1, THREAT_FIVE) ||
           line_board_count(board, board->side, THREAT_OPEN_FOUR);
}

// The search finds these by itself, so an estimate should take it that there is none.
static bool wins_by_fours(LineBoard *board) {
    return threats_find_win(&(Search){0}, board, (Attack){THREAT_FOUR, 4, true}, 0).move != NO_MOVE;
}

static void add_game(Samples *samples, const Record *record, LineBoard *board) {
    const Game *game = &record->game;
    PlayedGame *played = &samples->games[samples->game_count];
    played->rules = game->rules;
    memcpy(played->moves, game->moves, sizeof played->moves);
    double chances[LONGEST_SAMPLE];
    find_chances(record, chances);
    Game start = *game;
    game_rewind(&start, record->opening);
    line_board_load(board, &start);
    for (int i = record->opening; i < game->move_count; i++) {
        Choice best = record->searches[i];
        if (!is_forced(board))
            samples->all[samples->count++] =
                (Sample){samples->game_count, i, score_is_loss(best.score) ? NO_MOVE : best.move,
                         score_is_win(best.score) && wins_by_fours(board) ? -1 : chances[i]};
        line_board_play(board, game->moves[i]);
    }
    samples->game_count++;
}

Samples samples_read(FILE *file) {
    Samples samples = {.games = must_alloc(MAX_GAMES * sizeof(PlayedGame)),
                       .all = must_alloc(MAX_SAMPLES * sizeof(Sample))};
    LineBoard *board = must_alloc(sizeof *board);
    char line[4096];
    while (samples.game_count < MAX_GAMES && samples.count + LONGEST_SAMPLE <= MAX_SAMPLES &&
           fgets(line, sizeof line, file)) {
        Record record = {0};
        if (parse_record(line, &record))
            add_game(&samples, &record, board);
    }
    free(board);
    return samples;
}

void samples_free(Samples *samples) {
    free(samples->games);
    free(samples->all);
}
