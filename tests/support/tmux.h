// A real terminal for a test: a shell in a tmux of its own, which ends with the test's process.
// The shell has the built programs on its PATH, a UTF-8 locale, and a fresh home folder as its
// working folder. Whatever goes wrong here fails the test, and shows the screen.
#pragma once

#include <stdbool.h>

#include "common/memory.h"

typedef struct Tmux Tmux;

typedef struct {
    int column, row; // from 0
} Spot;

Tmux *tmux_open(int columns, int rows);

// Ends whatever runs in it, and removes the home folder.
void tmux_close(Tmux *tmux);

const char *tmux_home(const Tmux *tmux);

// Types a line and Enter. tmux_type sends the bytes as they are.
void tmux_run(Tmux *tmux, const char *format, ...) PRINTF_LIKE(2);
void tmux_type(Tmux *tmux, const char *text);

// Keys by tmux's names, with spaces between: "Down Down Enter", "C-z".
void tmux_keys(Tmux *tmux, const char *names);

// Sends the report of a left click, once the program has asked for such reports.
void tmux_click(Tmux *tmux, Spot spot);
void tmux_resize(Tmux *tmux, int columns, int rows);

// Text that is returned lasts until the next call.

// Runs a tmux command, such as "capture-pane -p -e", and returns its output.
const char *tmux_command(Tmux *tmux, const char *format, ...) PRINTF_LIKE(2);
const char *tmux_screen(Tmux *tmux);

// Each waits for something on the screen, and returns the screen.
const char *tmux_expect(Tmux *tmux, const char *text);
const char *tmux_expect_gone(Tmux *tmux, const char *text);

// Waits until a tmux format, such as "#{alternate_on}", has this value.
void tmux_expect_value(Tmux *tmux, const char *format, const char *value);

// Waits for text, and returns where it starts. Each character before it counts as one column.
Spot tmux_find(Tmux *tmux, const char *text);
