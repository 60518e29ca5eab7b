// Changes to lines of JSON that leave them well-formed, so that most runs get past the decoder.
// libFuzzer's own changes to bytes seldom do.
#pragma once

#include "tests/fuzz/target.h"

// libFuzzer calls the first if a target defines it, and supplies the second.
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t capacity);

// Changes a field or a line, or leaves it to libFuzzer. Returns the new length.
size_t mutate_json_lines(uint8_t *bytes, size_t length, size_t capacity, unsigned seed);
