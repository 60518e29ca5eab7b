#include "client/saved/entries.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/process.h"
#include "common/text.h"

#define HEADING "gato-%s 1\n"

bool entries_path(const char *name, Buffer *path) {
    if (!process_make_xdg_folder("XDG_STATE_HOME", ".local/state", path))
        return false;
    buffer_printf(path, "/%s", name);
    return true;
}

int entries_open(const char *name, int flags) {
    Buffer path = {0};
    int descriptor = entries_path(name, &path) ? open(path.bytes, flags | O_CLOEXEC, 0600) : -1;
    buffer_free(&path);
    return descriptor;
}

bool entries_read(int descriptor, const char *kind, Entries *entries) {
    ssize_t length = pread(descriptor, entries->text, sizeof entries->text - 1, 0);
    entries->text[length < 0 ? 0 : length] = '\0';
    char heading[64];
    int heading_length = snprintf(heading, sizeof heading, HEADING, kind);
    return strncmp(entries->text, heading, heading_length) == 0;
}

void entries_get(const Entries *entries, const char *key, char *value, size_t size) {
    char start[64];
    int start_length = snprintf(start, sizeof start, "\n%s ", key);
    const char *found = strstr(entries->text, start);
    found = found ? found + start_length : "";
    size_t length = strcspn(found, "\r\n");
    snprintf(value, size, "%.*s", length < size ? (int)length : 0, found);
    text_sanitize(value, size, value);
}

void entries_start(Buffer *out, const char *kind) {
    buffer_printf(out, HEADING, kind);
}

void entries_put(Buffer *out, const char *key, const char *value) {
    if (*value && !strchr(value, '\n'))
        buffer_printf(out, "%s %s\n", key, value);
}

// Written over and then cut, so that a crash between the two leaves the new entries first.
bool entries_write(int descriptor, Buffer *content) {
    ssize_t length = (ssize_t)content->length;
    bool is_written = pwrite(descriptor, content->bytes, length, 0) == length &&
                      ftruncate(descriptor, length) == 0;
    buffer_free(content);
    return is_written;
}
