// The options that gato's commands share, and the settings that they fill. A family of commands
// with more of its own keeps an Options as the first member of its settings.
#pragma once

#include "client/net/address.h"
#include "client/saved/preferences.h"
#include "client/values/plan.h"
#include "common/cli/call.h"

// Pointers lead into argv. Whatever was not given is zeroed.
typedef struct {
    Plan plan;      // --rules, --level, --strength, --mark, --first, --clock, --private, --public,
                    // --opponent
    Address server; // --server, or else GATO_SERVER
    char name[NAME_SIZE];
    const char *ca_file;
    const char *password_file;             // which a hosted server is given
    char password[MAX_PASSWORD_BYTES + 1]; // from --password-file
    const char *seed;                      // for a server that gato starts
    MaybeInt port;                         // likewise
    Theme theme;
    bool is_plain, prints_record;
    const char *csv_file; // of gato history
    bool prints_json, wants_bots;
    char **rest; // the program after "--", ended by NULL
} Options;

extern const CliOption OPTION_SERVER, OPTION_NAME, OPTION_CA, OPTION_SEED, OPTION_RULES,
    OPTION_CLOCK, OPTION_LEVEL, OPTION_STRENGTH, OPTION_MARK, OPTION_FIRST, OPTION_PRIVATE,
    OPTION_PUBLIC, OPTION_OPPONENT, OPTION_PORT, OPTION_THEME, OPTION_PLAIN, OPTION_RECORD,
    OPTION_LANG, OPTION_PASSWORD_FILE, OPTION_RATED, OPTION_DAYS;

// For a command's own row of the same name: `{"level", "LEVEL", N_("..."), READS_LEVEL}`.
#define READS_LEVEL \
    CLI_FIELD(Options, plan.level, options_read_level), .choices = "random easy medium best"
#define READS_RULES CLI_FIELD(Options, plan.rules, options_read_rules)
CliReader options_read_level, options_read_rules;

// As cli_read, for settings that start with an Options.
bool options_read(CliCall *call, Options *options);

// Whether the history is wanted for a program, and not to be looked through.
static inline bool options_export(const Options *options) {
    return options->csv_file || options->prints_json;
}

// The port of a server on this machine: --port, or else the usual one.
static inline int options_port(const Options *options) {
    return options->port.set ? options->port.value : DEFAULT_PORT;
}
