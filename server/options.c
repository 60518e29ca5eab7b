#include "server/options.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct Flag Flag;

// Stores the value, or returns false after appending what it should have been.
typedef bool Setter(ServerOptions *options, const Flag *flag, const char *value, Buffer *wanted);

struct Flag {
    const char *name;
    const char *argument; // NULL for a switch
    const char *help;
    Setter *set;
    size_t offset;
    int min, max;
    const Words *words;
};

static void *field(ServerOptions *options, const Flag *flag) {
    return (char *)options + flag->offset;
}

static bool want(Buffer *wanted, const char *what) {
    buffer_append_text(wanted, what);
    return false;
}

static bool set_switch(ServerOptions *options, const Flag *flag, const char *value,
                       Buffer *wanted) {
    bool is_on = strcmp(value, "1") == 0 || strcasecmp(value, "true") == 0;
    *(bool *)field(options, flag) = is_on;
    return is_on || strcmp(value, "0") == 0 || strcasecmp(value, "false") == 0 ||
           want(wanted, "1 or 0");
}

static bool set_text(ServerOptions *options, const Flag *flag, const char *value, Buffer *wanted) {
    *(const char **)field(options, flag) = value;
    return *value || want(wanted, "a value");
}

static bool set_int(ServerOptions *options, const Flag *flag, const char *value, Buffer *wanted) {
    char *end;
    long number = strtol(value, &end, 10);
    *(int *)field(options, flag) = (int)number;
    if (end != value && !*end && number >= flag->min && number <= flag->max)
        return true;
    buffer_printf(wanted, "a whole number from %d to %d", flag->min, flag->max);
    return false;
}

static bool set_seed(ServerOptions *options, const Flag *flag, const char *value, Buffer *wanted) {
    (void)flag;
    char *end;
    errno = 0;
    options->hub.seed = strtoull(value, &end, 10);
    options->has_seed = true;
    return (isdigit((unsigned char)*value) && !*end && !errno) || want(wanted, "a whole number");
}

static bool set_word(ServerOptions *options, const Flag *flag, const char *value, Buffer *wanted) {
    int word = word_parse(flag->words, value);
    *(int *)field(options, flag) = word;
    for (int i = 1; !word && i < flag->words->count; i++)
        buffer_printf(wanted, "%s%s", i > 1 ? " or " : "", word_spell(flag->words, i));
    return word;
}

// A scheme and a host as a browser writes them in Origin, or NULL.
static const char *read_origin(ServerOptions *options, const char *value) {
    static const char HOST_CHARACTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789.-_:[]";
    char *origin = arena_strdup(&options->arena, value);
    for (char *at = origin; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    bool is_secure = strncmp(origin, "https://", 8) == 0;
    if (!is_secure && strncmp(origin, "http://", 7) != 0)
        return NULL;
    char *host = origin + (is_secure ? 8 : 7);
    size_t length = strspn(host, HOST_CHARACTERS);
    if (length == 0 || length > 255 || (host[length] && strcmp(host + length, "/") != 0))
        return NULL;
    host[length] = '\0';
    char *port = strrchr(host, ':');
    if (port && strcmp(port, is_secure ? ":443" : ":80") == 0)
        *port = '\0';
    return origin;
}

static bool set_url(ServerOptions *options, const Flag *flag, const char *value, Buffer *wanted) {
    (void)flag;
    options->hub.public_url = options->front.public_url = read_origin(options, value);
    return options->hub.public_url ||
           want(wanted, "a URL with no path, such as https://gato.example.org");
}

static bool add_origin(ServerOptions *options, const Flag *flag, const char *value,
                       Buffer *wanted) {
    (void)flag;
    FrontConfig *front = &options->front;
    const char *origin = strcmp(value, "*") == 0 ? "*" : read_origin(options, value);
    if (!origin || front->origin_count == MAX_ORIGINS)
        return want(wanted, "up to 16 origins such as https://example.org, or *");
    front->origins[front->origin_count++] = origin;
    return true;
}

static bool add_range(ServerOptions *options, const Flag *flag, const char *value, Buffer *wanted) {
    IpSet *set = field(options, flag);
    if (set->count == MAX_RANGES || !ip_range_parse(value, &set->ranges[set->count]))
        return want(wanted, "up to 16 addresses or ranges, such as 127.0.0.1 or 10.0.0.0/8");
    set->count++;
    return true;
}

static const char *const SYNC_SPELLINGS[] = {"", [SYNC_FULL] = "full", [SYNC_NORMAL] = "normal"};
static const Words SYNC_WORDS = {SYNC_SPELLINGS, COUNT_OF(SYNC_SPELLINGS)};

#define AT(member) .offset = offsetof(ServerOptions, member)
#define SWITCH(member) .set = set_switch, AT(member)
#define TEXT(member) .set = set_text, AT(member)
#define INT(member, low, high) .set = set_int, AT(member), .min = (low), .max = (high)
#define WORD(member, list) .set = set_word, AT(member), .words = &(list)

enum { MILLION = 1000000, DAY = 24 * 3600 };

static const Flag FLAGS[] = {
    {"host", "ADDR", "Listen on this address only (every interface)", TEXT(host)},
    {"port", "N", "The port, or 0 for any free one (4286)", INT(port, 0, 65535)},
    {"db", "FILE", "The database, or :memory: (gato.db in the XDG data folder)", TEXT(db)},
    {"sync", "full|normal", "full survives a power cut, normal a crash (full)",
     WORD(sync, SYNC_WORDS)},
    {"backup", "FILE", "Copy the database there, even in use, and exit", TEXT(backup)},
    {"tls-cert", "FILE", "A PEM certificate chain; SIGHUP reloads it", TEXT(tls_cert)},
    {"tls-key", "FILE", "Its PEM key", TEXT(tls_key)},
    {"public-url", "URL", "Where players reach this server, for invitations", .set = set_url},
    {"trusted-proxy", "ADDR", "Believe this address's X-Forwarded-For; repeatable",
     .set = add_range, AT(front.proxies)},
    {"metrics-from", "ADDR", "Let this address read /metrics; repeatable", .set = add_range,
     AT(front.metrics_readers)},
    {"allow-origin", "URL", "Let that site's pages connect; repeatable", .set = add_origin},
    {"think-ms", "N", "The computer's longest think (1000)", INT(hub.think_ms, 1, 600000)},
    {"seed", "N", "Make the computer's choices repeatable", .set = set_seed},
    {"no-chat", NULL, "Turn chat off", SWITCH(has_no_chat)},
    {"rate", "N", "Requests a second a connection, 0 for no limit (50)", INT(hub.rate, 0, MILLION)},
    {"per-address", "N", "Connections an address, 0 for no limit (512)",
     INT(front.per_address, 0, INT32_MAX)},
    {"max-connections", "N", "Connections in all (just under the open-file limit)",
     INT(front.max_connections, 1, INT32_MAX)},
    {"max-rooms", "N", "Rooms in all (200000)", INT(hub.max_rooms, 1, 100 * MILLION)},
    {"grace", "SECONDS", "Offline time before a win can be claimed (60)",
     INT(grace_seconds, 0, 7 * DAY)},
    {"room-ttl", "SECONDS", "Cap an empty room's life (24 h, or 1 h with no move)",
     INT(room_ttl_seconds, 1, INT32_MAX)},
    {"keep-days", "N", "Delete finished games past this age, 0 for never (90)",
     INT(hub.keep_days, 0, MILLION)},
    {"keep-mb", "N", "Delete the oldest games past this size, 0 for never (2048)",
     INT(hub.keep_mb, 0, MILLION)},
    {"log-level", "LEVEL", "error, warn, info or debug (info)",
     WORD(front.log_level, LogLevel_words)},
    {"exit-with-stdin", NULL, "Stop when standard input ends", SWITCH(exits_with_stdin)},
};

static bool apply(ServerOptions *options, const Flag *flag, const char *label, const char *value,
                  Buffer *error) {
    Buffer wanted = {0};
    bool is_set = flag->set(options, flag, value, &wanted);
    if (!is_set)
        buffer_printf(error, "%s takes %s, not \"%s\".", label, wanted.bytes, value);
    buffer_free(&wanted);
    return is_set;
}

static bool read_variable(ServerOptions *options, const Flag *flag, Buffer *error) {
    char name[32] = "GATO_";
    for (int i = 0; flag->name[i]; i++)
        name[5 + i] = (char)(flag->name[i] == '-' ? '_' : toupper((unsigned char)flag->name[i]));
    const char *value = getenv(name);
    if (!value || !*value)
        return true;
    if (flag->set != add_origin && flag->set != add_range)
        return apply(options, flag, name, value, error);
    char *rest = arena_strdup(&options->arena, value);
    for (const char *item; (item = strtok_r(rest, ", ", &rest));)
        if (!apply(options, flag, name, item, error))
            return false;
    return true;
}

static const Flag *find_flag(const char *word) {
    for (int i = 0; i < COUNT_OF(FLAGS); i++)
        if (strncmp(word, "--", 2) == 0 && strcmp(word + 2, FLAGS[i].name) == 0)
            return &FLAGS[i];
    return NULL;
}

// Reads one flag, and moves `words` past it.
static bool read_flag(ServerOptions *options, char ***words, Buffer *error) {
    char *name = arena_strdup(&options->arena, *(*words)++);
    char *value = strchr(name, '=');
    if (value)
        *value++ = '\0';
    const Flag *flag = find_flag(name);
    if (!flag) {
        buffer_printf(error, "There is no option %s.", name);
        return false;
    }
    if (!value && flag->argument && (!**words || strncmp(**words, "--", 2) == 0)) {
        buffer_printf(error, "%s needs a value: %s %s.", name, name, flag->argument);
        return false;
    }
    return apply(options, flag, name, value ? value : flag->argument ? *(*words)++ : "1", error);
}

static bool finish(ServerOptions *options, Buffer *error) {
    options->hub.grace_ms = options->grace_seconds * 1000;
    options->hub.room_ttl_ms = options->room_ttl_seconds * 1000LL;
    options->hub.per_address = options->front.per_address;
    options->hub.has_chat = !options->has_no_chat;
    return !options->tls_cert == !options->tls_key ||
           want(error, "--tls-cert and --tls-key go together. Give both.");
}

bool server_options_parse(ServerOptions *options, char **words, Buffer *error) {
    *options = (ServerOptions){
        .port = DEFAULT_PORT,
        .sync = SYNC_FULL,
        .grace_seconds = 60,
        .hub =
            {.rate = 50, .max_rooms = 200000, .keep_days = 90, .keep_mb = 2048, .think_ms = 1000},
        .front = {.per_address = 512, .log_level = LOG_INFO},
    };
    for (int i = 0; i < COUNT_OF(FLAGS); i++)
        if (!read_variable(options, &FLAGS[i], error))
            return false;
    while (*words)
        if (!read_flag(options, &words, error))
            return false;
    return finish(options, error);
}

void server_options_help(Buffer *out) {
    buffer_append_text(out, "Usage: gato-server [OPTION]...\n"
                            "Hosts games for terminals, browsers and bots, all on one port.\n\n");
    for (const Flag *flag = FLAGS; flag < FLAGS + COUNT_OF(FLAGS); flag++)
        buffer_printf(out, "  --%s %-*s%s\n", flag->name, 20 - (int)strlen(flag->name),
                      flag->argument ? flag->argument : "", flag->help);
    buffer_append_text(out, "  --help, --version\n\n"
                            "Defaults are in brackets. Each option is also a variable, such as\n"
                            "GATO_MAX_ROOMS; a flag replaces it, or adds to it if repeatable.\n");
}
