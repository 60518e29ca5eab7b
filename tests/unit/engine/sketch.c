#include "tests/unit/engine/sketch.h"

#include <stdio.h>

#include "common/rules/notation.h"
#include "tests/unit/engine/match.h"

int cell_named(const Game *game, const char *name) {
    int cell = -1;
    MUST(notation_parse(name, game->rules.width, game->rules.height, &cell) == NOTATION_OK,
         "%s is no cell", name);
    return cell;
}

Game game_after(const char *rules, const char *moves) {
    Game game = game_named(rules);
    char name[8];
    for (int length; sscanf(moves, "%7s%n", name, &length) == 1; moves += length)
        MUST(game_play(&game, cell_named(&game, name)) == MOVE_LEGAL, "%s is refused", name);
    return game;
}

GameText game_text(const Game *game) {
    GameText whole;
    int length = snprintf(whole.text, sizeof whole.text, "%s:", rules_name(game->rules).text);
    for (int i = 0; i < game->move_count; i++)
        length += snprintf(whole.text + length, sizeof whole.text - length, " %s",
                           notation_name(game->moves[i], game->rules.width).text);
    return whole;
}
