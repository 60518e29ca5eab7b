// A statement is spoiled on its way, and the store must find out what became of it.

#include "tests/postgres/pair.h"

PAIR_SUITE(mishaps);

static int count_games(void) {
    return (int)database_ask(db.text, "SELECT count(*) FROM games");
}

// A new lease, a takeover with an order, a claim, a rated game and a handover.
static void serve_a_term(int term) {
    writer_put_room(&two, ROOM_RESEATED, 7, 1);
    writer_commit(&two);
    writer_survey(&one);
    cr_assert_eq(one.last.survey.other_count, 1, "it has taken one lease");
    writer_put_announcement(&two, "hello");
    writer_retire(&two);

    writer_put_game(&one, 7, term, 1, 2);
    const Survey *survey = writer_survey(&one);
    cr_assert(survey->room_count == 1 && survey->order_count == 1);
    cr_assert_eq(survey->rooms[0].image.play.clock.turn.started, one.time);
    cr_assert_eq(owner_of(&one, (Sought){.has_queue = true, .queue = term}), one.self.id);
    survey = writer_survey(&one);
    cr_assert(survey->room_count == 0 && survey->order_count == 0);
    writer_retire(&one);
}

static void strike_each_statement(Mishap mishap) {
    writer_retire(&one);
    writer_survey(&two);
    int term = 0;
    for (bool has_struck = true; has_struck;) {
        proxy_arm(&proxy, mishap, term++);
        serve_a_term(term);
        has_struck = proxy_disarm(&proxy);
        proxy_release(&proxy);
        cr_assert_eq(writer_survey(&two)->room_count, 1);
        cr_assert_eq(database_ask(db.text, "SELECT sum(games) FROM ratings"), 2 * term);
        cr_assert_eq(count_games(), term);
    }
    cr_assert_gt(term, 15);
}

Test(mishaps, a_lost_request_is_made_again) {
    strike_each_statement(LOSE_REQUEST);
}

Test(mishaps, a_lost_reply_is_settled) {
    strike_each_statement(LOSE_REPLY);
}

Test(mishaps, a_request_that_comes_late_does_nothing) {
    strike_each_statement(DELAY_REQUEST);
}

static void send_move(Mishap mishap) {
    writer_put_room(&one, ROOM_RESEATED, 7, 1);
    writer_commit(&one);
    proxy_arm(&proxy, mishap, 0);
    writer_put_room(&one, ROOM_PLAYED, 7, 2);
    writer_put_game(&one, 7, 1, 1, 0);
}

Test(mishaps, a_silent_backend_is_left) {
    send_move(SAY_NOTHING);
    writer_commit(&one);
    proxy_release(&proxy);
    cr_assert(proxy_disarm(&proxy) && count_games() == 1);
}

Test(mishaps, a_server_frees_its_own_lease_from_a_dead_connection) {
    send_move(DELAY_COMMIT);
    writer_commit(&one);
    proxy_release(&proxy);
    cr_assert(proxy_disarm(&proxy) && count_games() == 1);
}

static void *run_one(void *unused) {
    writer_run(&one);
    return unused;
}

// The first server stays away until wake_one.
static pthread_t freeze_one(Mishap mishap) {
    send_move(mishap);
    proxy.is_shut = true;
    pthread_t thread;
    pthread_create(&thread, NULL, run_one, NULL);
    while (!proxy.has_struck)
        sched_yield();
    if (mishap == DELAY_COMMIT)
        await_database(db.text,
                       "SELECT count(*) FROM pg_locks JOIN pg_stat_activity USING (pid)"
                       " WHERE relation = 'players'::regclass AND wait_event = 'ClientRead'");
    return thread;
}

static BatchOutcome wake_one(pthread_t thread) {
    proxy_release(&proxy);
    proxy.is_shut = false;
    pthread_join(thread, NULL);
    return one.last.outcome;
}

static int moves_taken_over(void) {
    database_ask(db.text,
                 "UPDATE leases SET renewed_at = now() + interval '1 h',"
                 " steady_since = now() - interval '1 h' WHERE id = %lld",
                 (long long)two.self.id);
    while (!writer_survey(&two)->room_count)
        database_ask(db.text, "SELECT pg_sleep(0.05)");
    return two.last.survey.rooms[0].image.moves.count;
}

Test(mishaps, a_commit_before_the_takeover_is_known_after_it) {
    pthread_t thread = freeze_one(LOSE_REPLY);
    expire(&two, &one);
    cr_assert_eq(moves_taken_over(), 2);
    cr_assert_eq(wake_one(thread), BATCH_COMMITTED);
    one.next.saves_time = true;
    cr_assert_eq(writer_run(&one), BATCH_FENCED);
}

Test(mishaps, a_write_that_arrives_after_the_takeover_is_fenced) {
    pthread_t thread = freeze_one(DELAY_REQUEST);
    expire(&two, &one);
    cr_assert_eq(moves_taken_over(), 1);
    cr_assert(wake_one(thread) == BATCH_FENCED && count_games() == 0);
}

Test(mishaps, a_server_frozen_in_mid_send_is_taken_over) {
    pthread_t thread = freeze_one(DELAY_COMMIT);
    cr_assert_eq(moves_taken_over(), 1);
    cr_assert(wake_one(thread) == BATCH_FENCED && count_games() == 0);
}

Test(mishaps, a_server_frozen_in_mid_send_holds_no_player_for_long) {
    pthread_t thread = freeze_one(DELAY_COMMIT);
    writer_put_game(&two, 8, 1, 1, 2);
    writer_commit(&two);
    cr_assert(wake_one(thread) == BATCH_COMMITTED && count_games() == 2);
}

Test(mishaps, only_an_abandoned_store_does_not_know) {
    pthread_t thread = freeze_one(LOSE_REPLY);
    store_abandon(one.store);
    pthread_join(thread, NULL);
    cr_assert_eq(one.last.outcome, BATCH_UNKNOWN);
}
