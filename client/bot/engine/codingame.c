#include <stdio.h>
#include <stdlib.h>

#include "client/bot/dialects/dialect.h"
#include "client/bot/engine/computer.h"
#include "client/words/language.h"
#include "client/words/phrase.h"

enum { FIRST_TURN_MS = 1000, TURN_MS = 100 }; // CodinGame's own

static bool reject(const Computer *computer, const char *line, const char *wanted) {
    Phrase sentence = phrase_of(_("\"%.60s\" is not %s under the rules %s. Is --rules right?"),
                                line ? line : "", wanted, rules_name(computer->game.rules).text);
    fprintf(stderr, "gato: %s\n", sentence.text);
    return false;
}

static bool read_legal_cell(const Computer *computer, const char *line, int *cell) {
    return (line && dialect_read_cell(DIALECT_CODINGAME, line, computer->game.rules, cell) &&
            game_check(&computer->game, *cell) == MOVE_LEGAL) ||
           reject(computer, line, _("a legal move"));
}

static bool take_opponents_move(Computer *computer, const char *line) {
    Game *game = &computer->game;
    long row, column;
    bool starts = dialect_read_pair(line, &row, &column) && row == -1 && column == -1;
    if (starts || game_is_over(game))
        game_start(game, game->rules, MARK_X);
    int cell;
    return starts || (read_legal_cell(computer, line, &cell) && !game_play(game, cell));
}

// The arena's list has the last word: it may offer fewer moves than the rules do.
static bool read_offered(Computer *computer, bool is_offered[MAX_CELLS], long *count, int *first) {
    const char *line = computer_read(computer);
    char *end = NULL;
    *count = line ? strtol(line, &end, 10) : 0;
    if (!line || *end || *count < 0 || *count > rules_cell_count(computer->game.rules))
        return reject(computer, line, _("a count of moves"));
    for (int i = 0, cell; i < *count; i++) {
        if (!read_legal_cell(computer, computer_read(computer), &cell))
            return false;
        is_offered[cell] = true;
        *first = i == 0 ? cell : *first;
    }
    return true;
}

static bool take_turn(Computer *computer, const char *line) {
    uint64_t began_ns = computer->read_at_ns;
    bool is_offered[MAX_CELLS] = {0};
    long count;
    int first = 0;
    if (!take_opponents_move(computer, line) || !read_offered(computer, is_offered, &count, &first))
        return false;
    if (count == 0)
        return true;
    int usual_ms = computer->game.move_count < 2 ? FIRST_TURN_MS : TURN_MS;
    int ms = computer->settings->move_ms ? computer->settings->move_ms : usual_ms;
    int cell = count > 1 ? computer_choose(computer, began_ns, (TimeLimits){ms, NO_LIMIT}) : first;
    computer_answer(computer, is_offered[cell] ? cell : first);
    return true;
}

int computer_speak_codingame(Computer *computer) {
    game_start(&computer->game, rules_or_classic(computer->settings->common.plan.rules), MARK_X);
    for (const char *line; (line = computer_read(computer));)
        if (!take_turn(computer, line))
            return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
