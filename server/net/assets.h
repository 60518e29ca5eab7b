// The browser client's files, which the build turns into C (see server/server.mk).
#pragma once

#include <stddef.h>

typedef struct {
    const char *path; // from the site's root, such as "/index.html"
    const unsigned char *bytes;
    size_t length;
    const char *etag; // with its quotes
} Asset;

// Ends with a zeroed one.
extern const Asset ASSETS[];
