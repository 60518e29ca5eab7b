// Ctrl-C and its kin. A bot is in a process group of its own and does not get them, so gato must
// catch them to end it.
#pragma once

#include <uv.h>

// Its owner embeds it, and runs the loop to its end after interrupts_stop.
typedef struct {
    uv_signal_t signals[4];
    void (*on_interrupt)(void *owner);
    void *owner;
} Interrupts;

void interrupts_start(Interrupts *interrupts, uv_loop_t *loop, void (*on_interrupt)(void *owner),
                      void *owner);
void interrupts_stop(Interrupts *interrupts);
