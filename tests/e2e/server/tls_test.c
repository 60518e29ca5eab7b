// TLS in the server and in nginx before it, with OpenSSL's own client as the other end.

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/support/server.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

static TestServer server;
static Path folder, cert, key;

static void set_up(void) {
    folder = scratch_new();
    cert = path_in(&folder, "fullchain.pem");
    key = path_in(&folder, "privkey.pem");
    certificate_make(&cert, &key, "DNS:localhost,IP:127.0.0.1");
}

static void tear_down(void) {
    scratch_remove(&folder);
}

SUITE(tls, .init = set_up, .fini = tear_down);

static void start_with_tls(void) {
    server_start(&server, WORDS_OF("--tls-cert", cert.text, "--tls-key", key.text));
}

static void dial(Child *client, const char *address, const char *version, const char *from) {
    child_start(client,
                WORDS_OF("openssl", "s_client", "-quiet", "-verify_return_error", "-CAfile",
                         cert.text, "-cipher", "DEFAULT@SECLEVEL=0", version, "-bind", from,
                         "-connect", address),
                NULL);
}

static void assert_answers(Child *client) {
    child_send(client, "{\"type\":\"ping\"}\n");
    child_expect(client, "{\"type\":\"pong\"}\n");
}

Test(tls, lines_and_pages_run_over_it_and_loopback_may_stay_plain) {
    start_with_tls();
    Child client;
    dial(&client, server.address, "-tls1_2", "127.0.0.1");
    assert_answers(&client);
    child_free(&client);
    dial(&client, server.address, "-tls1_3", "127.0.0.1");
    child_send(&client, "GET / HTTP/1.0\r\n\r\n");
    child_expect(&client, "</html>");
    cr_assert_eq(child_wait(&client), 0, "%s", buffer_text(&client.err));
    child_free(&client);
    dial(&client, server.address, "-tls1_1", "127.0.0.1");
    child_expect_error(&client, "alert protocol version");
    child_free(&client);
    Wire wire;
    wire_open(&wire, server.port);
    wire_ask(&wire, "pong", "{'type':'ping'}");
    wire_close(&wire);
    server_stop(&server);
}

Test(tls, a_hangup_loads_a_new_certificate_and_keeps_the_old_over_a_bad_one) {
    start_with_tls();
    Child early, late;
    dial(&early, server.address, "-tls1_3", "127.0.0.1");
    assert_answers(&early);
    certificate_make(&cert, &key, "DNS:localhost");
    kill(server.child.pid, SIGHUP);
    child_expect_error(&server.child, "event=certificate_reloaded");
    file_write(key.text, "oops", 4);
    kill(server.child.pid, SIGHUP);
    child_expect_error(&server.child, "event=certificate_kept");
    dial(&late, server.address, "-tls1_3", "127.0.0.1");
    assert_answers(&late);
    assert_answers(&early);
    child_free(&early);
    child_free(&late);
    server_stop(&server);
}

static void append_replacing(Buffer *out, const char *text, const char *const *pairs) {
    while (*text) {
        const char *const *pair = pairs;
        while (*pair && strncmp(text, *pair, strlen(*pair)) != 0)
            pair += 2;
        buffer_append(out, *pair ? pair[1] : text, *pair ? strlen(pair[1]) : 1);
        text += *pair ? strlen(*pair) : 1;
    }
}

// The manual's block, with only its addresses and paths changed.
static void start_nginx(Child *nginx, const char *address) {
    Buffer manual = file_read(GATO_SOURCE_DIR "/docs/hosting.md");
    char *block = (char *)must_exist(strstr(manual.bytes, "```nginx\n")) + strlen("```nginx\n");
    *(char *)must_exist(strstr(block, "```")) = '\0';
    Buffer config = {0};
    buffer_append_text(&config, "daemon off; master_process off; pid nginx.pid; events {}\n"
                                "error_log stderr notice; http { access_log off;\n");
    const char *kinds[] = {"client_body", "proxy", "fastcgi", "uwsgi", "scgi"};
    for (int i = 0; i < COUNT_OF(kinds); i++)
        buffer_printf(&config, "%s_temp_path temporary;\n", kinds[i]);
    append_replacing(
        &config, block,
        WORDS_OF("443", address, "/etc/ssl/gato", folder.text, "127.0.0.1:4286", server.address));
    buffer_append_text(&config, "}\n");
    Path path = path_in(&folder, "nginx.conf");
    file_write(path.text, config.bytes, config.length);
    const char *program = access("/usr/sbin/nginx", X_OK) == 0 ? "/usr/sbin/nginx" : "nginx";
    child_start(nginx, WORDS_OF(program, "-p", folder.text, "-c", path.text), NULL);
    child_expect_error(nginx, "event method"); // logged once its port is open
    buffer_free(&config);
    buffer_free(&manual);
}

// Each claims another address of its own, which must not be believed.
static void assert_limited_by_real_address(const char *address) {
    const char *tries[][2] = {
        {"127.0.0.3", "101"}, {"127.0.0.3", "101"}, {"127.0.0.3", "503"}, {"127.0.0.4", "101"}};
    Child clients[COUNT_OF(tries)];
    for (int i = 0; i < COUNT_OF(tries); i++) {
        char request[400];
        snprintf(request, sizeof request,
                 "GET /ws HTTP/1.1\r\nHost: gato.example.org\r\nUpgrade: websocket\r\n"
                 "Origin: https://gato.example.org\r\nX-Forwarded-For: 192.0.2.%d\r\n"
                 "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                 "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n",
                 i);
        dial(&clients[i], address, "-tls1_2", tries[i][0]);
        child_send(&clients[i], request);
        child_expect(&clients[i], "\r\n\r\n");
        const char *status = clients[i].out.bytes + strlen("HTTP/1.1 ");
        cr_assert_eq(strncmp(status, tries[i][1], 3), 0, "try %d: %s", i, status);
    }
    for (int i = 0; i < COUNT_OF(tries); i++)
        child_free(&clients[i]);
}

Test(tls, the_documented_nginx_passes_links_and_real_addresses) {
    // nginx takes the server's port on another loopback address, so no free port is guessed at.
    server_start(&server, WORDS_OF("--trusted-proxy", "127.0.0.1", "--per-address", "2"));
    char address[32], link[64], state[600];
    snprintf(address, sizeof address, "127.0.0.2:%d", server.port);
    certificate_make(&cert, &key, "IP:127.0.0.2");
    Child nginx, player;
    start_nginx(&nginx, address);

    Wire host;
    wire_open(&host, server.port);
    wire_ask(&host, "joined", "{'type':'create'}");
    snprintf(link, sizeof link, "https://%s/r/%s", address, host.room);
    snprintf(state, sizeof state, "XDG_STATE_HOME=%s", folder.text);
    child_start(&player, WORDS_OF(GATO_CLIENT, "join", link, "--ca", cert.text, "--lang", "en"),
                WORDS_OF(state));
    wire_await(&host, "{'status':'playing'}");
    wire_move(&host, 4);
    child_send(&player, "1\n");
    wire_await(&host, "{'moves':[4,0]}");

    assert_limited_by_real_address(address);
    child_free(&player);
    child_free(&nginx);
    wire_close(&host);
    server_stop(&server);
}
