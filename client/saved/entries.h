// The format of gato's small state files: a "gato-KIND 1" line, then one "key value" a line.
// Readers skip keys that they do not know.
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

enum { ENTRIES_SIZE = 8192 };

typedef struct {
    char text[ENTRIES_SIZE];
} Entries;

// Appends the path of a file in gato's XDG state folder, which it makes. On failure errno says why.
bool entries_path(const char *name, Buffer *path);

// Opens that file, as one that only its owner may read. -1 on failure.
int entries_open(const char *name, int flags);

// False if the file is empty, or of another kind or version.
bool entries_read(int descriptor, const char *kind, Entries *entries);

// Copies a value, made safe for a terminal. "" if there is none, or if it does not fit.
void entries_get(const Entries *entries, const char *key, char *value, size_t size);

void entries_start(Buffer *out, const char *kind);

// Adds nothing for an empty value.
void entries_put(Buffer *out, const char *key, const char *value);

// Replaces the content of a file, and frees the buffer.
bool entries_write(int descriptor, Buffer *content);
