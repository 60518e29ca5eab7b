#include "server/store/postgres/schema.h"

#include <stdio.h>

#include "tests/postgres/pair.h"

PAIR_SUITE(schema);

// As the next release would. Returns what it said, which is "" if it is content.
static const char *start_newer(const char *sql, bool is_compatible) {
    static _Thread_local char said[STORE_ERROR_SIZE];
    cr_assert_eq(SCHEMA.version, 1);
    SchemaStep steps[] = {SCHEMA.steps[0], {sql, is_compatible}};
    Connection connection;
    Buffer error = {0};
    Digest secret;
    cr_assert(connection_start(&connection, db.text, &error));
    if (schema_prepare(&connection, (Schema){steps, COUNT_OF(steps)}, &secret, &error))
        cr_assert(digest_equal(&secret, store_secret(one.store)));
    snprintf(said, sizeof said, "%s", buffer_text(&error));
    buffer_free(&error);
    connection_free(&connection);
    return said;
}

static const char ADD_COLUMN[] =
    "ALTER TABLE rooms ADD colour text DEFAULT 'red';"
    "ALTER TABLE leases ADD region text; ALTER TABLE games ADD note text;"
    "UPDATE plays SET play = play || '\\x07'";

static void play_on(Writer *writer, int game) {
    writer_put_room(writer, ROOM_RESEATED, 7, 1);
    writer_put_game(writer, 7, game, 1, 2);
    writer_survey(writer);
}

Test(schema, servers_play_on_through_a_compatible_step) {
    play_on(&one, 1);
    cr_assert_str_eq(start_newer(ADD_COLUMN, true), "");
    cr_assert_str_eq(start_newer(ADD_COLUMN, true), "", "a step runs once");
    writer_retire(&one);
    cr_assert_eq(writer_survey(&two)->room_count, 1);
    play_on(&two, 2);
    writer_stop(&one);
    writer_start(&one, db.text);
}

Test(schema, any_other_step_stops_older_servers) {
    play_on(&one, 1);
    cr_assert_str_eq(start_newer(ADD_COLUMN, false), "");
    writer_put_room(&one, ROOM_PLAYED, 7, 2);
    cr_assert_eq(writer_run(&one), BATCH_FENCED);
    one.next = (Batch){.saves_time = true, .wants_survey = true, .address = "here:1"};
    cr_assert(writer_run(&one) == BATCH_FAILED && strstr(one.last.error, "must be upgraded"));
    Buffer error = {0};
    cr_assert(!store_open(db.text, SYNC_FULL, &error) && strstr(error.bytes, "Upgrade gato"));
    buffer_free(&error);
}

Test(schema, a_step_that_fails_changes_nothing) {
    cr_assert(strstr(start_newer("DROP TABLE rooms; SELECT 1 / 0", false), "division by zero"));
    cr_assert_eq(database_ask(db.text, "SELECT version FROM gato"), 1);
    play_on(&one, 1);
}

static void *upgrade(void *unused) {
    cr_assert_str_eq(start_newer("SELECT pg_sleep(0.2); CREATE TABLE IF NOT EXISTS runs ();"
                                 "INSERT INTO runs DEFAULT VALUES",
                                 true),
                     "");
    return unused;
}

Test(schema, servers_that_start_together_run_a_step_once) {
    pthread_t thread;
    pthread_create(&thread, NULL, upgrade, NULL);
    upgrade(NULL);
    pthread_join(thread, NULL);
    cr_assert_eq(database_ask(db.text, "SELECT count(*) FROM runs"), 1);
}
