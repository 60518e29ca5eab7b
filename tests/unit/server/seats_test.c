#include <string.h>

#include "tests/unit/server/fixture.h"

RIG_SUITE(seats);

Test(seats, a_new_room_waits_and_then_plays) {
    Guest *ana = rig_guest(&rig, "  Ana ");
    json_assert_holds(guest_ask(ana, "joined", "{'type':'create','mark':'o'}"), "{'seat':'o'}");
    guest_state(ana, "{'status':'waiting','turn':null,'game':1,'position':0,'moves':[],"
                     "'players':{'x':null,'o':{'name':'Ana','online':true}},'result':'-',"
                     "'score':{'x':0,'o':0,'draws':0,'fastest':'-'},'boards':'-','active':'-'}");
    cr_assert_eq(strlen(ana->token), 32);
    cr_assert_eq(strcspn(ana->room, "0O1IL"), 6);
    Guest *guest = rig_guest(&rig, NULL);
    guest_ask(guest, "joined", "{'type':'join','room':'%s'}", ana->room);
    guest_state(ana, "{'status':'playing','turn':'x','players':{'x':{'name':'Guest'}}}");
}

Test(seats, three_joins_in_one_turn_fill_one_seat) {
    Guest *ana = rig_guest(&rig, NULL);
    guest_ask(ana, "joined", "{'type':'create'}");
    Guest *rivals[] = {rig_guest(&rig, NULL), rig_guest(&rig, NULL), rig_guest(&rig, NULL)};
    for (int i = 0; i < 3; i++)
        guest_send(rivals[i], "{'type':'join','room':'%s'}", ana->room);
    cr_assert_null(guest_next(rivals[0]), "nothing leaves before the commit");
    rig_flush(&rig);
    for (int i = 0; i < 3; i++)
        json_assert_holds(guest_next(rivals[i]), i ? "{'code':'room_full'}" : "{'seat':'o'}");
}

Test(seats, the_newest_holder_of_a_token_wins_and_the_old_close_changes_nothing) {
    Guest *x, *o;
    rig_pair(&rig, "", &x, &o);
    Guest *again = guest_return(x);
    cr_assert_str_eq(again->token, x->token);
    cr_assert_eq(guest_count(x, "{'type':'replaced'}"), 1);
    guest_move(x, "not_seated", 4);
    guest_drop(x);
    guest_move(again, "ok", 4);
    guest_state(o, "{'players':{'x':{'name':'Ana','online':true,'claim_in_ms':'-'}}}");
}

Test(seats, rejoining_on_the_same_connection_replaces_nobody) {
    Guest *x, *o;
    rig_pair(&rig, "", &x, &o);
    guest_ask(x, "joined", "{'type':'join','room':'%s','token':'%s'}", x->room, x->token);
    json_assert_holds(guest_next(x), "{'type':'state'}");
    cr_assert_null(guest_next(x));
}

Test(seats, only_its_holder_ever_sees_a_token) {
    Guest *x, *o;
    rig_pair(&rig, "", &x, &o);
    guest_ask(o, "rooms", "{'type':'list'}");
    char *everything = cJSON_PrintUnformatted(o->inbox);
    cr_assert(strstr(everything, o->token) && !strstr(everything, x->token));
    cJSON_free(everything);
    rig_crash(&rig, 0);
    cr_assert(is_stored(x->room) && !is_stored(x->token));
}

Test(seats, a_wrong_token_takes_no_seat_not_even_a_free_one) {
    Guest *ana = rig_guest(&rig, NULL);
    guest_ask(ana, "joined", "{'type':'create'}");
    Guest *other = rig_guest(&rig, NULL);
    guest_ask(other, "bad_token", "{'type':'join','room':'%s','token':''}", ana->room);
    guest_state(ana, "{'status':'waiting'}");
}

Test(seats, leaving_resigns_and_the_seat_is_never_refilled) {
    Guest *x, *o;
    rig_pair(&rig, "", &x, &o);
    Guest *fan = guest_spectator(x);
    guest_do(o, "ok", "leave");
    guest_state(x, "{'result':{'winner':'x','reason':'resigned'},"
                   "'players':{'o':{'left':true,'online':false}}}");
    guest_ask(o, "bad_token", "{'type':'join','room':'%s','token':'%s'}", o->room, o->token);
    guest_do(fan, "room_full", "join");
    guest_do(x, "not_allowed", "rematch");
    guest_do(x, "ok", "leave");
    cr_assert_eq(guest_count(fan, "{'type':'closed'}"), 1);
    guest_do(fan, "no_such_room", "watch");
    cr_assert_eq(hub_counts(rig.hub).rooms, 0);
}

Test(seats, a_spectator_can_take_the_free_seat) {
    Guest *ana = rig_guest(&rig, NULL);
    guest_ask(ana, "joined", "{'type':'create'}");
    Guest *fan = guest_spectator(ana);
    rig_wait(&rig, 10);
    guest_state(ana, "{'spectators':1}");
    guest_do(fan, "joined", "join");
    guest_state(ana, "{'spectators':0,'status':'playing'}");
}

Test(seats, a_crowd_is_counted_in_few_states) {
    Guest *x, *o;
    rig_pair(&rig, "", &x, &o);
    for (int i = 0; i < 400; i++)
        guest_state(guest_spectator(x), "{'status':'playing'}");
    rig_wait(&rig, 1000);
    guest_state(o, "{'spectators':400}");
    cr_assert_eq(guest_count(o, "{'type':'state'}"), 2);
}

Test(seats, settings_that_contradict_are_refused_by_name) {
    const char *cases[][2] = {
        {"'hotseat':true,'computer':'best'", "computer"},
        {"'opponent':'Beto'", "opponent"},
        {"'moves':[4,4]", "moves"},
        {"'moves':[9]", "moves"},
        {"'moves':[0,3,1,4,2]", "moves"},
    };
    Guest *ana = rig_guest(&rig, NULL);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const cJSON *error = guest_ask(ana, "bad_request", "{'type':'create',%s}", cases[i][0]);
        cr_assert(strstr(json_text(error, "message"), cases[i][1]));
    }
    cr_assert_eq(hub_counts(rig.hub).rooms, 0);
}

Test(seats, pages_hold_every_public_room_once_while_rooms_come_and_go) {
    Guest *host = rig_guest(&rig, NULL);
    guest_ask(host, "joined", "{'type':'create','private':true}");
    Buffer unseen = {0};
    for (int i = 0; i < 120; i++) {
        guest_ask(host, "joined", "{'type':'create'}");
        buffer_printf(&unseen, "%s ", host->room);
    }
    const cJSON *page = guest_ask(host, "rooms", "{'type':'list'}");
    cr_assert_str_eq(json_text(page, "rooms.0.room"), host->room);
    for (;;) {
        for (const cJSON *entry = json_at(page, "rooms")->child; entry; entry = entry->next) {
            memset(must_exist(strstr(unseen.bytes, json_text(entry, "room"))), ' ', 6);
            guest_ask(host, "ok", "{'type':'leave','room':'%s'}", json_text(entry, "room"));
        }
        if (!cJSON_HasObjectItem(page, "next"))
            break;
        guest_ask(host, "joined", "{'type':'create'}");
        page = guest_ask(host, "rooms", "{'type':'list','after':'%s'}", json_text(page, "next"));
    }
    cr_assert_eq(strspn(unseen.bytes, " "), unseen.length);
    buffer_free(&unseen);
    guest_ask(host, "bad_request", "{'type':'list','after':'soon'}");
}

static Guest *seeker(const char *settings) {
    Guest *guest = rig_guest(&rig, NULL);
    guest_ask(guest, "joined", "{'type':'seek'%s}", settings);
    return guest;
}

Test(seats, seekers_pair_only_on_the_same_settings) {
    Guest *plain = seeker("");
    Guest *timed = seeker(",'clock':{'initial_ms':60000,'increment_ms':0}");
    Guest *large = seeker(",'rules':'gomoku'");
    cr_assert_str_eq(seeker(",'rules':'15x15k5'")->room, large->room);
    cr_assert_str_eq(seeker(",'clock':{'initial_ms':60000}")->room, timed->room);
    cr_assert_str_eq(seeker(",'rules':'classic'")->room, plain->room);
    guest_state(seeker(""), "{'status':'waiting'}");
}

Test(seats, the_oldest_online_seeker_is_paired_and_never_with_itself) {
    Guest *oldest = seeker("");
    guest_drop(oldest);
    Guest *younger = seeker("");
    char first_room[8];
    memcpy(first_room, younger->room, sizeof first_room);
    guest_ask(younger, "joined", "{'type':'seek'}");
    guest_state(younger, "{'status':'waiting'}");
    guest_return(oldest);
    cr_assert_str_eq(seeker("")->room, oldest->room);
    cr_assert_str_eq(seeker("")->room, first_room);
}

Test(seats, a_seeker_never_lands_in_a_created_room) {
    Guest *host = rig_guest(&rig, NULL);
    guest_ask(host, "joined", "{'type':'create'}");
    guest_state(seeker(""), "{'status':'waiting'}");
}
