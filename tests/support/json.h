// JSON for tests, read with plain cJSON and not with the codec under test. It is written with
// single quotes, which stand for double ones.
#pragma once

#include <cjson/cJSON.h>
#include <stdarg.h>
#include <stdbool.h>

#include "common/buffer.h"

// Formats, and turns ' into ". The caller frees the buffer.
Buffer json_vformat(const char *format, va_list arguments) __attribute__((format(printf, 1, 0)));

// Whether `got` has every field of the pattern, at any depth. Arrays must match item by item, and
// the value '-' asks for a field to be absent.
bool json_holds(const cJSON *got, const char *pattern);
void json_assert_holds(const cJSON *got, const char *pattern);

// By a path such as "clock.x_ms". They fail the test if it is not there.
const cJSON *json_at(const cJSON *json, const char *path);
const char *json_text(const cJSON *json, const char *path);
int json_int(const cJSON *json, const char *path);

// Declares `name` as the Buffer made from the variadic arguments after `format`.
#define JSON_FORMAT(name, format)                         \
    va_list name##_arguments;                             \
    va_start(name##_arguments, format);                   \
    Buffer name = json_vformat(format, name##_arguments); \
    va_end(name##_arguments)
