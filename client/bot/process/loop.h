// The event loop of a command that runs bots. A bot is in a process group of its own and does not
// get Ctrl-C or its kin, so the loop catches them, and its owner ends the bots.
#pragma once

#include <stdbool.h>
#include <uv.h>

typedef struct {
    uv_loop_t uv;
    uv_signal_t signals[4];
    bool is_interrupted;
    int signal_number; // that interrupted it
} Loop;

void loop_start(Loop *loop);

// Runs until uv_stop. Returns false, and from then on at once, if it was interrupted.
bool loop_run(Loop *loop);

// Runs on until its owner's handles have closed.
void loop_settle(Loop *loop);
// The same, and then closes the loop.
void loop_finish(Loop *loop);
