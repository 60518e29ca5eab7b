// Moves a server's SQLite file into a PostgreSQL database that has nothing in it yet.
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

// Copies all of it or none, and only reads the file. It appends sentences to `said`: what was
// copied, or else why not.
bool import_file(const char *path, const char *url, Buffer *said);
