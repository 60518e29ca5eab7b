#include "client/bot/interrupts.h"

#include <signal.h>

#include "common/memory.h"

static void on_signal(uv_signal_t *handle, int number) {
    (void)number;
    const Interrupts *interrupts = handle->data;
    interrupts->on_interrupt(interrupts->owner);
}

void interrupts_start(Interrupts *interrupts, uv_loop_t *loop, void (*on_interrupt)(void *owner),
                      void *owner) {
    static const int NUMBERS[COUNT_OF(interrupts->signals)] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    *interrupts = (Interrupts){.on_interrupt = on_interrupt, .owner = owner};
    for (int i = 0; i < COUNT_OF(NUMBERS); i++) {
        uv_signal_init(loop, &interrupts->signals[i]);
        interrupts->signals[i].data = interrupts;
        uv_signal_start(&interrupts->signals[i], on_signal, NUMBERS[i]);
    }
}

void interrupts_stop(Interrupts *interrupts) {
    for (int i = 0; i < COUNT_OF(interrupts->signals); i++)
        uv_close((uv_handle_t *)&interrupts->signals[i], NULL);
}
