// Gives each test of a suite a started rig, on a database of its own: a file, or under
// `make test-postgres` a schema.
#pragma once

#include "tests/support/database.h"
#include "tests/support/rig.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

// Criterion runs each test in a process of its own, so these are never shared.
static Rig rig;
static Path folder, db;

static void set_up(void) {
    folder = scratch_new();
    db = database_is_postgres() ? database_new() : path_in(&folder, "gato.db");
    rig_start(&rig, rig_config(), db.text);
}

static void tear_down(void) {
    rig_stop(&rig);
    database_hang_up();
    scratch_remove(&folder);
}

// Starts again with what the test changed in `rig.config`.
static inline void reconfigure(void) {
    rig_crash(&rig, 0);
}

// Anywhere at all: in a file's bytes, or in any value of any of PostgreSQL's tables.
static inline bool is_stored(const char *text) {
    if (database_is_postgres())
        return database_holds(db.text, text);
    bool holds = false;
    const char *names[] = {"gato.db", "gato.db-wal"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Buffer bytes = file_read(path_in(&folder, names[i]).text);
        holds |= bytes.length && memmem(bytes.bytes, bytes.length, text, strlen(text));
        buffer_free(&bytes);
    }
    return holds;
}

static inline void only_on_a_file(const char *why) {
    if (database_is_postgres())
        cr_skip_test("%s", why);
}

#define RIG_SUITE(name) SUITE(name, .init = set_up, .fini = tear_down)
