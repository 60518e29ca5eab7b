// The terminal while the full screen is up: shows canvases, reports presses, and looks after
// resizing, Ctrl-Z and every way out.
#pragma once

#include <uv.h>

#include "client/screen/draw/canvas.h"
#include "client/screen/tty/input.h"

typedef struct Terminal Terminal;

typedef struct {
    void (*on_press)(void *context, Press press);
    void (*on_resize)(void *context); // also when the screen has to be drawn afresh
    void (*on_stop)(void *context);   // a signal said to end, or the terminal has gone
    void *context;
} TerminalEvents;

// NULL, with the terminal untouched, if it cannot show a full screen.
Terminal *terminal_open(uv_loop_t *loop, TerminalEvents events);

// Restores the terminal at once. The memory goes when the loop next runs.
void terminal_close(Terminal *terminal);

// Makes the canvas a blank frame that suits the terminal as it is now.
void terminal_begin_frame(const Terminal *terminal, Canvas *canvas);
void terminal_show(Terminal *terminal, const Canvas *canvas);
void terminal_ring(Terminal *terminal);
