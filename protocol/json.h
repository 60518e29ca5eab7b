// cJSON, made strict. On its own it lets through invalid UTF-8, raw control bytes, broken escapes,
// loose numbers and deep nesting.
#pragma once

#include <cjson/cJSON.h>

#include "protocol/codec.h"

// What \u0000 is read as, since cJSON would cut the string short there.
enum { JSON_NUL_STAND_IN = 1 };

// Parses one object, or returns NULL. The tree lives in the arena, and is not for cJSON_Delete.
const cJSON *json_parse_object(const char *text, size_t length, Arena *arena, Problem *problem);
