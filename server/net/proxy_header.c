#include "server/net/proxy_header.h"

#include <stdio.h>
#include <string.h>

static const char TEXT_START[] = "PROXY ";
static const char BINARY_START[] = "\r\n\r\n\0\r\nQUIT\n";

enum { MAX_TEXT_BYTES = 107 };

// In a binary header: where its parts are, and what they hold.
enum { COMMAND_AT = 12, FAMILY_AT, LENGTH_AT, ADDRESSES_AT = 16 };
enum { COMMAND_LOCAL = 0x20, COMMAND_PROXY, TCP_V4 = 0x11, TCP_V6 = 0x21, PORTS_BYTES = 4 };

// Such as "PROXY TCP4 192.0.2.7 10.0.0.1 56324 443\r\n".
static ProxyHeaderState read_text(ProxyHeader *header, const char *bytes, size_t length) {
    const char *end = memchr(bytes, '\n', length < MAX_TEXT_BYTES ? length : MAX_TEXT_BYTES);
    if (!end)
        return length < MAX_TEXT_BYTES ? PROXY_HEADER_INCOMPLETE : PROXY_HEADER_MALFORMED;
    if (end[-1] != '\r')
        return PROXY_HEADER_MALFORMED;
    header->length = end + 1 - bytes;
    char line[MAX_TEXT_BYTES] = "";
    memcpy(line, bytes, header->length - 2);
    if (strncmp(line, "PROXY UNKNOWN", strlen("PROXY UNKNOWN")) == 0)
        return PROXY_HEADER_READ;
    char client[MAX_TEXT_BYTES];
    int used = 0;
    header->has_client =
        sscanf(line, "PROXY TCP%*1[46] %106s %*s %*5[0-9] %*5[0-9]%n", client, &used) == 1 &&
        (size_t)used == header->length - 2 && ip_parse(client, &header->client);
    return header->has_client ? PROXY_HEADER_READ : PROXY_HEADER_MALFORMED;
}

static ProxyHeaderState read_binary(ProxyHeader *header, const uint8_t *bytes, size_t length) {
    if (length < ADDRESSES_AT)
        return PROXY_HEADER_INCOMPLETE;
    int command = bytes[COMMAND_AT], family = bytes[FAMILY_AT];
    size_t rest = (size_t)bytes[LENGTH_AT] << 8 | bytes[LENGTH_AT + 1];
    size_t address_bytes = family == TCP_V4 ? sizeof(struct in_addr) : sizeof(struct in6_addr);
    header->length = ADDRESSES_AT + rest;
    header->has_client = command == COMMAND_PROXY && (family == TCP_V4 || family == TCP_V6);
    if ((command != COMMAND_LOCAL && command != COMMAND_PROXY) ||
        header->length > MAX_PROXY_HEADER_BYTES ||
        (header->has_client && rest < 2 * address_bytes + PORTS_BYTES))
        return PROXY_HEADER_MALFORMED;
    if (length < header->length)
        return PROXY_HEADER_INCOMPLETE;
    if (header->has_client)
        header->client = ip_of_bytes(bytes + ADDRESSES_AT, address_bytes);
    return PROXY_HEADER_READ;
}

static bool may_start_with(const char *bytes, size_t length, const char *start, size_t size) {
    return memcmp(bytes, start, length < size ? length : size) == 0;
}

ProxyHeaderState proxy_header_read(ProxyHeader *header, const char *bytes, size_t length) {
    *header = (ProxyHeader){0};
    if (may_start_with(bytes, length, TEXT_START, sizeof TEXT_START - 1))
        return read_text(header, bytes, length);
    if (may_start_with(bytes, length, BINARY_START, sizeof BINARY_START - 1))
        return read_binary(header, (const uint8_t *)bytes, length);
    return PROXY_HEADER_ABSENT;
}
