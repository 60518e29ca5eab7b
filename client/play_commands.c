#include "client/play_commands.h"

#include <stdio.h>
#include <string.h>

#include "client/line/console.h"
#include "client/line/line.h"
#include "client/screen/screen.h"
#include "client/words/language.h"
#include "client/words/refusals.h"
#include "common/process.h"

#define BOARD &OPTION_RULES, &OPTION_CLOCK
#define ROOM BOARD, &OPTION_MARK, &OPTION_FIRST, &OPTION_PRIVATE, &OPTION_PUBLIC
#define SESSION &OPTION_NAME, &OPTION_CA, &OPTION_PASSWORD_FILE, &OPTION_THEME, &OPTION_SEED

#define GOAL(goal) .run = play_command_run, .tag = (goal)
#define ROOM_OPERAND(most) \
    .min_operands = 1, .max_operands = (most), .needs = N_("a room's code or link")

const CliOption *const MENU_OPTIONS[] = {
    &OPTION_SERVER,   ROOM,         &OPTION_RATED, &OPTION_DAYS, &OPTION_LEVEL, &OPTION_STRENGTH,
    &OPTION_OPPONENT, &OPTION_PORT, SESSION,       NULL,
};

const CliCommand PLAY_COMMANDS[] = {
    {"play", N_("play the computer"), GOAL(GOAL_PLAY),
     .options = CLI_OPTIONS(&OPTION_LEVEL, &OPTION_STRENGTH, ROOM, &OPTION_SERVER, SESSION)},
    {"hotseat", N_("two people at one keyboard"), GOAL(GOAL_HOTSEAT),
     .options = CLI_OPTIONS(&OPTION_OPPONENT, ROOM, &OPTION_SERVER, SESSION)},
    {"host", N_("start a server and a room, and show its link"), GOAL(GOAL_HOST),
     .more = "The server listens on every interface. A friend opens the link in a browser, or "
             "gives it to gato join.",
     .options = CLI_OPTIONS(ROOM, &OPTION_PORT, SESSION)},
    {"create", N_("open a room on a server"), GOAL(GOAL_CREATE),
     .options = CLI_OPTIONS(&OPTION_SERVER, ROOM, &OPTION_DAYS, &OPTION_RATED, SESSION)},
    {"quick", N_("play whoever else is looking"), GOAL(GOAL_QUICK),
     .more = "They ask for the same rules and clock.",
     .options = CLI_OPTIONS(&OPTION_SERVER, BOARD, &OPTION_RATED, &OPTION_PORT, SESSION)},
    {"list", N_("list a server's rooms"), GOAL(GOAL_LIST),
     .options = CLI_OPTIONS(&OPTION_SERVER, SESSION)},
    {"join", N_("take a seat in a room"), GOAL(GOAL_JOIN),
     .more = "A tournament's code or link enters it, and each game then opens by itself.",
     .operands = "CODE|LINK", ROOM_OPERAND(1), .options = CLI_OPTIONS(&OPTION_SERVER, SESSION)},
    {"watch", N_("watch a room"), GOAL(GOAL_WATCH),
     .more = "A tournament's code or link shows its standings and games.", .operands = "CODE|LINK",
     ROOM_OPERAND(1), .options = CLI_OPTIONS(&OPTION_SERVER, SESSION)},
    {"resume", N_("go back to an unfinished game"), GOAL(GOAL_RESUME), .operands = "[CODE]",
     .max_operands = 1, .more = "Without a code, it is the newest one.",
     .options = CLI_OPTIONS(&OPTION_SERVER, SESSION)},
    {"replay", N_("review a finished game; also by LINK or FILE"), GOAL(GOAL_REPLAY),
     .operands = "CODE [GAME]", ROOM_OPERAND(2), .completes = CLI_FILES,
     .more = "It shows the moves that changed the outcome. GAME is 1 if left out.",
     .options = CLI_OPTIONS(&OPTION_SERVER, &OPTION_LEVEL, &OPTION_STRENGTH, &OPTION_RULES,
                            &OPTION_RECORD, SESSION)},
    {0},
};

static bool read_target(CliCall *call, const char *target, Plan *plan) {
    bool may_be_file = plan->goal == GOAL_REPLAY;
    bool is_player_link = player_link_parse(target, &(Destination){0});
    if (plan->goal == GOAL_ME && !is_player_link)
        return cli_refuse(call, "%s", phrase_bad_player_link().text);
    if (strlen(target) >= sizeof plan->target ||
        (!may_be_file && !is_player_link && !destination_parse(target, &(Destination){0})))
        return cli_refuse(call, "%s", phrase_bad_target(target).text);
    snprintf(plan->target, sizeof plan->target, "%s", target);
    return true;
}

static bool read_game(CliCall *call, const char *game, Plan *plan) {
    return cli_parse_int(game, 1, INT32_MAX, &plan->game) ||
           cli_refuse(call, _("A game's number counts from 1, and is not \"%.60s\"."), game);
}

bool play_command_read(CliCall *call, Options *options) {
    *options = (Options){.plan.goal = call->place.command->tag};
    return options_read(call, options) &&
           (call->operand_count < 1 || read_target(call, call->operands[0], &options->plan)) &&
           (call->operand_count < 2 || read_game(call, call->operands[1], &options->plan));
}

int play_command_run(CliCall *call) {
    Options options;
    if (!play_command_read(call, &options))
        return EXIT_USAGE;
    bool wants_screen = !options.is_plain && !options.prints_record && !options_export(&options) &&
                        options.plan.goal != GOAL_LIST && console_has_capable_terminal();
    int exit_code = wants_screen ? screen_run(&options) : SCREEN_UNUSABLE;
    return exit_code == SCREEN_UNUSABLE ? line_run(&options) : exit_code;
}
