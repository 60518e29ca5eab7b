// Runs a target once on each file, without libFuzzer: for any compiler, and for a debugger.

#include <stdio.h>
#include <stdlib.h>

#include "tests/fuzz/mutate.h"

// NOLINTNEXTLINE(readability-non-const-parameter): it stands in for the one in libFuzzer
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t capacity) {
    (void)bytes, (void)capacity;
    return length;
}

int main(int argc, char **argv) {
    LLVMFuzzerInitialize(&argc, &argv);
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        if (!file) {
            perror(argv[i]);
            return EXIT_FAILURE;
        }
        uint8_t bytes[65536];
        size_t length = fread(bytes, 1, sizeof bytes, file);
        fclose(file);
        LLVMFuzzerTestOneInput(bytes, length);
    }
    printf("%s: %d inputs passed\n", argv[0], argc - 1);
    return EXIT_SUCCESS;
}
