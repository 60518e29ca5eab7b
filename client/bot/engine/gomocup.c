// `gato engine` as a Gomocup brain.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <uv.h>

#include "client/bot/dialects/dialect.h"
#include "client/bot/engine/computer.h"

enum { USUAL_MS = 1000, GOMOKU_RUN = 5, NS_A_MS = 1000000 };

// A manager may set up stones that no game could lead to, and may name the rule at any time. So the
// brain keeps the stones, and makes a game of them for each move.
typedef struct {
    int count;
    PlacedMark at[MAX_CELLS]; // ours are X
} Stones;

typedef struct {
    Computer *computer;
    Rules board; // RULES_NONE before START
    Stones stones;
    long turn_ms, match_ms, left_ms, rule; // from INFO; negative until given
} Brain;

static int find_stone(const Stones *stones, int cell) {
    for (int i = 0; i < stones->count; i++)
        if (stones->at[i].cell == cell)
            return i;
    return -1;
}

static bool add_stone(Stones *stones, int cell, Mark mark) {
    if (cell < 0 || find_stone(stones, cell) >= 0)
        return false;
    stones->at[stones->count++] = (PlacedMark){cell, mark};
    return true;
}

static bool choose_rules(const Brain *brain, Rules *rules) {
    *rules = brain->board;
    bool is_exact = brain->rule < 0 ? rules_are_exact(*rules) : brain->rule == GOMOCUP_EXACT_FIVE;
    if (rules->run == GOMOKU_RUN)
        rules->kind = is_exact ? RULES_GOMOKU_EXACT : RULES_CUSTOM;
    return brain->rule <= 0 || (is_exact && rules->run == GOMOKU_RUN);
}

// Returns an error, or NULL.
static const char *set_up_game(const Brain *brain, const Stones *stones, Game *game) {
    Rules rules;
    if (!choose_rules(brain, &rules))
        return "ERROR unsupported rule: gato plays 0 (five or more) and 1 (exactly five)";
    game_start(game, rules, stones->count % 2 ? MARK_O : MARK_X);
    if (!game_set_up(game, stones->at, stones->count, MARK_X))
        return "ERROR that is not a legal move";
    return game_is_over(game) ? "ERROR the game is over" : NULL;
}

// A manager with no clock sends the largest `time_left`, or none.
static TimeLimits time_for_move(const Brain *brain) {
    bool has_clock = brain->left_ms >= 0 && brain->left_ms < INT32_MAX;
    long ms = brain->computer->settings->move_ms;
    if (brain->turn_ms >= 0 && (!ms || brain->turn_ms < ms))
        ms = brain->turn_ms;
    else if (!ms)
        ms = has_clock ? NO_LIMIT : USUAL_MS;
    return (TimeLimits){ms, has_clock ? brain->left_ms : NO_LIMIT};
}

// Not every manager sends `time_left` before each move, so the brain keeps its own account too.
static void charge_move(Brain *brain) {
    long spent_ms = (long)((uv_hrtime() - brain->computer->read_at_ns) / NS_A_MS) + 1;
    if (brain->left_ms > 0 && brain->left_ms < INT32_MAX)
        brain->left_ms = spent_ms < brain->left_ms ? brain->left_ms - spent_ms : 0;
}

static void start_game(Brain *brain) {
    brain->stones.count = 0;
    if (brain->match_ms > 0)
        brain->left_ms = brain->match_ms;
}

// Each of the rest returns its answer, or NULL if it has none or has printed a move.

static const char *move_after(Brain *brain, Stones stones) {
    Computer *computer = brain->computer;
    const char *error = set_up_game(brain, &stones, &computer->game);
    if (error)
        return error;
    int cell = computer_choose(computer, computer->read_at_ns, time_for_move(brain));
    computer_answer(computer, cell);
    charge_move(brain);
    add_stone(&stones, cell, MARK_X);
    brain->stones = stones;
    return NULL;
}

static const char *start_board(Brain *brain, long width, long height) {
    Rules asked = brain->computer->settings->common.plan.rules, rules = asked;
    if (!asked.kind || asked.kind == RULES_GOMOKU || rules_are_exact(asked)) {
        long longer = width > height ? width : height;
        char name[80];
        snprintf(name, sizeof name, "%ldx%ldk%ld", width, height,
                 longer < GOMOKU_RUN ? longer : GOMOKU_RUN);
        if (!rules_parse(name, &rules))
            return "ERROR unsupported size: sides are 3 to 20";
        if (rules_are_exact(asked) && rules.run == GOMOKU_RUN)
            rules.kind = RULES_GOMOKU_EXACT;
    }
    if (rules.width != width || rules.height != height)
        return "ERROR that size is not the size of --rules";
    brain->board = rules;
    start_game(brain);
    return "OK";
}

static const char *on_start(Brain *brain, const char *rest) {
    long side = strtol(rest, NULL, 10);
    return start_board(brain, side, side);
}

static const char *on_rectangle(Brain *brain, const char *rest) {
    long width, height;
    return dialect_read_pair(rest, &width, &height) ? start_board(brain, width, height)
                                                    : "ERROR expected width,height";
}

static const char *on_restart(Brain *brain, const char *rest) {
    (void)rest;
    start_game(brain);
    return "OK";
}

// It may come after the `time_left` of a game that is under way.
static void take_match_time(Brain *brain, long ms) {
    bool is_unspent = brain->left_ms < 0 || brain->left_ms == brain->match_ms;
    brain->match_ms = ms;
    if (ms > 0 && (is_unspent || brain->left_ms > ms))
        brain->left_ms = ms;
    else if (ms == 0 && is_unspent)
        brain->left_ms = -1;
}

static const char *on_info(Brain *brain, const char *rest) {
    long value = strtol(rest + strcspn(rest, " \t"), NULL, 10);
    if (dialect_after_keyword(rest, "timeout_turn"))
        brain->turn_ms = value;
    else if (dialect_after_keyword(rest, "time_left"))
        brain->left_ms = value < 0 ? 0 : value;
    else if (dialect_after_keyword(rest, "timeout_match"))
        take_match_time(brain, value);
    else if (dialect_after_keyword(rest, "max_memory"))
        brain->computer->memory_bytes = value;
    else if (dialect_after_keyword(rest, "rule"))
        brain->rule = value;
    return NULL;
}

static const char *on_about(Brain *brain, const char *rest) {
    (void)brain, (void)rest;
    return "name=\"gato\", version=\"" GATO_VERSION "\"";
}

static const char *on_begin(Brain *brain, const char *rest) {
    (void)rest;
    return move_after(brain, brain->stones);
}

static const char *on_turn(Brain *brain, const char *rest) {
    Stones stones = brain->stones;
    int cell;
    if (!dialect_read_cell(DIALECT_GOMOCUP, rest, brain->board, &cell) ||
        !add_stone(&stones, cell, MARK_O))
        return "ERROR that is not a legal move";
    return move_after(brain, stones);
}

static const char *on_takeback(Brain *brain, const char *rest) {
    Stones *stones = &brain->stones;
    int cell;
    int index = dialect_read_cell(DIALECT_GOMOCUP, rest, brain->board, &cell)
                    ? find_stone(stones, cell)
                    : -1;
    if (index < 0)
        return "ERROR there is no stone there";
    memmove(stones->at + index, stones->at + index + 1,
            (--stones->count - index) * sizeof *stones->at);
    return "OK";
}

static bool read_stone(Stones *stones, const char *line, Rules rules) {
    int cell;
    const char *rest = dialect_read_cell(DIALECT_GOMOCUP, line, rules, &cell);
    long owner = rest ? strtol(rest + strspn(rest, ", \t"), NULL, 10) : 0;
    return (owner == 1 || owner == 2) && add_stone(stones, cell, owner == 1 ? MARK_X : MARK_O);
}

static const char *on_board(Brain *brain, const char *rest) {
    (void)rest;
    Stones stones = {0};
    bool is_sound = true;
    const char *line;
    while ((line = computer_read(brain->computer)) && strcasecmp(line, "DONE") != 0)
        is_sound &= read_stone(&stones, line, brain->board);
    return is_sound && line ? move_after(brain, stones)
                            : "ERROR expected x,y,1 or x,y,2 once for each stone, and then DONE";
}

static const char *obey(Brain *brain, const char *line) {
    static const struct {
        const char *name;
        const char *(*handle)(Brain *brain, const char *rest);
        bool needs_board;
    } COMMANDS[] = {
        {"START", on_start, false},    {"RECTSTART", on_rectangle, false},
        {"INFO", on_info, false},      {"ABOUT", on_about, false},
        {"BEGIN", on_begin, true},     {"TURN", on_turn, true},
        {"BOARD", on_board, true},     {"TAKEBACK", on_takeback, true},
        {"RESTART", on_restart, true},
    };
    size_t length = strcspn(line, " \t");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (length == strlen(COMMANDS[i].name) && strncasecmp(line, COMMANDS[i].name, length) == 0)
            return COMMANDS[i].needs_board && !brain->board.kind
                       ? "ERROR START comes first"
                       : COMMANDS[i].handle(brain, line + length + strspn(line + length, " \t"));
    return "UNKNOWN command";
}

int computer_speak_gomocup(Computer *computer) {
    Brain brain = {.computer = computer, .turn_ms = -1, .match_ms = -1, .left_ms = -1, .rule = -1};
    for (const char *line; (line = computer_read(computer)) && strcasecmp(line, "END") != 0;) {
        const char *answer = obey(&brain, line);
        if (answer)
            puts(answer);
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}
