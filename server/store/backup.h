// A consistent copy of a database, also while a server is writing to it.
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

// Never replaces a file. On failure it leaves none, and appends a sentence to `error`.
bool backup_make(const char *path, const char *copy, Buffer *error);
