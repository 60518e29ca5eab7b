// What one address may take, over any number of connections.

#include "server/hub/peers/peer.h"
#include "tests/unit/server/fixture.h"

RIG_SUITE(shares);

static void limit(int rate, int max_rooms) {
    rig.config.rate = rate;
    rig.config.per_address = 512;
    rig.config.max_rooms = max_rooms;
    reconfigure();
}

static void ask_once(const char *wanted, const char *type, const char *room, const char *more) {
    Guest *guest = rig_guest(&rig, NULL);
    guest_ask(guest, wanted, "{'type':'%s','room':'%s'%s}", type, room, more);
    guest_drop(guest);
}

Test(shares, guessing_is_throttled_and_then_right_guesses_look_like_wrong_ones) {
    limit(50, 1000);
    rig.address = 1;
    Guest *secret = rig_guest(&rig, NULL), *public = rig_guest(&rig, NULL);
    guest_ask(secret, "joined", "{'type':'create','private':true}");
    guest_ask(public, "joined", "{'type':'create'}");
    rig.address = 2;
    for (int i = 0; i < GUESS_LIMIT.burst / 2; i++) {
        ask_once("no_such_room", "watch", "ZZZZZZ", "");
        ask_once("bad_token", "join", public->room, ",'token':'00'");
    }
    rig_wait(&rig, 500);
    ask_once("rate_limited", "watch", "ZZZZZZ", "");
    ask_once("rate_limited", "watch", secret->room, "");
    ask_once("rate_limited", "move", secret->room, ",'cell':0");
    ask_once("rate_limited", "replay", secret->room, ",'game':1");
    ask_once("rate_limited", "join", public->room, ",'token':'00'");

    ask_once("joined", "watch", public->room, "");
    guest_move(guest_return(secret), "not_playing", 0);
    rig.address = 3;
    ask_once("joined", "watch", secret->room, "");
    rig.address = 2;
    rig_wait(&rig, 500);
    ask_once("no_such_room", "watch", "ZZZZZZ", "");
}

Test(shares, one_address_cannot_fill_the_room_table) {
    limit(0, 100);
    for (int i = 0; i < 91; i++) {
        Guest *guest = rig_guest(&rig, NULL);
        guest_ask(guest, i < 90 ? "joined" : "server_full", "{'type':'create'}");
        guest_drop(guest);
    }
    rig.address = 1;
    guest_ask(rig_guest(&rig, NULL), "joined", "{'type':'create'}");
    rig.address = 0;
    rig_wait(&rig, 3600 * 1000);
    guest_ask(rig_guest(&rig, NULL), "joined", "{'type':'create'}");
}

Test(shares, one_address_cannot_fill_the_workers) {
    static const char THINK[] = "{'type':'create','rules':'5x5k4','computer':'best','moves':[0]}";
    limit(0, 1000);
    Guest *greedy = NULL;
    for (int i = 0; i < 300; i++) {
        greedy = i % 100 ? greedy : rig_guest(&rig, NULL);
        guest_ask(greedy, "joined", THINK);
    }
    cr_assert_eq(rig.job_count, 256);
    for (int i = 0; i < 70; i++) {
        Guest *learner = rig_guest(&rig, NULL);
        guest_ask(learner, "joined", "{'type':'create','rules':'5x5k4','hotseat':true}");
        for (int hint = 0; hint < 8; hint++)
            guest_send(learner, "{'type':'hint','id':1,'room':'%s'}", learner->room);
    }
    cr_assert_eq(rig.job_count, 256 + 512);
    Guest *child = rig_guest(&rig, NULL);
    guest_ask(child, "joined", "{'type':'create','computer':'best','moves':[0]}");
    guest_ask(child, "joined", "{'type':'create','hotseat':true}");
    guest_send(child, "{'type':'hint','id':1,'room':'%s'}", child->room);
    cr_assert_eq(rig.job_count, 256 + 512 + 2, "instant work is not rationed");
    rig.address = 1;
    guest_ask(rig_guest(&rig, NULL), "joined", THINK);
    cr_assert_eq(rig.job_count, 256 + 512 + 3);
    rig_run_jobs(&rig);
    rig_wait(&rig, 100);
    rig_run_jobs(&rig);
    cr_assert_eq(guest_count(greedy, "{'position':1}"), 100);
}

Test(shares, one_address_cannot_fill_the_disk) {
    limit(50, 1000);
    Guest *both = rig_guest(&rig, NULL);
    guest_ask(both, "joined", "{'type':'create','hotseat':true}");
    for (int i = 0; i < GAME_LIMIT.burst - 2; i++)
        bucket_spend(&both->peer->address->games, GAME_LIMIT, store_time(rig.store));
    for (int game = 1; game <= 5; game++) {
        guest_do(both, "ok", "resign");
        guest_do(both, "ok", "rematch");
    }
    for (int game = 1; game <= 5; game++)
        guest_ask(both, game == 1 || game == 5 ? "replay" : "no_such_game",
                  "{'type':'replay','room':'%s','game':%d}", both->room, game);
    guest_ask(both, "rate_limited", "{'type':'create'}");
    rig.address = 1;
    guest_ask(rig_guest(&rig, NULL), "joined", "{'type':'create'}");
}
