// The full screen as a citizen of the terminal.
#include <signal.h>
#include <string.h>

#include "tests/e2e/screen/steps.h"
#include "tests/support/suite.h"

SUITE(screen_terminal);

#define HOTSEAT "gato hotseat --name Ana --opponent Beto"

Test(screen_terminal, a_click_past_column_223_plays_its_cell) {
    Tmux *tmux = screen_start(HOTSEAT, "Ana (X) is to move.");
    tmux_resize(tmux, 500, 24);
    tmux_expect(tmux, "                                                                   ━━━");
    Spot spot = tmux_find(tmux, "9\n");
    cr_assert_gt(spot.column, 223);
    tmux_click(tmux, spot);
    tmux_expect(tmux, "Ana (X) played 9.");
    screen_quit(tmux);
}

Test(screen_terminal, the_game_goes_on_at_any_size) {
    Match match;
    match_start(&match, NULL, "");
    Tmux *tmux = match.tmux;
    tmux_resize(tmux, 1, 1);
    tmux_type(tmux, "5");
    wire_await(&match.beto, "{'type':'state','moves':[4]}");
    tmux_resize(tmux, 9, 4);
    tmux_expect(tmux, " 4 [X] 6");
    tmux_resize(tmux, 1000, 100);
    wire_move(&match.beto, 0);
    tmux_expect(tmux, "Beto (O) played 1.");
    tmux_resize(tmux, 40, 3);
    tmux_expect(tmux, "(O) 2  3");
    tmux_resize(tmux, 80, 24);
    tmux_expect(tmux, "[q] leave");
    match_end(&match);
}

static void resume_and_play(Tmux *tmux, const char *move) {
    tmux_expect(tmux, "exit 148, restored");
    screen_expect_plain_terminal(tmux);
    tmux_resize(tmux, 30, 12);
    tmux_run(tmux, "clear; fg; ended");
    tmux_expect(tmux, "7  8  9");
    tmux_expect_value(tmux, "#{alternate_on}#{mouse_sgr_flag}#{cursor_flag}", "110");
    tmux_resize(tmux, 80, 24);
    screen_play(tmux, move);
}

Test(screen_terminal, suspending_hands_the_terminal_back_and_fg_finds_its_new_size) {
    Tmux *tmux = screen_start(HOTSEAT, "Ana (X) is to move.");
    tmux_keys(tmux, "C-z");
    resume_and_play(tmux, "5");
    kill(screen_pid(tmux), SIGTSTP);
    resume_and_play(tmux, "1");
    screen_quit(tmux);
}

Test(screen_terminal, a_signal_restores_the_terminal_and_keeps_the_seat) {
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    Tmux *tmux = screen_start(HOTSEAT, "Ana (X) is to move.");
    screen_play(tmux, "5");
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        kill(screen_pid(tmux), SIGNALS[i]);
        screen_expect_exit(tmux, 0);
        tmux_expect(tmux, "gato resume");
        screen_launch(tmux, "gato resume");
        tmux_expect(tmux, "> O Beto");
    }
    screen_quit(tmux);
}

Test(screen_terminal, a_crash_restores_the_terminal) {
    Tmux *tmux = screen_start("gato", "Play the computer");
    kill(screen_pid(tmux), SIGABRT);
    screen_expect_exit(tmux, 128 + SIGABRT);
    tmux_close(tmux);
}

Test(screen_terminal, a_failure_is_left_on_the_restored_terminal) {
    Tmux *tmux = screen_start("gato resume", "gato: There is no game to resume.");
    screen_expect_exit(tmux, 1);
    tmux_close(tmux);
}

Test(screen_terminal, closing_the_window_ends_gato_and_keeps_the_seat) {
    Tmux *tmux = screen_start(HOTSEAT, "Ana (X) is to move.");
    screen_play(tmux, "5");
    tmux_command(tmux, "new-window 'until gato resume; do :; done'");
    tmux_command(tmux, "kill-window -a");
    tmux_expect(tmux, "> O Beto");
    tmux_close(tmux);
}

Test(screen_terminal, no_color_sends_no_colour) {
    Tmux *tmux = screen_start(HOTSEAT, "Ana (X) is to move.");
    cr_assert(strstr(tmux_command(tmux, "capture-pane -p -e"), "\033[38;5;"));
    tmux_type(tmux, "\003\003");
    screen_expect_exit(tmux, 0);
    screen_launch(tmux, "NO_COLOR=1 " HOTSEAT);
    tmux_expect(tmux, "Ana (X) is to move.");
    screen_play(tmux, "5 1");
    const char *screen = tmux_command(tmux, "capture-pane -p -e");
    for (const char *code = screen; (code = strstr(code, "\033[")); code++)
        cr_assert(!strchr("34", code[2]) || code[3] == '9', "a colour: %.8s", code + 1);
    screen_quit(tmux);
}

Test(screen_terminal, an_ascii_locale_gets_only_ascii_even_in_spanish) {
    Tmux *tmux =
        screen_start("LC_ALL=C gato hotseat --lang es --name José --theme guajolotero", "X Jose");
    tmux_type(tmux, "5");
    tmux_expect(tmux, "> O");
    tmux_type(tmux, "1");
    for (const char *screen = tmux_expect(tmux, "|[][][][] |___"); *screen; screen++)
        if (*screen & 0x80)
            cr_assert_fail("%s", tmux_screen(tmux));
    screen_quit(tmux);
}

Test(screen_terminal, where_lines_may_be_wide_the_grid_is_ascii_and_names_are_kept) {
    Tmux *tmux = screen_start("LANG=ja_JP.UTF-8 gato hotseat --name 猫", "> X 猫");
    screen_play(tmux, "5");
    tmux_expect(tmux, "=+=");
    cr_assert_null(strchr(tmux_screen(tmux), *"━"), "a line or a block is on the screen");
    screen_quit(tmux);
}

Test(screen_terminal, a_terminal_that_cannot_draw_gets_line_mode) {
    static const char *const COMMANDS[] = {"TERM=dumb " HOTSEAT, "TERM=no-such-terminal " HOTSEAT};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        Tmux *tmux = screen_start(COMMANDS[i], "4 | 5 | 6");
        screen_expect_plain_terminal(tmux);
        tmux_close(tmux);
    }
}

Test(screen_terminal, keys_and_clicks_work_inside_gnu_screen) {
    Tmux *tmux = tmux_open(80, 24);
    tmux_run(tmux, "mkdir -m 700 sockets; printf 'autodetach off\\nstartup_message off\\n' >rc");
    screen_launch(tmux, "SCREENDIR=$HOME/sockets screen -U -c rc " HOTSEAT);
    tmux_expect(tmux, "Ana (X) is to move.");
    tmux_keys(tmux, "Up Enter");
    tmux_expect(tmux, "played 2.");
    tmux_click(tmux, tmux_find(tmux, "9"));
    tmux_expect(tmux, "played 9.");
    screen_quit(tmux);
}
