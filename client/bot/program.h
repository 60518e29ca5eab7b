// Someone's program on pipes. It is run without a shell, in a process group of its own, and the
// whole group is killed when it ends or is stopped.
#pragma once

#include <stdbool.h>
#include <uv.h>

#include "common/buffer.h"

enum { MAX_PROGRAM_LINE = 4096, MAX_PROGRAM_OUTPUT = 1 << 20 };

typedef struct Program Program;

// `on_news` is called from the loop when it has written more, flooded or ended, and may stop it.
// Returns NULL, with a libuv error in `status`, if it cannot be started.
Program *program_start(uv_loop_t *loop, char **argv, bool is_verbose, void (*on_news)(void *owner),
                       void *owner, int *status);

// Kills it and frees it as the loop runs on. No news follows. NULL is harmless.
void program_stop(Program *program);

void program_tell(Program *program, const Buffer *lines);

// The next whole line, trimmed, or NULL. It stays valid until the next call.
const char *program_take_line(Program *program);

// It wrote a line that is too long, or too much since it was last told anything.
bool program_has_flooded(const Program *program);

// Whether it has exited and all its output is in; then how.
bool program_has_ended(const Program *program, int *exit_code, int *signal_number);

// What it has written that is not yet taken, and the end of its standard error.
const char *program_unread(const Program *program);
const char *program_errors(const Program *program);
