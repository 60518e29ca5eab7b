#include <string.h>

#include "tests/e2e/line/user.h"

SUITE(line_review);

// X takes opposite corners, and O's corner in reply is the losing move.
#define LESSON "Move 4 turned a draw into a loss: it allowed a fork. Any edge would have held."

Test(line_review, one_key_explains_the_losing_move_and_it_can_be_retried) {
    User user = user_new();
    Child gato;
    gato_run(&gato, &user, WORDS_OF("hotseat", "--name", "Ana", "--opponent", "Beto"),
             "1\n5\n9\n7\n3\n2\n6\nr\nm\np\n\n0\np\n8\nlast\nn\nlink\nq\nr\nretry\n2\n", 0);
    EXPECT(&gato, "Classic: Ana (X) against Beto (O). Ana won in 7 turns.",
           "This review is exact. 1 move changed the outcome.\n", LESSON,
           " X | 2 | 3\n---|---|---\n 4 | O | 6\n---|---|---\n O | 8 | X\n",
           "Move 4 of 7: Beto (O) played 7.\n", LESSON, "No later move changed the outcome.",
           "Move 3 kept the draw.", "Move 4 of 7", "The start: Ana (X) moves first.",
           "This is the start of the game.", "Type a move's number (0 to 7)",
           "Move 7 kept the win.", "That was the last move.", "only on this machine", "Play again?",
           "You play O against the computer, from move 4.", "Computer [best] is X and Ana is O.",
           " X | 2 | 3\n---|---|---\n 4 | O | 6\n---|---|---\n 7 | 8 | X\n", "You played 2.",
           "Computer (X) played 8.");
    child_free(&gato);
    user_free(&user);
}

Test(line_review, a_game_is_found_by_code_link_and_file_after_its_room_and_server) {
    Table table;
    table_open(&table, NULL, NULL);
    table_play(&table, "1597326");
    child_send(&table.ana, "r\nsave\nsave\nsave my game.txt\nsave my game.txt\nsave no/where\n");
    Word link = gato_word_after(&table.ana, "The game's link: ");
    EXPECT(&table.ana, "as gato-game-1.txt.", "as gato-game-2.txt.", "as my game.txt.",
           "my game.txt exists already", "Cannot write no/where");
    gato_finish(&table.ana, 0);
    gato_finish(&table.beto, 0);
    server_stop(&table.server);
    server_restart(&table.server, WORDS_OF("--db", table.database.text));

    const char *const *ways[] = {WORDS_OF("replay", table.room.text),
                                 WORDS_OF("replay", table.room.text, "1"),
                                 WORDS_OF("replay", link.text), WORDS_OF("join", link.text),
                                 WORDS_OF("replay", "my game.txt")};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Child gato;
        gato_run(&gato, &table.user, ways[i], "q\n", 0);
        EXPECT(&gato, "Ana (X) against Beto (O). Ana won in 7 turns.", LESSON);
        child_free(&gato);
    }
    gato_fails(&table.user, WORDS_OF("replay", table.room.text, "2"), 1, "no finished game 2");
    table_close(&table);
}

Test(line_review, a_retry_asks_before_it_leaves_a_person) {
    Table table;
    table_open(&table, NULL, NULL);
    table_play(&table, "1597326");
    child_send(&table.ana, "r\nretry\nwhat\nn\nq\ny\n");
    EXPECT(&table.ana, "A retry takes you out of your room with Beto.\nLeave the room and retry?",
           "Leave the room and retry?", "Review (", "Play again?");
    EXPECT(&table.beto, "Ana offers another game.");
    child_send(&table.beto, "r\nretry\ny\n");
    EXPECT(&table.beto, "Computer [best] is X and Beto is O.");
    EXPECT(&table.ana, "Beto has left.");
    table_close(&table);
}

Test(line_review, each_player_starts_at_their_own_slip_and_a_closed_room_leads_to_its_games) {
    Table table;
    table_open(&table, NULL, NULL);
    table_play(&table, "1495");
    gato_move(&table.ana, "resign");
    EXPECT(&table.beto, "Play again?");
    child_send(&table.ana, "r\nq\ny\nresign\nn\n");
    child_send(&table.beto, "r\nq\ny\n5\nn\n");
    EXPECT(&table.ana, "Move 3 of 4: Ana (X) played 9.", "Game 2");
    EXPECT(&table.beto, "Move 2 of 4: Beto (O) played 4.", "Game 2");
    cr_assert(child_wait(&table.ana) == 0 && child_wait(&table.beto) == 0);
    gato_fails(&table.user, WORDS_OF("watch", table.room.text), 1,
               word_of("/r/%s/2", table.room.text).text);
    Child gato;
    gato_run(&gato, &table.user, WORDS_OF("replay", table.room.text), "game 3\ngame 2\n", 0);
    EXPECT(&gato, "This is game 1 of its room. For another, type: game 2", "no finished game 3",
           "Beto won in 1 turn.", "This is game 2");
    child_free(&gato);
    gato_run(&gato, &table.user, WORDS_OF("replay", table.room.text, "--record"), NULL, 0);
    cr_assert(strncmp(gato.out.bytes, "Gato record", 11) == 0, "%s", gato.out.bytes);
    child_free(&gato);
    table_close(&table);
}

static void write_record(const User *user, const char *text) {
    file_write(path_in(&user->home, "game.txt").text, text, strlen(text));
}

Test(line_review, a_typed_record_is_read_and_a_wrong_one_gets_its_line) {
    User user = user_new();
    Child gato;
    write_record(&user, "\xef\xbb\xbf"
                        "GATO RECORD: 1\r\nrules: Classic\r\n\r\n1. 1\r\n2. B2\r\n3. 3,3\r\n"
                        "4. 3 1\r\n5. c1\r\n6. 2\r\n7. 6\r\n");
    gato_run(&gato, &user, WORDS_OF("replay", "game.txt"), NULL, 0);
    EXPECT(&gato, LESSON);
    child_free(&gato);
    write_record(&user, "Gato record: 1\nRules: classic\n1. 5\n2. 5\n");
    gato_fails(&user, WORDS_OF("replay", "game.txt"), 1, "game.txt, line 4: ");
    gato_fails(&user, WORDS_OF("replay", "/dev/zero"), 1, "/dev/zero, line 1: ");
    gato_fails(&user, WORDS_OF("replay", "."), 1, "Cannot read .: ");
    gato_fails(&user, WORDS_OF("replay", "gone.txt"), 1, "is not a file, a room's code or a link");
    user_free(&user);
}

Test(line_review, a_record_may_lack_names_and_a_result) {
    User user = user_new();
    Child gato;
    write_record(&user, "5\n1\n");
    gato_run(&gato, &user, WORDS_OF("replay", "game.txt"), NULL, 0);
    EXPECT(&gato, "Classic: X against O. The game is unfinished.\n", "Move 2 of 2: O played 1.");
    child_free(&gato);
    write_record(&user, "X: Ana\n5\n");
    gato_run(&gato, &user, WORDS_OF("replay", "game.txt"), NULL, 0);
    EXPECT(&gato, "Classic: Ana (X) against O. The game is unfinished.");
    child_free(&gato);
    user_free(&user);
}

Test(line_review, a_large_board_gets_an_estimate_with_progress_and_a_graph) {
    User user = user_new();
    Child gato;
    gato_run(&gato, &user, WORDS_OF("hotseat", "--rules", "gomoku", "--seed", "1"),
             "h8\na1\ni8\na15\nj8\no1\nk8\no15\nl8\nr\n\nsave game.txt\n", 0);
    EXPECT(&gato, "[X][X][X][X][X]", "The line runs from h8 to l8.",
           "The coach is thinking: ", "the review is an estimate.", "X 100% |",
           "Estimated chances for ");
    child_free(&gato);
    gato_run(&gato, &user, WORDS_OF("replay", "game.txt"), "9\n", 0);
    EXPECT(&gato,
           "The coach is thinking: ", "The coach is thinking: ", "the review is an estimate.",
           "   50% |", "Move 9 of 9", "Estimated chances for X: 100%.");
    child_free(&gato);
    user_free(&user);
}

Test(line_review, it_leads_with_the_deciding_move_and_plays_out_why) {
    User user = user_new();
    Child gato;
    gato_run(&gato, &user, WORDS_OF("hotseat"),
             "5\n2\n8\n1\n3\n4\n7\nr\np\nwhy\nm\n3\nwhy\n\np\nq\nq\n", 0);
    EXPECT(&gato, "The game was decided at move 6.\nMove 6 turned a draw into a loss",
           "Other turning points:\nMove 2", "\nMove 3", "Move 6 of 7",
           "Type why to see it played out.", "only for a mistake", "Move 3 of 7",
           "In place of move 3, 1 of 5: X plays", "X could have won by force: [", "2 of 5: O plays",
           "1 of 5", "Move 3 of 7", "Review (n next");
    child_free(&gato);
    gato_run(&gato, &user, WORDS_OF("hotseat", "--rules", "gomoku", "--lang", "es"),
             "h8\nh9\ni8\ni9\nj8\nj9\nk8\nl8\ng8\nr\nporque\n", 0);
    EXPECT(&gato, "en la jugada 6.", "un tres abierto sin respuesta", "X fuerza la victoria: [");
    child_free(&gato);
    user_free(&user);
}
