#include "server/options.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "server/cluster/dial.h"

enum { MILLION = 1000000, DAY_SECONDS = 24 * 3600 };

static bool read_seed(const CliOption *option, const char *text, void *settings) {
    (void)option;
    ServerOptions *options = settings;
    char *end;
    errno = 0;
    options->hub.seed = strtoull(text, &end, 10);
    options->has_seed = true;
    return isdigit((unsigned char)*text) && !*end && !errno;
}

// A scheme and a host as a browser writes them in Origin, or NULL.
static const char *read_web_origin(Arena *arena, const char *text) {
    Url url;
    if (!url_parse(text, &url) || strlen(url.path) > 1 || url.has_query || *url.fragment)
        return NULL;
    Buffer spelled = {0};
    buffer_append_text(&spelled, url.is_secure ? "https://" : "http://");
    buffer_printf(&spelled, strchr(url.host, ':') ? "[%s]" : "%s", url.host);
    if (url.port && url.port != url_default_port(url.is_secure))
        buffer_printf(&spelled, ":%d", url.port);
    char *origin = arena_strdup(arena, spelled.bytes);
    buffer_free(&spelled);
    for (char *at = origin; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return origin;
}

static bool read_public_url(const CliOption *option, const char *text, void *settings) {
    (void)option;
    ServerOptions *options = settings;
    options->hub.public_url = options->front.public_url = read_web_origin(&options->arena, text);
    return options->hub.public_url;
}

static bool add_web_origin(const CliOption *option, const char *text, void *settings) {
    (void)option;
    ServerOptions *options = settings;
    FrontConfig *front = &options->front;
    const char *origin = strcmp(text, "*") == 0 ? "*" : read_web_origin(&options->arena, text);
    if (!origin || front->allowed_site_count == MAX_ALLOWED_SITES)
        return false;
    front->allowed_sites[front->allowed_site_count++] = origin;
    return true;
}

static bool read_advertised(const CliOption *option, const char *text, void *field) {
    (void)option;
    Url *address = field;
    Ip ip;
    return dial_parse_address(text, address) &&
           !(ip_parse(address->host, &ip) && ip_is_unspecified(ip));
}

static bool add_range(const CliOption *option, const char *text, void *field) {
    (void)option;
    IpSet *set = field;
    if (set->count == MAX_RANGES || !ip_range_parse(text, &set->ranges[set->count]))
        return false;
    set->count++;
    return true;
}

// A row starts with its name, its variable after GATO_, its placeholder and its help.
#define ROW(topic_, name_, variable_, ...) \
    (&(const CliOption){name_, __VA_ARGS__, .topic = (topic_), .variable = "GATO_" variable_})
#define NETWORK(...) ROW("Network", __VA_ARGS__)
#define STORAGE(...) ROW("Storage", __VA_ARGS__)
#define HOST(...) ROW("The host", __VA_ARGS__)
#define PLAY(...) ROW("Play", __VA_ARGS__)
#define LIMIT(...) ROW("Limits", __VA_ARGS__)
#define PROCESS(...) ROW(NULL, __VA_ARGS__)

#define INT(member, low, high) CLI_INT(ServerOptions, member, low, high)
#define RANGES(member)                           \
    CLI_FIELD(ServerOptions, member, add_range), \
        .is_repeatable = true,                   \
        .takes = "up to 16 addresses or ranges, such as 127.0.0.1 or 10.0.0.0/8"

const CliOption *const SERVER_OPTIONS[] = {
    NETWORK("host", "HOST", "ADDR", "listen on this address only, instead of every interface",
            CLI_TEXT(ServerOptions, host), .completes = CLI_HOSTS),
    NETWORK("port", "PORT", "N", "the port, or 0 for any free one", .preset = "4286",
            INT(port, 0, MAX_PORT)),
    NETWORK("tls-cert", "TLS_CERT", "FILE", "a PEM certificate chain; SIGHUP reloads it",
            .more = "Plain connections are then taken only from loopback.",
            CLI_FILE(ServerOptions, tls_cert)),
    NETWORK("tls-key", "TLS_KEY", "FILE", "the certificate's PEM key",
            CLI_FILE(ServerOptions, tls_key)),
    NETWORK("public-url", "PUBLIC_URL", "URL", "where players reach this server, for invitations",
            .read = read_public_url,
            .takes = "a URL with no path, such as https://gato.example.org"),
    NETWORK("trusted-proxy", "TRUSTED_PROXY", "ADDR[/BITS]",
            "believe X-Forwarded-For and the PROXY protocol from there; repeatable",
            RANGES(front.proxies)),
    NETWORK("advertise", "ADVERTISE", "HOST:PORT",
            "where the other servers on a PostgreSQL database reach this one",
            .more = "By default it is --host, or else this machine's first address, and the port.",
            CLI_FIELD(ServerOptions, advertised, read_advertised),
            .takes =
                "a name or address of this machine and perhaps a port, such as 10.0.0.11:4286"),
    NETWORK("allow-origin", "ALLOW_ORIGIN", "URL",
            "let that site's pages connect, or with * any site's; repeatable",
            .read = add_web_origin, .is_repeatable = true,
            .takes = "up to 16 origins such as https://example.org, or *"),
    NETWORK("metrics-from", "METRICS_FROM", "ADDR[/BITS]",
            "let these addresses read /metrics, besides loopback; repeatable",
            RANGES(front.metrics_readers)),

    STORAGE("db", "DB", "FILE|URL",
            "the database, or :memory: to keep nothing (gato.db in the XDG data folder by default)",
            .more = "Servers with the same postgresql:// URL are one service.",
            CLI_FILE(ServerOptions, db)),
    STORAGE("sync", "SYNC", "full|normal",
            "full survives a power cut; normal is faster, and survives a crash", .preset = "full",
            CLI_CHOICE(ServerOptions, sync, "full normal")),
    STORAGE("keep-days", "KEEP_DAYS", "N", "delete finished games past this age, or 0 for never",
            .more = "To keep them for ever, give 0 here and to --keep-mb.", .preset = "90",
            INT(hub.keep_days, 0, MILLION)),
    STORAGE("keep-mb", "KEEP_MB", "N",
            "delete the oldest finished games past this many MiB, or 0 for never",
            .more = "The file does not shrink.", .preset = "2048", INT(hub.keep_mb, 0, MILLION)),
    STORAGE("backup", "BACKUP", "FILE", "copy the database to this new file, and exit",
            .more = "A server may be running meanwhile. To restore, start with the copy as --db.",
            CLI_FILE(ServerOptions, backup)),
    STORAGE("import", "IMPORT", "FILE",
            "copy this SQLite database into the empty PostgreSQL one of --db, and exit",
            .more = "Stop its server first. The file is only read.",
            CLI_FILE(ServerOptions, import)),

    HOST("password-file", "PASSWORD_FILE", "FILE",
         "let in only those who know the word in this file",
         .more = "Nobody plays, lists, watches or reads a game without it. Invitations carry it.",
         CLI_FILE(ServerOptions, password_file)),
    HOST("admin-key-file", "ADMIN_KEY_FILE", "FILE",
         "the key for gato admin and /admin, made if it is missing (the database's name and "
         ".admin-key by default)",
         .more = "With --db :memory: or a URL, and no such file, nobody is the host. Servers that "
                 "share a database need the same key.",
         CLI_FILE(ServerOptions, admin_key_file)),

    PLAY("think-ms", "THINK_MS", "N", "the computer's longest think, in milliseconds",
         .preset = "1000", INT(hub.think_ms, 1, 600000)),
    PLAY("seed", "SEED", "N", "make the computer's choices repeatable", .read = read_seed,
         .takes = "a whole number"),
    PLAY("no-chat", "NO_CHAT", NULL, "turn chat off", CLI_SWITCH(ServerOptions, has_no_chat)),
    PLAY("grace", "GRACE", "SECONDS",
         "how long a player may be offline before the opponent can claim the win", .preset = "60",
         INT(grace_seconds, 0, 7 * DAY_SECONDS)),
    PLAY("room-ttl", "ROOM_TTL", "SECONDS",
         "only a cap: it shortens, and never lengthens, the life of a room with nobody connected, "
         "which is 24 hours, or 1 hour if no move was made",
         INT(room_ttl_seconds, 1, INT32_MAX)),

    LIMIT("rate", "RATE", "N", "requests a second from one connection, or 0 for no limit",
          .preset = "50", INT(hub.rate, 0, MILLION)),
    LIMIT("per-address", "PER_ADDRESS", "N",
          "connections from one IPv4 address or IPv6 /64, or 0 for no limit",
          .more =
              "Its share of the rooms follows from this, and 0 lifts every limit on an address.",
          .preset = "2048", INT(front.per_address, 0, INT32_MAX)),
    LIMIT("max-connections", "MAX_CONNECTIONS", "N",
          "connections in all (just under the open-file limit by default)",
          INT(front.max_connections, 1, INT32_MAX)),
    LIMIT("max-rooms", "MAX_ROOMS", "N", "rooms in all", .preset = "200000",
          INT(hub.max_rooms, 1, 100 * MILLION)),

    PROCESS("log-level", "LOG_LEVEL", "LEVEL", "error, warn, info or debug", .preset = "info",
            CLI_CHOICE(ServerOptions, front.log_level, "error warn info debug")),
    PROCESS("exit-with-stdin", "EXIT_WITH_STDIN", NULL, "stop when standard input ends",
            CLI_SWITCH(ServerOptions, exits_with_stdin)),
    NULL,
};

static bool check_storage(CliCall *call, const ServerOptions *options) {
    bool is_url = options->db && store_is_url(options->db);
    if (options->backup && is_url)
        return cli_refuse(call, "--backup copies only a file. Back PostgreSQL up with pg_dump.");
    return !options->import || (is_url && !store_is_url(options->import)) ||
           cli_refuse(
               call,
               "--import copies a file into PostgreSQL. Give it the file, and give --db the URL.");
}

bool server_options_read(CliCall *call, ServerOptions *options) {
    *options = (ServerOptions){0};
    if (!cli_read(call, options) || !check_storage(call, options))
        return false;
    options->hub.grace_ms = options->grace_seconds * 1000;
    options->hub.room_ttl_ms = options->room_ttl_seconds * 1000LL;
    options->hub.per_address = options->front.per_address;
    options->hub.has_chat = !options->has_no_chat;
    return !options->tls_cert == !options->tls_key ||
           cli_refuse(call, "--tls-cert and --tls-key go together. Give both.");
}
