#include "client/bot/commands.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "client/bot/entrant.h"
#include "client/bot/exam.h"
#include "client/bot/match.h"
#include "client/words/language.h"
#include "client/words/refusals.h"
#include "common/process.h"

enum { MAX_MS = 600000, MAX_GAMES = 1000000 };

typedef struct {
    const char *name;
    int (*run)(const BotSettings *settings);
    bool runs_a_program;
    const char *options; // each followed by a space
    const char *help;
} Command;

static const Command COMMANDS[] = {
    {"bot", match_run, true,
     "--room --level --games --dialect --ms --verbose --server --ca --name --rules --mark --first "
     "--clock --private --seed ",
     N_("Usage: gato bot [OPTION]... -- COMMAND...\n"
        "Seats a program in a room. With neither --room nor --level, it takes a quick match.\n"
        "\n"
        "  --room CODE|LINK   join this room\n"
        "  --level LEVEL      play the computer: random, easy, medium or best\n"
        "  --games N          how many games (1)\n"
        "  --dialect DIALECT  codingame (the default) or gomocup\n"
        "  --ms N             milliseconds for each move (5000)\n"
        "  --verbose          show everything that the program is told and says\n"
        "\n"
        "Also --server, --name, --rules, --clock and others from gato --help.\n")},
    {"check", exam_run, true, "--rules --json --dialect --ms ",
     N_("Usage: gato check [OPTION]... -- COMMAND...\n"
        "Plays every line against a 3x3 bot. Exits with 0 if it cannot lose, or else 1.\n"
        "\n"
        "  --rules RULES      classic (the default) or misere\n"
        "  --json             write the report as JSON\n"
        "  --dialect DIALECT  codingame (the default) or gomocup\n"
        "  --ms N             milliseconds for each move (5000)\n")},
    {"engine", entrant_run, false, "--rules --level --dialect --ms --seed ",
     N_("Usage: gato engine [OPTION]...\n"
        "Plays as a bot on standard input and output, for other people's arenas.\n"
        "\n"
        "  --rules RULES      classic, or in the gomocup dialect gomoku, unless given\n"
        "  --level LEVEL      random, easy, medium or best (the default)\n"
        "  --dialect DIALECT  codingame (the default) or gomocup\n"
        "  --ms N             answer within this many milliseconds\n"
        "  --seed N           decide among equal moves repeatably\n")},
};

// The values of the options that only these commands have.
typedef struct {
    const char *room, *games, *dialect, *ms;
} Extras;

static bool read_count(const char *option, const char *value, int max, int *count, Buffer *error) {
    char *end;
    long number = value ? strtol(value, &end, 10) : *count;
    if (value && (*end || number < 1 || number > max))
        return options_refuse_value(error, option, phrase_of(_("a number from 1 to %d"), max).text,
                                    value);
    *count = (int)number;
    return true;
}

static bool read_extras(const Extras *extras, BotSettings *settings, Buffer *error) {
    static const char *const DIALECTS[] = {"", "codingame", "gomocup"};
    if (extras->dialect &&
        !(settings->dialect = word_parse(&(Words){DIALECTS, COUNT_OF(DIALECTS)}, extras->dialect)))
        return options_refuse_value(error, "--dialect", _("codingame or gomocup"), extras->dialect);
    if (extras->room && !destination_parse(extras->room, &settings->room))
        return options_refuse(error, phrase_bad_target(extras->room));
    return read_count("--games", extras->games, MAX_GAMES, &settings->games, error) &&
           read_count("--ms", extras->ms, MAX_MS, &settings->ms, error);
}

// The first option before "--" that is not on the list, or "".
static Phrase first_unlisted(char **words, const char *list) {
    for (; *words && strcmp(*words, "--") != 0; words++) {
        Phrase name = phrase_of("%.*s", (int)strcspn(*words, "="), *words);
        Phrase key = phrase_of("%s ", name.text);
        if (strncmp(*words, "--", 2) == 0 && !strstr(list, key.text) &&
            !strstr("--lang --plain ", key.text))
            return name;
    }
    return (Phrase){0};
}

// A room that exists has its settings already, and a quick match has few.
static Phrase find_misfit(const Command *command, const BotSettings *settings, char **words) {
    Phrase option = first_unlisted(words, command->options);
    if (*option.text)
        return phrase_of(_("%s does not go with gato %s."), option.text, command->name);
    if (*settings->room.room.text) {
        option = first_unlisted(words, "--room --games --dialect --ms --verbose --server --ca "
                                       "--name ");
        return *option.text ? phrase_of(_("%s does not go with --room."), option.text) : option;
    }
    const Plan *plan = &settings->common.plan;
    if (!plan->level && (plan->mark || plan->first || plan->is_private))
        return phrase_of("%s", _("--mark, --first and --private need --level."));
    return option;
}

static bool check_usage(const Command *command, const BotSettings *settings, char **words,
                        Buffer *error) {
    const Options *common = &settings->common;
    bool has_program = common->rest && *common->rest;
    if (command->runs_a_program && !has_program)
        return options_refuse(error,
                              phrase_of(_("Put the bot's command after --, as in: gato %s -- "
                                          "python3 bot.py"),
                                        command->name));
    if (common->word_count > 1 || has_program != command->runs_a_program)
        return options_refuse_word(error,
                                   common->word_count > 1 ? common->words[1] : *common->rest);
    Rules rules = rules_or_classic(common->plan.rules);
    if (command->run == exam_run && rules_cell_count(rules) != EXAM_CELLS)
        return options_refuse(error, phrase_of("%s", _("gato check takes classic or misere. Larger "
                                                       "boards have too many lines to try.")));
    Phrase misfit = find_misfit(command, settings, words);
    return !*misfit.text || options_refuse(error, misfit);
}

static const Command *find_command(const char *name) {
    for (int i = 0; name && i < COUNT_OF(COMMANDS); i++)
        if (strcasecmp(name, COMMANDS[i].name) == 0)
            return &COMMANDS[i];
    return NULL;
}

int bot_command_run(int argc, char **argv) {
    BotSettings settings = {.dialect = DIALECT_CODINGAME, .games = 1};
    Extras extras = {0};
    const ExtraOption options[] = {
        {"--room", &extras.room, NULL},
        {"--games", &extras.games, NULL},
        {"--dialect", &extras.dialect, NULL},
        {"--ms", &extras.ms, NULL},
        {"--json", NULL, &settings.is_json},
        {"--verbose", NULL, &settings.is_verbose},
        {0},
    };
    Buffer error = {0};
    bool is_parsed = options_parse(&settings.common, argc, argv, options, &error);
    const Command *command = find_command(settings.common.words[0]);
    int code = EXIT_USAGE;
    if (!command || settings.common.wants_version) {
        code = NOT_A_BOT_COMMAND;
    } else if (settings.common.wants_help) {
        fputs(_(command->help), stdout);
        code = EXIT_SUCCESS;
    } else if (is_parsed && read_extras(&extras, &settings, &error) &&
               check_usage(command, &settings, argv + 1, &error)) {
        code = command->run(&settings);
    } else {
        fprintf(stderr, "gato: %s\n%s\n", buffer_text(&error),
                phrase_of(_("Run gato %s --help to see what it takes."), command->name).text);
    }
    buffer_free(&error);
    return code;
}
