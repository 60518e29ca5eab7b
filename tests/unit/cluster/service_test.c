// A client on any server can do anything in a room on any other.

#include <string.h>

#include "tests/unit/cluster/fleet.h"

FLEET_SUITE(cluster_service);

#define RATED ",'rated':true"

Test(cluster_service, two_play_and_a_third_watches_on_three_servers) {
    Guest *ana = guest_on(A, "Ana"), *beto = guest_on(B, "Beto"), *fan = guest_on(C, "Caro");
    seat_pair(ana, beto, "");
    guest_ask(fan, "joined", "{'type':'watch','room':'%s'}", ana->room);
    guest_move(beto, "not_your_turn", 0);
    guests_play(ana, beto, "0 3 1 4 2");
    guest_state(fan, "{'result':{'winner':'x'},'players':{'o':{'name':'Beto','online':true}}}");
    guest_ask(fan, "ok", "{'type':'chat','room':'%s','text':'Well played'}", ana->room);
    guest_expect(beto, "chat", "{'name':'Caro','text':'Well played'}");
    guest_drop(beto);
    guest_state(fan, "{'players':{'o':{'online':false}}}");
    cr_assert_eq(fleet_owner(ana->room), A);
}

Test(cluster_service, a_seat_has_one_holder_over_all_servers) {
    Guest *ana = guest_on(A, "Ana"), *beto = account_on(B, 2, "Beto").guest;
    seat_pair(ana, beto, "");
    Guest *back = guest_return_on(C, beto);
    guest_expect(beto, "replaced", "{}");
    guest_move(beto, "not_seated", 0);
    guest_ask(beto, "joined", "{'type':'join','room':'%s','mine':true}", ana->room);
    guest_expect(back, "replaced", "{}");
    guest_ask(back, "room_full", "{'type':'join','room':'%s'}", ana->room);
    guest_ask(back, "no_such_room", "{'type':'join','room':'222222'}");
}

Test(cluster_service, an_older_connection_does_not_take_its_seat_back_from_a_newer) {
    static const char HELLO[] = "{'type':'hello','instance':'one window'}";
    Guest *older = guest_on(B, NULL);
    fleet_wait(50);
    Guest *newer = guest_on(C, NULL), *ana = guest_on(A, "Ana");
    guest_ask(older, "welcome", HELLO);
    guest_ask(newer, "welcome", HELLO);
    seat_pair(ana, newer, "");
    guest_ask(older, "stale", "{'type':'join','room':'%s','token':'%s'}", ana->room, newer->token);
}

Test(cluster_service, a_later_hello_reaches_the_owner) {
    Guest *ana = guest_on(A, "Ana"), *beto = guest_on(B, "Beto");
    seat_pair(ana, beto, "");
    guest_ask(ana, "joined", "{'type':'create','rules':'20x20k5'}");
    json_assert_holds(guest_ask(beto, "not_allowed", "{'type':'join','room':'%s'}", ana->room),
                      "{'cause':'upgrade_needed'}");
    guest_ask(beto, "welcome", "{'type':'hello','name':'Roberto','instance':'new'}");
    guest_ask(beto, "joined", "{'type':'join','room':'%s'}", ana->room);
    guest_state(ana, "{'players':{'o':{'name':'Roberto'}}}");
}

Test(cluster_service, the_list_has_every_servers_rooms_and_who_is_in_them) {
    Guest *ana = guest_on(A, "Ana"), *beto = guest_on(B, "Beto"), *caro = guest_on(C, "Caro");
    guest_ask(ana, "joined", "{'type':'create'}");
    fleet_wait(SURVEY_MS);
    seat_pair(beto, caro, "");
    guest_ask(caro, "joined", "{'type':'create','private':true}");
    guest_drop(beto);
    fleet_wait(SURVEY_MS);
    json_assert_holds(guest_ask(caro, "rooms", "{'type':'list'}"),
                      "{'rooms':[{'players':{'x':{'name':'Beto','online':false},"
                      "'o':{'online':true}}},{'status':'waiting'}],'next':'-'}");
    json_assert_holds(guest_ask(caro, "rooms", "{'type':'list','ranked':true}"),
                      "{'rooms':[{'status':'waiting'},{'status':'playing'}]}");
}

Test(cluster_service, pages_of_the_list_can_be_asked_of_different_servers) {
    for (int i = 0; i < 120; i++)
        guest_ask(guest_on(i % SERVERS, NULL), "joined", "{'type':'create'}");
    const cJSON *page = guest_ask(guest_on(A, NULL), "rooms", "{'type':'list','ranked':true}");
    cJSON *seen = cJSON_CreateObject();
    for (int server = B;; server++) {
        for (const cJSON *room = json_at(page, "rooms")->child; room; room = room->next) {
            cr_assert_not(cJSON_HasObjectItem(seen, json_text(room, "room")));
            cJSON_AddNullToObject(seen, json_text(room, "room"));
        }
        if (!cJSON_HasObjectItem(page, "next"))
            break;
        page = guest_ask(guest_on(server % SERVERS, NULL), "rooms",
                         "{'type':'list','ranked':true,'after':'%s'}", json_text(page, "next"));
    }
    cr_assert_eq(cJSON_GetArraySize(seen), 120);
    cJSON_Delete(seen);
}

Test(cluster_service, seats_and_peek_find_rooms_anywhere) {
    Guest *ana = account_on(A, 1, "Ana").guest, *beto = account_on(B, 2, "Beto").guest;
    seat_pair(beto, ana, "");
    seat_pair(ana, beto, "");
    Guest *phone = account_on(C, 1, "Ana").guest;
    const cJSON *seats = guest_ask(phone, "seats", "{'type':'seats'}");
    json_assert_holds(seats, "{'seats':[{'seat':'x','your_turn':true},{'seat':'o'}]}");
    cr_assert_str_eq(json_text(seats, "seats.0.room"), ana->room);
    static const char PEEK[] = "{'type':'peek','room':'%s','token':'%s'}";
    json_assert_holds(guest_ask(phone, "peek", PEEK, ana->room, ana->token),
                      "{'seat':'x','your_turn':true}");
    json_assert_holds(guest_ask(phone, "peek", PEEK, ana->room, "wrong"), "{'seat':'-'}");
}

Test(cluster_service, seats_count_down_a_slow_game_and_guess_at_no_other) {
    Guest *ana = account_on(A, 1, "Ana").guest, *beto = account_on(B, 2, "Beto").guest;
    seat_pair(ana, beto, ",'clock':{'initial_ms':60000}");
    seat_pair(beto, ana, ",'days':3");
    fleet_wait(2000);
    const cJSON *seats = guest_ask(account_on(C, 1, "Ana").guest, "seats", "{'type':'seats'}");
    json_assert_holds(seats, "{'seats':[{'seat':'x','countdown':'-'},"
                             "{'seat':'o','countdown':{'kind':'move','mark':'x'}}]}");
}

Test(cluster_service, seekers_meet_wherever_they_are) {
    Guest *ana = guest_on(A, "Ana"), *beto = guest_on(B, "Beto"), *caro = guest_on(C, "Caro");
    guest_ask(beto, "joined", "{'type':'seek'}");
    guest_ask(caro, "joined", "{'type':'seek','rules':'misere'}");
    guest_ask(ana, "joined", "{'type':'seek','rules':'3x3k3'}");
    cr_assert_str_eq(ana->room, beto->room);
    guest_ask(beto, "joined", "{'type':'seek','rules':'misere'}");
    cr_assert_str_eq(beto->room, caro->room);
}

Test(cluster_service, rated_seekers_meet_and_are_rated_once) {
    Account ana = account_on(A, 1, "Ana"), beto = account_on(B, 2, "Beto");
    guest_ask(ana.guest, "joined", "{'type':'seek'" RATED "}");
    guest_ask(beto.guest, "joined", "{'type':'seek'" RATED "}");
    guests_play(ana.guest, beto.guest, "0 3 1 4 2");
    guest_state(beto.guest, "{'players':{'o':{'rating':1337.69}}}");
    json_assert_holds(
        guest_ask(guest_on(C, NULL), "profile", "{'type':'profile','player':'%s'}", ana.id),
        "{'ratings':[{'rating':1662.31,'games':1}]}");
}

Test(cluster_service, a_seeker_follows_a_seat_that_has_moved) {
    static const char SEEK[] = "{'type':'seek','new_token':'%032d'" RATED "}";
    Guest *ana = account_on(A, 1, "Ana").guest, *beto = account_on(B, 2, "Beto").guest;
    seat_pair(ana, beto, RATED);
    guests_play(ana, beto, "0 3 1 4 2");
    guest_ask(account_on(C, 3, "Caro").guest, "joined", SEEK, 3);
    guest_drop(fleet.rigs[C].guests);
    guest_ask(ana, "joined", SEEK, 1);
    guest_ask(beto, "joined", SEEK, 2);
    guest_state(beto, "{'status':'waiting'}");
    cr_assert_eq(fleet_owner(beto->room), C);
    fleet_wait(10000);
    guest_expect(ana, "moved", "{}");
    Guest *back = guest_return_on(B, ana);
    cr_assert_str_eq(back->room, beto->room);
    guest_state(back, "{'status':'playing'}");
}

Test(cluster_service, a_request_that_is_repeated_on_another_server_gets_the_same_seat) {
    static const char *const TYPES[] = {"create", "seek"};
    for (int i = 0; i < COUNT_OF(TYPES); i++) {
        Guest *first = guest_on(A, NULL), *again = guest_on(B, NULL);
        guest_ask(first, "joined", "{'type':'%s','new_token':'%032d'}", TYPES[i], i);
        guest_ask(again, "joined", "{'type':'%s','new_token':'%032d'}", TYPES[i], i);
        cr_assert_str_eq(again->room, first->room);
        guest_state(again, "{'status':'waiting'}");
    }
    cr_assert_eq(model_room_count(fleet.model), 2);
}

Test(cluster_service, finished_games_are_listed_replayed_and_reviewed_anywhere) {
    Guest *ana = guest_on(A, "Ana"), *beto = guest_on(B, "Beto"), *caro = guest_on(C, "Caro");
    seat_pair(ana, beto, "");
    memcpy(caro->room, ana->room, sizeof ana->room);
    json_assert_holds(guest_do(caro, "games", "games"), "{'games':[]}");
    guests_play(ana, beto, "0 3 1 4 2");
    for (int is_closed = 0; is_closed < 2; is_closed++) {
        json_assert_holds(guest_do(caro, "games", "games"), "{'games':[{'game':1}]}");
        guest_ask(caro, "replay", "{'type':'replay','room':'%s','game':1}", ana->room);
        guest_send(caro, "{'type':'review','id':7,'room':'%s','game':1}", ana->room);
        guest_send(caro, "{'type':'ping'}");
        rig_flush(caro->rig);
        fleet_run_jobs();
        cr_assert_eq(guest_count(caro, "{'type':'review','id':7}"), 1);
        guest_do(ana, is_closed ? "no_such_room" : "ok", "leave");
        guest_do(beto, is_closed ? "no_such_room" : "ok", "leave");
    }
}

Test(cluster_service, a_serious_game_on_any_server_stops_hints) {
    Guest *ana = account_on(A, 1, "Ana").guest, *beto = account_on(B, 2, "Beto").guest;
    Guest *tab = account_on(C, 1, "Ana").guest;
    guest_ask(tab, "joined", "{'type':'create','hotseat':true}");
    seat_pair(beto, ana, RATED);
    json_assert_holds(guest_do(tab, "not_allowed", "hint"), "{'cause':'serious_game_running'}");
    Guest *far = account_on(A, 1, "Ana").guest;
    guest_ask(far, "joined", "{'type':'join','room':'%s','mine':true}", tab->room);
    guest_do(far, "not_allowed", "hint");
    guest_do(beto, "ok", "resign");
    guest_send(far, "{'type':'hint','id':1,'room':'%s'}", far->room);
    rig_flush(far->rig);
    fleet_run_jobs();
    cr_assert_eq(guest_count(far, "{'type':'hint'}"), 1);
}

static void assert_same(const cJSON *a, const cJSON *b) {
    cr_assert(cJSON_Compare(a, b, true), "%s is not %s", cJSON_Print(a), cJSON_Print(b));
}

Test(cluster_service, past_the_limit_on_guesses_a_right_one_looks_like_a_wrong_one) {
    static const char WATCH[] = "{'type':'watch','room':'%s'}";
    Guest *hidden = guest_on(A, NULL), *open = guest_on(A, NULL), *guesser = guest_on(B, NULL);
    guest_ask(hidden, "joined", "{'type':'create','private':true}");
    guest_ask(open, "joined", "{'type':'create'}");
    for (int i = 0; i < 1000; i++)
        guest_ask(guest_on(B, NULL), "no_such_room", WATCH, "222222");
    fleet_wait(300);
    assert_same(guest_ask(guesser, "rate_limited", WATCH, "222222"),
                guest_ask(guesser, "rate_limited", WATCH, hidden->room));
    guest_ask(guesser, "joined", WATCH, open->room);
    guest_expect(guest_return_on(B, hidden), "joined", "{'seat':'x'}");
}

// Replies.

static void assert_ids(Guest *guest, const char *wanted) {
    char ids[16] = "";
    for (const cJSON *message; (message = guest_next(guest));)
        if (cJSON_HasObjectItem(message, "id"))
            ids[strlen(ids)] = (char)('0' + json_int(message, "id"));
    cr_assert_str_eq(ids, wanted);
}

Test(cluster_service, replies_keep_their_order_when_one_owner_is_slow) {
    static const char MOVE[] = "{'type':'move','id':%d,'room':'%s','cell':%d}";
    Guest *owners[] = {guest_on(A, NULL), guest_on(B, NULL)}, *player = guest_on(C, NULL);
    for (int i = 0; i < COUNT_OF(owners); i++)
        seat_pair(owners[i], player, ",'first':'o'");
    guest_count(player, "{}");
    fleet.rigs[A].is_disk_stuck = true;
    guest_send(player, MOVE, 1, owners[0]->room, 4);
    guest_send(player, MOVE, 2, owners[0]->room, 5);
    guest_send(player, MOVE, 3, owners[1]->room, 4);
    fleet_wait(500);
    assert_ids(player, "");
    fleet.rigs[A].is_disk_stuck = false;
    fleet_settle();
    guest_send(player, MOVE, 4, owners[1]->room, 4);
    guest_send(player, "{'type':'nonsense','id':5}");
    guest_send(player, "{'type':'ping','id':6}");
    rig_flush(player->rig);
    assert_ids(player, "123456");
}

Test(cluster_service, a_client_that_ends_its_input_is_answered_and_then_hung_up_on) {
    Guest *ana = guest_on(A, NULL);
    guest_ask(ana, "joined", "{'type':'create','computer':'random'}");
    Guest *piped = guest_return_on(B, ana);
    guest_send(piped, "{'type':'move','room':'%s','cell':4}", ana->room);
    hub_end_input(fleet.rigs[B].hub, piped->peer);
    fleet_wait(SURVEY_MS);
    cr_assert_not(piped->is_hung_up);
    fleet_run_jobs();
    guest_state(piped, "{'position':2}");
    cr_assert(piped->is_hung_up && guest_count(piped, "{'type':'bye'}") == 0);
    cr_assert_eq(hub_counts(fleet.rigs[A].hub).peers, 1);
}
