#include "common/match/opening_file.h"

#include <stdlib.h>
#include <string.h>

#include "common/rules/notation.h"
#include "common/text.h"

enum { MOST_NUMBERED_CELLS = 16 };

static bool reject(OpeningError *error, OpeningFault fault, const char *quote) {
    error->fault = fault;
    text_sanitize(error->quote, sizeof error->quote, quote);
    return false;
}

static bool play(Game *game, int cell, const char *quote, OpeningError *error) {
    MoveCheck check = game_play(game, cell);
    if (check != MOVE_LEGAL)
        return reject(error, check == MOVE_OFF_BOARD ? OPENING_OFF_BOARD : OPENING_ILLEGAL, quote);
    return !game_is_over(game) || reject(error, OPENING_ENDS_GAME, quote);
}

static bool read_moves(Game *game, const char *line, OpeningError *error) {
    for (NotationWord word; word = notation_next_word(&line), *word.text;) {
        int cell = -1;
        if (notation_parse(word.text, game->rules.width, game->rules.height, &cell) ==
            NOTATION_UNREADABLE)
            return reject(error, OPENING_UNREADABLE, word.text);
        if (!play(game, cell, word.text, error))
            return false;
    }
    return true;
}

// Gives a row or a column, or -1 for one that is off the board.
static bool read_offset(const char **text, int side, int *place) {
    char *end;
    long offset = strtol(*text, &end, 10);
    *place = offset >= -(side / 2) && offset < side - side / 2 ? side / 2 + (int)offset : -1;
    bool is_read = end != *text;
    *text = end;
    notation_skip_separators(text);
    return is_read;
}

static bool read_offsets(Game *game, const char *line, OpeningError *error) {
    Rules rules = game->rules;
    for (notation_skip_separators(&line); *line;) {
        const char *start = line;
        int column, row;
        if (!read_offset(&line, rules.width, &column) || !read_offset(&line, rules.height, &row))
            return reject(error, OPENING_UNREADABLE, start);
        if (!play(game, row < 0 || column < 0 ? -1 : row * rules.width + column, start, error))
            return false;
    }
    return true;
}

static bool read_line(OpeningList *list, char *line, Rules rules, OpeningError *error) {
    line[strcspn(line, "#")] = '\0';
    line = text_trim(line);
    Game game;
    game_start(&game, rules, MARK_X);
    // Only on a small board do people name cells by number.
    bool has_offsets = strchr("+-0123456789", *line) &&
                       (strpbrk(line, ",;\t-") || rules_cell_count(rules) > MOST_NUMBERED_CELLS);
    if (!(has_offsets ? read_offsets : read_moves)(&game, line, error))
        return false;
    uint16_t count = game.move_count;
    if (count > 0) {
        buffer_append(&list->moves, &count, sizeof count);
        buffer_append(&list->moves, game.moves, count * sizeof *game.moves);
    }
    return true;
}

static bool read_lines(OpeningList *list, char *text, Rules rules, OpeningError *error) {
    error->line = 1;
    for (char *line; (line = text_next_line(&text)); error->line++)
        if (!read_line(list, line, rules, error))
            return false;
    error->line = 1;
    return list->moves.length > 0 || reject(error, OPENING_NONE_GIVEN, "");
}

bool opening_list_read(OpeningList *list, const char *bytes, size_t length, Rules rules,
                       OpeningError *error) {
    if (length > MAX_OPENINGS_BYTES) {
        error->line = text_line_at(bytes, MAX_OPENINGS_BYTES);
        return reject(error, OPENING_TOO_LONG, "");
    }
    Buffer text = {0};
    bool is_text = text_decode_file(bytes, length, &text) && strlen(text.bytes) == text.length;
    error->line = text_line_at(buffer_text(&text), strlen(buffer_text(&text)));
    bool is_read =
        is_text ? read_lines(list, text.bytes, rules, error) : reject(error, OPENING_NOT_TEXT, "");
    buffer_free(&text);
    return is_read;
}

void opening_list_next(OpeningList *list, Game *game) {
    const uint16_t *opening = (const uint16_t *)(const void *)list->moves.bytes + list->next;
    game_play_all(game, opening + 1, opening[0]);
    list->next = (list->next + 1 + opening[0]) % (list->moves.length / sizeof *opening);
}
