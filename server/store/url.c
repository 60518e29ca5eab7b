// A URL of libpq's may name several hosts, which no parser of RFC 3986 takes.
#include "server/store/url.h"

#include <string.h>

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+:";

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

bool store_is_url(const char *db) {
    const char *mark = strstr(db, "://");
    return (mark && mark < db + strspn(db, LETTERS)) || strstr(db, "password=") ||
           starts_with(db, "postgresql:") || starts_with(db, "postgres:");
}

static const char *after_scheme(const char *url) {
    return strstr(url, "://") + strlen("://");
}

static const char *hosts_of(const char *url) {
    const char *at = strchr(url, '@');
    return at ? at + 1 : after_scheme(url);
}

// A port that is no number is most likely a password whose @ was forgotten.
static bool has_sound_ports(const char *hosts) {
    for (const char *at = hosts; *at && !strchr("/?", *at); at++) {
        if (*at == '[')
            at += strcspn(at, "]") - 1;
        else if (*at == ':' && !strchr(",/?", at[1 + strspn(at + 1, "0123456789")]))
            return false;
    }
    return true;
}

const char *store_url_fault(const char *url) {
    if (!starts_with(url, "postgresql://") && !starts_with(url, "postgres://"))
        return "Start it with postgresql://";
    const char *start = after_scheme(url), *at = strchr(start, '@');
    if (at && (at != start + strcspn(start, "/?@") || strchr(at + 1, '@')))
        return "In a user's name or a password, write @ as %40, / as %2F and ? as %3F";
    return has_sound_ports(hosts_of(url)) ? NULL : "Give each port as a number";
}

void store_describe(const char *db, Buffer *out) {
    if (!store_is_url(db)) {
        buffer_append_text(out, db);
    } else if (store_url_fault(db)) {
        buffer_append_text(out, "(a faulty URL)");
    } else {
        const char *start = after_scheme(db), *hosts = hosts_of(db);
        buffer_append(out, db, start - db);
        if (hosts != start)
            buffer_printf(out, "%.*s@", (int)strcspn(start, ":@"), start);
        buffer_append(out, hosts, strcspn(hosts, "?&; "));
    }
}
