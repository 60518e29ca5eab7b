#include "tests/support/database.h"

#include <criterion/criterion.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "server/store/postgres/connection.h"

static const char VARIABLE[] = "GATO_TEST_POSTGRES";

// Criterion runs each test in a process of its own, so this is never shared.
static Connection connection;

bool database_is_postgres(void) {
    return getenv(VARIABLE);
}

Path database_new(void) {
    static int count;
    const char *server = getenv(VARIABLE);
    cr_assert(server, "Run this with make test-postgres");
    char schema[64];
    snprintf(schema, sizeof schema, "test_%d_%d", (int)getpid(), ++count);
    Path url;
    snprintf(url.text, sizeof url.text, "%s?options=-csearch_path%%3D%s", server, schema);
    database_ask(url.text, "DROP SCHEMA IF EXISTS %s CASCADE", schema);
    database_ask(url.text, "CREATE SCHEMA %s", schema);
    return url;
}

void database_hang_up(void) {
    if (connection.url)
        connection_free(&connection);
    connection.url = NULL;
}

static void connect_to(const char *url) {
    if (connection.url && strcmp(connection.url, url) == 0)
        return;
    database_hang_up();
    Buffer error = {0};
    cr_assert(connection_start(&connection, url, &error), "%s", buffer_text(&error));
    connection.patience_ms = INT32_MAX;
    connection_run_script(&connection, "SET lock_timeout = 0; SET application_name = test;"
                                       "SET enable_seqscan = on; SET enable_hashjoin = on");
}

int64_t database_ask(const char *url, const char *format, ...) {
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    connect_to(url);
    cr_assert_eq(connection_run_script(&connection, text), RUN_DONE, "%s: %s", text,
                 connection.error);
    return reply_next(&connection.reply) ? strtoll(reply_text(&connection.reply, 0), NULL, 10) : 0;
}

bool database_holds(const char *url, const char *text) {
    return database_ask(
        url,
        "SELECT count(*) FROM pg_tables, query_to_xml(format("
        " 'SELECT t::text FROM %%I.%%I t', schemaname, tablename), false, false, '') dump"
        " WHERE schemaname = current_schema() AND dump::text ~ ('%s|' || encode('%s', 'hex'))",
        text, text);
}
