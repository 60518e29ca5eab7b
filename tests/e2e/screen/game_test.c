// Games and reviews on the full screen.
#include <stdio.h>
#include <string.h>

#include "tests/e2e/screen/steps.h"
#include "tests/support/suite.h"

SUITE(screen_game);

#define HOTSEAT "gato hotseat --name Ana --opponent Beto"

Test(screen_game, every_way_of_moving_leads_to_a_win_another_game_and_the_score) {
    Tmux *tmux = screen_start(HOTSEAT, "Ana (X) is to move.");
    tmux_keys(tmux, "Enter");
    tmux_expect(tmux, "played 5.");
    tmux_keys(tmux, "Space");
    tmux_expect(tmux, "! ");
    tmux_keys(tmux, "Up Left Left Enter");
    tmux_expect(tmux, "played 1.");
    tmux_keys(tmux, "l l j k Enter");
    tmux_expect(tmux, "played 3.");
    tmux_run(tmux, "B1");
    tmux_expect(tmux, "played 2.");
    tmux_click(tmux, tmux_find(tmux, "7"));
    cr_assert_gt(tmux_find(tmux, "Game over").column, tmux_find(tmux, "━\n").column);
    tmux_expect(tmux, "Ana won in 5 turns.");
    tmux_expect(tmux, "Play again?");
    tmux_click(tmux, tmux_find(tmux, "[y] yes"));
    tmux_expect(tmux, "Beto (O) is to move.");
    screen_play(tmux, "5 1 3 7 4 6 2 8 9");
    tmux_expect(tmux, "a cat's game");
    tmux_expect(tmux, "=(-.-)=");
    tmux_type(tmux, "n");
    screen_expect_exit(tmux, 0);
    tmux_expect(tmux, "Score: Ana (X) 1, Beto (O) 0, ties 1.");
    tmux_expect(tmux, "Overall winner: Ana");
    tmux_close(tmux);
}

Test(screen_game, ultimate_takes_the_cursor_to_the_open_board) {
    Tmux *tmux = screen_start(HOTSEAT " --rules ultimate", "Any open board");
    screen_play(tmux, "e5 d4");
    tmux_expect(tmux, " 2    │[ ]│");
    tmux_run(tmux, "i9");
    tmux_expect(tmux, "! ");
    tmux_type(tmux, "5");
    tmux_expect(tmux, "played b2.");
    screen_play(tmux, "e4 e2 f4");
    tmux_expect(tmux, "██");
    screen_quit(tmux);
}

Test(screen_game, every_column_can_be_typed_though_its_letter_is_a_key_too) {
    Tmux *tmux = screen_start(HOTSEAT " --rules 20x20k5", "[Esc] leave");
    screen_play(tmux, "h8 j19 n1 q17 r2 s19 t20");
    screen_quit(tmux);
}

Test(screen_game, the_numeric_keypad_plays_under_any_description_of_the_terminal) {
    static const char *const COMMANDS[] = {HOTSEAT, "TERM=xterm-256color " HOTSEAT};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        Tmux *tmux = screen_start(COMMANDS[i], "Ana (X) is to move.");
        for (const char *digit = "5137462"; *digit; digit++) {
            char played[16];
            snprintf(played, sizeof played, "played %c.", *digit);
            tmux_command(tmux, "send-keys KP%c", *digit);
            tmux_expect(tmux, played);
        }
        tmux_keys(tmux, "Down Down KPEnter");
        tmux_expect(tmux, "played 8.");
        tmux_keys(tmux, "KP+");
        tmux_expect(tmux, "only on this machine");
        screen_quit(tmux);
    }
}

Test(screen_game, chat_is_there_on_return) {
    Match match;
    match_start(&match, NULL, "");
    tmux_type(match.tmux, "\003\003");
    screen_expect_exit(match.tmux, 0);
    wire_ask(&match.beto, "ok", "{'type':'chat','room':'%s','text':'are you there?'}",
             match.beto.room);
    screen_launch(match.tmux, "gato resume");
    tmux_expect(match.tmux, "there?");
    match_end(&match);
}

Test(screen_game, offers_chat_and_clocks_pass_between_two_players) {
    Match match;
    match_start(&match, NULL, ",'clock':{'initial_ms':600000}");
    Tmux *tmux = match.tmux;
    tmux_expect(tmux, "10:00");
    tmux_expect(tmux, "Move within 0:");
    screen_play(tmux, "5");
    tmux_expect(tmux, "With no move in 0:");
    wire_move(&match.beto, 0);
    cr_assert_null(strstr(tmux_expect(tmux, " 9:5"), "called off"));
    tmux_run(tmux, "t¿qué tal?");
    wire_await(&match.beto, "{'type':'chat','name':'Ana','text':'¿qué tal?'}");
    wire_ask(&match.beto, "ok", "{'type':'chat','room':'%s','text':'bien 猫'}", match.beto.room);
    tmux_expect(tmux, "bien 猫");
    match_beto_sends(&match, "takeback");
    tmux_click(tmux, tmux_find(tmux, "[n] decline"));
    tmux_expect_gone(tmux, "[n] decline");
    tmux_type(tmux, "=");
    tmux_expect(tmux, "[n] withdraw");
    match_beto_sends(&match, "draw");
    tmux_expect(tmux, "Game over");
    match_beto_sends(&match, "rematch");
    tmux_expect(tmux, "[y] accept");
    tmux_type(tmux, "y");
    tmux_expect(tmux, "Game 2");
    match_end(&match);
}

Test(screen_game, the_bell_rings_when_a_long_wait_ends) {
    Match match;
    match_start(&match, NULL, ",'clock':{'initial_ms':600000}");
    tmux_command(match.tmux, "set-hook -g alert-bell 'set -g @rang yes'");
    screen_play(match.tmux, "5");
    wire_move(&match.beto, 0);
    tmux_expect(match.tmux, "played 1.");
    screen_play(match.tmux, "3");
    tmux_expect(match.tmux, " 9:4");
    tmux_expect_value(match.tmux, "#{@rang}", "");
    wire_move(&match.beto, 6);
    tmux_expect_value(match.tmux, "#{@rang}", "yes");
    match_end(&match);
}

Test(screen_game, the_private_link_moves_the_seat_to_another_terminal) {
    Match match;
    match_start(&match, NULL, "");
    tmux_type(match.tmux, "@");
    char command[160] = "gato join ";
    tmux_expect(match.tmux, "[Enter] close");
    const char *link = strstr(tmux_expect(match.tmux, "#token="), "http://");
    cr_assert_eq(sscanf(link, "%127s", command + strlen(command)), 1);
    Tmux *first = match.tmux;
    match.tmux = screen_start(command, "Your turn (X).");
    screen_expect_plain_terminal(first);
    tmux_expect(first, "Your seat was taken over on another device.");
    tmux_close(first);
    match_end(&match);
}

Test(screen_game, pasted_text_is_never_a_command) {
    Match match;
    match_start(&match, NULL, "");
    tmux_type(match.tmux, "\033[200~5xy\nqr\033[201~");
    screen_play(match.tmux, "1");
    wire_await(&match.beto, "{'type':'state','status':'playing','moves':[0]}");
    match_end(&match);
}

Test(screen_game, an_absent_opponent_is_shown_and_the_win_claimed) {
    Match match;
    match_start(&match, WORDS_OF("--grace", "1"), "");
    wire_close(&match.beto);
    wire_open(&match.beto, match.server.port);
    tmux_expect(match.tmux, "Beto is offline.");
    tmux_click(match.tmux, tmux_find(match.tmux, "[w] claim the win"));
    tmux_expect(match.tmux, "You won");
    tmux_expect_gone(match.tmux, "claim");
    match_end(&match);
}

Test(screen_game, a_retry_asks_before_it_leaves_a_person) {
    Match match;
    match_start(&match, NULL, "");
    match_beto_sends(&match, "resign");
    tmux_expect(match.tmux, "Game over");
    tmux_type(match.tmux, "r");
    screen_press_again(match.tmux, "r");
    tmux_expect(match.tmux, "out of your room with Beto.");
    tmux_type(match.tmux, "nq");
    tmux_expect(match.tmux, "Play again?");
    tmux_keys(match.tmux, "r C-g r y");
    tmux_expect(match.tmux, "Computer [best]");
    match_end(&match);
}

Test(screen_game, in_spanish_s_says_yes) {
    Tmux *tmux = screen_start(HOTSEAT " --lang es", "Partida 1");
    tmux_type(tmux, "x");
    tmux_expect(tmux, "[s] rendirse");
    tmux_type(tmux, "s");
    tmux_expect(tmux, "[s] sí");
    screen_press_again(tmux, "s");
    tmux_expect(tmux, "Partida 2");
    screen_quit(tmux);
}

Test(screen_game, the_game_goes_on_after_the_server_is_killed_and_restarted) {
    Path folder = scratch_new();
    Path database = path_in(&folder, "gato.db");
    const char *const *flags = WORDS_OF("--db", database.text);
    Match match;
    match_start(&match, flags, "");
    screen_play(match.tmux, "5");
    wire_move(&match.beto, 0);
    tmux_expect(match.tmux, "played 1.");
    server_kill(&match.server);
    tmux_expect(match.tmux, "Reconnecting...");
    server_restart(&match.server, flags);
    tmux_expect(match.tmux, "Beto is offline.");
    tmux_expect(match.tmux, "Connected\n");
    screen_play(match.tmux, "3");
    match_end(&match);
    scratch_remove(&folder);
}

Test(screen_game, a_review_explains_the_mistake_exports_the_game_and_lets_it_be_retried) {
    Tmux *tmux = screen_start(HOTSEAT, "Ana (X) is to move.");
    screen_play(tmux, "1 5 9 3 7 4 8");
    tmux_type(tmux, "r");
    tmux_expect(tmux, "Move 4 turned a draw into a");
    tmux_expect(tmux, "fork");
    tmux_expect(tmux, "This review is exact.");
    tmux_keys(tmux, "Left");
    tmux_expect(tmux, "Move 3 of 7");
    tmux_click(tmux, tmux_find(tmux, "X 8"));
    tmux_expect(tmux, "Move 7 of 7");
    tmux_expect(tmux, "  Ana won in 7 turns.");
    tmux_run(tmux, "e~/fork.txt");
    tmux_expect(tmux, "Saved the game as ~/fork.txt.");
    tmux_type(tmux, "qq");
    screen_expect_exit(tmux, 0);

    screen_launch(tmux, "gato replay $HOME/fork.txt");
    tmux_click(tmux, tmux_find(tmux, "[r] try it again"));
    tmux_expect(tmux, "Your turn (O).");
    tmux_expect(tmux, "Computer [best]");
    tmux_type(tmux, "2");
    tmux_expect(tmux, "Computer (X) played 8.");
    screen_quit(tmux);
}

Test(screen_game, a_large_games_review_is_an_estimate_and_its_link_opens_it_again) {
    Match match;
    match_start(&match, NULL, ",'rules':'gomoku','moves':[112,0]");
    match_beto_sends(&match, "resign");
    tmux_click(match.tmux, tmux_find(match.tmux, "[r] review"));
    tmux_expect(match.tmux, "Winning chances of X");
    tmux_type(match.tmux, "+");
    char link[32], command[128];
    snprintf(link, sizeof link, "/r/%s/1", match.beto.room);
    tmux_expect(match.tmux, link);
    snprintf(command, sizeof command, "gato replay http://%s%s", match.server.address, link);
    Tmux *reader = screen_start(command, "estimate");
    tmux_expect(reader, "set up with O in a1.");
    screen_quit(reader);
    match_end(&match);
}

Test(screen_game, a_mistake_is_played_out_and_the_game_comes_back) {
    Tmux *tmux = screen_start(HOTSEAT, "Ana (X) is to move.");
    screen_play(tmux, "1 5 9 3 7 4 8");
    tmux_type(tmux, "r");
    tmux_expect(tmux, "This decided the game.");
    tmux_click(tmux, tmux_find(tmux, "[w] show why"));
    tmux_expect(tmux, "X wins by force: [7]");
    tmux_keys(tmux, "End");
    tmux_expect(tmux, "[4].");
    tmux_type(tmux, "q");
    tmux_expect(tmux, "Move 4 of 7");
    screen_quit(tmux);
}

Test(screen_game, a_strength_is_chosen_with_the_arrows_and_a_loss_offers_the_one_below) {
    Tmux *tmux = screen_start("gato --rules gomoku --name Ana", "Play the computer");
    tmux_type(tmux, "1");
    tmux_expect(tmux, "Medium");
    tmux_keys(tmux, "Down");
    tmux_expect(tmux, "Strength 3 of 10.");
    tmux_keys(tmux, "Right");
    tmux_expect(tmux, "Strength 4 of 10.");
    tmux_keys(tmux, "Enter");
    tmux_expect(tmux, "[strength 4]");
    tmux_type(tmux, "x");
    tmux_click(tmux, tmux_find(tmux, "[y]"));
    tmux_click(tmux, tmux_find(tmux, "[<] easier: strength 3"));
    tmux_expect(tmux, "[strength 3]");
    screen_quit(tmux);
}
