#include "client/net/address.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "common/cli/table.h"
#include "common/text.h"

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

enum { MAX_GAME = 999999999, IPV6_COLONS = 7, TYPED_SIZE = 2048, SHORTEST_KEY = 32 };

static const char *const PREFIXES[] = {
    [SCHEME_BARE] = "", [SCHEME_HTTP] = "http://", [SCHEME_HTTPS] = "https://"};

static int default_port(Scheme scheme) {
    return scheme == SCHEME_BARE ? DEFAULT_PORT : url_default_port(scheme == SCHEME_HTTPS);
}

// From what was typed or pasted to a URL.

typedef struct {
    char text[TYPED_SIZE];
} Typed;

static void cut(char *from, const char *to) {
    memmove(from, to, strlen(to) + 1);
}

static bool cut_wrapper(char *text, const char *wrapper) {
    size_t length = strlen(text);
    size_t size = strlen(wrapper);
    // A browser's percent-encoding leaves these as they are, so they may end a password.
    bool may_be_part = strchr(".!'()", *wrapper) && strstr(text, "password=");
    if (!may_be_part && length >= size && strcmp(text + length - size, wrapper) == 0)
        text[length - size] = '\0';
    if (*wrapper != '.' && strncmp(text, wrapper, size) == 0) // "./K7QM2P" is a file
        cut(text, text + size);
    return strlen(text) < length;
}

// Text that is too long becomes "", which nothing reads.
static Typed unwrap(const char *text) {
    static const char *const WRAPPERS[] = {" ", "\t", "\r",     "\n",     ".",      ",",     ";",
                                           "!", "?",  "(",      ")",      "<",      ">",     "\"",
                                           "'", "`",  "\u201c", "\u201d", "\u00ab", "\u00bb"};
    Typed typed;
    snprintf(typed.text, sizeof typed.text, "%s", strlen(text) < TYPED_SIZE ? text : "");
    for (int i = 0; i < COUNT_OF(WRAPPERS);)
        i = cut_wrapper(typed.text, WRAPPERS[i]) ? 0 : i + 1;
    return typed;
}

// Chat apps add their own tracking, which need not be well formed.
static void cut_query(char *text) {
    char *query = text + strcspn(text, "?#");
    if (*query == '?')
        cut(query, query + strcspn(query, "#"));
}

// The "%eth0" of a link-local IPv6 address, which RFC 3986 has no place for.
static void cut_zone(char *authority, char zone[HOST_SIZE]) {
    char *start = authority + strcspn(authority, "%/#");
    int length = *start == '%' ? 1 + (int)strspn(start + 1, LETTERS_AND_DIGITS ".") : 0;
    snprintf(zone, HOST_SIZE, "%.*s", length, start);
    cut(start, start + length);
}

static bool is_unbracketed_ipv6(const char *authority, int length) {
    int colons = 0;
    for (int i = 0; i < length; i++)
        colons += authority[i] == ':';
    return *authority != '[' && (colons == IPV6_COLONS || (colons >= 2 && strstr(authority, "::")));
}

static bool parse_without_scheme(const char *text, Url *url) {
    int length = (int)strcspn(text, "/#");
    char whole[TYPED_SIZE + sizeof "http://[]"];
    snprintf(whole, sizeof whole,
             is_unbracketed_ipv6(text, length) ? "http://[%.*s]%s" : "http://%.*s%s", length, text,
             text + length);
    return url_parse(whole, url);
}

static bool read_url(char *text, Url *url, Address *address) {
    cut_query(text);
    char *scheme_end = strstr(text, "://");
    char zone[HOST_SIZE];
    cut_zone(scheme_end ? scheme_end + strlen("://") : text, zone);
    if (!(scheme_end ? url_parse(text, url) : parse_without_scheme(text, url)))
        return false;
    address->scheme = !scheme_end ? SCHEME_BARE : url->is_secure ? SCHEME_HTTPS : SCHEME_HTTP;
    address->port = url->port ? url->port : default_port(address->scheme);
    return snprintf(address->host, HOST_SIZE, "%s%s", url->host, zone) < HOST_SIZE &&
           (!*zone || strchr(url->host, ':'));
}

// What a URL names on its server.

static bool read_room(const char *text, RoomCodeText *room) {
    RoomCode code;
    if (!text || !room_code_parse(text, &code))
        return false;
    *room = room_code_text(code);
    return true;
}

static bool read_path(char *path, Destination *destination) {
    char *rest;
    const char *segment = strtok_r(path, "/", &rest);
    if (!segment)
        return true;
    if (strcasecmp(segment, "me") == 0)
        return !strtok_r(NULL, "/", &rest);
    destination->is_tournament = strcasecmp(segment, "t") == 0;
    if (destination->is_tournament || strcasecmp(segment, "r") == 0)
        segment = strtok_r(NULL, "/", &rest);
    if (!read_room(segment, &destination->room))
        return false;
    segment = strtok_r(NULL, "/", &rest);
    return !segment ||
           (cli_parse_int(segment, 1, MAX_GAME, &destination->game) && !strtok_r(NULL, "/", &rest));
}

static char *value_named(char *part, const char *name) {
    return strncasecmp(part, name, strlen(name)) == 0 ? part + strlen(name) : NULL;
}

static bool read_secret(const char *text, const char *alphabet, size_t shortest, char *secret) {
    return strlen(text) >= shortest && !text[strspn(text, alphabet)] &&
           snprintf(secret, MAX_TOKEN_BYTES + 1, "%s", text) <= MAX_TOKEN_BYTES;
}

static bool read_fragment_part(char *part, Destination *destination) {
    char *value;
    if ((value = value_named(part, "token=")))
        return read_secret(value, LETTERS_AND_DIGITS "-_", 1, destination->token);
    if ((value = value_named(part, "key=")))
        return read_secret(value, "0123456789abcdefABCDEF", SHORTEST_KEY, destination->key);
    if (!(value = value_named(part, "password=")))
        return false;
    url_unescape(value);
    snprintf(destination->password, sizeof destination->password, "%s", value);
    return text_check(value, MAX_PASSWORD_BYTES) == TEXT_OK;
}

static bool read_fragment(char *fragment, Destination *destination) {
    char *rest;
    for (char *part = strtok_r(fragment, "&", &rest); part; part = strtok_r(NULL, "&", &rest))
        if (!read_fragment_part(part, destination))
            return false;
    return true;
}

static bool read_link(char *text, Destination *destination) {
    Url url;
    return read_url(text, &url, &destination->address) && read_path(url.path, destination) &&
           read_fragment(url.fragment, destination);
}

bool address_parse(const char *text, Address *address) {
    Typed typed = unwrap(text);
    Destination destination = {0};
    if (!read_link(typed.text, &destination))
        return false;
    *address = destination.address;
    return true;
}

bool destination_parse(const char *text, Destination *destination) {
    Typed typed = unwrap(text);
    *destination = (Destination){0};
    if (!strchr(typed.text, '/'))
        return read_room(typed.text, &destination->room);
    return read_link(typed.text, destination) && *destination->room.text && !*destination->key;
}

bool player_link_parse(const char *text, Destination *destination) {
    Typed typed = unwrap(text);
    *destination = (Destination){0};
    return read_link(typed.text, destination) && *destination->key && !*destination->room.text;
}

// Spelling.

static LinkText spell(const Address *address, const char *prefix, bool has_port) {
    LinkText link;
    bool is_ipv6 = strchr(address->host, ':');
    int length = snprintf(link.text, sizeof link.text, "%s%s%s%s", prefix, is_ipv6 ? "[" : "",
                          address->host, is_ipv6 ? "]" : "");
    if (has_port)
        snprintf(link.text + length, sizeof link.text - length, ":%d", address->port);
    return link;
}

static bool needs_port(const Address *address) {
    return address->scheme == SCHEME_BARE || address->port != default_port(address->scheme);
}

LinkText address_text(const Address *address) {
    return spell(address, PREFIXES[address->scheme], needs_port(address));
}

LinkText address_authority(const Address *address) {
    return spell(address, "", needs_port(address));
}

// Even the full stop is encoded, which a chat app would take for the end of a sentence.
static void append_encoded(Buffer *out, const char *text) {
    for (; *text; text++)
        buffer_printf(out, strchr(LETTERS_AND_DIGITS "-_", *text) ? "%c" : "%%%02X",
                      (unsigned char)*text);
}

static LinkText spell_for_browser(Address address) {
    if (address.scheme == SCHEME_BARE)
        address.scheme = SCHEME_HTTP;
    return address_text(&address);
}

void address_write_admin_link(const Address *address, const char *admin_key, Buffer *out) {
    buffer_printf(out, "%s/admin#key=", spell_for_browser(*address).text);
    append_encoded(out, admin_key);
}

static void add_password(Buffer *fragment, const char *password) {
    Buffer part = {0};
    buffer_printf(&part, "%spassword=", fragment->length ? "&" : "");
    append_encoded(&part, password);
    if (*password && fragment->length + part.length < URL_PART_SIZE)
        buffer_append(fragment, part.bytes, part.length);
    buffer_free(&part);
}

LinkText destination_link(const Destination *destination) {
    Buffer whole = {0}, fragment = {0};
    buffer_append_text(&whole, spell_for_browser(destination->address).text);
    if (*destination->key)
        buffer_append_text(&whole, "/me");
    else
        buffer_printf(&whole, "/%c/%s", destination->is_tournament ? 't' : 'r',
                      destination->room.text);
    if (destination->game)
        buffer_printf(&whole, "/%d", destination->game);
    if (*destination->key)
        buffer_printf(&fragment, "key=%s", destination->key);
    else if (*destination->token)
        buffer_printf(&fragment, "token=%s", destination->token);
    add_password(&fragment, destination->password);
    if (fragment.length)
        buffer_printf(&whole, "#%s", fragment.bytes);
    LinkText link;
    snprintf(link.text, sizeof link.text, "%s", whole.bytes);
    buffer_free(&whole);
    buffer_free(&fragment);
    return link;
}

Address address_of_loopback(int port) {
    return (Address){SCHEME_BARE, "127.0.0.1", port};
}

bool address_is_same_server(const Address *a, const Address *b) {
    return a->port == b->port && strcasecmp(a->host, b->host) == 0;
}
