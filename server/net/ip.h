// Internet addresses in one form: IPv4 is held as IPv6 maps it.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <uv.h>

typedef struct {
    uint8_t bytes[16];
} Ip;

typedef struct {
    Ip base;
    int bits; // of the 128
} IpRange;

enum { MAX_RANGES = 16 };

typedef struct {
    IpRange ranges[MAX_RANGES];
    int count;
} IpSet;

typedef struct {
    char text[INET6_ADDRSTRLEN + sizeof "[]:65535"];
} IpText;

Ip ip_of_socket(const struct sockaddr *address);
// From 4 or 16 bytes, in the network's order.
Ip ip_of_bytes(const void *bytes, size_t length);
bool ip_parse(const char *text, Ip *ip);
IpText ip_text(Ip ip);
// With brackets around IPv6.
IpText ip_text_with_port(Ip ip, int port);

bool ip_is_v4(Ip ip);
bool ip_is_loopback(Ip ip);
bool ip_is_unspecified(Ip ip);

// What counts as one address for the limits: IPv6 hands a whole /64 to each network.
Ip ip_network(Ip ip);

// Reads "ADDRESS" or "ADDRESS/BITS".
bool ip_range_parse(const char *text, IpRange *range);
bool ip_range_holds(IpRange range, Ip ip);
bool ip_set_holds(const IpSet *set, Ip ip);

// The addresses that other machines could reach this one by, IPv4 first. Returns how many.
int ip_list_own(Ip *ips, int capacity);
