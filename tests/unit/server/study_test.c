#include <string.h>

#include "tests/unit/server/fixture.h"

RIG_SUITE(study);

static Guest *finished(const char *settings, const char *cells) {
    Guest *both = rig_guest(&rig, "Ana");
    guest_ask(both, "joined", "{'type':'create','hotseat':true%s}", settings);
    guests_play(both, both, cells);
    if (!cJSON_HasObjectItem(guest_state(both, "{}"), "result"))
        guest_do(both, "ok", "resign");
    return both;
}

static const cJSON *replay(const char *wanted, const char *room, int game) {
    return guest_ask(rig_guest(&rig, NULL), wanted, "{'type':'replay','room':'%s','game':%d}", room,
                     game);
}

Test(study, a_game_outlives_its_room_and_a_restart) {
    Guest *both = finished(",'opponent':'Beto'", "0 3 1 4 2");
    guest_do(both, "ok", "leave");
    rig_crash(&rig, 0);
    const cJSON *game = replay("replay", both->room, 1);
    json_assert_holds(game, "{'rules':'classic','first':'x','moves':[0,3,1,4,2],'steps':'-',"
                            "'players':{'x':{'name':'Ana'},'o':{'name':'Beto'}},"
                            "'result':{'winner':'x','reason':'line','line':[0,1,2]}}");
    cr_assert(strstr(json_text(game, "record"), "Result: X won, line\n\n1. a1\n2. a2\n"));
    replay("no_such_game", both->room, 2);
    replay("no_such_game", "?", 1);
}

Test(study, a_code_is_not_used_again_while_its_games_are_kept) {
    Rng before = rig.rng;
    reconfigure();
    Guest *both = finished("", "4");
    guest_do(both, "ok", "leave");
    rig.rng = before;
    reconfigure();
    cr_assert_str_neq(finished("", "4")->room, both->room);
}

Test(study, old_games_are_deleted_unless_kept_for_ever) {
    const int64_t day = 24LL * 3600 * 1000;
    Guest *both = finished("", "4");
    rig_crash(&rig, 89 * day);
    rig_wait(&rig, 1);
    replay("replay", both->room, 1);
    rig.config.keep_days = 0;
    rig_crash(&rig, 2 * day);
    rig_wait(&rig, 1);
    replay("replay", both->room, 1);
    rig.config.keep_days = 90;
    reconfigure();
    rig_wait(&rig, 1);
    replay("no_such_game", both->room, 1);
}

static void finish_more(Guest *both, int count) {
    for (int i = 0; i < count; i++) {
        guest_send(both, "{'type':'rematch','room':'%s'}", both->room);
        guest_send(both, "{'type':'resign','room':'%s'}", both->room);
    }
    rig_flush(&rig);
}

Test(study, a_room_keeps_its_newest_thousand_games) {
    Guest *both = finished("", "");
    finish_more(both, 1001);
    replay("no_such_game", both->room, 2);
    replay("replay", both->room, 3);
    replay("replay", both->room, 1002);
}

// A thousand of these take about 0.7 MiB.
static Guest *with_long_games(int count) {
    Buffer settings = {0};
    buffer_append_text(&settings, ",'rules':'19x19k19','moves':[0");
    for (int cell = 1; cell < 240; cell++)
        buffer_printf(&settings, ",%d", cell);
    buffer_append_text(&settings, "]");
    Guest *both = finished(settings.bytes, "");
    buffer_free(&settings);
    finish_more(both, count - 1);
    rig_wait(&rig, 1);
    return both;
}

Test(study, past_its_size_the_database_loses_only_its_oldest_games) {
    rig.config.keep_mb = 1;
    reconfigure();
    Guest *older = with_long_games(1000);
    replay("replay", older->room, 1);
    Guest *newer = with_long_games(1000);
    replay("no_such_game", older->room, 1);
    replay("replay", older->room, 1000);
    replay("replay", newer->room, 1);
    rig_crash(&rig, 0);
    guest_ask(rig_guest(&rig, NULL), "joined", "{'type':'watch','room':'%s'}", older->room);
}

Test(study, the_newest_games_stay_whatever_their_size) {
    only_on_a_file("only there do open rooms count towards the size");
    rig.config.keep_mb = 1;
    reconfigure();
    Guest *crowd = NULL;
    for (int i = 0; i < 8000; i++) { // these alone pass the limit
        if (i % MAX_ROOMS_A_PEER == 0) {
            rig.address++;
            crowd = rig_guest(&rig, NULL);
        }
        guest_ask(crowd, "joined", "{'type':'create','hotseat':true}");
    }
    Guest *older = with_long_games(200), *newer = with_long_games(GAMES_NEVER_TRIMMED);
    replay("no_such_game", older->room, 200);
    replay("replay", newer->room, 1);
    cr_assert_eq(hub_totals(rig.hub).trimmed_games, 200);
}

Test(study, a_review_names_the_losing_move_and_may_be_overtaken) {
    Guest *both = finished("", "0 4 8 2 6 3 7");
    guest_ask(both, "bad_request", "{'type':'review','room':'%s','game':1}", both->room);
    guest_send(both, "{'type':'review','id':'r','room':'%s','game':1}", both->room);
    guest_ask(both, "pong", "{'type':'ping'}");
    rig_run_jobs(&rig);
    const cJSON *review = guest_next(both);
    json_assert_holds(review, "{'type':'review','id':'r','exact':true}");
    json_assert_holds(json_at(review, "moves.3"),
                      "{'cell':2,'before':'draw','after':'loss','best':[1,3,5,7],"
                      "'why':'allowed_fork','chance':'-'}");
}

Test(study, a_large_review_is_an_estimate_with_progress) {
    Guest *both = finished(",'rules':'ultimate'", "40 30 10");
    json_assert_holds(replay("replay", both->room, 1),
                      "{'steps':[{'active':null},{'active':4},{'active':0},{'active':4}]}");
    guest_count(both, "{}");
    guest_send(both, "{'type':'review','id':1,'room':'%s','game':1}", both->room);
    rig_run_jobs(&rig);
    json_assert_holds(guest_next(both), "{'type':'progress','id':'-','done':1,'game':1}");
    cr_assert_eq(guest_count(both, "{'type':'review','exact':false,'moves':[{},{},{}]}"), 1);
}

Test(study, a_game_without_moves_has_an_empty_review) {
    Guest *both = finished("", "");
    guest_send(both, "{'type':'review','id':1,'room':'%s','game':1}", both->room);
    rig_run_jobs(&rig);
    cr_assert_eq(guest_count(both, "{'type':'review','moves':[]}"), 1);
}

Test(study, analyses_are_bounded_and_end_with_their_connection) {
    Guest *both = rig_guest(&rig, NULL);
    guest_ask(both, "joined", "{'type':'create','hotseat':true,'moves':[0,4,1]}");
    for (int i = 0; i < 8; i++)
        guest_send(both, "{'type':'hint','id':%d,'room':'%s'}", i, both->room);
    guest_do(both, "server_full", "hint");
    rig_run_jobs(&rig);
    cr_assert_eq(guest_count(both, "{'type':'hint','cells':[2],'position':0}"), 8);
    guest_send(both, "{'type':'hint','id':1,'room':'%s'}", both->room);
    guest_drop(both);
    cr_assert(rig.jobs[0]->is_cancelled);
    rig_run_jobs(&rig);
    cr_assert_eq(hub_counts(rig.hub).jobs, 0);
}

static const cJSON *review_of(Guest *guest) {
    guest_send(guest, "{'type':'review','id':1,'room':'%s','game':1}", guest->room);
    rig_run_jobs(&rig);
    const cJSON *last = NULL;
    for (const cJSON *next; (next = guest_next(guest));)
        last = next;
    return last;
}

// O slips at move 2, X lets the win go at 3, and O loses for good at 6.
Test(study, a_review_leads_with_the_move_that_decided_the_game) {
    const cJSON *review = review_of(finished("", "4 1 7 0 2 3 6"));
    json_assert_holds(
        review, "{'turning_points':[1,2,5],'deciding_move':5,'focus':{'x':5,'o':5,'other':5}}");
    json_assert_holds(json_at(review, "moves.5.variation"),
                      "{'moves':[6],'instead':'-','result':{'winner':'x','line':[2,4,6]}}");
    json_assert_holds(json_at(review, "moves.2.variation"),
                      "{'instead':true,'result':{'winner':'x'}}");
}

Test(study, no_move_decided_a_game_that_was_resigned_while_level_or_ahead) {
    json_assert_holds(review_of(finished("", "4 1 7")),
                      "{'turning_points':[1,2],'deciding_move':'-'}");
    json_assert_holds(review_of(finished("", "4 1")), "{'turning_points':[1],'deciding_move':'-'}");
}

Test(study, a_kept_review_has_its_motifs_and_variations) {
    Guest *both = finished(",'rules':'gomoku','moves':[112,127,113,128,114]", "129 115");
    const cJSON *made = review_of(both);
    json_assert_holds(json_at(made, "moves.5"),
                      "{'motif':'three_unanswered','variation':{'result':{'winner':'x'}}}");
    rig_crash(&rig, 0);
    both = guest_return(both);
    const cJSON *kept =
        guest_ask(both, "review", "{'type':'review','id':1,'room':'%s','game':1}", both->room);
    cr_assert(cJSON_Compare(made, kept, true));
}
