#include "server/store/postgres/schema.h"

// Made from the .sql files by store.mk.
extern const char SQL_STEP_1[], SQL_ROUTINES[];

static const SchemaStep STEPS[] = {{SQL_STEP_1, false}};
const Schema SCHEMA = {STEPS, COUNT_OF(STEPS)};

enum { MOST_TRIES = 60, PATIENCE_MS = 600 * 1000 };

typedef enum { FOUND_FIT, FOUND_OLD, FOUND_UNFIT, FOUND_NOTHING_OUT } Finding;

static Finding turn_down(const Connection *connection, const char *fault, Buffer *error) {
    buffer_printf(error, "The database %s %s.", connection->name.bytes, fault);
    return FOUND_UNFIT;
}

static bool read_row(Connection *connection, const char *text) {
    return connection_run(connection, text, NULL, NULL) == RUN_DONE &&
           reply_next(&connection->reply);
}

static Finding examine(Connection *connection, Schema schema, int *version, Digest *secret,
                       Buffer *error) {
    const Reply *row = &connection->reply;
    if (!read_row(
            connection,
            "SELECT count(*), bool_or(relname = 'gato' AND EXISTS (SELECT FROM pg_attribute"
            "  WHERE attrelid = c.oid AND attname = 'oldest_version')),"
            " bool_or(relname = 'leases' AND NOT has_table_privilege(oid, 'UPDATE'))"
            " FROM pg_class c WHERE relkind IN ('r', 'p')"
            " AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())"))
        return FOUND_NOTHING_OUT;
    if (reply_int(row, 0) == 0)
        return FOUND_OLD;
    if (!reply_int(row, 1))
        return turn_down(connection,
                         "has tables that are not gato's. Give gato an empty database of its own",
                         error);
    if (reply_int(row, 2))
        return turn_down(connection,
                         "may not be written by this user. Connect as the owner of its tables",
                         error);
    if (!read_row(connection, "SELECT version, oldest_version, secret FROM gato"))
        return connection->error[0]
                   ? FOUND_NOTHING_OUT
                   : turn_down(connection, "is damaged: its table gato is empty. Restore a backup",
                               error);
    *version = (int)reply_int(row, 0);
    reply_copy(row, 2, secret, sizeof *secret);
    if (reply_int(row, 1) > schema.version)
        return turn_down(connection, "was written by a newer gato. Upgrade gato", error);
    return *version < schema.version ? FOUND_OLD : FOUND_FIT;
}

// It goes as one message. The lock on the leases lets writes that are under way finish, and holds
// the rest until they can see the new version.
static RunStatus upgrade(Connection *connection, Schema schema, int version) {
    Buffer script = {0};
    buffer_append_text(&script, "SET LOCAL check_function_bodies = off;"
                                "SELECT pg_advisory_xact_lock(hashtext(current_schema()), 0);");
    if (version > 0)
        buffer_printf(&script,
                      "LOCK leases IN EXCLUSIVE MODE; DO $$ BEGIN ASSERT (SELECT version FROM gato)"
                      " = %d, 'another server has upgraded it'; END $$;",
                      version);
    for (; version < schema.version; version++)
        buffer_printf(&script, "%s\n;UPDATE gato SET version = %d, oldest_version = %s;",
                      schema.steps[version].sql, version + 1,
                      schema.steps[version].is_compatible ? "oldest_version" : "version + 1");
    buffer_append_text(&script, SQL_ROUTINES);
    connection->patience_ms = PATIENCE_MS;
    RunStatus status = connection_run_script(connection, script.bytes);
    buffer_free(&script);
    return status;
}

// Another server may be at the same work, and then its tables or its version fail ours.
static bool may_try_again(Connection *connection) {
    if (connection_was_blocked(connection)) {
        connection_run_script(connection, "SELECT evict_frozen_servers()");
        return connection->link;
    }
    return connection->link && (connection_failed_with(connection, "42P07") ||
                                connection_failed_with(connection, "P0004"));
}

bool schema_prepare(Connection *connection, Schema schema, Digest *secret, Buffer *error) {
    Finding finding = FOUND_OLD;
    for (int tries = 1; finding != FOUND_FIT && finding != FOUND_UNFIT; tries++) {
        int version = 0;
        finding = examine(connection, schema, &version, secret, error);
        bool has_failed =
            finding == FOUND_NOTHING_OUT ||
            (finding == FOUND_OLD && upgrade(connection, schema, version) != RUN_DONE);
        if (has_failed && (tries >= MOST_TRIES || !may_try_again(connection))) {
            connection_explain(connection, error);
            return false;
        }
    }
    return finding == FOUND_FIT;
}
