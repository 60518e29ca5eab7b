#include "client/options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "client/words/language.h"
#include "client/words/refusals.h"

#define GOAL_BIT(goal) (1U << (goal))

enum {
    ANY_GOAL = 0xffff,
    ROOM_GOALS = GOAL_BIT(GOAL_MENU) | GOAL_BIT(GOAL_PLAY) | GOAL_BIT(GOAL_HOTSEAT) |
                 GOAL_BIT(GOAL_HOST) | GOAL_BIT(GOAL_CREATE),
    BOARD_GOALS = ROOM_GOALS | GOAL_BIT(GOAL_QUICK),
    MAX_PORT = 65535,
};

bool options_refuse(Buffer *error, Phrase sentence) {
    buffer_append_text(error, sentence.text);
    return false;
}

bool options_refuse_value(Buffer *error, const char *option, const char *takes, const char *value) {
    return options_refuse(error,
                          phrase_of(_("%s takes %s, and not \"%.60s\"."), option, takes, value));
}

bool options_refuse_word(Buffer *error, const char *word) {
    return options_refuse(error, phrase_of(_("\"%.60s\" is one word too many."), word));
}

static bool read_number(const char *value, int min, int max, int *number) {
    size_t digits = strspn(value, "0123456789");
    long long read = strtoll(value, NULL, 10);
    *number = read <= max ? (int)read : 0;
    return digits > 0 && !value[digits] && read >= min && read <= max;
}

typedef enum {
    OPTION_SERVER,
    OPTION_NAME,
    OPTION_OPPONENT,
    OPTION_RULES,
    OPTION_LEVEL,
    OPTION_MARK,
    OPTION_FIRST,
    OPTION_CLOCK,
    OPTION_CA,
    OPTION_PORT,
    OPTION_SEED,
    OPTION_THEME,
    OPTION_LANG,
    OPTION_PRIVATE,
    OPTION_PLAIN,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} Option;

static const struct {
    const char *name;
    unsigned goals;
    const char *takes; // NULL for a flag
} OPTIONS[OPTION_COUNT] = {
    {"--server", ANY_GOAL & ~GOAL_BIT(GOAL_HOST), N_("HOST, HOST:PORT or a link")},
    {"--name", ANY_GOAL, N_("1 to 24 characters that can be seen")},
    {"--opponent", GOAL_BIT(GOAL_MENU) | GOAL_BIT(GOAL_HOTSEAT),
     N_("1 to 24 characters that can be seen")},
    {"--rules", BOARD_GOALS,
     N_("classic, misere, gomoku, ultimate, ultimate-count, or a size and a run such as 5x5k4")},
    {"--level", GOAL_BIT(GOAL_MENU) | GOAL_BIT(GOAL_PLAY) | GOAL_BIT(GOAL_REPLAY),
     N_("random, easy, medium or best")},
    {"--mark", ROOM_GOALS, N_("x or o")},
    {"--first", ROOM_GOALS, N_("x or o")},
    {"--clock", BOARD_GOALS, N_("minutes, and the seconds added for each move, such as 3+2")},
    {"--ca", ANY_GOAL, N_("the name of a file")},
    {"--port", GOAL_BIT(GOAL_MENU) | GOAL_BIT(GOAL_HOST) | GOAL_BIT(GOAL_QUICK),
     N_("a number from 0 to 65535")},
    {"--seed", ANY_GOAL, N_("a whole number")},
    {"--theme", ANY_GOAL, N_("classic or guajolotero")},
    {"--lang", ANY_GOAL, N_("en or es")},
    {"--private", ROOM_GOALS, NULL},
    {"--plain", ANY_GOAL, NULL},
    {"--help", ANY_GOAL, NULL},
    {"--version", ANY_GOAL, NULL},
};

static bool take_value(Options *options, Option option, const char *value) {
    Plan *plan = &options->plan;
    int seed;
    switch (option) {
    case OPTION_SERVER:
        return address_parse(value, &options->server);
    case OPTION_NAME:
        return plan_parse_name(value, options->name);
    case OPTION_OPPONENT:
        return plan_parse_name(value, plan->opponent);
    case OPTION_RULES:
        return rules_parse(value, &plan->rules);
    case OPTION_LEVEL:
        return (plan->level = word_parse(&Level_words, value));
    case OPTION_MARK:
        return (plan->mark = word_parse(&Mark_words, value));
    case OPTION_FIRST:
        return (plan->first = word_parse(&Mark_words, value));
    case OPTION_CLOCK:
        return plan_parse_clock(value, &plan->clock);
    case OPTION_CA:
        return *(options->ca_file = value);
    case OPTION_PORT:
        options->port.set = true;
        return read_number(value, 0, MAX_PORT, &options->port.value);
    case OPTION_SEED:
        return read_number(options->seed = value, 0, INT32_MAX, &seed);
    case OPTION_THEME:
        return (options->theme = theme_parse(value));
    default:
        return language_is_known(value);
    }
}

static bool was_given(const Options *options, Option option) {
    return options->given >> option & 1;
}

// One word of the command line that starts with a dash: "--name", or "--name=VALUE".
typedef struct {
    Phrase name;
    const char *attached; // or NULL
    char ***next;         // the words after it
} Argument;

static bool find_value(const Argument *argument, bool takes_one, const char **value,
                       Buffer *error) {
    const char *following = **argument->next;
    *value = argument->attached;
    if (!takes_one)
        return !*value ||
               options_refuse(error, phrase_of(_("%s takes no value."), argument->name.text));
    if (!*value && following && strncmp(following, "--", 2) != 0)
        *value = *(*argument->next)++;
    return *value || options_refuse(error, phrase_of(_("%s needs a value."), argument->name.text));
}

static bool take_extra(const ExtraOption *extra, const Argument *argument, Buffer *error) {
    const char *unused;
    if (extra->is_given)
        *extra->is_given = true;
    return find_value(argument, extra->value, extra->value ? extra->value : &unused, error);
}

static bool take_known(Options *options, Option option, const Argument *argument, Buffer *error) {
    const char *takes = OPTIONS[option].takes;
    const char *value;
    options->given |= 1U << option;
    if (!find_value(argument, takes, &value, error))
        return false;
    return !value || take_value(options, option, value) ||
           options_refuse_value(error, argument->name.text, _(takes), value);
}

static bool take_option(Options *options, char ***next, const ExtraOption *extras, Buffer *error) {
    const char *word = *(*next)++;
    word = strcmp(word, "-h") == 0 ? "--help" : word;
    int length = (int)strcspn(word, "=");
    Argument argument = {phrase_of("%.*s", length, word), word[length] ? word + length + 1 : NULL,
                         next};
    for (const ExtraOption *extra = extras; extra && extra->name; extra++)
        if (strcmp(argument.name.text, extra->name) == 0)
            return take_extra(extra, &argument, error);
    for (int option = 0; option < OPTION_COUNT; option++)
        if (strcmp(argument.name.text, OPTIONS[option].name) == 0)
            return take_known(options, option, &argument, error);
    return options_refuse(error, phrase_of(_("There is no option %.60s."), argument.name.text));
}

static bool take_environment(Options *options, Buffer *error) {
    const char *server = getenv("GATO_SERVER");
    if (*options->server.host || !server || !*server || address_parse(server, &options->server))
        return true;
    return options_refuse_value(error, "GATO_SERVER", _(OPTIONS[OPTION_SERVER].takes), server);
}

bool options_parse(Options *options, int argc, char **argv, const ExtraOption *extras,
                   Buffer *error) {
    *options = (Options){0};
    for (char **next = argv + 1; next < argv + argc && !options->rest;) {
        if (strcmp(*next, "--") == 0)
            options->rest = next + 1;
        else if (**next != '-' && options->word_count == MAX_OPTION_WORDS)
            return options_refuse_word(error, *next);
        else if (**next != '-')
            options->words[options->word_count++] = *next++;
        else if (!take_option(options, &next, extras, error))
            return false;
    }
    options->plan.is_private = was_given(options, OPTION_PRIVATE);
    options->is_plain = was_given(options, OPTION_PLAIN);
    options->wants_help = was_given(options, OPTION_HELP);
    options->wants_version = was_given(options, OPTION_VERSION);
    return options->wants_help || options->wants_version || take_environment(options, error);
}

const char *options_language(int argc, char **argv) {
    const char *language = NULL;
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (strcmp(argv[i], "--lang") == 0)
            language = argv[i + 1];
        else if (strncmp(argv[i], "--lang=", strlen("--lang=")) == 0)
            language = strchr(argv[i], '=') + 1;
    }
    return language;
}

// Commands.

typedef struct {
    const char *name;
    Goal goal;
    int min_words, max_words; // after the name
} Command;

static const Command COMMANDS[] = {
    {"play", GOAL_PLAY, 0, 0},     {"hotseat", GOAL_HOTSEAT, 0, 0}, {"host", GOAL_HOST, 0, 0},
    {"create", GOAL_CREATE, 0, 0}, {"join", GOAL_JOIN, 1, 1},       {"quick", GOAL_QUICK, 0, 0},
    {"watch", GOAL_WATCH, 1, 1},   {"list", GOAL_LIST, 0, 0},       {"resume", GOAL_RESUME, 0, 1},
    {"replay", GOAL_REPLAY, 1, 2},
};

static bool take_target(Options *options, Buffer *error) {
    Plan *plan = &options->plan;
    const char *target = options->word_count > 1 ? options->words[1] : "";
    Destination destination;
    if (strlen(target) >= sizeof plan->target ||
        (options->word_count > 1 && plan->goal != GOAL_REPLAY &&
         !destination_parse(target, &destination)))
        return options_refuse(error, phrase_bad_target(target));
    snprintf(plan->target, sizeof plan->target, "%s", target);
    if (options->word_count > 2 && !read_number(options->words[2], 1, INT32_MAX, &plan->game))
        return options_refuse(error,
                              phrase_of(_("A game's number counts from 1, and is not \"%.60s\"."),
                                        options->words[2]));
    return true;
}

static Phrase phrase_misplaced(const char *option, const char *command) {
    if (strcmp(option, "--port") == 0)
        return phrase_of(_("--port does not go with gato %s. Name a server as --server HOST:PORT."),
                         command);
    return phrase_of(_("%s does not go with gato %s."), option, command);
}

static bool take_command(Options *options, const Command *command, Buffer *error) {
    options->plan.goal = command->goal;
    if (options->word_count - 1 < command->min_words)
        return options_refuse(error,
                              phrase_of(_("gato %s needs a room's code or link."), command->name));
    if (options->word_count - 1 > command->max_words)
        return options_refuse_word(error, options->words[command->max_words + 1]);
    for (int option = 0; option < OPTION_COUNT; option++)
        if (was_given(options, option) && !(OPTIONS[option].goals & GOAL_BIT(command->goal)))
            return options_refuse(error, phrase_misplaced(OPTIONS[option].name, command->name));
    return take_target(options, error);
}

bool options_make_plan(Options *options, Buffer *error) {
    for (char **word = options->rest; word && *word; word++) {
        if (options->word_count == MAX_OPTION_WORDS)
            return options_refuse_word(error, *word);
        options->words[options->word_count++] = *word;
    }
    if (options->word_count == 0)
        return true;
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (strcasecmp(options->words[0], COMMANDS[i].name) == 0)
            return take_command(options, &COMMANDS[i], error);
    return options_refuse(error, phrase_of(_("There is no command \"%.60s\"."), options->words[0]));
}
