// A regular's week in line mode, on a real server.
#include <stdio.h>
#include <string.h>

#include "tests/e2e/line/user.h"
#include "tests/support/tmux.h"

static TestServer server;
static User ana, beto, phone;
static Child first = NO_CHILD, second = NO_CHILD;

static void set_up(void) {
    ana = user_new();
    beto = user_new();
    phone = user_new();
}

static void tear_down(void) {
    child_free(&first);
    child_free(&second);
    child_free(&server.child);
    user_free(&ana);
    user_free(&beto);
    user_free(&phone);
}

SUITE(line_players, .init = set_up, .fini = tear_down);

#define ON_SERVER(...) WORDS_OF(__VA_ARGS__, "--server", server.address)

// Leaves its output in `first`.
static const char *run(const User *user, const char *const *arguments, const char *input) {
    child_free(&first);
    gato_run(&first, user, arguments, input, 0);
    return buffer_text(&first.out);
}

static Word private_link_of(const User *user) {
    run(user, ON_SERVER("me"), NULL);
    return gato_word_after(&first, "gato me LINK: ");
}

// Ana wins it in five turns.
static void play_rated_game(const char *other_name) {
    child_free(&first);
    gato_start(&first, &ana, ON_SERVER("quick", "--rated", "--name", "Ana"));
    EXPECT(&first, "Looking for an opponent");
    gato_start(&second, &beto, ON_SERVER("quick", "--rated", "--name", other_name));
    EXPECT(&first, "It is rated: X 1500?, O 1500?.");
    for (int i = 0; i < 5; i++)
        gato_move(i % 2 ? &second : &first, word_of("%c", "14253"[i]).text);
    EXPECT(&first, "You won in 5 turns.", "Your rating is now 1662? (+162).");
    EXPECT(&second, "Your rating is now 1338? (-162).");
    gato_finish(&second, 0);
    gato_finish(&first, 0);
}

static void play_the_computer(const User *user) {
    run(user, WORDS_OF("play", "--level", "random", "--seed", "1", "--name", "Ana"),
        "1\n2\n3\n4\n5\n6\n7\n8\n9\n");
    EXPECT(&first, "Game over.");
}

Test(line_players, a_rated_game_shows_in_ratings_leaders_and_history) {
    server_start(&server, NULL);
    play_rated_game("=Beñat");
    run(&ana, ON_SERVER("me"), NULL);
    EXPECT(&first, "You are Ana [", "Classic", "1662?", "/me#key=");
    run(&beto, ON_SERVER("leaders"), NULL);
    EXPECT(&first, "Leaders: Classic", "1  Ana", "1662?", "2  =Beñat", "1338?", "(you)");
    run(&ana, ON_SERVER("history"), NULL);
    EXPECT(&first, "Classic", "=Beñat", "Win in 5", "(+162)");
    run(&ana, ON_SERVER("history", "--csv", "-"), NULL);
    EXPECT(&first, "\ufefffinished_at,room,", ",classic,Ana,'=Beñat,x,line,5,1662");
    run(&beto, ON_SERVER("--lang", "es"), "11\nrivales\nq\n1\n");
    EXPECT(&first, "Derrota", "Resultados por rival", "Ana ", "Historial", "Ana ganó en 5 turnos");
}

Test(line_players, this_machines_games_need_no_server_and_merge_with_a_servers) {
    run(&ana, WORDS_OF("hotseat", "--name", "Ana", "--opponent", "Lupe"), "1\n4\n2\n5\n3\nn\n");
    run(&ana, WORDS_OF("play", "--level", "best"), "5\nresign\nn\n");
    server_start(&server, NULL);
    server_stop(&server);
    run(&ana, WORDS_OF("--port", word_of("%d", server.port).text), "11\n2\nq\nopponents\n");
    EXPECT(&first, "Computer [best]", "Loss", "this machine", "Ana - Lupe", "X won",
           "Ana won in 5 turns", "Results by opponent", "Computer [best]     0     0       1");

    server_restart(&server, NULL);
    play_rated_game("Beto");
    cr_assert_eq(count_in(run(&ana, ON_SERVER("history", "--json"), NULL), "finished_at"), 3);
    cr_assert_eq(*buffer_text(&first.out), '{');
    run(&ana, ON_SERVER("history", "--csv", "all.csv"), NULL);
    EXPECT(&first, "Saved 3 games as all.csv.");
    gato_fails(&ana, ON_SERVER("history", "--csv", "no/such/folder.csv"), 1, "Cannot write");
    run(&ana, ON_SERVER("--plain"), "11\nerase\ny\n");
    EXPECT(&first, "Games 1 to 3", "Erase them?", "Games 1 to 1", "Beto");

    server_stop(&server);
    gato_fails(&ana, ON_SERVER("history", "--json"), 1, server.address);
}

Test(line_players, a_long_history_is_paged_and_exported_whole) {
    enum { GAMES = 53 };
    server_start(&server, NULL);
    Buffer script = {0};
    for (int game = 1; game <= GAMES; game++)
        buffer_printf(&script, "1\n4\n2\n5\n3\n%s\n", game < GAMES ? "y" : "n");
    run(&ana, ON_SERVER("hotseat"), script.bytes);
    buffer_free(&script);
    run(&ana, ON_SERVER("--plain"), "11\nmore\nmore\nmore\nmore\n8\n");
    EXPECT(&first, "Games 1 to 15", "Games 16 to 30", "Games 46 to 53", "not one of the choices",
           "/1\n");
    cr_assert_eq(count_in(run(&ana, ON_SERVER("history", "--csv", "-"), NULL), "\n"), GAMES + 1);
}

Test(line_players, a_slow_game_outlives_its_window_and_follows_its_player) {
    server_start(&server, NULL);
    child_free(&first);
    gato_start(&first, &ana, ON_SERVER("create", "--days", "3", "--name", "Ana"));
    Word room = gato_word_after(&first, "Room ");
    EXPECT(&first, "stays open after you leave");
    gato_crash(&first);
    gato_start(&second, &beto, ON_SERVER("join", room.text, "--name", "Beto"));
    EXPECT(&second, "It is a slow game: 3 days a move.", "Ana has 3 days for this move.");

    run(&phone, WORDS_OF("me", private_link_of(&ana).text), NULL);
    EXPECT(&first, "now plays as the link's player", "You are Ana [");
    run(&phone, WORDS_OF("games"), NULL);
    EXPECT(&first, room.text, "Ana against Beto, your turn (3 days left)");
    run(&phone, WORDS_OF("resume"), "q\n");
    EXPECT(&first, "Your move (X)", "Your seat is kept");
    cr_assert_null(strstr(buffer_text(&first.out), "Resign"));

    // Each device takes the seat back from the other: by what it kept, and by the room's code.
    run(&ana, WORDS_OF("resume"), "q\n");
    EXPECT(&first, "Your move (X)");
    User tablet = user_new();
    Word link = private_link_of(&ana);
    run(&tablet, WORDS_OF("me", link.text), NULL);
    child_free(&first);
    gato_start(&first, &tablet, WORDS_OF("join", room.text));
    EXPECT(&first, "Your move (X)");
    User laptop = user_new();
    Child adoption;
    gato_run(&adoption, &laptop, WORDS_OF("me", link.text), NULL, 0);
    child_free(&adoption);
    gato_fails(&laptop, WORDS_OF("resume", room.text), 1, "or on another device.");
    child_send(&first, "q\n");
    gato_finish(&first, 0);
    user_free(&laptop);
    user_free(&tablet);
}

Test(line_players, two_players_of_one_name_are_told_apart_in_lists_and_reviews) {
    server_start(&server, NULL);
    gato_start(&first, &ana, ON_SERVER("create", "--name", "Ana", "--mark", "x"));
    Word room = gato_word_after(&first, "Room ");
    gato_start(&second, &beto, ON_SERVER("join", room.text, "--name", "Ana"));
    Word x = gato_word_after(&second, "Classic: Ana "), o = gato_word_after(&second, "and Ana ");
    cr_assert_str_neq(x.text, o.text);
    Child list;
    gato_run(&list, &beto, ON_SERVER("games"), NULL, 0);
    EXPECT(&list, word_of("Ana %s against Ana %s", x.text, o.text).text);
    child_free(&list);
    child_send(&first, "5\nresign\nr\n");
    child_send(&second, "1\n");
    EXPECT(&first, word_of("Ana %s (X) against Ana %s (O).", x.text, o.text).text);
}

Test(line_players, another_players_link_replaces_ours_only_after_a_yes) {
    server_start(&server, NULL);
    play_rated_game("Beto");
    Word anas = private_link_of(&ana), betos = private_link_of(&beto);
    gato_fails(&beto, WORDS_OF("me", anas.text), 1, "Nothing was changed.");
    run(&beto, WORDS_OF("me", anas.text), "n\n");
    EXPECT(&first, "This terminal is Beto [", "Replace the player here?", "1338?", betos.text);
    run(&beto, WORDS_OF("me", anas.text), "y\n");
    EXPECT(&first, "You are Ana [", "1662?", anas.text);
    gato_fails(&beto, WORDS_OF("me", "http://127.0.0.1/me#key=abc"), 2, "not a player's private");
}

Test(line_players, someone_new_starts_with_nothing_and_the_forgotten_leave_nothing) {
    server_start(&server, NULL);
    play_rated_game("Beto");
    play_the_computer(&ana);
    Word anas = private_link_of(&ana);
    run(&ana, ON_SERVER("me", "--new"), "Caro\n");
    EXPECT(&first, "You are someone new here. You are Caro [", "no rating yet");
    run(&ana, ON_SERVER("history"), NULL);
    EXPECT(&first, "You have finished no games yet.");

    run(&beto, ON_SERVER("me", "--forget"), "y\n");
    EXPECT(&first, "cannot be undone", "The server has forgotten you.", "no rating yet");
    run(&phone, WORDS_OF("me", anas.text), NULL);
    cr_assert_null(strstr(run(&phone, WORDS_OF("history"), NULL), "Beto"));
    EXPECT(&first, "Win in 5");
}

Test(line_players, a_muted_player_stays_muted_and_the_two_go_on_to_another_board) {
    server_start(&server, NULL);
    gato_start(&first, &ana, ON_SERVER("create", "--name", "Ana"));
    Word room = gato_word_after(&first, "Room ");
    gato_start(&second, &beto, ON_SERVER("join", room.text, "--name", "ana"));
    EXPECT(&first, "Ana [", "] is X and ana [", "] is O");
    gato_move(&first, "5");
    gato_move(&second, "say boo");
    gato_move(&second, "1");
    EXPECT(&first, "says: boo");
    child_send(&first, "mute\n1\n");
    EXPECT(&first, "1  Mute ana", "You will not see what ana says");
    gato_crash(&first);
    gato_start(&first, &ana, WORDS_OF("resume"));
    gato_move(&first, "2");
    gato_move(&second, "say hiss");
    gato_move(&second, "resign");
    EXPECT(&first, "You won", "Play again?");
    cr_assert_null(strstr(buffer_text(&first.out), "says:"));

    child_send(&first, "change\n3\n6\n");
    EXPECT(&second, "offers another game: 4x4, 4 in a row, 3 days a move.");
    child_send(&second, "y\n");
    EXPECT(&second, "Game 2, 4x4, 4 in a row", "slow game");
    gato_move(&second, "status");
    EXPECT(&second, "(X) 1,", "(O) 0");
}

Test(line_players, the_password_is_asked_for_once_and_goes_into_invitations) {
    Path file = path_in(&ana.home, "password");
    file_write(file.text, "año 1\r\n", strlen("año 1\r\n"));
    server_start(&server, WORDS_OF("--password-file", file.text));
    gato_fails(&beto, ON_SERVER("list"), 1, "needs a password. Give it with --password-file");
    gato_start(&first, &ana, ON_SERVER("create", "--password-file", file.text));
    Word link = gato_word_after(&first, "with this link: ");
    gato_start(&second, &beto, WORDS_OF("join", link.text));
    EXPECT(&second, "You play O.");
    run(&beto, WORDS_OF("list"), NULL);

    Tmux *tmux = tmux_open(80, 24);
    tmux_run(tmux, "gato list --server %s && gato leaders --plain", server.address);
    tmux_expect(tmux, "Password (q cancels):");
    tmux_run(tmux, "ano");
    tmux_expect(tmux, "That is not the password");
    tmux_run(tmux, "año 1");
    tmux_expect(tmux, "Nobody has a rating here yet.");
    tmux_close(tmux);
}

Test(line_players, whoever_the_host_removes_is_told_why) {
    Path key = path_in(&ana.home, "admin-key");
    server_start(&server, WORDS_OF("--admin-key-file", key.text));
    gato_start(&second, &beto, ON_SERVER("create", "--name", "Beto"));
    EXPECT(&second, "Waiting for a second player.");
    run(&ana, ON_SERVER("admin", "announce", "Lunch", "--admin-key-file", key.text), NULL);
    EXPECT(&second, "[host] To everyone: Lunch");
    run(&ana, ON_SERVER("admin", "kick", "Beto", "--admin-key-file", key.text), NULL);
    cr_assert_eq(child_wait(&second), 1);
    child_expect_error(&second, "The host has removed you");
}
