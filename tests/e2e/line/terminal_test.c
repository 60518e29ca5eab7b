// Line mode where a terminal matters.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "tests/e2e/line/user.h"
#include "tests/support/tmux.h"
#include "tests/support/wire.h"

SUITE(line_terminal);

static void expect_restored(Tmux *tmux) {
    tmux_expect(tmux, "gato resume\nready>");
    tmux_run(tmux, "echo \"exit $?, $(stty -a | grep -cE -- '-(icanon|echo) ') modes off\"");
    tmux_expect(tmux, "exit 0, 0 modes off");
}

Test(line_terminal, typing_survives_news_and_commands_work_out_of_turn) {
    TestServer server;
    server_start(&server, NULL);
    Wire wire;
    wire_open(&wire, server.port);
    wire_ask(&wire, "joined", "{'type':'create'}");
    Tmux *tmux = tmux_open(80, 24);
    tmux_run(tmux, "gato join %s --server %s --plain", wire.room, server.address);
    tmux_expect(tmux, "Guest (X) is to move.");
    tmux_run(tmux, "1");
    tmux_expect(tmux, "It is not your turn.");
    tmux_run(tmux, "say año");
    wire_await(&wire, "{'type':'chat','text':'año'}");
    tmux_expect(tmux, "says: año");
    tmux_keys(tmux, "Up BSpace");
    tmux_expect(tmux, "says: año\n> say añ\n");
    wire_move(&wire, 4);
    tmux_expect(tmux, "Your move (O): say añ");
    tmux_run(tmux, "il");
    wire_await(&wire, "{'type':'chat','text':'añil'}");
    tmux_expect(tmux, "says: añil\nYour move (O):");

    tmux_keys(tmux, "C-z");
    tmux_expect(tmux, "Stopped");
    tmux_run(tmux, "clear; fg");
    tmux_expect_gone(tmux, "Stopped");
    tmux_expect(tmux, "Your move (O):");
    tmux_keys(tmux, "C-c");
    tmux_expect(tmux, "Resign (r), keep your seat");
    tmux_keys(tmux, "C-c");
    tmux_expect(tmux, "Your seat is kept.");
    expect_restored(tmux);
    tmux_close(tmux);
    wire_close(&wire);
    server_stop(&server);
}

Test(line_terminal, a_host_shows_its_qr_code_only_where_it_fits) {
    Tmux *tmux = tmux_open(80, 24);
    tmux_run(tmux, "gato host --plain --port 0");
    const char *screen = tmux_expect(tmux, "Waiting for a second player.\n>");
    cr_assert(strstr(screen, "Invite a friend") && strstr(screen, "██ ▄▄▄▄▄ █"), "%s", screen);
    tmux_keys(tmux, "C-d");
    tmux_expect(tmux, "^D\nready>");
    tmux_resize(tmux, 80, 12);
    tmux_run(tmux, "clear; gato host --plain --port 0 --lang es");
    screen = tmux_expect(tmux, "Esperando a que llegue");
    cr_assert(strstr(screen, "Invita a alguien") && !strstr(screen, "█"), "%s", screen);
    tmux_close(tmux);
}

Test(line_terminal, a_guest_can_review_and_save_after_the_host_has_gone) {
    User user = user_new();
    Child host;
    gato_start(&host, &user, WORDS_OF("host", "--port", "0", "--name", "Ana"));
    Word room = gato_word_after(&host, "Room ");
    Word link = gato_word_after(&host, "with this link: ");
    Tmux *tmux = tmux_open(80, 24);
    tmux_run(tmux, "gato join %s --server 127.0.0.1:%ld --plain", room.text,
             strtol(strrchr(link.text, ':') + 1, NULL, 10));
    child_send(&host, "5\nresign\n");
    tmux_expect(tmux, "Your move (O):");
    tmux_run(tmux, "1");
    tmux_expect(tmux, "Play again?");
    tmux_run(tmux, "y");
    EXPECT(&host, "offers another game.");
    child_send(&host, "r\nretry\ny\n");
    EXPECT(&host, "the room closes for everyone.", "Computer [best]");
    tmux_expect(tmux, "Type r to review the game");
    tmux_run(tmux, "r");
    tmux_expect(tmux, "This review is exact.");
    tmux_run(tmux, "save");
    tmux_expect(tmux, "Saved the game as gato-game-1.txt.");
    tmux_close(tmux);
    gato_finish(&host, 0);
    user_free(&user);
}

Test(line_terminal, a_digit_in_ultimate_is_a_cell_of_the_open_board) {
    Tmux *tmux = tmux_open(80, 24);
    tmux_run(tmux, "gato hotseat --plain --rules ultimate");
    tmux_expect(tmux, "your move:");
    tmux_run(tmux, "5");
    tmux_expect(tmux, "Several boards are open");
    tmux_run(tmux, "d4");
    tmux_expect(tmux, "(O), your move:");
    tmux_run(tmux, "5");
    tmux_expect(tmux, "played b2.");
    tmux_close(tmux);
}

Test(line_terminal, closing_the_window_keeps_an_invitation) {
    TestServer server;
    server_start(&server, NULL);
    static const char *const MODES[] = {"--plain", ""};
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        Tmux *tmux = tmux_open(80, 24);
        tmux_run(tmux, "gato create %s --server %s", MODES[i], server.address);
        tmux_expect(tmux, "Waiting for a second player.");
        tmux_command(tmux, "new-window 'until gato resume; do :; done'");
        tmux_command(tmux, "kill-window -a");
        tmux_expect(tmux, "Send this link to a friend.");
        tmux_close(tmux);
    }
    server_stop(&server);
}

Test(line_terminal, a_password_is_not_shown_or_recalled) {
    static const char *const TERMINALS[] = {"", "TERM=dumb"};
    Path folder = scratch_new();
    Path password = path_in(&folder, "password");
    file_write(password.text, "mole", strlen("mole"));
    TestServer server;
    server_start(&server, WORDS_OF("--password-file", password.text));
    for (int i = 0; i < COUNT_OF(TERMINALS); i++) {
        Tmux *tmux = tmux_open(80, 40);
        tmux_run(tmux, "%s gato create --plain --server %s", TERMINALS[i], server.address);
        tmux_expect(tmux, "Password (q cancels):");
        tmux_run(tmux, "pozole");
        tmux_expect(tmux, word_of("password of %s.\nPassword", server.address).text);
        tmux_keys(tmux, "m o x BSpace l e Enter");
        tmux_expect(tmux, "Waiting for a second player.\n>");
        tmux_keys(tmux, "Up z z");
        const char *screen = tmux_expect(tmux, "zz");
        cr_assert(!strstr(screen, "pozole") && !strstr(screen, "molezz") &&
                      strstr(screen, "(q cancels):\nThat is not"),
                  "%s", screen);
        tmux_close(tmux);
    }
    server_stop(&server);
    scratch_remove(&folder);
}

Test(line_terminal, gomoku_fits_80_by_24) {
    Tmux *tmux = tmux_open(80, 24);
    tmux_run(tmux, "gato play --plain --rules gomoku --level random --clock 5+0");
    tmux_expect(tmux, "Your move (X):");
    tmux_run(tmux, "h8");
    tmux_expect(tmux, "(O) played");
    const char *screen = tmux_expect(tmux, ".\nYour move (X):\n");
    cr_assert(strstr(screen, "Time left: X "), "%s", screen);
    cr_assert(strstr(screen, "You played h8.") && strstr(screen, " n  o\n 1 "), "%s", screen);
    tmux_close(tmux);
}

Test(line_terminal, a_dumb_ascii_terminal_gets_line_mode_by_itself) {
    Tmux *tmux = tmux_open(80, 24);
    tmux_run(tmux, "TERM=dumb LC_ALL=C gato hotseat --name José --lang es");
    tmux_expect(tmux, "Jose (X), te toca:");
    tmux_run(tmux, "5");
    tmux_expect(tmux, "Jose (X) tiro en 5.");
    tmux_expect(tmux, "Jugador 2 (O), te toca:");
    tmux_keys(tmux, "C-d");
    expect_restored(tmux);
    tmux_close(tmux);
}

Test(line_terminal, the_menu_is_wrapped_and_the_computers_reply_held_back) {
    Tmux *tmux = tmux_open(80, 24);
    tmux_run(tmux, "gato --plain --level random --mark x");
    tmux_expect(tmux, "Choose 1 to 12");
    tmux_type(tmux, "1\r\r"); // read at once, a double press must not take the default board
    tmux_expect(tmux, "5x5k4 [1]:\nWhich board?");
    tmux_expect(tmux, "3 in a row, across,\n     down or diagonally, wins.\n");
    tmux_run(tmux, "1");
    tmux_expect(tmux, "Your move (X):");
    uint64_t start = uv_hrtime();
    tmux_run(tmux, "5");
    tmux_expect(tmux, "Computer (O) played");
    cr_assert_geq(uv_hrtime() - start, 400000000);
    tmux_close(tmux);
}
