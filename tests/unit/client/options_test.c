#include "client/options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/play_commands.h"
#include "client/program.h"
#include "tests/support/command_line.h"
#include "tests/support/suite.h"

SUITE(client_options);

static Options read_play_command(const char *line) {
    unsetenv("GATO_SERVER");
    CommandLine typed;
    command_line_split(&typed, line);
    CliCall call;
    cli_scan(&call, &CLIENT_PROGRAM, typed.count, typed.words);
    Options options;
    cr_assert(play_command_read(&call, &options), "%s", line);
    arena_free(&call.arena);
    return options;
}

Test(client_options, options_go_anywhere_and_become_the_request) {
    Options options =
        read_play_command("gato --rules=5X4k4 PLAY --mark O --first x --clock 1,5+2 --private");
    CreateRequest fields = plan_request(&options.plan, NULL).body.create;
    cr_assert(fields.rules.width == 5 && fields.rules.height == 4 && fields.private);
    cr_assert(fields.mark == MARK_O && fields.first == MARK_X && fields.computer == LEVEL_MEDIUM);
    cr_assert(fields.clock->initial_ms == 90000 && fields.clock->increment_ms.value == 2000);
}

Test(client_options, an_invitation_is_listed_only_with_public) {
    Options unsaid = read_play_command("gato create");
    Options listed = read_play_command("gato create --public");
    cr_assert(plan_request(&unsaid.plan, NULL).body.create.private);
    cr_assert_not(plan_request(&listed.plan, NULL).body.create.private);
}

Test(client_options, every_named_board_and_level_is_offered) {
    for (RulesKind kind = RULES_CLASSIC; kind <= RULES_GOMOKU_EXACT; kind++)
        if (kind != RULES_CUSTOM)
            cr_assert(cli_read_choice(&OPTION_RULES, rules_name(rules_of(kind)).text, &(int){0}));
    for (int level = 1; level < Level_words.count; level++)
        cr_assert(cli_read_choice(&OPTION_LEVEL, word_spell(&Level_words, level), &(int){0}));
}

Test(client_options, each_mistake_is_named) {
    static const char *const CASES[][2] = {
        {"--colour", "There is no option --colour."},
        {"play --name", "--name needs a value."},
        {"play --name --plain", "--name needs a value."},
        {"play --name=", "--name takes 1 to 24"},
        {"play --name abcdefghijklmnopqrstuvwxy", "--name takes 1 to 24"},
        {"--plain=yes", "--plain takes no value."},
        {"play --rules 2x2k2", "--rules takes classic"},
        {"play --mark z", "--mark takes x or o, and not \"z\"."},
        {"host --port 65536", "--port takes"},
        {"play --seed -1", "--seed takes"},
        {"--theme pink", "--theme takes"},
        {"--lang fr", "--lang takes a language that gato has, such as en or es"},
        {"play now", "\"now\" is one word too many."},
        {"replay a 1 b c", "\"b\" is one word too many."},
        {"join", "gato join needs a room's code or link."},
        {"watch K7QM2O", "Codes have no 0, O, 1, I or L."},
        {"join a:b/r/K7QM2P#token=secret", "\"a:b/r/K7QM2P\" is neither"},
        {"replay K7QM2P 0", "counts from 1"},
        {"join K7QM2P --rules gomoku", "--rules does not go with gato join."},
        {"list --port 4300", "--port does not go with gato list. Name a server as --server"},
        {"create --public --private", "--public does not go with --private."},
        {"bot --games 0 -- cat", "--games takes a whole number from 1 to 1000000"},
        {"bot --room K7QM2P --clock 1 -- cat", "--clock does not go with --room."},
        {"engine -- cat", "\"cat\" is one word too many. See gato engine --help."},
        {"host --server a", "--server does not go with gato host."},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char line[128];
        snprintf(line, sizeof line, "gato %s", CASES[i][0]);
        command_line_assert_refused(&CLIENT_PROGRAM, line, CASES[i][1]);
    }
}

Test(client_options, clocks_keep_to_the_protocols_bounds) {
    static const char *const WRONG[] = {
        "",    "0",       "0.001",   "+2", "3+",  "3+2+1", "-1",
        "1e3", "10081+0", "1+86401", "3.", "nan", "3:2",   "99999999999999999999999999"};
    TimeControl clock;
    for (int i = 0; i < COUNT_OF(WRONG); i++)
        cr_assert_not(plan_parse_clock(WRONG[i], &clock), "%s", WRONG[i]);
    cr_assert(plan_parse_clock(" 10080 + 0.25 ", &clock));
    cr_assert(clock.initial_ms == MAX_CLOCK_MS && clock.increment_ms.value == 250);
}
