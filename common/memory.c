#include "common/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *must_exist(void *memory) {
    if (!memory) {
        fputs("Out of memory.\n", stderr);
        abort();
    }
    return memory;
}

void *must_alloc(size_t size) {
    return must_exist(calloc(1, size ? size : 1));
}

void *must_realloc(void *memory, size_t size) {
    return must_exist(realloc(memory, size ? size : 1));
}

char *must_strdup(const char *text) {
    return must_exist(strdup(text));
}

char *must_vprintf(const char *format, va_list arguments) {
    char *text;
    return must_exist(vasprintf(&text, format, arguments) < 0 ? NULL : text);
}
