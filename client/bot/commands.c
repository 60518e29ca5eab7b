#include "client/bot/commands.h"

#include <unistd.h>

#include "client/bot/analyse/analyse.h"
#include "client/bot/check/check.h"
#include "client/bot/check/grade.h"
#include "client/bot/engine/computer.h"
#include "client/bot/entries/roster.h"
#include "client/bot/match/contest.h"
#include "client/bot/match/match.h"
#include "client/bot/online/online.h"
#include "client/bot/options.h"
#include "common/process.h"
#include "common/translate.h"

enum { MAX_ENTRIES = 500 };

static bool read_settings(CliCall *call, BotSettings *settings) {
    *settings = (BotSettings){.operands = call->operands};
    if (!options_read(call, &settings->common))
        return false;
    Dialects *dialects = &settings->dialects;
    if (settings->bots.count < 2 && dialects->count == 2) // with one bot, the last word counts
        *dialects = (Dialects){{dialects->items[1]}, 1};
    return true;
}

static bool check_apart(CliCall *call, const char *option, const char *const *others, int count) {
    for (int i = 0; cli_was_given(call, option) && i < count; i++)
        if (cli_was_given(call, others[i]))
            return cli_refuse(call, _("--%s does not go with --%s."), others[i], option);
    return true;
}

// A room that exists has its settings already, and a quick match has few.
static bool check_seating(CliCall *call, const BotSettings *settings) {
    static const char *const OF_NEW_ROOMS[] = {"level", "strength", "rules", "clock", "mark",
                                               "first", "private",  "seed",  "rated"};
    static const char *const OF_ROOMS[] = {"room", "games", "forget"};
    if (!check_apart(call, "room", OF_NEW_ROOMS, COUNT_OF(OF_NEW_ROOMS)) ||
        !check_apart(call, "tournament", OF_NEW_ROOMS, COUNT_OF(OF_NEW_ROOMS)) ||
        !check_apart(call, "tournament", OF_ROOMS, COUNT_OF(OF_ROOMS)))
        return false;
    const Plan *plan = &settings->common.plan;
    if (plan->level && plan->is_rated)
        return cli_refuse(call, _("%s does not go with %s."), "--rated",
                          level_strength(plan->level) ? "--strength" : "--level");
    return plan->level || !(plan->mark || plan->first || plan->is_private) ||
           cli_refuse(call, _("--mark, --first and --private need --level."));
}

static int run_bot(CliCall *call) {
    BotSettings settings;
    bool is_sound = read_settings(call, &settings) && check_seating(call, &settings);
    return is_sound ? online_run(&settings) : EXIT_USAGE;
}

// A folder that is missing among others gets a row that says so.
static bool check_folders(CliCall *call, int least, const char *wanted) {
    int count = 0, found = 0;
    for (char **operand = call->operands; *operand; operand++) {
        count += roster_takes(*operand);
        found += roster_takes(*operand) && access(*operand, F_OK) == 0;
    }
    if (count > MAX_ENTRIES)
        return cli_refuse(call, _("There may be %d folders at most."), MAX_ENTRIES);
    return (found > 0 && count >= least) || cli_refuse(call, "%s", wanted);
}

static bool check_subjects(CliCall *call, const BotSettings *settings) {
    const char *wanted = _("Name folders, or put the bot's command after --, as in: gato check -- "
                           "python3 bot.py.");
    if (*call->program && call->operand_count)
        return cli_refuse(call, "%s", wanted);
    if (settings->games && can_try_every_line(settings_rules(settings)))
        return cli_refuse(call, _("--games is for larger boards. On 3x3, every line is tried."));
    return *call->program || check_folders(call, 1, wanted);
}

static int run_check(CliCall *call) {
    BotSettings settings;
    bool is_sound = read_settings(call, &settings) && check_subjects(call, &settings);
    return is_sound ? check_run(&settings) : EXIT_USAGE;
}

// A figure would otherwise be reported for an opponent that did not play.
static bool check_strength(CliCall *call, const BotSettings *settings) {
    Rules rules = settings_rules(settings);
    return !level_strength(settings->common.plan.level) || rules_have_strengths(rules) ||
           cli_refuse(call, _("The rules %s have no strengths. Use --level."),
                      rules_name(rules).text);
}

static int run_match(CliCall *call) {
    BotSettings settings;
    bool is_sound =
        read_settings(call, &settings) && check_strength(call, &settings) &&
        (settings.bots.count + (settings.common.plan.level != LEVEL_NONE) == 2 ||
         cli_refuse(call, _("Give --bot twice, or once with --level, as in: gato match --bot "
                            "'python3 bot.py' --level easy.")));
    return is_sound ? match_run(&settings) : EXIT_USAGE;
}

static bool check_show(CliCall *call, const BotSettings *settings) {
    if (!*settings->common.server.host)
        return !settings->pace_ms.set || cli_refuse(call, _("%s needs %s."), "--pace", "--server");
    int count = 0;
    for (char **operand = call->operands; *operand; operand++)
        count += roster_takes(*operand);
    return (count <= MAX_ROUND_ROBIN_ENTRANTS && settings->games <= MAX_PAIRING_GAMES) ||
           cli_refuse(call,
                      _("On a server, a contest has up to %d entries, and %d games for each two."),
                      MAX_ROUND_ROBIN_ENTRANTS, MAX_PAIRING_GAMES);
}

static int run_contest(CliCall *call) {
    BotSettings settings;
    bool is_sound = read_settings(call, &settings) &&
                    check_folders(call, 2, _("A contest needs two folders or more.")) &&
                    check_show(call, &settings);
    return is_sound ? contest_run(&settings) : EXIT_USAGE;
}

static int run_analyse(CliCall *call) {
    BotSettings settings;
    bool is_sound = read_settings(call, &settings) &&
                    (!settings.moves || !call->operand_count ||
                     cli_refuse(call, _("Give a file or --moves, but not both.")));
    return is_sound ? analyse_run(&settings) : EXIT_USAGE;
}

static int run_engine(CliCall *call) {
    BotSettings settings;
    return read_settings(call, &settings) ? computer_run(&settings) : EXIT_USAGE;
}

#define FOLDERS .max_operands = CLI_ANY_NUMBER, .completes = CLI_FOLDERS
#define REFEREE_OPTIONS                                                                      \
    &OPTION_RULES, &BOT_DIALECT, &BOT_MS, &BOT_START_MS, &BOT_JOBS, &OPTION_SEED, &BOT_JSON, \
        &BOT_VERBOSE

const CliCommand BOT_COMMANDS[] = {
    {"bot", N_("seat your own program in a room"),
     N_("With neither --room nor --level, it takes a quick match."), .takes_program = true,
     .options = CLI_OPTIONS(&BOT_ROOM, &BOT_TOURNAMENT, &BOT_OPPONENT_LEVEL, &OPTION_STRENGTH,
                            &BOT_GAMES, &BOT_DIALECT, &BOT_MS, &BOT_START_MS, &BOT_VERBOSE,
                            &OPTION_SERVER, &OPTION_NAME, &OPTION_RULES, &OPTION_CLOCK,
                            &OPTION_MARK, &OPTION_FIRST, &OPTION_PRIVATE, &OPTION_RATED,
                            &OPTION_PASSWORD_FILE, &BOT_FORGET, &OPTION_CA, &OPTION_SEED),
     .run = run_bot},
    {"check", N_("grade your bot, or a folder for each student"),
     N_("On 3x3 it plays every line, and a bot passes if it cannot lose. On larger boards it plays "
        "each level of the computer, and a bot passes if it keeps the rules."),
     .more = "It exits with 0 if all pass, or else with 1.", .operands = "[FOLDER...]", FOLDERS,
     .takes_program = true,
     .options = CLI_OPTIONS(&BOT_CHECK_GAMES, &BOT_CSV, &BOT_TRUST, REFEREE_OPTIONS),
     .run = run_check},
    {"match", N_("find out which of two bots is stronger"),
     N_("Each opening is played from both sides, with no server."),
     .options = CLI_OPTIONS(&BOT_COMMAND, &BOT_OPPONENT_LEVEL, &OPTION_STRENGTH, &BOT_MATCH_GAMES,
                            &BOT_OPENINGS, &BOT_SPRT, &BOT_RECORDS, REFEREE_OPTIONS),
     .run = run_match},
    {"contest", N_("play every folder's bot against every other"),
     N_("It finds each folder's program, builds it, and runs it confined."),
     .operands = "FOLDER...", FOLDERS,
     .options = CLI_OPTIONS(&BOT_CONTEST_GAMES, &BOT_OPENINGS, &BOT_CSV, &BOT_RECORDS, &BOT_TRUST,
                            &BOT_CONTEST_SERVER, &BOT_PACE, &OPTION_PASSWORD_FILE, &OPTION_CA,
                            REFEREE_OPTIONS),
     .run = run_contest},
    {"analyse", N_("rank the moves of a position"),
     N_("The file may be a gato record, a list of moves, .psq or SGF."),
     .more = "It takes --seed, on which nothing depends, and --dialect gomocup as a way to say "
             "gomoku.",
     .operands = "[FILE]", .max_operands = 1, .completes = CLI_FILES,
     .options = CLI_OPTIONS(&BOT_MOVES, &BOT_AFTER, &OPTION_RULES, &BOT_ANALYSE_MS, &BOT_THREADS,
                            &BOT_JSON, &BOT_DIALECT, &OPTION_SEED),
     .run = run_analyse},
    {"engine", N_("gato's computer as a bot, for other arenas"),
     N_("It plays on standard input and output. In the gomocup dialect, the rules are gomoku "
        "unless they are given."),
     .options = CLI_OPTIONS(&OPTION_RULES, &BOT_ENGINE_LEVEL, &OPTION_STRENGTH, &BOT_THREADS,
                            &BOT_DIALECT, &BOT_ENGINE_MS, &OPTION_SEED),
     .run = run_engine},
    {0},
};
