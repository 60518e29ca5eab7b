#include "tests/support/server.h"

#include <criterion/criterion.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void start_on(TestServer *server, int port, const char *const *flags) {
    char port_text[16];
    snprintf(port_text, sizeof port_text, "%d", port);
    const char *other_build = getenv("GATO_TEST_SERVER");
    const char *argv[48] = {other_build ? other_build : GATO_SERVER,
                            "--host",
                            "127.0.0.1",
                            "--port",
                            port_text,
                            "--db",
                            ":memory:",
                            "--rate",
                            "0",
                            "--per-address",
                            "0",
                            "--exit-with-stdin"};
    int count = 0;
    while (argv[count])
        count++;
    for (; flags && *flags && count < COUNT_OF(argv) - 1; flags++)
        argv[count++] = *flags;
    child_start(&server->child, argv, NULL);
    const char *colon = child_expect(&server->child, "\n");
    while (*colon != ':')
        colon--;
    server->port = (int)strtol(colon + 1, NULL, 10);
    snprintf(server->address, sizeof server->address, "127.0.0.1:%d", server->port);
}

void server_start(TestServer *server, const char *const *flags) {
    start_on(server, 0, flags);
}

void server_kill(TestServer *server) {
    child_free(&server->child);
}

void server_restart(TestServer *server, const char *const *flags) {
    start_on(server, server->port, flags);
}

void server_stop(TestServer *server) {
    kill(server->child.pid, SIGTERM);
    int code = child_wait(&server->child);
    cr_assert_eq(code, 0, "the server exited with %d: %s", code, buffer_text(&server->child.err));
    child_free(&server->child);
}

void certificate_make(const Path *cert, const Path *key, const char *names) {
    char extension[256];
    snprintf(extension, sizeof extension, "subjectAltName=%s", names);
    Child openssl;
    int code = child_run(&openssl,
                         WORDS_OF("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                                  "ec_paramgen_curve:prime256v1", "-nodes", "-days", "2", "-subj",
                                  "/CN=gato test", "-addext", extension, "-keyout", key->text,
                                  "-out", cert->text),
                         NULL, NULL);
    cr_assert_eq(code, 0, "%s", buffer_text(&openssl.err));
    child_free(&openssl);
}
