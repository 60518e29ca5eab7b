#include <string.h>

#include "server/hub/peers/peer.h"
#include "tests/unit/server/people.h"

RIG_SUITE(players);

static const int64_t DAY = 24LL * 3600 * 1000;

Test(players, a_key_is_a_player_and_is_never_stored) {
    static const char HELLO[] = "{'type':'hello','key':'%s'}";
    Guest *ana = rig_guest(&rig, "Ana"), *other = rig_guest(&rig, NULL);
    guest_ask(ana, "bad_request", HELLO, "abc");
    const char *id =
        json_text(guest_ask(ana, "welcome", HELLO, "abcdefabcdefabcdefabcdefabcdef12"), "player");
    ask_about(other, "no_such_player", "profile", id);
    json_assert_holds(ask_about(ana, "profile", "profile", id), "{'name':'Ana','ratings':[]}");
    guest_ask(ana, "joined", "{'type':'create'}");
    const cJSON *welcome = guest_ask(other, "welcome", HELLO, "ABCDEFABCDEFABCDEFABCDEFABCDEF12");
    cr_assert_str_eq(json_text(welcome, "player"), id);
    cr_assert_str_eq(json_text(welcome, "name"), "Ana");
    cr_assert(is_stored("Ana") && !is_stored("abcdefabcdef"));
}

Test(players, your_games_are_on_any_device_with_your_turn_first) {
    Person ana = person(1, "Ana"), beto = person(2, "Beto");
    beat(ana, beto, "");
    guest_ask(ana.guest, "joined", "{'type':'create'}");
    seat_both(beto, ana, "");
    seat_both(ana, beto, ",'private':true");
    rig_crash(&rig, 0);
    Guest *phone = person(1, "Ana").guest, *laptop = person(1, "Ana").guest;
    json_assert_holds(guest_ask(phone, "seats", "{'type':'seats'}"),
                      "{'seats':[{'your_turn':true,'rules':'classic'},{'status':'playing',"
                      "'your_turn':false},{'status':'waiting'},{'status':'over'}]}");
    static const char MINE[] = "{'type':'join','room':'%s','mine':true}";
    guest_ask(phone, "joined", MINE, ana.guest->room);
    guest_ask(laptop, "joined", MINE, ana.guest->room);
    guest_ask(person(3, "Caro").guest, "not_seated", MINE, ana.guest->room);
    rig_crash(&rig, 0);
    guest_move(guest_return(phone), "ok", 0);
    guest_state(guest_return(ana.guest), "{'moves':[0]}");
}

Test(players, a_history_is_paged_keeps_secrets_and_outlives_the_moves) {
    Person ana = person(1, "=Ána, \\\"A\\\""), beto = person(2, "Beto");
    for (int i = 0; i < 55; i++)
        beat(ana, beto, i < 54 ? ",'private':true" : ",'rated':true");
    guest_ask(ana.guest, "joined", "{'type':'create','computer':'easy'}");
    guest_do(ana.guest, "ok", "resign");
    rig_crash(&rig, 100 * DAY);
    Guest *own = person(1, "Ana").guest, *stranger = rig_guest(&rig, NULL);
    const cJSON *page = guest_ask(own, "history", "{'type':'history','csv':true}");
    json_assert_holds(json_at(page, "games.1"),
                      "{'game':1,'seat':'x','turns':5,'pruned':true,'finished_at':1800000000,"
                      "'result':{'winner':'x'},'players':{'o':{'rating_change':-162.31}}}");
    cr_assert(strstr(json_text(page, "csv"), ",1,classic,\"'=Ána, \"\"A\"\"\",Beto,x,line,5,"
                                             "1662,162,1338,-162,\n2027-01-15 08:"));
    page = guest_ask(own, "history", "{'type':'history','after':'%s'}", json_text(page, "next"));
    cr_assert(cJSON_GetArraySize(json_at(page, "games")) == 6 && json_holds(page, "{'next':'-'}"));
    json_assert_holds(ask_about(stranger, "history", "history", ana.id), "{'games':[{},{}]}");
    json_assert_holds(ask_about(person(2, "Beto").guest, "history", "history", ana.id),
                      "{'next':'7'}");
    json_assert_holds(ask_about(own, "profile", "profile", ana.id),
                      "{'rivals':[{'computer':'easy','losses':1,'fastest':'-'},"
                      "{'name':'Beto','wins':55,'losses':0,'fastest':5}]}");
}

Test(players, forgetting_leaves_no_trace_but_the_opponents_own_games) {
    Person ana = person(1, "Xochiquetzal"), beto = person(2, "Beto");
    beat(ana, beto, ",'rated':true");
    guest_do(ana.guest, "ok", "leave");
    Guest first = *beto.guest;
    guest_ask(ana.guest, "joined", "{'type':'create','hotseat':true}");
    guest_do(ana.guest, "ok", "resign");
    seat_both(ana, beto, ",'rated':true");
    guest_ask(ana.guest, "ok", "{'type':'chat','room':'%s','text':'hi'}", ana.guest->room);
    guest_ask(ana.guest, "ok", "{'type':'forget'}");
    cr_assert_not(is_stored("Xochiquetzal"));
    guest_state(
        beto.guest,
        "{'result':{'winner':'o'},'players':{'x':{'name':'Guest','player':'-','rating':'-'}}}");
    guest_ask(ana.guest, "key_required", "{'type':'seats'}");
    ask_about(beto.guest, "no_such_player", "history", ana.id);
    json_assert_holds(
        guest_ask(beto.guest, "replay", "{'type':'replay','room':'%s','game':1}", first.room),
        "{'players':{'x':{'name':'Guest'}}}");
    json_assert_holds(ask_about(beto.guest, "profile", "profile", beto.id),
                      "{'ratings':[{'games':2}],'rivals':'-'}");
    json_assert_holds(guest_ask(beto.guest, "history", "{'type':'history'}"),
                      "{'games':[{'players':{'x':{'player':'-'}}},{}]}");
}

Test(players, a_slow_game_waits_for_days_and_no_longer) {
    Person ana = person(1, "Ana"), beto = person(2, "Beto");
    guest_ask(ana.guest, "bad_request", "{'type':'create','days':3,'clock':{'initial_ms':1000}}");
    guest_ask(ana.guest, "joined", "{'type':'create','days':14}");
    guest_drop(ana.guest);
    rig_wait(&rig, 2 * DAY);
    guest_ask(beto.guest, "joined", "{'type':'join','room':'%s'}", ana.guest->room);
    guest_state(beto.guest, "{'days':14,'clock':'-','players':{'x':{'claim_in_ms':'-'}},"
                            "'countdown':{'kind':'move','mark':'x','ms':1209600000}}");
    rig_wait(&rig, 120000);
    guest_do(beto.guest, "not_allowed", "claim");
    Guest *x = guest_return(ana.guest);
    guests_play(x, beto.guest, "0 1");
    rig_crash(&rig, 0);
    rig_wait(&rig, 14 * DAY - 1);
    Guest *o = guest_return(beto.guest);
    guest_state(o, "{'status':'playing'}");
    rig_wait(&rig, 1);
    guest_state(o, "{'result':{'winner':'o','reason':'timeout'}}");
}

Test(players, two_go_on_to_another_board_with_their_tally_and_only_if_both_agree) {
    Person ana = person(1, "Ana"), beto = person(2, "Beto");
    beat(ana, beto, "");
    static const char AGAIN[] =
        "{'type':'rematch','room':'%s','rules':'gomoku','clock':{'initial_ms':60000}}";
    guest_ask(ana.guest, "ok", AGAIN, ana.guest->room);
    guest_do(beto.guest, "ok", "rematch");
    guest_state(ana.guest, "{'status':'over','offer':{'by':'o','rules':'-'}}");
    guest_ask(ana.guest, "ok", AGAIN, ana.guest->room);
    rig_crash(&rig, 0);
    Guest *o = guest_return(beto.guest);
    guest_state(o, "{'offer':{'number':3,'rules':'gomoku','clock':{'initial_ms':60000}}}");
    guest_ask(o, "ok", "{'type':'accept','room':'%s','offer':3}", o->room);
    guest_move(o, "ok", 224);
    rig_crash(&rig, 0);
    guest_state(guest_return(o), "{'game':2,'rules':'gomoku','moves':[224],'score':{'x':1},"
                                 "'clock':{'o_ms':60000}}");
}

Test(players, one_address_cannot_fill_the_table) {
    rig.config.rate = 50;
    rig.config.per_address = 512;
    reconfigure();
    Person known = person(1, "Ana");
    guest_ask(known.guest, "joined", "{'type':'create'}");
    for (int i = 1; i < PLAYER_LIMIT.burst; i++)
        bucket_spend(&known.guest->peer->address->players, PLAYER_LIMIT, 0);
    guest_ask(person(2, "Beto").guest, "rate_limited", "{'type':'create'}");
    guest_ask(person(1, "Ana").guest, "joined", "{'type':'create'}");
    rig.address = 1;
    guest_ask(person(2, "Beto").guest, "joined", "{'type':'create'}");
}

Test(players, forgetting_that_cannot_be_stored_is_not_half_done) {
    Person ana = person(1, "Ana"), beto = person(2, "Beto");
    beat(ana, beto, ",'rated':true");
    rig.is_disk_stuck = rig.is_disk_full = true;
    guest_send(beto.guest, "{'type':'create'}");
    rig_flush(&rig);
    guest_send(ana.guest, "{'type':'forget'}");
    rig_finish_batch(&rig);
    rig.is_disk_stuck = rig.is_disk_full = false;
    rig_flush(&rig);
    cr_assert(ana.guest->is_hung_up);
    json_assert_holds(ask_about(rig_guest(&rig, NULL), "profile", "profile", ana.id),
                      "{'ratings':[{'games':1}]}");
}

Test(players, a_spectators_chat_is_forgotten_too) {
    Guest *x, *o, *fan = person(1, "Ana").guest;
    rig_pair(&rig, "", &x, &o);
    guest_ask(fan, "joined", "{'type':'watch','room':'%s'}", x->room);
    guest_ask(fan, "ok", "{'type':'chat','room':'%s','text':'hi'}", x->room);
    guest_ask(fan, "ok", "{'type':'forget'}");
    json_assert_holds(guest_do(fan, "joined", "watch"), "{'chat':'-'}");
}

Test(players, an_old_room_does_not_bring_an_old_name_back) {
    Person old = person(1, "Alicia"), beto = person(2, "Beto");
    seat_both(old, beto, "");
    guest_ask(person(1, "Ana").guest, "joined", "{'type':'create'}");
    guest_do(beto.guest, "ok", "leave");
    json_assert_holds(ask_about(beto.guest, "profile", "profile", old.id), "{'name':'Ana'}");
}

Test(players, an_offer_of_a_large_board_keeps_no_old_client_from_its_seat) {
    Guest *x, *o;
    rig_pair(&rig, "", &x, &o);
    guest_do(x, "ok", "resign");
    static const char LARGE[] = "{'type':'rematch','room':'%s','rules':'20x20k5'}";
    Guest *fan = guest_spectator(x);
    guest_ask(x, "not_allowed", LARGE, x->room);
    guest_drop(o);
    cr_assert_eq(guest_count(fan, "{'type':'closed'}"), 0);
    guest_ask(x, "ok", LARGE, x->room);
    cr_assert_eq(guest_count(fan, "{'type':'closed'}"), 1);
    guest_state(guest_return(o), "{'offer':'-','width':3}");
}
