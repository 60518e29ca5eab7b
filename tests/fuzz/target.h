// What every fuzz target is, and what they share.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <uv.h>

// Each file in targets/ defines this. It returns 0, or aborts.
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);
int LLVMFuzzerInitialize(int *argc, char ***argv);

// A property that no input may break.
#define REQUIRE(condition) ((condition) ? (void)0 : target_fail(__FILE__, __LINE__, #condition))
_Noreturn void target_fail(const char *file, int line, const char *condition);

// The part of an input that is not used up. It borrows its bytes.
typedef struct {
    const char *bytes;
    size_t length;
} Input;

// 0 once the input is used up.
int input_byte(Input *input);

// The next `length` bytes, or else all that is left.
Input input_take(Input *input, size_t length);

bool input_starts_with(Input input, const char *text);

// What comes before the next `separator`, or else all that is left. The separator is dropped.
Input input_until(Input *input, char separator);

// UTF-8 with nothing that steers a terminal, but for the characters in `allowed`.
bool is_harmless(const char *text, const char *allowed);

// Makes the loop's next timer due at once, if it is due within `ms`. False if none is.
bool hurry_next_timer(uv_loop_t *loop, uint64_t ms);
