// Everything that the server does off its loop. `make test-threads` runs this under
// ThreadSanitizer, where server_stop fails on any finding.

#include "tests/support/server.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

SUITE(threads);

static TestServer server;
static Wire wire;

static void start(const char *const *flags) {
    server_start(&server, flags);
    wire_open(&wire, server.port);
}

static void finish(void) {
    wire_close(&wire);
    server_stop(&server);
}

// Each would think for ten minutes alone, so this ends only if their time shrinks.
Test(threads, a_crowd_of_computer_games_share_the_thinking_time) {
    start(WORDS_OF("--think-ms", "600000"));
    for (int i = 0; i < 100; i++)
        wire_send(&wire, "{'type':'create','rules':'%s','computer':'best','moves':[40,30,10]}",
                  i % 2 ? "gomoku" : "ultimate");
    for (int i = 0; i < 100; i++)
        wire_await(&wire, "{'type':'state','position':1}");
    finish();
}

Test(threads, searches_are_cancelled_while_hints_and_reviews_run) {
    const char *boards[] = {"ultimate", "gomoku", "7x7k4", "4x3k3"};
    start(WORDS_OF("--think-ms", "600000"));
    for (int i = 0; i < COUNT_OF(boards); i++) {
        wire_ask(&wire, "joined", "{'type':'create','rules':'%s','computer':'best','moves':[1,3]}",
                 boards[i]);
        wire_ask(&wire, "hint", "{'type':'hint','room':'%s'}", wire.room);
        wire_move(&wire, 2);
        wire_ask(&wire, "ok", "{'type':'takeback','room':'%s'}", wire.room);
        wire_move(&wire, 10);
        wire_ask(&wire, "ok", "{'type':'leave','room':'%s'}", wire.room);
        wire_ask(&wire, "review", "{'type':'review','room':'%s','game':1}", wire.room);
        wire_send(&wire, "{'type':'review','id':1,'room':'%s','game':1}", wire.room);
    }
    finish();
}

Test(threads, the_log_is_folded_in_while_games_go_on) {
    Path folder = scratch_new();
    Path db = path_in(&folder, "gato.db");
    start(WORDS_OF("--db", db.text, "--sync", "normal"));
    wire_ask(&wire, "joined", "{'type':'create','hotseat':true}");
    for (int i = 0; i < 1500; i++) {
        wire_move(&wire, 4);
        wire_ask(&wire, "ok", "{'type':'takeback','room':'%s'}", wire.room);
    }
    Wire before = wire;
    finish();
    start(WORDS_OF("--db", db.text));
    wire_ask(&wire, "joined", "{'type':'join','room':'%s','token':'%s'}", before.room,
             before.token);
    wire_expect(&wire, "{'position':3000}");
    finish();
    scratch_remove(&folder);
}
