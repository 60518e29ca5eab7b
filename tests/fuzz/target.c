#include "tests/fuzz/target.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

// libFuzzer ends in good order on SIGUSR1, so a limit on CPU time can end a run.
static void stop_fuzzing(int signal_number) {
    (void)signal_number;
    raise(SIGUSR1);
}

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc, (void)argv;
    signal(SIGXCPU, stop_fuzzing);
    signal(SIGPIPE, SIG_IGN);
    return 0;
}

void target_fail(const char *file, int line, const char *condition) {
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, condition);
    abort();
}

int input_byte(Input *input) {
    if (input->length == 0)
        return 0;
    input->length--;
    return (uint8_t)*input->bytes++;
}

Input input_take(Input *input, size_t length) {
    Input part = {input->bytes, length < input->length ? length : input->length};
    *input = (Input){input->bytes + part.length, input->length - part.length};
    return part;
}

bool input_starts_with(Input input, const char *text) {
    return input.length >= strlen(text) && memcmp(input.bytes, text, strlen(text)) == 0;
}

Input input_until(Input *input, char separator) {
    const char *stop = memchr(input->bytes, separator, input->length);
    Input part = input_take(input, stop ? (size_t)(stop - input->bytes) : input->length);
    input_byte(input);
    return part;
}

static bool is_steering(int32_t point) {
    return point < 0x20 || (point >= 0x7f && point < 0xa0) ||
           (point >= 0x202a && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
}

bool is_harmless(const char *text, const char *allowed) {
    for (int32_t point; *text;) {
        ssize_t size = utf8proc_iterate((const uint8_t *)text, -1, &point);
        if (size < 0 || (is_steering(point) && !strchr(allowed, *text)))
            return false;
        text += size;
    }
    return true;
}

static void keep_earlier_timer(uv_handle_t *handle, void *context) {
    uv_timer_t **earliest = context;
    uv_timer_t *timer = (uv_timer_t *)handle;
    if (handle->type == UV_TIMER && uv_is_active(handle) &&
        (!*earliest || uv_timer_get_due_in(timer) < uv_timer_get_due_in(*earliest)))
        *earliest = timer;
}

bool hurry_next_timer(uv_loop_t *loop, uint64_t ms) {
    uv_timer_t *timer = NULL;
    uv_walk(loop, keep_earlier_timer, &timer);
    if (!timer || uv_timer_get_due_in(timer) > ms)
        return false;
    uv_timer_start(timer, timer->timer_cb, 0, uv_timer_get_repeat(timer));
    return true;
}
