#include "server/startup.h"

#include <errno.h>
#include <string.h>
#include <sys/resource.h>

#include "common/process.h"
#include "common/secret_file.h"

enum { MOST_DESCRIPTORS = 1 << 20, MOST_ADDRESSES = 16 };

static int raise_file_limit(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return 256;
    // Some systems refuse their own hard limit, so this comes down until one is taken.
    rlim_t wanted = limit.rlim_max < MOST_DESCRIPTORS ? limit.rlim_max : MOST_DESCRIPTORS;
    for (; wanted > limit.rlim_cur; wanted /= 2)
        if (setrlimit(RLIMIT_NOFILE, &(struct rlimit){wanted, limit.rlim_max}) == 0)
            return (int)wanted;
    return limit.rlim_cur < MOST_DESCRIPTORS ? (int)limit.rlim_cur : MOST_DESCRIPTORS;
}

void startup_fit_connections(FrontConfig *config) {
    int files = raise_file_limit();
    int most = files > 2 * SPARE_DESCRIPTORS ? files - SPARE_DESCRIPTORS : files / 2;
    if (config->max_connections > most)
        log_event(config->log_level, LOG_WARN, "max_connections_lowered", "cause",
                  "the open-file limit is lower: raise it with ulimit -n");
    if (!config->max_connections || config->max_connections > most)
        config->max_connections = most;
    config->max_waiting_refusals = (files - most) / 3;
}

void startup_check_room_ttl(const ServerOptions *options) {
    if (options->hub.room_ttl_ms > PLAYED_ROOM_KEPT_MS)
        log_event(options->front.log_level, LOG_WARN, "room_ttl_has_no_effect", "cause",
                  "--room-ttl is only a cap: a room with nobody connected still closes after 24 "
                  "hours, or after 1 hour if no move was made");
}

static bool choose_default_database(ServerOptions *options, Buffer *error) {
    Buffer path = {0};
    bool is_made = process_make_xdg_folder("XDG_DATA_HOME", ".local/share", &path);
    if (!is_made)
        buffer_printf(error, "The folder %s cannot be made: %s. Choose a database with --db.",
                      path.bytes, strerror(errno));
    buffer_append_text(&path, "/gato.db");
    options->db = arena_strdup(&options->arena, path.bytes);
    buffer_free(&path);
    return is_made;
}

bool startup_choose_database(ServerOptions *options, Buffer *error) {
    if (!options->db && !choose_default_database(options, error))
        return false;
    Buffer name = {0};
    store_describe(options->db, &name);
    options->db_name = arena_strdup(&options->arena, buffer_text(&name));
    buffer_free(&name);
    return true;
}

static bool read_password(ServerOptions *options, Buffer *error) {
    Secret password;
    if (!secret_file_read(options->password_file, &password, error))
        return false;
    options->hub.password = arena_strdup(&options->arena, password.text);
    return true;
}

static bool read_admin_key(ServerOptions *options, const char *path, Buffer *error) {
    Secret key;
    if (!secret_file_read_or_make(path, &key, error))
        return false;
    options->hub.admin_key = arena_strdup(&options->arena, key.text);
    log_event(options->front.log_level, LOG_INFO, "admin_key_read", "file", path);
    return true;
}

// Nobody asked for this key, so trouble with it must not keep the games from being served.
static void read_default_admin_key(ServerOptions *options) {
    Buffer path = {0};
    Buffer trouble = {0};
    buffer_printf(&path, "%s.admin-key", options->db);
    if (!read_admin_key(options, path.bytes, &trouble))
        log_event(options->front.log_level, LOG_WARN, "no_admin_key", "cause", trouble.bytes);
    buffer_free(&path);
    buffer_free(&trouble);
}

bool startup_read_secrets(ServerOptions *options, Buffer *error) {
    if (options->password_file && !read_password(options, error))
        return false;
    if (options->admin_key_file)
        return read_admin_key(options, options->admin_key_file, error);
    if (store_is_url(options->db))
        log_event(options->front.log_level, LOG_WARN, "no_admin_key", "cause",
                  "to have a host, give every server the same --admin-key-file");
    else if (strcmp(options->db, ":memory:") != 0)
        read_default_admin_key(options);
    return true;
}

void startup_explain_listen(const ServerOptions *options, int status, Buffer *error) {
    if (status == UV_EADDRINUSE)
        buffer_printf(error,
                      "Port %d is in use. Stop the program that has it, or choose another with "
                      "--port.",
                      options->port);
    else if (status == UV_EACCES)
        buffer_printf(error, "Port %d needs privileges. Choose one above 1023 with --port.",
                      options->port);
    else
        buffer_printf(error,
                      "Cannot listen on %s: %s. Give --host one of this machine's addresses, or "
                      "leave it out.",
                      options->host ? options->host : "any interface", uv_strerror(status));
}

int startup_list_urls(ServerOptions *options, Ip ip, int port, const char **urls, int capacity) {
    if (options->hub.public_url) {
        urls[0] = options->hub.public_url;
        return 1;
    }
    Ip ips[MOST_ADDRESSES] = {ip};
    int found = ip_is_unspecified(ip) ? ip_list_own(ips, COUNT_OF(ips)) : !ip_is_loopback(ip);
    int count = 0;
    for (int i = 0; i < found && count < capacity; i++) {
        if (ip_is_v4(ip) && !ip_is_v4(ips[i]))
            continue;
        char url[sizeof "https://" + sizeof(IpText)];
        snprintf(url, sizeof url, "%s://%s", options->tls_cert ? "https" : "http",
                 ip_text_with_port(ips[i], port).text);
        urls[count++] = arena_strdup(&options->arena, url);
    }
    return count;
}

// Its own addresses come with IPv4 first.
static Ip reachable_address(Ip listening) {
    Ip ip = listening;
    if (ip_is_unspecified(listening) &&
        (!ip_list_own(&ip, 1) || (ip_is_v4(listening) && !ip_is_v4(ip))))
        ip_parse("127.0.0.1", &ip);
    return ip;
}

void startup_choose_advertised(ServerOptions *options, Ip ip, int port) {
    const Url *given = &options->advertised;
    IpText own = ip_text(reachable_address(ip));
    const char *host = *given->host ? given->host : own.text;
    char address[ADVERTISED_SIZE];
    snprintf(address, sizeof address, strchr(host, ':') ? "[%s]:%d" : "%s:%d", host,
             given->port ? given->port : port);
    options->hub.advertised = arena_strdup(&options->arena, address);
}

void startup_announce(Ip ip, int port, const char *const *urls, int count) {
    printf("listening on %s\n", ip_text_with_port(ip, port).text);
    if (count == 0)
        puts("Only this machine can reach it.");
    else
        printf("Other machines can open %s in a browser, or give it to gato --server:\n",
               count == 1 ? "this" : "one of these");
    for (int i = 0; i < count; i++)
        printf("  %s\n", urls[i]);
    fflush(stdout);
}
