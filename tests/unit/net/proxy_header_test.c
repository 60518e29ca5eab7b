#include "common/memory.h"
#include "server/net/proxy_header.h"
#include "tests/support/suite.h"

SUITE(proxy_header);

#define BINARY "\r\n\r\n\0\r\nQUIT\n"
#define BYTES(literal) literal, sizeof(literal) - 1

typedef struct {
    const char *bytes;
    size_t length;
    const char *client;
} Case;

Test(proxy_header, either_version_is_read_once_it_is_whole) {
    const Case cases[] = {
        {BYTES("PROXY TCP4 192.0.2.7 10.0.0.1 56324 443\r\n"), "192.0.2.7"},
        {BYTES("PROXY TCP6 2001:db8::7 ::1 0 65535\r\n"), "2001:db8::7"},
        {BYTES("PROXY UNKNOWN\r\n"), ""},
        {BYTES("PROXY UNKNOWN 192.0.2.7 10.0.0.1 1 2\r\n"), ""},
        {BYTES(BINARY "\x21\x11\0\x0c"
                      "\xc0\0\2\7"
                      "\n\0\0\1"
                      "pp"
                      "pp"),
         "192.0.2.7"},
        {BYTES(BINARY "\x21\x11\0\x10"
                      "\xc0\0\2\7"
                      "\n\0\0\1"
                      "pp"
                      "pp"
                      "\4\0\1\0"),
         "192.0.2.7"},
        {BYTES(BINARY "\x21\x21\0\x24"
                      "\x20\1\r\xb8\0\0\0\0\0\0\0\0\0\0\0\7"
                      "the server's own"
                      "pppp"),
         "2001:db8::7"},
        {BYTES(BINARY "\x20\0\0\0"), ""},
        {BYTES(BINARY "\x20\x11\0\x0c"
                      "\xc0\0\2\7"
                      "\n\0\0\1"
                      "pppp"),
         ""},
        {BYTES(BINARY "\x21\0\0\2??"), ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ProxyHeader header;
        for (size_t length = 0; length < cases[i].length; length++)
            cr_assert_eq(proxy_header_read(&header, cases[i].bytes, length),
                         PROXY_HEADER_INCOMPLETE, "case %d at %zu", i, length);
        cr_assert_eq(proxy_header_read(&header, cases[i].bytes, cases[i].length + 1),
                     PROXY_HEADER_READ, "case %d", i);
        cr_assert_eq(header.length, cases[i].length);
        IpText client = header.has_client ? ip_text(header.client) : (IpText){0};
        cr_assert_str_eq(client.text, cases[i].client);
    }
}

static void assert_all(ProxyHeaderState state, const Case *cases, int count) {
    for (int i = 0; i < count; i++)
        cr_assert_eq(proxy_header_read(&(ProxyHeader){0}, cases[i].bytes, cases[i].length), state,
                     "case %d", i);
}

#define CASE(literal) \
    { BYTES(literal), NULL }

Test(proxy_header, other_protocols_are_left_alone) {
    const Case cases[] = {CASE("{"), CASE("POST "), CASE("PRI "), CASE("\x16"), CASE("\r\n\r\nG")};
    assert_all(PROXY_HEADER_ABSENT, cases, COUNT_OF(cases));
}

Test(proxy_header, a_broken_one_is_refused) {
    const Case cases[] = {
        CASE("PROXY \r\n"),
        CASE("PROXY TCP4 192.0.2.7 10.0.0.1 1 2\n"),
        CASE("PROXY TCP4 192.0.2.7 10.0.0.1 1\r\n"),
        CASE("PROXY TCP4 192.0.2.7 10.0.0.1 1 2 3\r\n"),
        CASE("PROXY TCP4 192.0.2.7 10.0.0.1 1 2\0\r\n"),
        CASE("PROXY TCP4 example.org 10.0.0.1 1 2\r\n"),
        CASE("PROXY UDP4 192.0.2.7 10.0.0.1 1 2\r\n"),
        CASE("PROXY UNKNOWN 12345678901234567890123456789012345678901234567890"
             "12345678901234567890123456789012345678901234567890"),
        CASE(BINARY "\x11\x11\0\x0c"),
        CASE(BINARY "\x22\x11\0\x0c"),
        CASE(BINARY "\x21\x11\0\x0b"),
        CASE(BINARY "\x21\x21\0\x0c"),
        CASE(BINARY "\x21\x11\xff\xff"),
    };
    assert_all(PROXY_HEADER_MALFORMED, cases, COUNT_OF(cases));
}
