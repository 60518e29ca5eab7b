#include <utlist.h>

#include "tests/postgres/pair.h"

PAIR_SUITE(leases);

static void make_room(Writer *writer, int serial, int moves) {
    writer_put_room(writer, ROOM_RESEATED, serial, moves);
    writer_commit(writer);
}

Test(leases, servers_get_the_lowest_free_number_and_one_secret) {
    cr_assert(one.self.number == 1 && two.self.number == 2);
    cr_assert(digest_equal(store_secret(one.store), store_secret(two.store)));
    cr_assert_not(digest_equal(store_secret(one.store), &(Digest){{0}}));
    cr_assert_eq(two.last.survey.others[0].id, one.self.id);
    cr_assert_str_eq(two.last.survey.others[0].address, "here:1");
    ServerId old = one.self.id;
    writer_retire(&one);
    cr_assert_eq(writer_survey(&two)->other_count, 0);
    writer_survey(&one);
    cr_assert(one.self.number == 1 && one.self.id != old);
}

Test(leases, a_server_that_was_taken_over_writes_nothing) {
    make_room(&one, 7, 1);
    expire(&two, &one);
    cr_assert_eq(writer_survey(&two)->room_count, 1);
    Query ban = {.kind = QUERY_BAN};
    DL_APPEND(one.next.queries, &ban);
    writer_put_room(&one, ROOM_PLAYED, 7, 2);
    writer_put_game(&one, 7, 1, 1, 2);
    cr_assert_eq(writer_run(&one), BATCH_FENCED);
    cr_assert(ban.has_failed);
    cr_assert_eq(database_ask(db.text, "SELECT (SELECT count(*) FROM games) + count(*) FROM bans"),
                 0);
    writer_retire(&two);
    cr_assert_eq(writer_survey(&one)->rooms[0].image.moves.count, 1);
}

Test(leases, after_an_outage_the_others_get_time_to_renew) {
    database_ask(db.text, "UPDATE leases SET renewed_at = now() - interval '10 s',"
                          " steady_since = now() - interval '1 h'");
    cr_assert_eq(writer_survey(&two)->servers_taken_over, 0);
    Writer newcomer;
    writer_start(&newcomer, db.text);
    cr_assert_eq(newcomer.last.survey.servers_taken_over, 0);
    writer_stop(&newcomer);

    database_ask(db.text, "UPDATE leases SET renewed_at = now() - interval '1 min'");
    cr_assert_eq(writer_survey(&two)->servers_taken_over, 0);
    writer_start(&newcomer, db.text);
    cr_assert_eq(newcomer.last.survey.servers_taken_over, 2);
    writer_stop(&newcomer);
}

Test(leases, times_move_with_each_takeover_whether_or_not_the_room_is_written) {
    make_room(&one, 7, 1);
    make_room(&one, 8, 1);
    one.time += 400;
    two.time += 90000;
    writer_retire(&one);
    const Survey *survey = writer_survey(&two);
    cr_assert_eq(survey->rooms[0].image.time, two.time);
    cr_assert_eq(survey->rooms[0].image.play.clock.turn.started, two.time - 400);
    make_room(&two, 7, 2);
    two.time += 50;
    writer_retire(&two);
    survey = writer_survey(&one);
    cr_assert_eq(survey->rooms[0].image.play.clock.turn.started, one.time - 50);
    cr_assert_eq(survey->rooms[1].image.play.clock.turn.started, one.time - 450);
}

Test(leases, a_damaged_room_keeps_no_other_from_being_taken_over) {
    for (int serial = 1; serial <= 4; serial++)
        make_room(&one, serial, 1);
    database_ask(db.text, "UPDATE plays SET play = substr(play, 1, 9) WHERE serial = 2;"
                          "UPDATE rooms SET setup = 'junk' WHERE serial = 3");
    writer_retire(&one);
    const Survey *survey = writer_survey(&two);
    cr_assert(survey->room_count == 2 && survey->damaged_count == 2);
    cr_assert(survey->rooms[0].image.setup.serial == 1 && survey->rooms[1].image.setup.serial == 4);
    cr_assert_eq(database_ask(db.text, "SELECT count(*) FROM rooms"), 4, "they are kept");
}

Test(leases, a_survey_that_fails_is_made_up_for_and_charges_no_time) {
    make_room(&one, 7, 1);
    writer_retire(&one);
    database_ask(db.text, "ALTER TABLE bans RENAME TO hidden; UPDATE gato SET bans_version = 9");
    two.next.wants_survey = two.next.saves_time = true;
    writer_commit(&two);
    cr_assert_not(two.last.survey.is_made);
    database_ask(db.text, "ALTER TABLE hidden RENAME TO bans");
    two.time += 200;
    const Survey *survey = writer_survey(&two);
    cr_assert(survey->room_count == 1 && survey->servers_taken_over == 1 && survey->has_bans);
    cr_assert_eq(survey->rooms[0].image.play.clock.turn.started, two.time);
    cr_assert_eq(writer_survey(&two)->room_count, 0);
}

Test(leases, orders_come_once_and_pass_to_an_heir) {
    writer_put_announcement(&one, "first");
    writer_put_announcement(&one, "second");
    cr_assert_eq(writer_survey(&one)->order_count, 0);
    const Survey *survey = writer_survey(&two);
    cr_assert(survey->order_count == 2 && !survey->orders[0].is_inherited);
    cr_assert_str_eq(survey->orders[1].order.text, "second");
    cr_assert_eq(writer_survey(&two)->order_count, 0);
    writer_put_announcement(&one, "third");
    writer_commit(&one);
    writer_retire(&two);
    survey = writer_survey(&one);
    cr_assert(survey->order_count == 1 && survey->orders[0].is_inherited);
    writer_survey(&one);
    cr_assert_eq(database_ask(db.text, "SELECT count(*) FROM orders"), 0);
}

Test(leases, bans_come_when_they_have_changed) {
    cr_assert_not(writer_survey(&two)->has_bans);
    Ban ban = {{{9}, true}, "Ana"};
    writer_ask(&one, &(Query){QUERY_BAN, .ban = ban});
    const Survey *survey = writer_survey(&two);
    cr_assert(survey->ban_count == 1 && memcmp(survey->bans, &ban, sizeof ban) == 0);
    writer_ask(&one, &(Query){QUERY_UNBAN, .ban = ban});
    cr_assert(writer_survey(&two)->has_bans && two.last.survey.ban_count == 0);
}

Test(leases, owners_are_found_by_the_hundred_and_a_queue_has_one) {
    Occupant *occupant =
        &writer_put_room(&one, ROOM_RESEATED, 7, 0)->image.setup.chairs[1].occupant;
    *occupant = (Occupant){.token = {{1}}, .is_token_chosen = true, .spare_token = {{2}}};
    writer_commit(&one);
    cr_assert_eq(owner_of(&one, (Sought){.has_queue = true, .queue = 5}), one.self.id);
    static Query queries[300];
    for (int i = 0; i < COUNT_OF(queries); i++) {
        Sought sought = {i < 100, i / 100 == 1, i >= 200, i, {{i - 99}}, .queue = i % 50};
        queries[i] = (Query){QUERY_OWNER, .sought = sought};
        DL_APPEND(two.next.queries, &queries[i]);
    }
    writer_commit(&two);
    for (int i = 0; i < COUNT_OF(queries); i++) {
        bool is_ones = i == 7 || i == 100 || i == 101 || i == 205 || i == 255;
        cr_assert_eq(queries[i].owner, is_ones ? one.self.id : i >= 200 ? two.self.id : 0, "%d", i);
    }
    writer_retire(&one);
    writer_survey(&two);
    cr_assert_eq(owner_of(&two, (Sought){.has_queue = true, .queue = 5}), two.self.id);
    cr_assert_eq(owner_of(&two, (Sought){.has_code = true, .code = 7}), two.self.id);
}

static int count_unused(Writer *writer) {
    RoomCode codes[] = {1, 2, 3, 4};
    return writer_ask(writer, &(Query){QUERY_UNUSED_CODES, .codes = codes, .code_count = 4})
        ->code_count;
}

Test(leases, a_code_is_one_servers_and_nothing_of_a_dead_one_stays) {
    cr_assert_eq(count_unused(&one), 4);
    cr_assert_eq(count_unused(&two), 0);
    writer_put_room(&one, ROOM_RESEATED, 1, 0);
    writer_put_game(&one, 2, 1, 0, 0);
    writer_put_room(&one, ROOM_CLOSED, 2, 0);
    writer_put_room(&one, ROOM_CLOSED, 3, 0);
    writer_commit(&one);
    cr_assert_eq(database_ask(db.text, "SELECT count(*) FROM codes"), 1);
    cr_assert_eq(count_unused(&two), 1);
    writer_retire(&one);
    writer_survey(&two);
    cr_assert_eq(count_unused(&two), 2);

    age_lease(db.text, &one, 2 * 24 * 3600);
    writer_ask(&two, &(Query){QUERY_PRUNE, .pruning.limit = 10});
    cr_assert_eq(database_ask(db.text, "SELECT count(*) FROM leases"), 2, "a room needs it");
    writer_put_room(&two, ROOM_PLAYED, 1, 1);
    writer_ask(&two, &(Query){QUERY_PRUNE, .pruning.limit = 10});
    cr_assert_eq(database_ask(db.text, "SELECT count(*) FROM leases"), 1);
}

Test(leases, a_database_that_has_lost_writes_ends_the_lease) {
    make_room(&one, 7, 1);
    database_ask(db.text, "UPDATE leases SET written = written - 1, spent = spent - 1");
    writer_put_room(&one, ROOM_PLAYED, 7, 2);
    cr_assert_eq(writer_run(&one), BATCH_FENCED);
}
