// A real program on pipes. Every wait is for its output or its exit, and fails the test after
// PATIENCE_MS. It is killed if the test's process dies.
#pragma once

#include <stdbool.h>
#include <sys/types.h>

#include "common/buffer.h"

enum { PATIENCE_MS = 40000 };

// A NULL-ended list of strings, written in place.
#define WORDS_OF(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    pid_t pid; // 0 once it has been waited for
    int input, output, errors;
    Buffer out, err; // everything that it has written so far
    size_t matched;  // how much of `out` child_expect has passed
} Child;

// `environment` holds "NAME=value" to set and "NAME" to unset, or is NULL.
void child_start(Child *child, const char *const *argv, const char *const *environment);
void child_send(Child *child, const char *text);
void child_close_input(Child *child);

// Waits for this text on stdout, after the last that was expected. Returns what follows it, which
// stays valid until the child's next call.
const char *child_expect(Child *child, const char *text);
// Waits for this text anywhere on stderr.
void child_expect_error(Child *child, const char *text);

// Waits for the exit, and returns the code, or 128 plus the signal. `out` and `err` stay.
int child_wait(Child *child);

// Kills it if it still runs.
void child_free(Child *child);

// Starts it, sends it all of `input` (which may be NULL) and waits. Free it afterwards.
int child_run(Child *child, const char *const *argv, const char *const *environment,
              const char *input);

// For a process that a test has forked by itself, so that a failed test leaves nothing behind.
void die_with_parent(void);
