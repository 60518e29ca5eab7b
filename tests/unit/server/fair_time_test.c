// A player is charged only for time in which they could play.

#include "tests/unit/server/fixture.h"

RIG_SUITE(fair_time);

enum { SECOND = 1000, MINUTE = 60 * SECOND };

// Its quota of lag gains 390 ms a move, starts at 1,170 and holds 2,730.
static const char BULLET[] = ",'rules':'19x19k19','clock':{'initial_ms':60000}";

static Guest *x, *o;

static void start(const char *settings) {
    rig_pair(&rig, settings, &x, &o);
    guests_play(x, o, "0 1");
}

static void move_after(Guest *guest, const char *wanted, int cell, int took_ms, int think_ms) {
    rig_wait(&rig, took_ms);
    guest_ask(guest, wanted, "{'type':'move','room':'%s','cell':%d,'think_ms':%d}", guest->room,
              cell, think_ms);
}

Test(fair_time, a_stall_is_charged_to_nobody_and_silences_nobody) {
    only_on_a_file("on a shared store, a stall this long ends the lease");
    start(",'clock':{'initial_ms':3000}");
    guest_ask(o, "welcome", "{'type':'hello','heartbeat':true}");
    rig_stall(&rig, 17 * SECOND);
    rig_flush(&rig);
    guest_move(x, "ok", 4);
    guest_state(o, "{'clock':{'x_ms':2990,'running':'o'}}");
    cr_assert(!o->is_hung_up && hub_totals(rig.hub).stalls == 1);
}

Test(fair_time, input_is_read_before_a_timer_fires) {
    Guest *guest = rig_guest(&rig, NULL);
    guest_ask(guest, "welcome", "{'type':'hello','heartbeat':true}");
    rig_wait(&rig, SILENCE_MS - 1);
    rig_stall(&rig, 1);
    rig_flush(&rig);
    guest_ask(guest, "pong", "{'type':'ping'}");
    rig_wait(&rig, 1);
    cr_assert_not(guest->is_hung_up);
}

Test(fair_time, a_turn_starts_when_its_state_is_sent_and_ends_when_the_move_arrives) {
    start(BULLET);
    rig_wait(&rig, 50);
    rig.is_disk_stuck = true;
    guest_send(x, "{'type':'move','room':'%s','cell':2}", x->room);
    rig_wait(&rig, 400);
    rig.is_disk_stuck = false;
    rig_wait(&rig, 0);
    rig_wait(&rig, 70);
    guest_move(o, "ok", 3);
    guest_state(o, "{'clock':{'x_ms':59950,'o_ms':59930}}");
}

Test(fair_time, a_crash_does_not_charge_the_wait_for_the_disk_either) {
    start(BULLET);
    rig.is_disk_stuck = true;
    guest_send(x, "{'type':'move','room':'%s','cell':2}", x->room);
    rig_wait(&rig, 900);
    rig.is_disk_stuck = false;
    rig_wait(&rig, 0);
    rig_wait(&rig, 100);
    rig_crash(&rig, 0);
    guest_state(guest_return(o), "{'clock':{'o_ms':59900}}");
}

Test(fair_time, after_a_restart_a_clock_waits_for_its_player) {
    start(",'clock':{'initial_ms':2000}");
    rig_crash(&rig, MINUTE);
    rig_wait(&rig, 10 * SECOND);
    x = guest_return(x);
    guest_state(x, "{'clock':{'x_ms':2000,'running':'x'}}");
    guest_move(x, "ok", 4);
    rig_wait(&rig, 5 * SECOND);
    guest_state(guest_return(o), "{'clock':{'o_ms':2000,'running':'o'}}");
}

Test(fair_time, honest_lag_is_given_back) {
    start(BULLET);
    move_after(x, "ok", 2, 1300, 1000);
    move_after(o, "ok", 3, 500, 9000);
    guest_state(x, "{'clock':{'x_ms':59000,'o_ms':59500}}");
}

Test(fair_time, a_liar_gains_the_quota_and_no_more) {
    start(BULLET);
    for (int i = 1; i <= 10; i++) {
        move_after(x, "ok", 2 * i, 3 * SECOND, 0);
        guest_move(o, "ok", 2 * i + 1);
    }
    cr_assert_eq(json_int(guest_state(x, "{}"), "clock.x_ms"), 30000 + 1170 + 9 * 390);
    guest_move(x, "ok", 100);
    move_after(o, "ok", 101, 10 * SECOND, 0);
    cr_assert_eq(json_int(guest_state(x, "{}"), "clock.o_ms"), 50000 + 2730);
}

Test(fair_time, a_takeback_does_not_refill_the_quota) {
    x = rig_guest(&rig, NULL);
    guest_ask(x, "joined", "{'type':'create','hotseat':true%s}", BULLET);
    guests_play(x, x, "0 1");
    for (int i = 0; i < 10; i++) {
        move_after(x, "ok", 2, 0, 0);
        guest_do(x, "ok", "takeback");
    }
    move_after(x, "ok", 2, 10 * SECOND, 0);
    cr_assert_leq(json_int(guest_state(x, "{}"), "clock.x_ms"), 50000 + 2730);
}

Test(fair_time, a_flag_waits_two_seconds_at_most_for_a_move_on_its_way) {
    start(",'rules':'19x19k19','clock':{'initial_ms':300000}");
    move_after(x, "ok", 2, 0, 0);
    guest_move(o, "ok", 3);
    move_after(x, "ok", 4, 301500, 299000);
    guest_move(o, "ok", 5);
    rig_wait(&rig, 2999);
    guest_state(o, "{'status':'playing','clock':{'x_ms':1000}}");
    rig_wait(&rig, 1);
    guest_state(o, "{'result':{'winner':'o','reason':'timeout'}}");
}

Test(fair_time, a_move_checks_its_own_deadline) {
    start(",'clock':{'initial_ms':1000}");
    move_after(x, "ok", 4, 0, 0);
    guest_move(o, "ok", 8);
    rig_wait(&rig, 1200);
    guest_state(x, "{'status':'playing'}");
    guest_send(x, "{'type':'move','room':'%s','cell':2,'think_ms':1100}", x->room);
    rig_flush(&rig);
    cr_assert_eq(guest_count(x, "{'code':'not_playing'}"), 1);
    guest_state(x, "{'moves':[0,1,4,8],'result':{'winner':'o','reason':'timeout'}}");
}

Test(fair_time, a_takeback_puts_the_clocks_back_too) {
    start(",'rules':'gomoku','clock':{'initial_ms':10000,'increment_ms':2000}");
    for (int i = 0; i < 4; i++) {
        rig_wait(&rig, (int64_t)(i + 1) * SECOND);
        guest_move(i % 2 ? o : x, "ok", 2 + i);
    }
    rig_crash(&rig, 0);
    x = guest_return(x);
    o = guest_return(o);
    const char *clocks[] = {"{'clock':{'x_ms':11000,'o_ms':10000,'running':'x'}}",
                            "{'clock':{'x_ms':10000,'o_ms':10000,'running':'x'}}"};
    for (int i = 0; i < 2; i++) {
        guest_do(x, "ok", "takeback");
        rig_wait(&rig, 3 * SECOND);
        guest_do(o, "ok", "takeback");
        guest_state(x, clocks[i]);
    }
}

Test(fair_time, grace_runs_only_while_the_claimant_is_there) {
    start("");
    guest_drop(o);
    rig_wait(&rig, 10 * SECOND);
    guest_drop(x);
    rig_wait(&rig, 10 * MINUTE);
    x = guest_return(x);
    guest_state(x,
                "{'players':{'o':{'claim_in_ms':50000}},'countdown':{'kind':'claim','ms':50000}}");
    json_assert_holds(guest_do(x, "not_allowed", "claim"), "{'cause':'claim_too_soon'}");
    rig_wait(&rig, 50 * SECOND);
    guest_state(x, "{'players':{'x':{'may':['move','resign','draw','takeback','claim']}},"
                   "'countdown':'-'}");
    guest_do(x, "ok", "claim");
}

Test(fair_time, a_timed_game_waits_for_a_host_who_is_away) {
    x = rig_guest(&rig, NULL);
    guest_ask(x, "joined", "{'type':'create','first':'o'%s}", BULLET);
    guest_drop(x);
    o = rig_guest(&rig, NULL);
    guest_ask(o, "joined", "{'type':'join','room':'%s'}", x->room);
    guest_state(o, "{'clock':{'abort_in_ms':'-'},'countdown':{'kind':'claim','ms':60000}}");
    rig_wait(&rig, 5 * MINUTE);
    guest_return(x);
    guest_state(o, "{'status':'playing','countdown':{'kind':'abort','mark':'o','ms':30000}}");
    guest_move(o, "ok", 0);
}

Test(fair_time, the_countdown_is_the_one_that_ends_first) {
    rig_pair(&rig, BULLET, &x, &o);
    guest_drop(x);
    guest_state(o, "{'countdown':{'kind':'abort','mark':'x','ms':30000}}");
}

Test(fair_time, the_computer_pays_for_its_search_and_never_flags_in_the_queue) {
    x = rig_guest(&rig, NULL);
    guest_ask(x, "joined", "{'type':'create','computer':'best','clock':{'initial_ms':1000}}");
    const int cells[] = {0, 1, 6}, spent_ms[] = {0, 40, 5000};
    for (int i = 0; i < 3; i++) {
        guest_move(x, "ok", cells[i]);
        rig_wait(&rig, MINUTE);
        rig.jobs[0]->spent_ms = spent_ms[i];
        rig_run_jobs(&rig);
        guest_state(x, i < 2 ? "{'status':'playing'}" : "{'clock':{'o_ms':1},'turn':'x'}");
    }
}
