#include "tests/unit/server/fixture.h"

RIG_SUITE(crowd);

enum { FANS = 200 };

static Guest *x, *o, *fans[FANS];

static void gather(void) {
    rig_pair(&rig, ",'first':'x'", &x, &o);
    for (int i = 0; i < FANS; i++)
        fans[i] = guest_spectator(x);
    rig_wait(&rig, 1000);
    for (int i = 0; i < FANS; i++)
        guest_count(fans[i], "{}");
}

// Returns how many finished games it saw.
static int assert_in_order(Guest *fan) {
    int position = 0, finished = 0, last_finished = 0;
    for (const cJSON *state; (state = guest_next(fan));) {
        if (!json_holds(state, "{'type':'state'}"))
            continue;
        cr_assert_geq(json_int(state, "position"), position);
        position = json_int(state, "position");
        if (cJSON_HasObjectItem(state, "result") && json_int(state, "game") != last_finished) {
            last_finished = json_int(state, "game");
            finished++;
        }
    }
    return finished;
}

Test(crowd, players_are_answered_first_and_everyone_gets_each_ending_and_the_latest) {
    gather();
    guest_move(x, "ok", 0);
    guest_state(o, "{'position':1}");
    guest_state(fans[FANS - 1], "{'position':0}");
    Guest *latecomer = NULL;
    for (int game = 0; game < 3; game++) {
        guests_play(o, x, "3 1 4 2");
        guest_do(fans[FANS - 1], "joined", "watch");
        guest_drop(fans[32 * game + 32]);
        latecomer = guest_spectator(x);
        guest_do(x, "ok", "rematch");
        guest_do(o, "ok", "rematch");
        guest_move(x, "ok", 0);
    }
    rig_wait(&rig, 1000);
    for (int i = 0; i < FANS - 1; i++) {
        if (!fans[i]->peer)
            continue;
        cr_assert_eq(assert_in_order(fans[i]), 3);
        guest_state(fans[i], "{'game':4,'moves':[0],'spectators':200}");
    }
    fans[FANS - 1]->read = 0;
    cr_assert_eq(assert_in_order(fans[FANS - 1]), 3);
    cr_assert_eq(assert_in_order(latecomer), 1);
}

Test(crowd, a_closing_room_still_tells_everyone_how_it_ended) {
    gather();
    guest_do(x, "ok", "leave");
    guest_do(o, "ok", "leave");
    guest_state(fans[FANS - 1], "{'result':{'reason':'resigned'}}");
    cr_assert_eq(guest_count(fans[FANS - 1], "{'type':'closed'}"), 1);
}

Test(crowd, strangers_who_come_and_go_cannot_flood_a_player) {
    rig_pair(&rig, "", &x, &o);
    guest_count(x, "{}");
    Guest *stranger = rig_guest(&rig, NULL);
    for (int i = 0; i < 100; i++) {
        guest_ask(stranger, "joined", "{'type':'watch','room':'%s'}", x->room);
        guest_do(stranger, "ok", "leave");
    }
    rig_wait(&rig, 1000);
    cr_assert_eq(guest_count(x, "{}"), 1);
}
