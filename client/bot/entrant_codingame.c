#include <stdio.h>
#include <stdlib.h>

#include "client/bot/dialect.h"
#include "client/bot/entrant.h"
#include "client/words/language.h"
#include "client/words/phrase.h"

enum { FIRST_TURN_MS = 1000, TURN_MS = 100 }; // CodinGame's own

static bool reject(const Entrant *entrant, const char *line, const char *wanted) {
    Phrase sentence = phrase_of(_("\"%.60s\" is not %s under the rules %s. Is --rules right?"),
                                line ? line : "", wanted, rules_name(entrant->game.rules).text);
    fprintf(stderr, "gato: %s\n", sentence.text);
    return false;
}

static bool read_legal_cell(const Entrant *entrant, const char *line, int *cell) {
    return (line && dialect_read_cell(DIALECT_CODINGAME, line, entrant->game.rules, cell) &&
            game_check(&entrant->game, *cell) == MOVE_LEGAL) ||
           reject(entrant, line, _("a legal move"));
}

static bool take_opponents_move(Entrant *entrant, const char *line) {
    Game *game = &entrant->game;
    long row, column;
    bool starts = dialect_read_pair(line, &row, &column) && row == -1 && column == -1;
    if (starts || game_is_over(game))
        game_start(game, game->rules, MARK_X);
    int cell;
    return starts || (read_legal_cell(entrant, line, &cell) && !game_play(game, cell));
}

// The arena's list has the last word: it may offer fewer moves than the rules do.
static bool read_offered(Entrant *entrant, bool is_offered[MAX_CELLS], long *count, int *first) {
    const char *line = entrant_read(entrant);
    char *end = NULL;
    *count = line ? strtol(line, &end, 10) : 0;
    if (!line || *end || *count < 0 || *count > rules_cell_count(entrant->game.rules))
        return reject(entrant, line, _("a count of moves"));
    for (int i = 0, cell; i < *count; i++) {
        if (!read_legal_cell(entrant, entrant_read(entrant), &cell))
            return false;
        is_offered[cell] = true;
        *first = i == 0 ? cell : *first;
    }
    return true;
}

static bool take_turn(Entrant *entrant, const char *line) {
    uint64_t began_ns = entrant->read_at_ns;
    bool is_offered[MAX_CELLS] = {0};
    long count;
    int first = 0;
    if (!take_opponents_move(entrant, line) || !read_offered(entrant, is_offered, &count, &first))
        return false;
    if (count == 0)
        return true;
    int usual_ms = entrant->game.move_count < 2 ? FIRST_TURN_MS : TURN_MS;
    int ms = entrant->settings->ms ? entrant->settings->ms : usual_ms;
    int cell = count > 1 ? entrant_choose(entrant, began_ns, ms) : first;
    entrant_answer(entrant, is_offered[cell] ? cell : first);
    return true;
}

int entrant_speak_codingame(Entrant *entrant) {
    game_start(&entrant->game, rules_or_classic(entrant->settings->common.plan.rules), MARK_X);
    for (const char *line; (line = entrant_read(entrant));)
        if (!take_turn(entrant, line))
            return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
