// Two terminals of one user, against each other.
#include <signal.h>
#include <string.h>

#include "tests/e2e/line/user.h"
#include "tests/support/wire.h"

SUITE(line_table);

Test(line_table, a_spectator_sees_every_move_and_both_get_the_score) {
    Table table;
    table_open(&table, NULL, NULL);
    Child watcher;
    // The server is remembered, and a code is read in any letter case.
    Word code = table.room;
    code.text[0] |= 0x20;
    gato_start(&watcher, &table.user, WORDS_OF("watch", code.text, "--name", "Cris"));
    child_close_input(&watcher);
    EXPECT(&watcher, "You are watching room");
    child_send(&table.ana, "1\n2\n3\ny\n4\n5\nn\n");
    child_send(&table.beto, "4\n5\ny\n1\n2\n3\ny\n");
    EXPECT(&table.ana, "1 person is watching.", "Game over. You won in 5 turns.",
           "Game over. Beto won in 5 turns.", "Score: Ana (X) 1, Beto (O) 1, ties 0.",
           "There is no overall winner.");
    EXPECT(&table.beto, "Game over. Ana won in 5 turns.", "Game over. You won in 5 turns.",
           "Ana has left.", "Score: Ana (X) 1, Beto (O) 1");
    cr_assert_eq(child_wait(&table.beto), 0);
    EXPECT(&watcher, "Ana (X) played 1.", "Beto (O) played 4.", "Ana (X) played 2.",
           "Beto (O) played 5.", "Ana (X) played 3.", "Game over. Ana won in 5 turns.", "Game 2",
           "Beto (O) played 1.", "Ana (X) played 4.", "Beto (O) played 2.", "Ana (X) played 5.",
           "Beto (O) played 3.", "Game over. Beto won in 5 turns.");
    gato_finish(&watcher, 0);
    gato_finish(&table.ana, 0);
    table_close(&table);
}

Test(line_table, a_game_outlasts_a_killed_server_and_a_move_made_meanwhile_arrives) {
    Table table;
    table_open(&table, NULL, NULL);
    table_play(&table, "14");
    EXPECT(&table.ana, "Your move");
    server_kill(&table.server);
    EXPECT(&table.ana, "Reconnecting...");
    child_send(&table.ana, "2\n3\n");
    child_send(&table.beto, "5\n");
    EXPECT(&table.ana, "That will be sent as soon as the connection is back.");
    server_restart(&table.server, WORDS_OF("--db", table.database.text));
    EXPECT(&table.ana, "Connected again.", "You played 2.", "You won in 5 turns.");
    EXPECT(&table.beto, "Reconnecting...", "Connected again.", "Ana won in 5 turns.");
    gato_finish(&table.ana, 0);
    gato_finish(&table.beto, 0);
    table_close(&table);
}

Test(line_table, a_server_that_has_lost_the_room_is_said_to_have) {
    Table table;
    table_open(&table, NULL, NULL);
    server_stop(&table.server);
    server_restart(&table.server, NULL);
    EXPECT(&table.beto, "The server has stopped. Reconnecting...");
    child_expect_error(&table.beto, "The room has closed.");
    gato_finish(&table.beto, 1);
    table_close(&table);
}

Test(line_table, a_crashed_player_returns_by_resume_or_by_the_code) {
    Table table;
    table_open(&table, NULL, NULL);
    table_play(&table, "1");
    gato_crash(&table.beto);
    EXPECT(&table.ana, "Beto is offline. You may claim the win in ");
    gato_start(&table.beto, &table.user, WORDS_OF("resume"));
    EXPECT(&table.beto, "You play O.", " X | 2 | 3");
    gato_move(&table.beto, "4");
    EXPECT(&table.ana, "Beto is back.", "Beto (O) played 4.");

    gato_fails(&table.user, WORDS_OF("join", table.room.text), 1, "has its two players");
    gato_fails(&table.user, WORDS_OF("resume", table.room.text), 1, "is in use in another window");
    gato_fails(&table.user, WORDS_OF("resume", "ZZZZZZ"), 1, "No seat in room ZZZZZZ is waiting");
    kill(table.ana.pid, SIGTERM);
    EXPECT(&table.ana, "Your seat is kept.");
    gato_finish(&table.ana, 0);
    gato_start(&table.ana, &table.user, WORDS_OF("join", table.room.text));
    gato_move(&table.ana, "2");
    EXPECT(&table.beto, "Ana (X) played 2.");
    table_close(&table);
}

Test(line_table, offers_and_chat) {
    Table table;
    table_open(&table, NULL, NULL);
    table_play(&table, "14");
    child_send(&table.ana,
               "say  ¡hola!\t100%\xe2\x80\x8e \nsay\nsay a\033b\nhint\ntakeback\ntakeback\n");
    EXPECT(&table.ana, "[X] Ana says: ¡hola! 100%\n", "There is nothing to say.",
           "no control characters", "no hints in a game between people",
           "You have asked to take your move back.", "You have offered that already.");
    EXPECT(&table.beto, "[X] Ana says: ¡hola! 100%\n", "Ana asks to take a move back.",
           "Accept the offer? (y/n)");
    child_send(&table.beto, "y\n");
    EXPECT(&table.ana, "2 moves were taken back.", " 1 | 2 | 3");
    child_send(&table.ana, "draw\n");
    EXPECT(&table.beto, "Ana offers a draw.");
    child_send(&table.beto, "decline\n");
    EXPECT(&table.ana, "The offer was declined.");
    child_send(&table.ana, "draw\ndecline\n5\n");
    EXPECT(&table.beto, "The offer was withdrawn.");
    gato_move(&table.beto, "draw");
    EXPECT(&table.ana, "Beto offers a draw.");
    child_send(&table.ana, "accept\n");
    EXPECT(&table.beto, "Game over. It's a tie by agreement: a cat's game.");
    table_close(&table);
}

Test(line_table, a_takeback_of_ones_own_does_not_grant_the_opponents) {
    Table table;
    table_open(&table, NULL, NULL);
    table_play(&table, "142");
    gato_move(&table.beto, "5");
    gato_move(&table.ana, "takeback");
    EXPECT(&table.beto, "Accept the offer?");
    child_send(&table.beto, "takeback\n");
    EXPECT(&table.ana, "Beto asks to take a move back.");
    cr_assert_eq(count_in(table.ana.out.bytes, "taken back"), 0);
    table_close(&table);
}

// Beto's gato is stopped meanwhile, so that it meets the new offer and the yes at one instant.
Test(line_table, a_yes_meant_for_a_takeback_does_not_agree_to_a_draw) {
    Table table;
    table_open(&table, NULL, NULL);
    table_play(&table, "14");
    child_send(&table.ana, "takeback\n");
    EXPECT(&table.beto, "Accept the offer?");
    kill(table.beto.pid, SIGSTOP);
    child_send(&table.ana, "draw\n");
    EXPECT(&table.ana, "You have offered a draw.");
    child_send(&table.beto, "y\n");
    kill(table.beto.pid, SIGCONT);
    EXPECT(&table.beto, "Ana offers a draw.", "Accept the offer?");
    child_send(&table.beto, "n\n");
    EXPECT(&table.ana, "The offer was declined.");
    table_close(&table);
}

Test(line_table, an_offer_does_not_swallow_a_scripts_next_move) {
    Table table;
    table_open(&table, NULL, NULL);
    child_send(&table.beto, "4\n");
    child_send(&table.ana, "draw\n");
    EXPECT(&table.beto, "Accept the offer?");
    child_send(&table.ana, "1\n");
    EXPECT(&table.ana, "You played 1.", "Beto (O) played 4.");
    table_close(&table);
}

Test(line_table, an_absent_opponent_can_be_claimed_against) {
    Table table;
    table_open(&table, WORDS_OF("--grace", "1", "--no-chat"), NULL);
    child_send(&table.ana, "say hi\n5\n");
    EXPECT(&table.ana, "There is no chat here.", "You played 5.");
    gato_crash(&table.beto);
    EXPECT(&table.ana, "You may claim the win now.", "Claim the win? (y/n)");
    child_send(&table.ana, "y\n");
    EXPECT(&table.ana, "Game over. You won in 1 turn. Beto was offline for too long.");
    table_close(&table);
}

Test(line_table, a_stray_answer_is_told_only_what_is_left_to_do) {
    Table table;
    table_open(&table, NULL, NULL);
    child_send(&table.ana, "resign\nn\n");
    EXPECT(&table.beto, "Ana has left.");
    child_send(&table.beto, "1\n");
    EXPECT(&table.beto, "The game is over. Type r to review it, or q to leave.");
    table_close(&table);
}

Test(line_table, a_flag_falls) {
    Table table;
    table_open(&table, NULL, WORDS_OF("--clock", "0.1+1"));
    EXPECT(&table.ana, "Each side has 0:06, and gains 1 s a move.", "Time left: X 0:06, O 0:06.",
           "or the game is called off.");
    table_play(&table, "14");
    EXPECT(&table.ana, "Game over. Beto won in 2 turns. You ran out of time.");
    table_close(&table);
}

Test(line_table, a_private_link_moves_the_seat) {
    Table table;
    table_open(&table, NULL, NULL);
    child_send(&table.ana, "seat\n");
    Word link = gato_word_after(&table.ana, "takes over your seat: ");
    cr_assert_not_null(strstr(link.text, word_of("/r/%s#token=", table.room.text).text));
    User phone = user_new();
    Child moved;
    gato_start(&moved, &phone, WORDS_OF("join", link.text));
    gato_move(&moved, "5");
    EXPECT(&table.beto, "Ana (X) played 5.");
    EXPECT(&table.ana, "Your seat was taken over on another device.");
    cr_assert_eq(child_wait(&table.ana), 0);
    gato_fails(&table.user, WORDS_OF("resume"), 1, "There is no game to resume.");
    link.text[strlen(link.text) - 1] = 'z';
    gato_fails(&table.user, WORDS_OF("join", link.text), 1, "is no longer yours");
    child_free(&moved);
    user_free(&phone);
    table_close(&table);
}

Test(line_table, the_list_has_every_page_and_leads_into_a_room) {
    User user = user_new();
    TestServer server;
    server_start(&server, NULL);
    Child gato;
    gato_run(&gato, &user, WORDS_OF("list", "--server", server.address), NULL, 0);
    EXPECT(&gato, "There are no open rooms");
    child_free(&gato);
    Wire wire;
    wire_open(&wire, server.port);
    wire_ask(&wire, "joined", "{'type':'create','private':true}");
    for (int i = 0; i < 60; i++)
        wire_ask(&wire, "joined", "{'type':'create','rules':'gomoku'}");
    gato_run(&gato, &user, WORDS_OF("list"), NULL, 0);
    cr_assert_eq(count_in(gato.out.bytes, "  Gomoku  Guest waits for a player\n"), 60);
    cr_assert_eq(count_in(gato.out.bytes, "\n"), 60);
    child_free(&gato);
    gato_start(&gato, &user, WORDS_OF("--name", "Ana"));
    child_send(&gato, "7\n99\n1\n");
    EXPECT(&gato, "not one of the choices", "Gomoku: Guest is X and Ana is O.");
    gato_fails(&user, WORDS_OF("watch", "ZZZZZZ"), 1, "There is no open room ZZZZZZ at 127.0.0.1:");
    child_free(&gato);
    wire_close(&wire);
    server_stop(&server);
    user_free(&user);
}

static Word open_room(Child *gato, const User *user, const TestServer *server, const char *flag) {
    gato_start(gato, user, WORDS_OF("create", "--server", server->address, "--name", "Ana", flag));
    Word room = gato_word_after(gato, "Room ");
    EXPECT(gato, "Waiting for a second player.");
    return room;
}

Test(line_table, an_invitation_is_unlisted_unless_public_and_outlasts_a_signal) {
    User user = user_new();
    TestServer server;
    server_start(&server, NULL);
    Child unlisted, listed, gato;
    Word secret = open_room(&unlisted, &user, &server, NULL);
    Word open = open_room(&listed, &user, &server, "--public");
    kill(unlisted.pid, SIGHUP);
    kill(listed.pid, SIGTERM);
    EXPECT(&listed, "The server keeps an empty room for ", "Your seat is kept.");
    gato_finish(&unlisted, 0);
    gato_finish(&listed, 0);
    gato_start(&gato, &user, WORDS_OF("resume", secret.text));
    EXPECT(&gato, word_of("Room %s is open.", secret.text).text);
    gato_run(&listed, &user, WORDS_OF("list"), NULL, 0);
    cr_assert_str_eq(listed.out.bytes,
                     word_of("%s  Classic  Ana is offline, and a seat is free\n", open.text).text);
    child_free(&listed);
    child_free(&gato);
    server_stop(&server);
    user_free(&user);
}

Test(line_table, running_games_come_first_among_kept_seats_and_dead_ones_go) {
    Table table;
    table_open(&table, NULL, NULL);
    gato_crash(&table.ana);
    Child gato;
    Word waiting = open_room(&gato, &table.user, &table.server, NULL);
    gato_crash(&gato);
    Path dead = path_in(&table.user.home, ".local/state/gato/remote-4.seat");
    Word seat =
        word_of("gato-seat 1\nserver %s\nroom ZZZZZZ\ntoken %032d\n", table.server.address, 0);
    file_write(dead.text, seat.text, strlen(seat.text));
    gato_start(&gato, &table.user, WORDS_OF("--plain"));
    child_send(&gato, "8\n1\n5\n");
    EXPECT(&gato, word_of("  1  %s  Classic", table.room.text).text, "Ana against Beto, your turn",
           word_of("  2  %s", waiting.text).text, "Ana waits for a player", "You played 5.");
    cr_assert_eq(count_in(gato.out.bytes, "ZZZZZZ"), 0);
    Buffer left = file_read(dead.text);
    cr_assert_eq(left.length, 0);
    buffer_free(&left);
    child_free(&gato);
    table_close(&table);
}

Test(line_table, a_crashed_host_resumes_where_its_guest_is_waiting) {
    User user = user_new();
    Child host, guest, second_host;
    gato_start(&host, &user, WORDS_OF("host", "--port", "0", "--name", "Ana"));
    Word room = gato_word_after(&host, "Room ");
    Word link = gato_word_after(&host, "with this link: ");
    cr_assert_not_null(strstr(link.text, word_of("/r/%s", room.text).text));
    gato_start(&second_host, &user, WORDS_OF("host", "--port", "0"));
    EXPECT(&second_host, "Waiting for a second player.");
    Word port = word_of("%ld", strtol(strrchr(link.text, ':') + 1, NULL, 10));
    gato_fails(&user, WORDS_OF("host", "--port", port.text), 1, "is in use");

    gato_start(&guest, &user, WORDS_OF("join", room.text, "--name", "Beto"));
    child_send(&guest, "4\n5\ny\n");
    gato_move(&host, "1");
    EXPECT(&host, "Beto (O) played 4.");
    gato_crash(&host);
    EXPECT(&guest, "Reconnecting...");
    gato_run(&host, &user, WORDS_OF("resume"), "2\n3\nn\n", 0);
    EXPECT(&host, "You won in 5 turns.");
    EXPECT(&guest, "Ana won in 5 turns.", "Ana has left.");
    cr_assert_eq(count_in(second_host.out.bytes, "█"), 0);
    gato_finish(&guest, 0);
    child_free(&host);
    child_free(&second_host);
    user_free(&user);
}

Test(line_table, a_quick_match_needs_no_server) {
    User user = user_new();
    Child first, second;
    gato_start(&first, &user, WORDS_OF("quick", "--port", "0", "--name", "Ana"));
    EXPECT(&first, "so this machine hosts the match.", "Looking for an opponent.");
    Word link = gato_word_after(&first, "gato join ");
    Word port = word_of("%ld", strtol(strrchr(link.text, ':') + 1, NULL, 10));
    gato_start(&second, &user, WORDS_OF("quick", "--port", port.text, "--name", "Beto"));
    EXPECT(&first, "Game 1, Classic:", "Beto is");
    EXPECT(&second, "Game 1, Classic:", "Ana [host] is");
    child_free(&first);
    child_free(&second);
    user_free(&user);
}
