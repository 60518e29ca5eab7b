#include "tests/e2e/line/mock.h"

SUITE(line_strengths);

Test(line_strengths, the_menu_offers_them_on_a_big_board_and_a_loss_suggests_the_one_below) {
    User user = user_new();
    Child gato;
    gato_run(&gato, &user, WORDS_OF("--first", "x"),
             "1\nultimate\n5\n11\n7\n\nresign\nharder\neasier\n", 0);
    EXPECT(&gato, "5  In between", "Which strength? 1 is easy, 3 medium and 10 best",
           "That will not do.", "Computer [strength 7]",
           "For the next step down, strength 6, type easier.", "offered after a win", "Game 2",
           "Computer [strength 6]");
    child_free(&gato);
    user_free(&user);
}

Test(line_strengths, a_small_board_says_which_level_plays_instead) {
    User user = user_new();
    Child gato;
    gato_run(&gato, &user, WORDS_OF("play", "--strength", "9"), "resign\n", 0);
    EXPECT(&gato, "the computer plays at best.", "Computer [best]", "next step down, medium,");
    child_free(&gato);
    gato_fails(&user, WORDS_OF("play", "--strength", "11"), 2, "1 to 10");
    gato_fails(&user, WORDS_OF("play", "--strength", "2", "--level", "easy"), 2,
               "does not go with");
    gato_fails(&user, WORDS_OF("match", "--bot", "true", "--strength", "2"), 2,
               "have no strengths");
    user_free(&user);
}

Test(line_strengths, an_old_server_is_not_asked_for_one) {
    Mock mock;
    mock_open(&mock, "'computer','variants'");
    mock_start(&mock, "", WORDS_OF("play", "--rules", "gomoku", "--strength", "5"));
    mock_welcome(&mock, 1);
    child_expect_error(&mock.gato, "is too old for strengths");
    mock_close(&mock);
}
