#include "client/bot/dialect.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void dialect_write_cell(Dialect dialect, int cell, Rules rules, Buffer *out) {
    int row = cell / rules.width;
    int column = cell % rules.width;
    if (dialect == DIALECT_GOMOCUP)
        buffer_printf(out, "%d,%d", column, row);
    else
        buffer_printf(out, "%d %d", row, column);
}

static void write_line(Dialect dialect, const char *before, int cell, const Game *game,
                       const char *after, Buffer *out) {
    buffer_append_text(out, before);
    dialect_write_cell(dialect, cell, game->rules, out);
    buffer_printf(out, "%s\n", after);
}

// The dialect cannot state a position. So a bot that joins after an opening, or in mid-game, is
// led through the game so far, with each of its own moves offered as the only legal one.
static Expectation prompt_codingame(Conversation *conversation, const Game *game, Buffer *out) {
    int turn = conversation->known + (mark_of_move(game->first, conversation->known) != game->turn);
    conversation->known = turn + 1;
    if (turn == 0)
        buffer_append_text(out, "-1 -1\n");
    else
        write_line(DIALECT_CODINGAME, "", game->moves[turn - 1], game, "", out);
    bool is_replayed = turn < game->move_count;
    uint16_t legal[MAX_CELLS] = {is_replayed ? game->moves[turn] : 0};
    int count = is_replayed ? 1 : game_legal_moves(game, legal);
    buffer_printf(out, "%d\n", count);
    for (int i = 0; i < count; i++)
        write_line(DIALECT_CODINGAME, "", legal[i], game, "", out);
    return is_replayed ? EXPECT_REPLAYED : EXPECT_MOVE;
}

static void write_board(const Game *game, Buffer *out) {
    buffer_append_text(out, "BOARD\n");
    for (int i = 0; i < game->move_count; i++)
        write_line(DIALECT_GOMOCUP, "", game->moves[i], game,
                   mark_of_move(game->first, i) == game->turn ? ",1" : ",2", out);
    buffer_append_text(out, "DONE\n");
}

static Expectation prompt_gomocup(Conversation *conversation, const Game *game, int ms,
                                  Buffer *out) {
    Rules rules = game->rules;
    if (!conversation->is_greeted) {
        conversation->is_greeted = true;
        if (rules.width == rules.height)
            buffer_printf(out, "START %d\n", rules.width);
        else
            buffer_printf(out, "RECTSTART %d,%d\n", rules.width, rules.height);
        return EXPECT_GREETING;
    }
    buffer_printf(out, "INFO timeout_turn %d\n", ms);
    if (game->move_count == 0)
        buffer_append_text(out, "BEGIN\n");
    else if (game->move_count == conversation->known + 1)
        write_line(DIALECT_GOMOCUP, "TURN ", game->moves[conversation->known], game, "", out);
    else
        write_board(game, out);
    conversation->known = game->move_count + 1;
    return EXPECT_MOVE;
}

Expectation dialect_prompt(Conversation *conversation, const Game *game, int ms, Buffer *out) {
    return conversation->dialect == DIALECT_GOMOCUP ? prompt_gomocup(conversation, game, ms, out)
                                                    : prompt_codingame(conversation, game, out);
}

bool dialect_is_aside(Dialect dialect, const char *line) {
    return !*line || (dialect == DIALECT_GOMOCUP &&
                      (strncasecmp(line, "MESSAGE", 7) == 0 || strncasecmp(line, "DEBUG", 5) == 0));
}

bool dialect_is_greeting(const char *line) {
    return strcasecmp(line, "OK") == 0;
}

const char *dialect_read_pair(const char *text, long *first, long *second) {
    char *end;
    *first = strtol(text, &end, 10);
    if (end == text || !(isspace((unsigned char)*end) || *end == ','))
        return NULL;
    text = end + strspn(end, " \t");
    text += *text == ',';
    *second = strtol(text, &end, 10);
    return end != text && (!*end || isspace((unsigned char)*end) || *end == ',') ? end : NULL;
}

const char *dialect_read_cell(Dialect dialect, const char *line, Rules rules, int *cell) {
    long row = 0;
    long column = 0;
    const char *rest = dialect == DIALECT_GOMOCUP ? dialect_read_pair(line, &column, &row)
                                                  : dialect_read_pair(line, &row, &column);
    bool is_on_board = row >= 0 && row < rules.height && column >= 0 && column < rules.width;
    *cell = is_on_board ? (int)(row * rules.width + column) : -1;
    return rest;
}
