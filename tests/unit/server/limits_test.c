#include "tests/unit/server/fixture.h"

RIG_SUITE(limits);

static void limit_pace(void) {
    rig.config.rate = 50;
    reconfigure();
}

static int count_accepted(Guest *guest, int tries, const char *first, const char *second) {
    guest_count(guest, "{}");
    for (int i = 0; i < tries; i++)
        guest_send(guest, "{'room':'%s',%s}", guest->room, i % 2 ? second : first);
    rig_flush(&rig);
    return guest_count(guest, "{'type':'ok'}");
}

Test(limits, a_burst_then_a_steady_pace) {
    limit_pace();
    Guest *guest = rig_guest(&rig, NULL);
    for (int i = 0; i < 100; i++) {
        guest_ask(guest, "pong", "{'type':'ping'}");
        guest_ask(guest, "bad_json", "{");
    }
    json_assert_holds(guest_ask(guest, "rate_limited", "{'type':'ping','id':3}"),
                      "{'id':3,'retry_ms':20}");
    rig_wait(&rig, 20);
    guest_ask(guest, "pong", "{'type':'ping'}");
    guest_ask(guest, "rate_limited", "{'type':'ping'}");
}

Test(limits, legal_play_is_never_throttled_but_illegal_play_is) {
    limit_pace();
    Guest *both = rig_guest(&rig, NULL);
    guest_ask(both, "joined", "{'type':'create','hotseat':true}");
    for (int i = 0; i < 199; i++)
        guest_move(both, "illegal_move", 9);
    guest_move(both, "rate_limited", 9);
    for (int game = 0; game < 50; game++) {
        guests_play(both, both, "0 3 1 4 2");
        guest_do(both, "ok", "rematch");
    }
}

Test(limits, offers_cannot_flood_an_opponent_even_across_reconnections) {
    limit_pace();
    Guest *x, *o;
    rig_pair(&rig, "", &x, &o);
    guest_move(x, "ok", 4);
    guest_count(o, "{}");
    cr_assert_eq(count_accepted(x, 50, "'type':'draw'", "'type':'draw'"), 50);
    cr_assert_eq(guest_count(o, "{}"), 1);
    count_accepted(x, 50, "'type':'takeback'", "'type':'draw'");
    count_accepted(x = guest_return(x), 50, "'type':'takeback'", "'type':'draw'");
    cr_assert_eq(guest_count(o, "{}"), 5);
    guest_do(o, "ok", "draw");
    guest_do(x, "ok", "draw"); // accepting is always free
    guest_count(o, "{}");
    count_accepted(x, 50, "'type':'rematch'", "'type':'decline'");
    cr_assert_eq(guest_count(o, "{}"), 1);
}

Test(limits, chat_cannot_flood_a_room_even_from_many_connections) {
    static const char CHAT[] = "'type':'chat','text':'hi'";
    limit_pace();
    Guest *x, *o;
    rig_pair(&rig, "", &x, &o);
    cr_assert_eq(count_accepted(x, 50, CHAT, CHAT), 10);
    cr_assert_eq(count_accepted(x = guest_return(x), 50, CHAT, CHAT), 0);
    rig_wait(&rig, 2000);
    cr_assert_eq(count_accepted(x, 50, CHAT, CHAT), 2);
    int from_spectators = 0;
    for (int i = 0; i < 6; i++)
        from_spectators += count_accepted(guest_spectator(x), 20, CHAT, CHAT);
    cr_assert_eq(from_spectators, 30);
    cr_assert_eq(count_accepted(o, 1, CHAT, CHAT), 1);
}

Test(limits, rooms_are_limited_for_a_connection_and_in_all) {
    rig.config.max_rooms = 257;
    reconfigure();
    Guest *greedy = rig_guest(&rig, NULL);
    for (int i = 0; i < 256; i++)
        guest_ask(greedy, "joined", "{'type':'create'}");
    guest_ask(greedy, "server_full", "{'type':'create'}");
    Guest *other = rig_guest(&rig, NULL);
    guest_ask(other, "joined", "{'type':'seek'}");
    guest_ask(greedy, "server_full", "{'type':'watch','room':'%s'}", other->room);
    guest_ask(other, "server_full", "{'type':'create'}");
    guest_ask(rig_guest(&rig, NULL), "joined", "{'type':'seek'}"); // which needs no new room
    guest_send(greedy, "{'type':'leave','room':'%s'}", greedy->room);
    guest_send(greedy, "{'type':'create'}");
    rig_flush(&rig);
    cr_assert_eq(guest_count(greedy, "{'type':'joined'}"), 1);
}

Test(limits, hello_agrees_on_a_version) {
    Guest *guest = rig_guest(&rig, NULL);
    guest_ask(guest, "unsupported_protocol", "{'type':'hello','protocol':0,'name':'Ana'}");
    json_assert_holds(guest_ask(guest, "welcome", "{'type':'hello','protocol':7,'colour':[1]}"),
                      "{'protocol':1,'name':'Guest','limits':{'request_bytes':4096},'url':'-'}");
}
