// Servers on threads of their own, as fast as they can.

#include <utlist.h>

#include "tests/postgres/pair.h"

PAIR_SUITE(races);

static void together(void *(*first)(void *), void *(*second)(void *)) {
    pthread_t thread;
    pthread_create(&thread, NULL, first, &one);
    second(&two);
    pthread_join(thread, NULL);
}

// Each write gives the room the next position, until one is fenced.
static int acknowledged, taken;
static atomic_bool is_writing;

static void *write_until_fenced(void *writer) {
    for (;; acknowledged++, is_writing = true) {
        writer_put_room(writer, ROOM_RESEATED, 7, 1)->image.play.position = acknowledged + 1;
        if (writer_run(writer) != BATCH_COMMITTED)
            return NULL;
    }
}

static void *take_over(void *writer) {
    while (!is_writing)
        sched_yield();
    while (!writer_survey(writer)->room_count)
        continue;
    taken = two.last.survey.rooms[0].image.play.position;
    return NULL;
}

// With every lease always run out, a takeover can fall between any two steps of a write.
Test(races, an_heir_has_just_what_was_acknowledged) {
    database_ask(db.text, "CREATE FUNCTION age() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN"
                          " NEW.steady_since = now() - interval '1 h'; NEW.renewed_at = now()"
                          "  + CASE NEW.number WHEN 1 THEN interval '-1 h' ELSE '1 h' END"
                          "  * (NEW.time %% 2); RETURN NEW; END $$;"
                          "CREATE TRIGGER age BEFORE UPDATE ON leases FOR EACH ROW"
                          " EXECUTE FUNCTION age()");
    one.time |= 1;
    two.time |= 1;
    for (int round = 0; round < 30; round++) {
        is_writing = false;
        together(write_until_fenced, take_over);
        cr_assert_eq(one.last.outcome, BATCH_FENCED, "%s", one.last.error);
        cr_assert_eq(taken, acknowledged);
        writer_survey(&one);
    }
}

enum { ROUNDS = 60 };

// The two name the players in opposite orders, as a deadlock would need.
static void *finish_games(void *argument) {
    Writer *writer = argument;
    int x = writer->self.number, o = 3 - x;
    for (int round = 0; round < ROUNDS; round++) {
        writer_put_game(writer, x, 2 * round + 1, x, o);
        writer_put_game(writer, x, 2 * round + 2, o, 3);
        Query rename = {QUERY_RENAME, .player = player_numbered(x), .name = "Caro"};
        DL_APPEND(writer->next.queries, &rename);
        writer_commit(writer);
        cr_assert_not(rename.has_failed, "%s", rename.error);
    }
    return NULL;
}

Test(races, games_that_finish_together_are_rated_one_after_another) {
    together(finish_games, finish_games);
    Rating ratings[4] = {FIRST_RATING, FIRST_RATING, FIRST_RATING, FIRST_RATING};
    for (int i = 0; i < 4 * ROUNDS; i++) {
        int pair = (int)database_ask(db.text,
                                     "SELECT get_byte(x_player, 0) * 10 + get_byte(o_player, 0)"
                                     " FROM results ORDER BY id LIMIT 1 OFFSET %d",
                                     i);
        Rating x = ratings[pair / 10], o = ratings[pair % 10];
        ratings[pair / 10] = rating_after(x, &(RatedResult){o, 1}, 1);
        ratings[pair % 10] = rating_after(o, &(RatedResult){x, 0}, 1);
    }
    for (int player = 1; player <= 3; player++) {
        Query query = {QUERY_RATING, .player = player_numbered(player)};
        rules_parse("classic", &query.rules);
        cr_assert_float_eq(writer_ask(&one, &query)->rating.rating, ratings[player].rating, 1e-9);
    }
    cr_assert_eq(database_ask(db.text, "SELECT sum(wins) FROM rivals"), 4 * ROUNDS);
}

static void *reserve_codes(void *argument) {
    static atomic_int given;
    for (int round = 0; round < ROUNDS; round++) {
        RoomCode codes[8];
        for (int i = 0; i < COUNT_OF(codes); i++)
            codes[i] =
                1 + round * COUNT_OF(codes) + (argument == &one ? i : COUNT_OF(codes) - 1 - i);
        Query query = {QUERY_UNUSED_CODES, .codes = codes, .code_count = COUNT_OF(codes)};
        given += writer_ask(argument, &query)->code_count;
        for (int i = 0; i < query.code_count; i++)
            writer_put_room(argument, ROOM_RESEATED, (int)codes[i], 0);
        writer_commit(argument);
    }
    cr_assert_leq(given, ROUNDS * 8);
    return NULL;
}

Test(races, no_code_is_given_twice) {
    together(reserve_codes, reserve_codes);
    cr_assert_eq(database_ask(db.text, "SELECT count(*) FROM rooms"), ROUNDS * 8);
}

static void *start(void *writer) {
    writer_stop(writer);
    writer_start(writer, db.text);
    return NULL;
}

Test(races, servers_that_start_together_make_one_schema) {
    for (int round = 0; round < 3; round++) {
        db = database_new();
        together(start, start);
        cr_assert_eq(one.self.number + two.self.number, 3);
        cr_assert(digest_equal(store_secret(one.store), store_secret(two.store)));
    }
}
