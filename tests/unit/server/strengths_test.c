#include <string.h>

#include "tests/unit/server/fixture.h"

RIG_SUITE(strengths);

static Guest *against(const char *settings) {
    Guest *ana = rig_guest(&rig, NULL);
    guest_ask(ana, "welcome", "{'type':'hello','name':'Ana','key':'%032d'}", 1);
    guest_ask(ana, "joined", "{'type':'create',%s}", settings);
    return ana;
}

Test(strengths, a_seat_shows_its_strength_beside_the_nearest_level_and_keeps_it_over_a_crash) {
    Guest *ana = against("'rules':'gomoku','computer':'easy','strength':6");
    guest_state(ana, "{'players':{'o':{'computer':'medium','strength':6}}}");
    guest_move(ana, "ok", 112);
    rig_crash(&rig, 0);
    ana = guest_return(ana);
    rig_run_jobs(&rig);
    guest_state(ana, "{'turn':'x','players':{'o':{'computer':'medium','strength':6}}}");
}

Test(strengths, a_stored_game_has_it_in_the_record_the_history_and_the_rivals) {
    Guest *ana = against("'rules':'ultimate','computer':'best','strength':9");
    guest_do(ana, "ok", "resign");
    const cJSON *game =
        guest_ask(ana, "replay", "{'type':'replay','room':'%s','game':1}", ana->room);
    json_assert_holds(game, "{'players':{'o':{'computer':'best','strength':9}}}");
    cr_assert(strstr(json_text(game, "record"), "O is: best # strength 9\n"));
    const cJSON *page = guest_ask(ana, "history", "{'type':'history','csv':true}");
    json_assert_holds(page, "{'games':[{'players':{'o':{'computer':'best','strength':9}}}]}");
    cr_assert(strstr(json_text(page, "csv"), ",strength-9"));
    const char *id = json_text(guest_ask(ana, "welcome", "{'type':'hello'}"), "player");
    json_assert_holds(guest_ask(ana, "profile", "{'type':'profile','player':'%s'}", id),
                      "{'rivals':[{'computer':'best','strength':9,'losses':1}]}");
}

Test(strengths, the_server_says_which_boards_have_them) {
    Guest *ana = against("'computer':'easy','strength':10");
    guest_state(ana, "{'players':{'o':{'computer':'best','strength':'-'}}}");
    static const char asking[] = "{'type':'strengths','rules':'%s'}";
    json_assert_holds(guest_ask(ana, "strengths", asking, "Ultimate"),
                      "{'rules':'ultimate','count':10,'levels':{'easy':1,'medium':3,'best':10}}");
    json_assert_holds(guest_ask(ana, "strengths", asking, "19x19k5"), "{'count':10}");
    json_assert_holds(guest_ask(ana, "strengths", asking, "19x19k4"), "{'count':0}");
}

Test(strengths, one_needs_the_computer_and_is_from_1_to_10) {
    Guest *ana, *beto;
    rig_pair(&rig, "", &ana, &beto);
    guest_ask(ana, "bad_request", "{'type':'create','strength':5}");
    guest_ask(ana, "bad_request", "{'type':'create','computer':'best','strength':0}");
    guest_ask(ana, "bad_request", "{'type':'create','computer':'best','strength':11}");
    guest_ask(ana, "bad_request", "{'type':'create','computer':'strength-5'}");
    guest_do(ana, "ok", "resign");
    guest_ask(ana, "bad_request", "{'type':'rematch','room':'%s','computer':'best'}", ana->room);
    guest_state(ana, "{'next_level':'-','offer':'-'}");
}

Test(strengths, a_loss_suggests_a_step_down_which_a_rematch_takes) {
    Guest *ana = against("'rules':'gomoku','computer':'best','first':'x'");
    guest_do(ana, "ok", "resign");
    guest_state(ana, "{'next_level':{'computer':'best','strength':9,'harder':false}}");
    guest_ask(ana, "ok", "{'type':'rematch','room':'%s','computer':'best','strength':9}",
              ana->room);
    guest_state(ana, "{'game':2,'next_level':'-','players':{'o':{'strength':9}}}");
    json_assert_holds(guest_ask(ana, "replay", "{'type':'replay','room':'%s','game':1}", ana->room),
                      "{'players':{'o':{'computer':'best','strength':'-'}}}");
    guest_do(ana, "ok", "resign");
    guest_ask(ana, "ok", "{'type':'rematch','room':'%s','rules':'classic'}", ana->room);
    guest_state(ana, "{'players':{'o':{'computer':'best','strength':'-'}}}");
}

Test(strengths, a_win_suggests_a_step_up_and_the_ladder_has_ends) {
    Guest *ana = against("'rules':'gomoku','computer':'medium','moves':[0,15,1,16,2,17,3,18]");
    guest_move(ana, "ok", 4);
    guest_state(ana, "{'next_level':{'computer':'medium','strength':4,'harder':true}}");
    ana = against("'computer':'medium','moves':[0,3,1,4]");
    guest_move(ana, "ok", 2);
    guest_state(ana, "{'next_level':{'computer':'best','strength':'-','harder':true}}");
    ana = against("'computer':'best','moves':[0,3,1,4]");
    guest_move(ana, "ok", 2);
    guest_state(ana, "{'status':'over','next_level':'-'}");
    ana = against("'rules':'ultimate','computer':'easy','strength':1");
    guest_do(ana, "ok", "resign");
    guest_state(ana, "{'status':'over','next_level':'-'}");
}
