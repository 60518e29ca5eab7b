#include "protocol/describe.h"

Player describe_identity(const Identity *identity) {
    return (Player){.name = identity->name,
                    .computer = level_named(identity->computer),
                    .strength = level_strength(identity->computer),
                    .bot = identity->is_bot};
}

const Result *describe_result(const Game *game, Mark winner, Reason reason, Arena *arena) {
    uint16_t *line = arena_alloc(arena, MAX_SIDE * sizeof *line);
    return ARENA_NEW(arena, Result, winner, reason, {line, game_line(game, line)});
}

Step describe_small_boards(const Game *game, Arena *arena) {
    char *boards = arena_alloc(arena, SMALL_BOARDS + 1);
    game_spell_boards(game, boards);
    Step step = {.boards = boards};
    if (game->active != ANY_BOARD)
        step.active = some_int(game->active);
    return step;
}

static const Step *describe_steps(const Game *whole, Arena *arena) {
    Step *steps = arena_alloc(arena, (whole->move_count + 1) * sizeof *steps);
    Game game;
    game_start(&game, whole->rules, whole->first);
    steps[0] = describe_small_boards(&game, arena);
    for (int i = 0; i < whole->move_count; i++) {
        game_play(&game, whole->moves[i]);
        steps[i + 1] = describe_small_boards(&game, arena);
    }
    return steps;
}

const Players *describe_players(const Record *record, Arena *arena) {
    Player *pair = arena_alloc(arena, 2 * sizeof *pair);
    for (int side = 0; side < 2; side++)
        pair[side] = describe_identity(&record->players[side]);
    return ARENA_NEW(arena, Players, &pair[side_of(MARK_X)], &pair[side_of(MARK_O)]);
}

Replay describe_record(const Record *record, Arena *arena) {
    const Game *game = &record->game;
    Buffer text = {0};
    record_write(record, &text);
    Replay replay = {
        .rules = arena_strdup(arena, rules_name(game->rules).text),
        .width = game->rules.width,
        .height = game->rules.height,
        .first = game->first,
        .moves = {game->moves, game->move_count},
        .players = describe_players(record, arena),
        .result = describe_result(game, record->winner, record->reason, arena),
        .record = arena_strdup(arena, text.bytes),
        .opening = record->opening,
    };
    buffer_free(&text);
    if (rules_are_ultimate(game->rules)) {
        replay.steps.items = describe_steps(game, arena);
        replay.steps.count = game->move_count + 1;
    }
    return replay;
}
