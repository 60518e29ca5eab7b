#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

Path scratch_new(void) {
    Path folder = {"/tmp/gato-test-XXXXXX"};
    cr_assert(mkdtemp(folder.text));
    return folder;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

void scratch_remove(const Path *folder) {
    nftw(folder->text, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

Path path_in(const Path *folder, const char *name) {
    Path path;
    int length = snprintf(path.text, sizeof path.text, "%s/%s", folder->text, name);
    cr_assert_lt(length, (int)sizeof path.text);
    return path;
}

void file_write(const char *path, const void *bytes, size_t length) {
    FILE *file = fopen(path, "wb");
    cr_assert(file, "cannot write %s", path);
    size_t written = fwrite(bytes, 1, length, file);
    int closed = fclose(file);
    cr_assert(closed == 0 && written == length);
}

Buffer file_read(const char *path) {
    FILE *file = fopen(path, "rb");
    cr_assert(file, "cannot read %s", path);
    Buffer content = {0};
    char block[4096];
    for (size_t count; (count = fread(block, 1, sizeof block, file));)
        buffer_append(&content, block, count);
    fclose(file);
    return content;
}
