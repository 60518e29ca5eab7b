// `make test-threads` runs these on a gato that is built with ThreadSanitizer, which exits with 66
// after a race.
#include "tests/e2e/bot/bots.h"

BOT_SUITE(threads_of_engine);

static const char *program(void) {
    const char *sanitized = getenv("GATO_TEST_CLIENT");
    return sanitized ? sanitized : GATO_CLIENT;
}

Test(threads_of_engine, a_brain_plays_on_several) {
    run_gato(
        0,
        "START 15\nBOARD\n7,7,2\n8,8,1\n6,8,2\nDONE\nTURN "
        "0,0\nBOARD\n0,1,1\n0,2,1\n0,3,1\n0,4,1\n0,0,2\nDONE\n",
        WORDS_OF(program(), "engine", "--dialect", "gomocup", "--threads", "3", "--ms", "150"));
    assert_said("\n0,5\n");
}

Test(threads_of_engine, an_analysis_on_several_is_whole_and_a_small_board_stays_exact) {
    run_gato(0, NULL,
             WORDS_OF(program(), "analyse", "--rules", "ultimate", "--moves", "e5", "--threads",
                      "3", "--ms", "150", "--json"));
    assert_report("{'exact':false,'moves':[{},{},{},{},{},{},{},{}]}");
    run_gato(0, NULL,
             WORDS_OF(program(), "analyse", "--rules", "4x3k3", "--threads", "3", "--ms", "1",
                      "--json"));
    assert_report("{'exact':true}");
    RUN_GATO(2, NULL, "analyse", "--threads", "0");
}
