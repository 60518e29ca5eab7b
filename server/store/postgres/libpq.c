#include "server/store/postgres/libpq.h"

#include <dlfcn.h>
#include <stddef.h>
#include <string.h>

#ifdef __APPLE__
#define LIBRARY GATO_LIBPQ_FOLDER "/libpq.5.dylib" // Homebrew keeps it where nothing looks
#else
#define LIBRARY "libpq.so.5"
#endif

static const struct {
    const char *name;
    size_t offset;
} FUNCTIONS[] = {
#define DESCRIBE(name) {"PQ" #name, offsetof(Libpq, name)},
    LIBPQ_FUNCTIONS(DESCRIBE)};

bool libpq_load(Libpq *pq, Buffer *error) {
    void *library = dlopen(LIBRARY, RTLD_NOW), *found = library;
    for (int i = 0; found && i < COUNT_OF(FUNCTIONS); i++) {
        found = dlsym(library, FUNCTIONS[i].name);
        memcpy((char *)pq + FUNCTIONS[i].offset, &found, sizeof found);
    }
    if (!found)
        buffer_printf(error,
                      "PostgreSQL's client library cannot be loaded (%s). Install it: on Debian "
                      "it is the package libpq5.",
                      dlerror());
    return found;
}
