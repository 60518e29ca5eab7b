#include "tests/e2e/bot/bots.h"

BOT_SUITE(arena);

Test(arena, codingame_keeps_to_the_offered_moves_and_then_wins) {
    RUN_GATO(0,
             "\xef\xbb\xbf-1 -1\r\n1\r\n0 0\r\n\r\n"
             "1 0\n1\n0 1\n"
             "1 1\n5\n2 2\n2 1\n2 0\n1 2\n0 2\n"
             "0 0\n8\n0 1\n0 2\n1 0\n1 1\n1 2\n2 0\n2 1\n2 2\n",
             "engine", "--ms", "30000");
    cr_assert_str_eq(gato.out.bytes, "0 0\n0 1\n0 2\n1 1\n");
}

Test(arena, codingame_says_when_the_rules_seem_wrong) {
    RUN_GATO(1, "4 4\n1\n3 3\n", "engine");
    assert_said("\"4 4\" is not a legal move under the rules classic. Is --rules right?");
    RUN_GATO(1, "-1 -1\n99999999999\n", "engine");
    assert_said("a count of moves");
}

Test(arena, gomocup_blocks_and_wins_from_a_board_in_any_order) {
    RUN_GATO(0,
             "ABOUT\r\nBEGIN\r\nSTART 21\r\nstart 15\r\nINFO timeout_turn 30000\r\nDANCE\r\n"
             "BOARD\n3,0,2\n2,0,2\n1,0,2\n0,0,2\n9,9,1\n9,11,1\n11,9,1\nDONE\n"
             "TAKEBACK 4,0\nTURN 0,0\nRESTART\n"
             "BOARD\n0,1,1\n0,2,1\n0,3,1\n0,4,1\n0,0,2\n7,7,2\n9,7,2\n7,9,2\nDONE\n"
             "BOARD\n1,1,1\n1,1,2\nDONE\nEND\nABOUT\n",
             "engine", "--dialect", "Gomocup");
    cr_assert_str_eq(gato.out.bytes,
                     "name=\"gato\", version=\"" GATO_VERSION "\"\n"
                     "ERROR START comes first\n"
                     "ERROR unsupported size: sides are 3 to 20\n"
                     "OK\nUNKNOWN command\n4,0\nOK\n"
                     "ERROR that is not a legal move\nOK\n0,5\n"
                     "ERROR expected x,y,1 or x,y,2 once for each stone, and then DONE\n");
}

// Ours would make six at 3,0, and theirs five at 4,9. The stones do not alternate.
#define SIX_OR_BLOCK \
    "BOARD\n0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n9,19,1\n0,9,2\n1,9,2\n2,9,2\n3,9,2\nDONE\n"

Test(arena, gomocup_plays_the_rule_that_it_is_told_and_refuses_others) {
    RUN_GATO(0,
             "START 20\n" SIX_OR_BLOCK "INFO rule 1\n" SIX_OR_BLOCK "INFO rule 4\nRESTART\nBEGIN\n",
             "engine", "--dialect", "gomocup", "--ms", "50");
    cr_assert_str_eq(gato.out.bytes,
                     "OK\n3,0\n4,9\nOK\n"
                     "ERROR unsupported rule: gato plays 0 (five or more) and 1 (exactly five)\n");
}

Test(arena, under_the_exact_rule_six_on_a_board_have_not_won) {
    RUN_GATO(0,
             "INFO rule 1\nSTART 15\nBOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\n4,0,2\n5,0,2\n"
             "0,9,1\n1,9,1\n2,9,1\n3,9,1\nDONE\nTURN 7,7\n",
             "engine", "--dialect", "gomocup");
    cr_assert_str_eq(gato.out.bytes, "OK\n4,9\nERROR the game is over\n");
}

// Each would think for ten minutes if it kept to --ms.
Test(arena, gomocup_keeps_to_the_shortest_limit) {
    const char *limits[] = {"timeout_turn 10", "time_left 100", "timeout_match 400"};
    for (int i = 0; i < COUNT_OF(limits); i++) {
        char input[128];
        snprintf(input, sizeof input, "START 15\nINFO %s\nBOARD\n7,7,2\n8,8,1\n6,8,2\nDONE\n",
                 limits[i]);
        RUN_GATO(0, input, "engine", "--dialect", "gomocup", "--ms", "600000");
        int x, y;
        cr_assert_eq(sscanf(gato.out.bytes, "OK\n%d,%d", &x, &y), 2, "%s", gato.out.bytes);
    }
}
