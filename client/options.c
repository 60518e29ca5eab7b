#include "client/options.h"

#include <stdio.h>

#include "client/words/language.h"
#include "common/secret_file.h"

static bool read_server(const CliOption *option, const char *text, void *address) {
    (void)option;
    return address_parse(text, address);
}

static bool read_name(const CliOption *option, const char *text, void *name) {
    (void)option;
    return plan_parse_name(text, name);
}

bool options_read_rules(const CliOption *option, const char *text, void *rules) {
    (void)option;
    return rules_parse(text, rules);
}

bool options_read_level(const CliOption *option, const char *text, void *level) {
    (void)option;
    return (*(Level *)level = word_parse(&Level_words, text));
}

static bool read_strength(const CliOption *option, const char *text, void *level) {
    int strength;
    return cli_read_int(option, text, &strength) &&
           (*(Level *)level = level_of(LEVEL_NONE, strength));
}

static bool read_mark(const CliOption *option, const char *text, void *mark) {
    (void)option;
    return (*(Mark *)mark = word_parse(&Mark_words, text));
}

static bool read_clock(const CliOption *option, const char *text, void *clock) {
    (void)option;
    return plan_parse_clock(text, clock);
}

static bool read_port(const CliOption *option, const char *text, void *field) {
    MaybeInt *port = field;
    return port->set = cli_read_int(option, text, &port->value);
}

// It is kept as text, for the command line of gato-server.
static bool read_seed(const CliOption *option, const char *text, void *seed) {
    return *text >= '0' && *text <= '9' && cli_read_int(option, text, &(int){0}) &&
           cli_read_text(option, text, seed);
}

static bool read_theme(const CliOption *option, const char *text, void *theme) {
    (void)option;
    return (*(Theme *)theme = theme_parse(text));
}

static bool read_password_file(const CliOption *option, const char *path, void *password) {
    (void)option;
    Secret secret;
    Buffer ignored = {0};
    bool is_read = secret_file_read(path, &secret, &ignored);
    snprintf(password, MAX_PASSWORD_BYTES + 1, "%s", is_read ? secret.text : "");
    buffer_free(&ignored);
    return is_read;
}

// main has chosen the language already, so that a refusal of any option is in it.
static bool check_language(const CliOption *option, const char *text, void *nothing) {
    (void)option, (void)nothing;
    return language_is_known(text);
}

#define READS_NAME(member) \
    CLI_FIELD(Options, member, read_name), .takes = N_("1 to 24 characters that can be seen")
#define READS_MARK(member) \
    CLI_FIELD(Options, member, read_mark), .choices = "x o", .takes = N_("x or o")

const CliOption OPTION_SERVER = {
    "server",
    "HOST[:PORT]",
    N_("the server, or a link to it; also read from GATO_SERVER"),
    .more = "The port is 4286 if left out.",
    .variable = "GATO_SERVER",
    CLI_FIELD(Options, server, read_server),
    .takes = N_("HOST, HOST:PORT or a link"),
    .completes = CLI_HOSTS,
};

const CliOption OPTION_NAME = {
    "name",
    "NAME",
    N_("your name, which is remembered"),
    .more = "It has up to 24 characters.",
    READS_NAME(name),
};

const CliOption OPTION_CA = {
    "ca",
    "FILE",
    N_("use TLS, and trust only the certificates in this file"),
    .more = "It is in PEM, and may hold an authority's certificate, an intermediate one, the "
            "server's own, or its whole chain.",
    CLI_FILE(Options, ca_file),
};

const CliOption OPTION_PASSWORD_FILE = {
    "password-file",
    "FILE",
    N_("read the server's password from this file"),
    CLI_FIELD(Options, password, read_password_file),
    .takes = N_("a file that can be read, with the password on its one line"),
    .completes = CLI_FILES,
};
const CliOption OPTION_RATED = {
    "rated",
    .help = N_("play for rating points, on a board that has a name"),
    CLI_SWITCH(Options, plan.is_rated),
};
const CliOption OPTION_DAYS = {
    "days",
    "N",
    N_("a slow game, with 1 to 14 days for each move"),
    .more = "The invitation stays open after gato has ended.",
    CLI_INT(Options, plan.days, 1, MAX_DAYS),
};
const CliOption OPTION_SEED = {
    "seed",
    "N",
    N_("make the computer's choices repeatable"),
    .more = "A server that gato did not start keeps its own seed.",
    CLI_FIELD(Options, seed, read_seed),
    .max = INT32_MAX,
};

const CliOption OPTION_RULES = {
    "rules",
    "RULES",
    N_("classic (the default), misere, gomoku, gomoku-exact, ultimate, ultimate-count, or a size "
       "and a run such as 5x5k4"),
    READS_RULES,
    .takes = N_("classic, misere, gomoku, gomoku-exact, ultimate, ultimate-count, or a size and a "
                "run such as 5x5k4"),
    .choices = "classic misere gomoku gomoku-exact ultimate ultimate-count",
};

const CliOption OPTION_CLOCK = {
    "clock",
    "MIN+SEC",
    N_("minutes each, and the seconds added for each move"),
    CLI_FIELD(Options, plan.clock, read_clock),
    .takes = N_("minutes, and the seconds added for each move, such as 3+2"),
};

const CliOption OPTION_LEVEL = {
    "level",
    "LEVEL",
    N_("random, easy, medium (the default) or best"),
    .more = "It is how well the computer plays. A retry from a review is against best by default.",
    READS_LEVEL,
};

const CliOption OPTION_STRENGTH = {
    "strength",
    "N",
    N_("in place of --level: 1 (easy) to 10 (best)"),
    .more = "Medium is 3. Ultimate has the ten strengths, and so has five in a row on 11x11 or "
            "more. On other boards the nearest level plays.",
    CLI_FIELD(Options, plan.level, read_strength),
    .min = 1,
    .max = STRENGTH_COUNT,
};

const CliOption OPTION_MARK = {
    "mark", "x|o", N_("the mark that you play"), .more = "The default is X.", READS_MARK(plan.mark),
};

const CliOption OPTION_FIRST = {
    "first",
    "x|o",
    N_("who starts every game; otherwise they take turns"),
    READS_MARK(plan.first),
};

const CliOption OPTION_PRIVATE = {
    "private",
    .help = N_("keep the room off the list, as an invitation is by default"),
    CLI_SWITCH(Options, plan.is_private),
};

const CliOption OPTION_PUBLIC = {
    "public",
    .help = N_("list the room, so that anyone on the server can come in"),
    CLI_SWITCH(Options, plan.is_public),
};

const CliOption OPTION_OPPONENT = {
    "opponent",
    "NAME",
    N_("the second player at this keyboard"),
    READS_NAME(plan.opponent),
};

const CliOption OPTION_PORT = {
    "port",
    "N",
    N_("the port of a server on this machine"),
    .more = "Without it, gato host takes 4286, or any free port if that is taken.",
    .instead = N_("Name a server as --server HOST:PORT."),
    CLI_FIELD(Options, port, read_port),
    .max = MAX_PORT,
};

const CliOption OPTION_THEME = {
    "theme",
    "THEME",
    N_("classic or guajolotero, which is remembered"),
    .more = "It chooses the marks of the full-screen view.",
    CLI_FIELD(Options, theme, read_theme),
    .choices = "classic guajolotero",
};

const CliOption OPTION_PLAIN = {
    "plain",
    .help = N_("line mode, for screen readers; automatic in a pipe"),
    CLI_SWITCH(Options, is_plain),
};

const CliOption OPTION_RECORD = {
    "record",
    .help = N_("print the game as a text record, and exit"),
    CLI_SWITCH(Options, prints_record),
};

const CliOption OPTION_LANG = {
    "lang",
    "LANGUAGE",
    N_("a language such as en or es, whatever the locale"),
    .read = check_language,
    .takes = N_("a language that gato has, such as en or es"),
    .choices = "en " GATO_LANGUAGES,
};

bool options_read(CliCall *call, Options *options) {
    options->rest = call->program;
    options->password_file = cli_value(call, OPTION_PASSWORD_FILE.name);
    if (!cli_read(call, options))
        return false;
    if (cli_was_given(call, OPTION_STRENGTH.name) && cli_was_given(call, OPTION_LEVEL.name))
        return cli_refuse(call, _("%s does not go with %s."), "--strength", "--level");
    if (options->plan.days && options->plan.clock.initial_ms)
        return cli_refuse(call, _("%s does not go with %s."), "--days", "--clock");
    return !options->plan.is_private || !options->plan.is_public ||
           cli_refuse(call, _("%s does not go with %s."), "--public", "--private");
}
