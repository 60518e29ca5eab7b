// Runs gato's commands for bots in a folder of the test's own.
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/support/server.h"
#include "tests/support/suite.h"

// Criterion runs each test in a process of its own, so these are never shared.
static Path folder;
static Child gato;

static void set_up(void) {
    folder = scratch_new();
    cr_assert_eq(chdir(folder.text), 0);
    setenv("XDG_STATE_HOME", folder.text, true);
    setenv("LC_ALL", "C", true);
    unsetenv("LANGUAGE");
    unsetenv("GATO_SERVER");
}

static void tear_down(void) {
    if (gato.out.bytes || gato.err.bytes)
        child_free(&gato);
    scratch_remove(&folder);
}

#define BOT_SUITE(name) SUITE(name, .init = set_up, .fini = tear_down)

// Runs gato to its end with this input, and checks the exit code.
#define RUN_GATO(code, input, ...) run_gato(code, input, WORDS_OF(GATO_CLIENT, __VA_ARGS__))

static inline void run_gato(int code, const char *input, const char *const *argv) {
    if (gato.out.bytes || gato.err.bytes)
        child_free(&gato);
    int exited = child_run(&gato, argv, NULL, input);
    cr_assert_eq(exited, code, "exited with %d:\n%s%s", exited, buffer_text(&gato.out),
                 buffer_text(&gato.err));
}

static inline void assert_said(const char *text) {
    cr_assert(strstr(buffer_text(&gato.out), text) || strstr(buffer_text(&gato.err), text),
              "no \"%s\" in:\n%s%s", text, buffer_text(&gato.out), buffer_text(&gato.err));
}

// A shell bot that plays the first legal move.
#define FIRST_LEGAL                                   \
    "while read last && read count && read move; do " \
    "while [ $((count -= 1)) -gt 0 ]; do read other; done; echo \"$move hello\"; done"
