// What a field may hold, in words: for error messages and for the reference.
#pragma once

#include "common/buffer.h"
#include "protocol/shapes.h"

// Appends a phrase such as "an integer from 0 to 8".
void explain_field(const Field *field, Buffer *out);
