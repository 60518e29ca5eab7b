// What --db was given, if that is no file. A URL may hold a password, so it is never shown as it
// is.
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

// Also true of what was only meant as one, so that it is refused and not made a file of.
bool store_is_url(const char *db);

// Appends a file's name as it is, and a URL without its password and its parameters.
void store_describe(const char *db, Buffer *out);

// NULL if libpq will find the password where the writer meant it to be. Otherwise, what to do.
const char *store_url_fault(const char *url);
