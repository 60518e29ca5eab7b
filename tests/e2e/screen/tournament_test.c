// Tournaments on a real server: Ana in the full screen, Beto as a script in line mode, and the
// organiser and the other entrants on bare connections.
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "tests/e2e/line/user.h"
#include "tests/e2e/screen/steps.h"

#define TOKEN "0123456789abcdef0123456789abcdef"

static TestServer server;
static User user;
static Path database;
static Child beto = NO_CHILD;
static Wire organiser;
static Word code;

static void set_up(void) {
    user = user_new();
    database = path_in(&user.home, "server.db");
}

static void tear_down(void) {
    child_free(&beto);
    child_free(&server.child);
    wire_close(&organiser);
    user_free(&user);
}

SUITE(screen_tournament, .init = set_up, .fini = tear_down);

#define FLAGS(grace) WORDS_OF("--db", database.text, "--sync", "normal", "--grace", grace)
#define BETO(command) WORDS_OF(command, code.text, "--server", server.address, "--name", "Beto")

static void organise(const char *const *flags, const char *fields) {
    server_start(&server, flags);
    wire_open(&organiser, server.port);
    code = word_of("%s", json_text(wire_ask(&organiser, "organised",
                                            "{'type':'organise','name':'Quinto B','untimed':true,"
                                            "'new_token':'" TOKEN "',%s}",
                                            fields),
                                   "tournament"));
}

static void direct(const char *action, const char *fields) {
    wire_ask(&organiser, "ok",
             "{'type':'direct','tournament':'%s','token':'" TOKEN "','action':'%s'%s}", code.text,
             action, fields);
}

// Returns their id.
static Word enter(Wire *wire, const char *name, int key) {
    wire_open(wire, server.port);
    Word id =
        word_of("%s", json_text(wire_ask(wire, "welcome",
                                         "{'type':'hello','name':'%s','key':'%032d'}", name, key),
                                "player"));
    wire_ask(wire, "entered", "{'type':'enter','tournament':'%s','password':'mole'}", code.text);
    return id;
}

static void sit_down(Wire *wire) {
    Word room = word_of("%s", json_text(wire_await(wire, "{'type':'paired'}"), "room"));
    wire_ask(wire, "joined", "{'type':'join','room':'%s','mine':true}", room.text);
}

static Tmux *start_ana(const char *more, const char *first_sight) {
    return screen_start(
        word_of("gato join http://%s/t/%s %s", server.address, code.text, more).text, first_sight);
}

static void ana_resigns(Tmux *tmux) {
    tmux_expect(tmux, "[x] resign");
    tmux_type(tmux, "x");
    tmux_expect(tmux, "Resign?");
    tmux_type(tmux, "y");
}

Test(screen_tournament, both_modes_play_every_game_through_a_restart) {
    organise(FLAGS("600"), "'format':'round-robin','games':2");
    gato_start(&beto, &user, BETO("join"));
    EXPECT(&beto, "Quinto B: Round robin", "You are in.");
    Tmux *tmux = start_ana("", "Your name");
    tmux_run(tmux, "beto");
    tmux_expect(tmux, "is called beto already");
    tmux_run(tmux, "Ana");
    tmux_expect(tmux, "You are in.");
    direct("start", "");
    tmux_expect(tmux, "Round 1, game 1 of 2");
    EXPECT(&beto, "Round 1, game 1 of 2, Classic:");
    direct("pause", "");
    EXPECT(&beto, "The tournament is paused, but this game goes on.");
    tmux_expect(tmux, "paused, but");
    direct("resume", "");

    server_kill(&server);
    tmux_expect(tmux, "Reconnecting");
    server_restart(&server, FLAGS("600"));
    EXPECT(&beto, "Connected again.");
    tmux_expect(tmux, "Connected");
    ana_resigns(tmux);
    tmux_expect(tmux, "Round 1, game 2 of 2");
    ana_resigns(tmux);
    EXPECT(&beto, "You won.", "game 2 of 2", "You won.", "You get the point.",
           "The winner is Beto.");
    cr_assert_eq(child_wait(&beto), 0);
    tmux_expect(tmux, "Your place: 2");
    tmux_type(tmux, "r");
    tmux_expect(tmux, "watch or review");
    tmux_keys(tmux, "Enter");
    tmux_expect(tmux, "Ana resigned.");
    screen_quit(tmux);
}

Test(screen_tournament, a_late_entrant_watches_and_the_next_round_opens_over_it) {
    Wire first, second;
    organise(FLAGS("600"), "'format':'swiss','rounds':2,'games':1,'auto':false,'password':'mole'");
    Word caro = enter(&first, "Caro", 1);
    enter(&second, "Dani", 2);
    direct("start", "");
    sit_down(&first);
    sit_down(&second);

    Tmux *tmux =
        screen_start(word_of("gato --name Ana --server %s", server.address).text, "Open rooms");
    tmux_type(tmux, "7");
    tmux_click(tmux, tmux_find(tmux, "[tournament] Quinto B"));
    tmux_expect(tmux, "needs its password");
    tmux_type(tmux, "mole");
    cr_assert_null(strstr(tmux_expect(tmux, "****"), "mole"));
    tmux_keys(tmux, "Enter");
    tmux_expect(tmux, "1 pairing is still being");
    tmux_type(tmux, "w");
    tmux_expect(tmux, "watch or review");
    tmux_keys(tmux, "Enter");
    tmux_expect(tmux, "Watching");
    wire_ask(&first, "ok", "{'type':'resign','room':'%s'}", first.room);
    tmux_expect(tmux, "Caro resigned.");
    direct("remove", word_of(",'player':'%s'", caro.text).text);
    direct("next", "");
    tmux_expect(tmux, "Round 2 ");
    tmux_expect(tmux, "Ana (you)");
    screen_quit(tmux);
    wire_close(&first);
    wire_close(&second);
}

Test(screen_tournament, a_bye_and_a_forfeit_are_told_plainly) {
    enum { COUNT = 3 };
    organise(FLAGS("5"), "'format':'round-robin','games':1,'auto':false");
    User users[COUNT];
    Child scripts[COUNT];
    for (int i = 0; i < COUNT; i++) {
        users[i] = user_new();
        gato_start(&scripts[i], &users[i],
                   WORDS_OF("join", code.text, "--server", server.address, "--name",
                            word_of("P%d", i).text));
        EXPECT(&scripts[i], "You are in.");
    }
    gato_fails(&user, WORDS_OF("join", code.text, "--server", server.address, "--name", "p1"), 1,
               "has that name already");
    gato_start(&beto, &user, BETO("watch"));
    for (int i = 0; i < COUNT; i++) // or the one who is to be absent might sit down first
        cr_assert_eq(kill(scripts[i].pid, SIGSTOP), 0);
    direct("start", "");
    wire_ask(&organiser, "ok", "{'type':'follow','tournament':'%s'}", code.text);
    const cJSON *byes =
        cJSON_GetObjectItem(wire_await(&organiser, "{'type':'standings'}"), "unplayed");
    int resting = json_text(byes->child, "x_name")[1] - '0';
    Child *absent = &scripts[(resting + 1) % COUNT], *present = &scripts[(resting + 2) % COUNT];
    gato_crash(absent);
    cr_assert_eq(kill(present->pid, SIGCONT), 0);
    cr_assert_eq(kill(scripts[resting].pid, SIGCONT), 0);
    EXPECT(&scripts[resting], "You have a bye: a point without playing.", "Your place: 1 of 3.");
    EXPECT(present, "did not come, and forfeited. You get the point.", "Your points: 1.");
    gato_start(absent, &users[(resting + 1) % COUNT], BETO("watch"));
    EXPECT(absent, "You did not come in time, so you forfeited.", "you sit out");
    direct("finish", "");
    EXPECT(&beto, "The organiser has ended the tournament.");
    cr_assert_eq(child_wait(&beto), 0);
    for (int i = 0; i < COUNT; i++) {
        gato_finish(&scripts[i], 0);
        user_free(&users[i]);
    }
}

Test(screen_tournament, an_arena_has_no_rounds) {
    organise(FLAGS("600"), "'format':'arena'");
    gato_start(&beto, &user, BETO("join"));
    EXPECT(&beto, "You are in.");
    Tmux *tmux = start_ana("--name Ana", "You are in.");
    direct("start", "");
    EXPECT(&beto, "Arena, Classic:");
    cr_assert_null(strstr(tmux_expect(tmux, "Classic · Arena"), "Round"));
    screen_quit(tmux);
}

Test(screen_tournament, a_lost_place_is_given_back_and_a_withdrawal_can_be_undone) {
    Wire lost;
    organise(FLAGS("600"), "'format':'swiss'");
    Word old_id = enter(&lost, "Ana", 1);
    wire_close(&lost);
    Tmux *tmux = start_ana("--name Ana --plain", "is called Ana already");
    tmux_run(tmux, "ana");
    tmux_expect(tmux, "Your code is");
    wire_ask(&organiser, "ok", "{'type':'follow','tournament':'%s'}", code.text);
    const cJSON *reclaims =
        cJSON_GetObjectItem(wire_await(&organiser, "{'type':'standings'}"), "reclaims");
    Word new_id = word_of("%s", json_text(reclaims->child, "successor"));
    tmux_expect(tmux, word_of("%.4s.", new_id.text).text);
    direct("reinstate", word_of(",'player':'%s','successor':'%s'", old_id.text, new_id.text).text);
    tmux_expect(tmux, "You are in.");
    tmux_run(tmux, "withdraw");
    tmux_expect(tmux, "Leave the tournament? (y/n)");
    tmux_run(tmux, "y");
    tmux_expect(tmux, "enter the tournament");
    wire_await(&organiser, "{'type':'standings','entrants':0}");
    tmux_run(tmux, "enter");
    wire_await(&organiser, "{'type':'standings','entrants':1}");
    tmux_close(tmux);
}
