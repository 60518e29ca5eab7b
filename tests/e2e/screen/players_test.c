// A regular's week in the full screen, on a real server.
#include <stdio.h>
#include <string.h>

#include "tests/e2e/screen/steps.h"
#include "tests/support/suite.h"

SUITE(screen_players);

#define BETOS_KEY "0123456789abcdef0123456789abcdef"
#define ADMIN_KEY "fedcba9876543210fedcba9876543210"

static Path write_file(const Path *folder, const char *name, const char *text) {
    Path path = path_in(folder, name);
    file_write(path.text, text, strlen(text));
    return path;
}

static Tmux *open_menu(const TestServer *server, const char *more, const char *first_sight) {
    char command[128];
    snprintf(command, sizeof command, "gato --name Ana --server %s %s", server->address, more);
    return screen_start(command, first_sight);
}

static void beto_arrives(Wire *beto, const TestServer *server, const char *name) {
    wire_open(beto, server->port);
    wire_ask(beto, "welcome", "{'type':'hello','name':'%s','key':'" BETOS_KEY "'}", name);
}

// Ana is O, and wins.
static void play_rated_game(Tmux *tmux, Wire *beto) {
    wire_ask(beto, "joined", "{'type':'seek','rated':true}");
    tmux_keys(tmux, "5 Down Down Right");
    tmux_expect(tmux, "Rating points");
    tmux_keys(tmux, "Enter");
    tmux_expect(tmux, "Rating 1500?");
    wire_ask(beto, "ok", "{'type':'resign','room':'%s'}", beto->room);
    tmux_expect(tmux, "Rating 1662? (+162)");
}

Test(screen_players, ratings_lead_to_leaders_history_and_a_review) {
    TestServer server;
    Wire beto;
    server_start(&server, NULL);
    beto_arrives(&beto, &server, "Beto [host]");
    Tmux *tmux = open_menu(&server, "", "Quick match");
    play_rated_game(tmux, &beto);
    tmux_expect(tmux, "Beto (host)");

    tmux_type(tmux, "b");
    cr_assert_null(strstr(tmux_expect(tmux, "The same board"), "4x4"));
    tmux_type(tmux, "2");
    tmux_expect(tmux, "Which clock?");
    tmux_type(tmux, "1");
    wire_await(&beto, "{'type':'state','offer':{'rules':'misere'}}");
    tmux_type(tmux, "q");
    tmux_expect(tmux, "How it stands");
    tmux_keys(tmux, "Enter m");
    tmux_expect(tmux, "Classic   1662?");
    tmux_type(tmux, "l");
    tmux_expect(tmux, "Leaders: Classic");
    tmux_click(tmux, tmux_find(tmux, "Beto"));
    tmux_expect(tmux, "Classic   1338?");
    tmux_keys(tmux, "Escape");
    tmux_expect(tmux, "Leaders: Classic");
    tmux_type(tmux, "q");
    tmux_expect(tmux, "You and your ratings");
    tmux_type(tmux, "@");
    tmux_expect(tmux, "/me#key=");
    tmux_expect(tmux, "▄▄▄▄▄"); // its QR code fits
    tmux_type(tmux, "qh");
    tmux_expect(tmux, "Games 1 to 1");
    tmux_keys(tmux, "Enter");
    tmux_expect(tmux, "resigned");
    tmux_type(tmux, "q");
    tmux_expect(tmux, "Games 1 to 1");
    tmux_keys(tmux, "e Enter");
    tmux_expect(tmux, "Saved 1 game as gato-history-1.csv.");
    screen_quit(tmux);
    wire_close(&beto);
    server_stop(&server);
}

Test(screen_players, a_slow_invitation_waits_and_an_announcement_covers_any_page) {
    TestServer server;
    Wire beto;
    Path folder = scratch_new();
    Path key = write_file(&folder, "key", ADMIN_KEY);
    Path password = write_file(&folder, "password", "mole");
    server_start(&server, WORDS_OF("--admin-key-file", key.text, "--password-file", password.text));
    Tmux *tmux = open_menu(&server, "--lang es", "Partida lenta");
    tmux_keys(tmux, "d Enter");
    tmux_expect(tmux, "pide una contraseña");
    tmux_run(tmux, "mole");
    char room[8];
    sscanf(strstr(tmux_expect(tmux, "#password=mole"), "/r/"), "/r/%6s", room);
    tmux_type(tmux, "q");
    tmux_expect(tmux, "La invitación sigue abierta");

    wire_open(&beto, server.port);
    wire_ask(&beto, "admin", "{'type':'admin','key':'" ADMIN_KEY "','action':'login'}");
    wire_ask(&beto, "welcome", "{'type':'hello','name':'Beto'}");
    wire_ask(&beto, "joined", "{'type':'join','room':'%s'}", room);
    tmux_keys(tmux, "Enter 8");
    tmux_expect(tmux, "Tienes 3 días");
    tmux_expect(tmux, "Beto [anfitrión]");

    wire_ask(&beto, "ok", "{'type':'chat','room':'%s','text':'grosería'}", room);
    tmux_expect(tmux, "grosería");
    tmux_type(tmux, "-");
    tmux_expect(tmux, "Silenciar a Beto");
    wire_ask(&beto, "admin",
             "{'type':'admin','key':'" ADMIN_KEY "','action':'announce','text':'A comer'}");
    tmux_expect(tmux, "[anfitrión] Para todos: A comer");
    tmux_type(tmux, "1");
    cr_assert_null(strstr(tmux_expect(tmux, "No verás lo que diga Beto"), "grosería"));
    screen_quit(tmux);
    wire_close(&beto);
    server_stop(&server);
    scratch_remove(&folder);
}
