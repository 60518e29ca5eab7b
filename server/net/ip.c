#include "server/net/ip.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { V4_AT = 12, V4_BITS = 32, BITS = 128 };

static const IpRange V4 = {{{[10] = 0xff, 0xff}}, BITS - V4_BITS};
static const IpRange V4_LOOPBACK = {{{[10] = 0xff, 0xff, 127}}, BITS - 24};
static const IpRange V6_LOOPBACK = {{{[15] = 1}}, BITS};
static const IpRange V6_LINK_LOCAL = {{{0xfe, 0x80}}, 10};

bool ip_is_v4(Ip ip) {
    return ip_range_holds(V4, ip);
}

Ip ip_of_bytes(const void *bytes, size_t length) {
    Ip ip = V4.base;
    memcpy(ip.bytes + sizeof ip.bytes - length, bytes, length);
    return ip;
}

Ip ip_of_socket(const struct sockaddr *address) {
    return address->sa_family == AF_INET6
               ? ip_of_bytes(&((const struct sockaddr_in6 *)address)->sin6_addr, BITS / 8)
               : ip_of_bytes(&((const struct sockaddr_in *)address)->sin_addr, V4_BITS / 8);
}

bool ip_parse(const char *text, Ip *ip) {
    *ip = V4.base;
    return uv_inet_pton(AF_INET, text, ip->bytes + V4_AT) == 0 ||
           uv_inet_pton(AF_INET6, text, ip->bytes) == 0;
}

IpText ip_text(Ip ip) {
    IpText spelled = {0};
    uv_inet_ntop(ip_is_v4(ip) ? AF_INET : AF_INET6, ip.bytes + (ip_is_v4(ip) ? V4_AT : 0),
                 spelled.text, sizeof spelled.text);
    return spelled;
}

IpText ip_text_with_port(Ip ip, int port) {
    IpText spelled;
    snprintf(spelled.text, sizeof spelled.text, ip_is_v4(ip) ? "%.45s:%hu" : "[%.45s]:%hu",
             ip_text(ip).text, (unsigned short)port);
    return spelled;
}

bool ip_is_loopback(Ip ip) {
    return ip_range_holds(V4_LOOPBACK, ip) || ip_range_holds(V6_LOOPBACK, ip);
}

bool ip_is_unspecified(Ip ip) {
    return ip_range_holds((IpRange){V4.base, BITS}, ip) ||
           ip_range_holds((IpRange){.bits = BITS}, ip);
}

Ip ip_network(Ip ip) {
    if (!ip_is_v4(ip))
        memset(ip.bytes + 8, 0, 8);
    return ip;
}

bool ip_range_parse(const char *text, IpRange *range) {
    char address[INET6_ADDRSTRLEN];
    int length = (int)strcspn(text, "/");
    if (snprintf(address, sizeof address, "%.*s", length, text) >= (int)sizeof address ||
        !ip_parse(address, &range->base))
        return false;
    range->bits = BITS;
    if (!text[length])
        return true;
    char *end;
    int most = strchr(address, ':') ? BITS : V4_BITS;
    long bits = strtol(text + length + 1, &end, 10);
    if (end == text + length + 1 || *end || bits < 0 || bits > most)
        return false;
    range->bits -= most - (int)bits;
    return true;
}

bool ip_range_holds(IpRange range, Ip ip) {
    int whole = range.bits / 8;
    int rest = range.bits % 8;
    return memcmp(range.base.bytes, ip.bytes, whole) == 0 &&
           (rest == 0 || (range.base.bytes[whole] ^ ip.bytes[whole]) >> (8 - rest) == 0);
}

bool ip_set_holds(const IpSet *set, Ip ip) {
    for (int i = 0; i < set->count; i++)
        if (ip_range_holds(set->ranges[i], ip))
            return true;
    return false;
}

// Containers' and virtual machines' bridges lead nowhere that a friend is.
static bool is_virtual_bridge(const char *name) {
    return strncmp(name, "docker", 6) == 0 || strncmp(name, "br-", 3) == 0 ||
           strncmp(name, "virbr", 5) == 0;
}

int ip_list_own(Ip *ips, int capacity) {
    uv_interface_address_t *found;
    int found_count;
    if (uv_interface_addresses(&found, &found_count) != 0)
        return 0;
    int count = 0;
    for (int wants_v4 = 1; wants_v4 >= 0; wants_v4--) {
        for (int i = 0; i < found_count && count < capacity; i++) {
            Ip ip = ip_of_socket((const struct sockaddr *)&found[i].address);
            if (ip_is_v4(ip) == wants_v4 && !found[i].is_internal &&
                !ip_range_holds(V6_LINK_LOCAL, ip) && !is_virtual_bridge(found[i].name))
                ips[count++] = ip;
        }
    }
    uv_free_interface_addresses(found, found_count);
    return count;
}
