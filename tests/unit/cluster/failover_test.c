// A server dies, freezes, is stopped or loses its store.

#include "server/domain/waiting.h"
#include "tests/unit/cluster/fleet.h"

FLEET_SUITE(cluster_failover);

static Guest *ana, *beto;

// In a room of A's, with X to move and the clocks running.
static void begin_game(int x_server, int o_server, int initial_ms) {
    Guest *maker = guest_on(A, "Ana");
    guest_ask(maker, "joined", "{'type':'create','clock':{'initial_ms':%d}}", initial_ms);
    ana = guest_return_on(x_server, maker);
    beto = guest_on(o_server, "Beto");
    guest_ask(beto, "joined", "{'type':'join','room':'%s'}", ana->room);
    guests_play(ana, beto, "0 3");
}

static int charged_ms(const Guest *x) {
    const cJSON *state = guest_state(x, "{'status':'playing','moves':[0,3]}");
    return json_int(state, "clock.initial_ms") - json_int(state, "clock.x_ms");
}

Test(cluster_failover, a_join_waits_until_a_dead_servers_room_has_been_taken_over) {
    begin_game(A, B, 60000);
    fleet_wait(1000);
    fleet_kill(A);
    guest_expect(beto, "bye", "{'reason':'shutdown'}");
    Guest *back = guest_return_on(C, ana);
    fleet_wait(LEASE_MS - SURVEY_MS - 1);
    cr_assert_not(guest_next(back));
    fleet_wait(TAKEOVER_MS - LEASE_MS + SURVEY_MS);
    cr_assert(charged_ms(back) > 1000 - SURVEY_MS && charged_ms(back) <= 1000);
    guests_play(back, guest_return_on(B, beto), "1 4 2");
}

Test(cluster_failover, a_stopped_server_hands_over_by_the_next_survey) {
    begin_game(A, B, 60000);
    fleet_wait(1000);
    fleet_stop(A);
    guest_expect(ana, "bye", "{'reason':'shutdown'}");
    cr_assert_eq(guest_count(beto, "{'type':'bye'}"), 1);
    Guest *back = guest_return_on(C, ana);
    fleet_wait(2 * SURVEY_MS);
    cr_assert_eq(charged_ms(back), 1000);
}

Test(cluster_failover, a_lone_server_has_its_rooms_again_at_once) {
    begin_game(A, A, 60000);
    for (int server = C; server >= A; server--)
        fleet_stop(server);
    fleet_wait(60000);
    fleet_start(B);
    cr_assert_eq(charged_ms(guest_return_on(B, ana)), 0);
}

Test(cluster_failover, a_frozen_owner_that_wakes_acknowledges_nothing) {
    begin_game(A, B, 60000);
    fleet.rigs[A].is_disk_stuck = true;
    guest_count(ana, "{}");
    guest_send(ana, "{'type':'move','room':'%s','cell':8}", ana->room);
    rig_flush(ana->rig);
    fleet_pause(A, true);
    fleet_wait(TAKEOVER_MS);
    Guest *back = guest_return_on(B, ana);
    guest_move(back, "ok", 1);
    fleet.rigs[A].is_disk_stuck = false;
    fleet_pause(A, false);
    json_assert_holds(guest_next(ana), "{'type':'bye'}");
    cr_assert_eq(hub_totals(fleet.rigs[A].hub).fences, 1);
    fleet_wait(SURVEY_MS);
    guest_state(guest_return_on(A, ana), "{'moves':[0,3,1]}");
}

Test(cluster_failover, while_the_store_is_away_nothing_is_acknowledged_and_no_room_moves) {
    begin_game(B, C, 60000);
    for (int server = A; server < SERVERS; server++)
        fleet.rigs[server].is_disk_stuck = true;
    guest_send(ana, "{'type':'move','room':'%s','cell':1}", ana->room);
    rig_flush(ana->rig);
    fleet_wait(2 * RETURN_MS);
    cr_assert(guest_count(ana, "{'type':'ok'}") == 0 && ana->is_hung_up);
    cr_assert(hub_totals(fleet.rigs[B].hub).is_store_failing && !hub_server_id(fleet.rigs[B].hub));
    guest_expect(guest_return_on(C, beto), "bye", "{'reason':'storage_failed'}");
    for (int server = C; server >= A; server--) {
        fleet.rigs[server].is_disk_stuck = false;
        fleet_wait(1000);
    }
    cr_assert_eq(fleet_owner(ana->room), A);
    guest_state(guest_return_on(C, beto), "{'moves':[0,3,1],'clock':{'o_ms':60000}}");
}

Test(cluster_failover, a_cut_too_short_for_a_takeover_stops_the_clocks_too) {
    begin_game(A, A, 60000);
    fleet.rigs[A].is_disk_stuck = true;
    fleet_wait(2000);
    fleet.rigs[A].is_disk_stuck = false;
    fleet_wait(1);
    cr_assert_eq(hub_totals(fleet.rigs[A].hub).lapses, 0);
    cr_assert_leq(charged_ms(guest_return_on(A, ana)), 500);
}

Test(cluster_failover, a_long_outage_of_the_store_is_not_charged) {
    begin_game(B, C, 60000);
    for (int server = A; server < SERVERS; server++)
        fleet.rigs[server].is_disk_stuck = true;
    fleet_wait(3 * RETURN_MS);
    for (int server = A; server < SERVERS; server++)
        fleet.rigs[server].is_disk_stuck = false;
    fleet_wait(RETURN_MS / 2);
    cr_assert_lt(charged_ms(guest_return_on(A, ana)), LEASE_MS);
}

Test(cluster_failover, an_owner_that_cannot_be_reached_is_not_taken_for_a_missing_room) {
    begin_game(A, C, 60000);
    mesh_part(&fleet.mesh, A, B, NEVER);
    fleet_wait(2500);
    Guest *back = guest_return_on(B, beto);
    fleet_wait(11000);
    json_assert_holds(guest_next(back), "{'type':'bye'}");
}

// The mover's own server falls silent, and not the room's.

Test(cluster_failover, the_time_until_a_silence_is_noticed_is_given_back) {
    begin_game(B, A, 60000);
    fleet_wait(1000);
    fleet_cut_power(B);
    fleet_wait(RETURN_MS);
    cr_assert_leq(charged_ms(guest_return_on(C, ana)), 1000);
}

Test(cluster_failover, so_it_is_to_one_who_is_back_before_then) {
    begin_game(B, A, 60000);
    fleet_cut_power(B);
    fleet_wait(1500);
    cr_assert_eq(charged_ms(guest_return_on(C, ana)), 0);
}

Test(cluster_failover, and_no_flag_falls_meanwhile) {
    begin_game(B, A, 1000);
    fleet_cut_power(B);
    fleet_wait(1500);
    guest_do(beto, "ok", "draw");
    fleet_wait(5000);
    cr_assert_eq(charged_ms(guest_return_on(C, ana)), 0);
}

Test(cluster_failover, a_mover_on_a_living_server_wins_no_time_by_coming_back) {
    begin_game(B, A, 2000);
    for (int i = 1; i <= 10; i++) {
        fleet_wait(190);
        ana = guest_return_on(i % 2 ? C : B, ana);
    }
    cr_assert_eq(charged_ms(ana), 1900);
    fleet_wait(100 + SURVEY_MS + 20);
    guest_state(beto, "{'result':{'winner':'o','reason':'timeout'}}");
}

Test(cluster_failover, seekers_meet_again_after_their_server_has_died) {
    ana = guest_on(A, "Ana");
    guest_ask(ana, "joined", "{'type':'seek'}");
    fleet_kill(A);
    Guest *back = guest_return_on(B, ana);
    fleet_wait(TAKEOVER_MS);
    guest_ask(guest_on(C, "Caro"), "joined", "{'type':'seek'}");
    guest_state(back, "{'players':{'o':{'name':'Caro'}}}");
}
