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

#define RIG_SUITE(name) SUITE(name, .init = set_up, .fini = tear_down)
