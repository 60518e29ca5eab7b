#include "client/net/address.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum { MAX_PORT = 65535, MAX_GAME = 999999999, IPV6_COLONS = 7 };

static const struct {
    const char *prefix;
    int port;
} SCHEMES[] = {
    [SCHEME_BARE] = {"", DEFAULT_PORT},
    [SCHEME_HTTP] = {"http://", 80},
    [SCHEME_HTTPS] = {"https://", 443},
};

static bool skip(const char **text, const char *prefix) {
    bool is_there = strncasecmp(*text, prefix, strlen(prefix)) == 0;
    *text += is_there ? strlen(prefix) : 0;
    return is_there;
}

// Copies the run of `allowed` characters, if there is one and it fits.
static bool read_run(const char **text, const char *allowed, char *run, size_t size) {
    size_t length = strspn(*text, allowed);
    if (length == 0 || length >= size)
        return false;
    snprintf(run, size, "%.*s", (int)length, *text);
    *text += length;
    return true;
}

static bool read_number(const char **text, int max, int *number) {
    long long value = 0;
    while (isdigit((unsigned char)**text) && value <= max)
        value = value * 10 + *(*text)++ - '0';
    *number = (int)value;
    return value >= 1 && value <= max;
}

static bool read_host(const char **text, Address *address) {
    static const char IPV6[] = DIGITS LETTERS ":.%";
    if (skip(text, "["))
        return read_run(text, IPV6, address->host, HOST_SIZE) && skip(text, "]") &&
               strchr(address->host, ':');
    int colons = 0;
    for (const char *next = *text; *next && *next != '/'; next++)
        colons += *next == ':';
    bool is_bare_ipv6 = address->scheme == SCHEME_BARE &&
                        (colons == IPV6_COLONS || (colons >= 2 && strstr(*text, "::")));
    return read_run(text, is_bare_ipv6 ? IPV6 : DIGITS LETTERS ".-_", address->host, HOST_SIZE);
}

static bool read_address(const char **text, Address *address) {
    address->scheme = skip(text, SCHEMES[SCHEME_HTTPS].prefix)  ? SCHEME_HTTPS
                      : skip(text, SCHEMES[SCHEME_HTTP].prefix) ? SCHEME_HTTP
                                                                : SCHEME_BARE;
    address->port = SCHEMES[address->scheme].port;
    return read_host(text, address) &&
           (!skip(text, ":") || read_number(text, MAX_PORT, &address->port));
}

static bool read_room(const char **text, RoomCodeText *room) {
    RoomCode code;
    if (!read_run(text, DIGITS LETTERS, room->text, sizeof room->text) ||
        !room_code_parse(room->text, &code))
        return false;
    *room = room_code_text(code);
    return true;
}

static bool read_path(const char **text, Destination *destination) {
    if (skip(text, "/r/") && !read_room(text, &destination->room))
        return false;
    if (skip(text, "/") && *destination->room.text && isdigit((unsigned char)**text) &&
        !read_number(text, MAX_GAME, &destination->game))
        return false;
    skip(text, "/");
    if (skip(text, "?")) // chat apps add their own tracking
        *text += strcspn(*text, "#");
    return !skip(text, "#token=") ||
           read_run(text, DIGITS LETTERS "-_", destination->token, sizeof destination->token);
}

static const char *past_spaces(const char *text) {
    return text + strspn(text, " \t\r\n");
}

static bool read_link(const char *text, Destination *destination) {
    *destination = (Destination){0};
    text = past_spaces(text);
    return read_address(&text, &destination->address) && read_path(&text, destination) &&
           !*past_spaces(text);
}

bool address_parse(const char *text, Address *address) {
    Destination destination;
    if (!read_link(text, &destination))
        return false;
    *address = destination.address;
    return true;
}

bool destination_parse(const char *text, Destination *destination) {
    if (strchr(text, '/'))
        return read_link(text, destination) && *destination->room.text;
    *destination = (Destination){0};
    text = past_spaces(text);
    return read_room(&text, &destination->room) && !*past_spaces(text);
}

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
    return address->scheme == SCHEME_BARE || address->port != SCHEMES[address->scheme].port;
}

LinkText address_text(const Address *address) {
    return spell(address, SCHEMES[address->scheme].prefix, needs_port(address));
}

LinkText address_authority(const Address *address) {
    return spell(address, "", needs_port(address));
}

LinkText destination_link(const Destination *destination) {
    Address address = destination->address;
    if (address.scheme == SCHEME_BARE)
        address.scheme = SCHEME_HTTP;
    LinkText link = address_text(&address);
    char *end = link.text + sizeof link.text;
    char *next = strchr(link.text, '\0');
    next += snprintf(next, end - next, "/r/%s", destination->room.text);
    if (destination->game)
        next += snprintf(next, end - next, "/%d", destination->game);
    if (*destination->token)
        snprintf(next, end - next, "#token=%s", destination->token);
    return link;
}

Address address_of_loopback(int port) {
    return (Address){SCHEME_BARE, "127.0.0.1", port};
}
