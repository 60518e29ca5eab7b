// What the database holds, and what it reads, as it grows.

#include "tests/postgres/pair.h"

PAIR_SUITE(growth);

static Pruning prune(int64_t bytes, int spared) {
    return writer_ask(&one, &(Query){QUERY_PRUNE, .pruning = {0, bytes, spared, .limit = 10}})
        ->pruning;
}

Test(growth, trimming_stops_at_the_size_and_spares_the_newest) {
    for (int number = 1; number <= 100; number++)
        writer_put_game(&two, 7, number, 0, 0)->displaced_by_room = number - 90;
    writer_commit(&two);
    Query review = {QUERY_KEEP_REVIEW, 7, .number = 100};
    buffer_printf(&review.review, "%500d", 0);
    query_clear(writer_ask(&two, &review));
    int64_t weight = database_ask(db.text, "SELECT sum(game_weight(record, review)) FROM games");
    cr_assert_eq(prune(weight, 0).trimmed, 0);
    cr_assert_eq(prune(weight - 1, 0).trimmed, 10);
    cr_assert_eq(prune(weight - 1, 0).trimmed, 0, "though the table is no smaller");
    cr_assert_eq(prune(1, 73).trimmed, 7);
    cr_assert_eq(prune(1, 73).trimmed, 0);
    cr_assert_eq(database_ask(db.text, "SELECT min(game) FROM games"), 28);
    cr_assert_eq(database_ask(db.text, "SELECT count(*) FROM game_weights"), 1);
}

// Every statement, about a room, a game and a player that `turn` makes new.
static void use_everything(int turn) {
    RoomCode code = turn;
    PlayerId player = player_numbered(turn);
    writer_put_room(&one, ROOM_RESEATED, turn, 1)->image.setup.chairs[0].occupant.player = player;
    writer_put_room(&one, ROOM_CLOSED, turn + 50, 1);
    writer_put_game(&one, code, 1, turn, turn + 1);
    writer_put_game(&one, code, 2, turn, 0)->displaced_by_address = 1;
    writer_put_announcement(&one, "hello");
    for (QueryKind kind = 0; kind < QUERY_KIND_COUNT; kind++) {
        Query query = {kind,
                       code,
                       2,
                       (RoomCode[]){turn + 60},
                       1,
                       {1, 1LL << 40, .limit = 10},
                       player,
                       player,
                       rules_of(RULES_CLASSIC),
                       .sought = {true, true, true, turn + 70, {{turn}}, turn},
                       .place.serial = INT64_MAX,
                       .is_ranked = true,
                       .limit = 10};
        query_clear(writer_ask(&one, &query));
    }
    writer_retire(&one);
    cr_assert_eq(writer_survey(&two)->room_count, 1);
    writer_put_room(&two, ROOM_CLOSED, turn, 1);
    writer_commit(&two);
    writer_survey(&one);
}

enum { ROWS = 3000 }; // of each kind

// Other rooms, games and players, under a lease that lasts.
static const char GROWTH[] =
    "INSERT INTO leases (id, heir, number, address, version, lasts, time) VALUES (9, 9, 9, '', 1, "
    "'1 h', 0);"
    "CREATE TEMP TABLE n AS SELECT n, n::text AS code, decode(md5(n::text), 'hex') AS id FROM "
    "generate_series(1000, 4000) n;"
    "INSERT INTO rooms SELECT n, code, id, id, id, id, id, id, '' FROM n;"
    "INSERT INTO plays SELECT n, 9, 2 + n % 2 * 2, 0, false, false, '' FROM n;"
    "INSERT INTO codes SELECT code, 9 FROM n;"
    "INSERT INTO games (code, game, finished_at, x_name, o_name, record) SELECT code, 1, n, '', "
    "'', '' FROM n;"
    "INSERT INTO players (player, name, seen_at) SELECT id, '', n FROM n;"
    "INSERT INTO results SELECT n, code, 1, '', n, false, false, '', '', 1, id, '', '', false, 1, "
    "1, id, '', '', false FROM n;"
    "INSERT INTO ratings SELECT id, 'classic', n, 1, 1, false, false, 1 FROM n;"
    "INSERT INTO rating_points SELECT id, 'classic', n, n, n FROM n;"
    "INSERT INTO rivals SELECT id, id, '', 1, 1, 1, 1, n FROM n;"
    "INSERT INTO tournaments SELECT n, 9, code, id, false, n, 1, 1, false, '' FROM n;"
    "INSERT INTO entrants SELECT n, 0, id, true, '' FROM n;"
    "INSERT INTO pairings SELECT n, 0, 0, 0, '' FROM n";

static void analyse(void) {
    database_ask(db.text, "ANALYZE rooms, plays, games, players, results, ratings, rating_points,"
                          " rivals, tournaments, entrants, pairings, codes, leases");
}

static void restart_both(void) {
    for (Writer *writer = &one; writer; writer = writer == &one ? &two : NULL) {
        writer_retire(writer);
        writer_stop(writer);
        writer_start(writer, db.text);
    }
}

// A backend has reported what it read by the time that it has ended.
static void assert_no_table_was_read_through(void) {
    database_ask(db.text, "CREATE TEMP TABLE backends AS SELECT pid FROM leases");
    restart_both();
    await_database(db.text, "SELECT (count(*) = 0)::int FROM pg_stat_activity JOIN backends"
                            " USING (pid) WHERE pid <> pg_backend_pid()");
    int64_t reads = database_ask(
        db.text, "SELECT max(n) FROM (SELECT seq_tup_read AS n, schemaname FROM pg_stat_user_tables"
                 " UNION ALL SELECT idx_tup_read, schemaname FROM pg_stat_user_indexes) counts"
                 " WHERE schemaname = current_schema()");
    cr_assert(reads > 50 && reads < ROWS / 2, "%lld rows were read", (long long)reads);
}

static void use_and_grow(void) {
    database_ask(db.text, "ALTER TABLE leases ADD pid int DEFAULT pg_backend_pid()");
    restart_both();
    analyse();
    use_everything(1);
    database_ask(db.text, "%s", GROWTH);
}

Test(growth, plans_made_for_empty_tables_follow_indexes) {
    use_and_grow();
    use_everything(2);
    assert_no_table_was_read_through();
}

Test(growth, plans_made_for_full_tables_follow_indexes) {
    use_and_grow();
    analyse();
    use_everything(2);
    assert_no_table_was_read_through();
}
