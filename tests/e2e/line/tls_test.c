#include "tests/e2e/line/user.h"

SUITE(line_tls);

typedef struct {
    User user;
    Path cert;
    TestServer server;
    Word link;
} Site;

static void site_open(Site *site, const char *names) {
    site->user = user_new();
    site->cert = path_in(&site->user.home, "cert.pem");
    Path key = path_in(&site->user.home, "key.pem");
    certificate_make(&site->cert, &key, names);
    server_start(&site->server, WORDS_OF("--tls-cert", site->cert.text, "--tls-key", key.text));
    site->link = word_of("https://%s", site->server.address);
}

static void site_close(Site *site) {
    server_stop(&site->server);
    user_free(&site->user);
}

Test(line_tls, json_lines_and_a_websocket_play_over_tls_and_resume_with_it) {
    Site site;
    site_open(&site, "IP:127.0.0.1");
    Child ana, beto;
    gato_start(&ana, &site.user,
               WORDS_OF("create", "--server", site.server.address, "--ca", "cert.pem"));
    Word room = gato_word_after(&ana, "Room ");
    EXPECT(&ana, "with this link: https://");
    Word link = word_of("%s/r/%s", site.link.text, room.text);
    gato_start(&beto, &site.user, WORDS_OF("join", link.text, "--ca", "cert.pem"));
    gato_move(&ana, "5");
    EXPECT(&beto, "played 5.");
    gato_finish(&beto, 0);
    gato_start(&beto, &site.user, WORDS_OF("resume"));
    gato_move(&beto, "1");
    EXPECT(&ana, "played 1.");
    child_free(&beto);
    gato_finish(&ana, 0);
    site_close(&site);
}

// The server takes plain connections from loopback, so a client that fell back would succeed.
Test(line_tls, a_wrong_certificate_is_refused_and_plain_text_never_tried) {
    Site site;
    site_open(&site, "IP:127.0.0.1");
    const User *user = &site.user;
    const char *bare = site.server.address;
    Path other = path_in(&user->home, "other.pem"), key = path_in(&user->home, "other.key");
    certificate_make(&other, &key, "IP:127.0.0.1");
    gato_fails(user, WORDS_OF("list", "--server", site.link.text), 1, "cannot be trusted");
    gato_fails(user, WORDS_OF("list", "--server", bare, "--ca", other.text), 1,
               "cannot be trusted");
    gato_fails(user, WORDS_OF("list", "--server", bare, "--ca", "none.pem"), 1, "none.pem");
    gato_fails(user,
               WORDS_OF("list", "--server", word_of("http://%s", bare).text, "--ca", "cert.pem"), 1,
               "is not encrypted");

    Child gato;
    gato_run(&gato, user, WORDS_OF("list", "--server", bare, "--ca", "cert.pem"), NULL, 0);
    child_free(&gato);
    gato_fails(user, WORDS_OF("list"), 1, "cannot be trusted"); // remembered as encrypted
    site_close(&site);
}

Test(line_tls, a_trusted_certificate_for_another_name_is_refused) {
    Site site;
    site_open(&site, "DNS:elsewhere.invalid");
    gato_fails(&site.user, WORDS_OF("list", "--server", site.link.text, "--ca", "cert.pem"), 1,
               "IP address mismatch");
    Word named = word_of("localhost:%d", site.server.port);
    gato_fails(&site.user, WORDS_OF("list", "--server", named.text, "--ca", "cert.pem"), 1,
               "ostname mismatch");
    site_close(&site);
}

Test(line_tls, a_server_without_tls_is_not_spoken_to_in_plain_text) {
    User user = user_new();
    TestServer server;
    server_start(&server, NULL);
    Word link = word_of("https://%s", server.address);
    gato_fails(&user, WORDS_OF("list", "--server", link.text), 1, "is never tried without");
    server_stop(&server);
    user_free(&user);
}
