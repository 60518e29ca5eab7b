// A temporary folder for one test. Any failure here fails the test.
#pragma once

#include "common/buffer.h"

typedef struct {
    char text[512];
} Path;

Path scratch_new(void);
void scratch_remove(const Path *folder);
Path path_in(const Path *folder, const char *name);

void file_write(const char *path, const void *bytes, size_t length);
// The caller frees the buffer.
Buffer file_read(const char *path);
