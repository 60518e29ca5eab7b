// Connections that start with a PROXY header.

#include "tests/e2e/server/by_hand.h"
#include "tests/support/server.h"
#include "tests/support/suite.h"

SUITE(balancer);

static TestServer server;

static void open_for(Wire *wire, const char *client) {
    wire_open(wire, server.port);
    Buffer header = {0};
    if (client)
        buffer_printf(&header, "PROXY TCP4 %s 10.0.0.1 56324 4286\r\n", client);
    else
        buffer_append(&header, "\r\n\r\n\0\r\nQUIT\n\x20\0\0\0", 16);
    wire_send_bytes(wire, header.bytes, header.length);
    buffer_free(&header);
}

static int status_for(const char *client, const char *line, const char *headers) {
    Wire wire;
    open_for(&wire, client);
    int status = request(&wire, line, headers);
    wire_close(&wire);
    return status;
}

Test(balancer, each_client_counts_under_its_own_address_and_cannot_name_another) {
    server_start(&server, WORDS_OF("--trusted-proxy", "127.0.0.1", "--per-address", "1"));
    Wire first, other, second, nested;
    open_for(&first, "192.0.2.1");
    wire_ask(&first, "pong", "{'type':'ping'}");
    open_for(&other, "192.0.2.2");
    cr_assert_eq(upgrade(&other, ""), 101);
    open_for(&second, "192.0.2.2");
    wire_expect(&second, "{'cause':'address_connections'}");
    cr_assert_eq(status_for("192.0.2.1", "GET /", "X-Forwarded-For: 192.0.2.3\r\n"), 503);
    open_for(&nested, "192.0.2.4");
    wire_send(&nested, "PROXY TCP4 192.0.2.5 10.0.0.1 1 2\r");
    wire_expect(&nested, "{'code':'bad_json'}");
    wire_close(&first);
    wire_close(&other);
    wire_close(&second);
    wire_close(&nested);
    server_stop(&server);
}

Test(balancer, only_a_trusted_proxy_is_believed) {
    server_start(&server, WORDS_OF("--trusted-proxy", "10.0.0.1"));
    Wire wire;
    open_for(&wire, "192.0.2.1");
    wire_expect(&wire, "{'code':'bad_json'}");
    wire_close(&wire);
    server_stop(&server);
}

Test(balancer, a_malformed_header_ends_the_connection) {
    server_start(&server, WORDS_OF("--trusted-proxy", "127.0.0.1"));
    Wire wire;
    open_for(&wire, "nobody");
    cr_assert_null(wire_next(&wire));
    wire_close(&wire);
    server_stop(&server);
}

Test(balancer, its_clients_are_never_local) {
    server_start(&server, WORDS_OF("--trusted-proxy", "127.0.0.1"));
    cr_assert_eq(status_for("192.0.2.1", "GET /metrics", ""), 403);
    cr_assert_eq(status_for("127.0.0.1", "GET /metrics", ""), 403);
    cr_assert_eq(status_for(NULL, "GET /metrics", ""), 403);
    Wire local;
    wire_open(&local, server.port);
    cr_assert_eq(request(&local, "GET /metrics", ""), 200);
    wire_close(&local);
    server_stop(&server);
}

Test(balancer, a_full_server_passes_its_check) {
    server_start(&server, WORDS_OF("--trusted-proxy", "127.0.0.1", "--max-connections", "1"));
    Wire player;
    open_for(&player, "192.0.2.1");
    wire_ask(&player, "pong", "{'type':'ping'}");
    cr_assert_eq(status_for(NULL, "GET /healthz", ""), 200);
    cr_assert_eq(status_for(NULL, "GET /", ""), 503);
    cr_assert_eq(status_for("192.0.2.2", "GET /healthz", ""), 503);
    wire_close(&player);
    server_stop(&server);
}
