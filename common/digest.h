// Hashes, for seat tokens, ETags and servers' proofs.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t bytes[32];
} Digest;

// SHA-256.
Digest digest_of(const void *bytes, size_t length);

// HMAC with SHA-256.
Digest digest_keyed(const Digest *key, const void *bytes, size_t length);

// Takes the same time wherever they differ.
bool digest_equal(const Digest *a, const Digest *b);

typedef struct {
    char text[2 * sizeof(Digest) + 1];
} DigestText;

DigestText digest_text(const Digest *digest);

// Writes two hexadecimal digits a byte, and a NUL.
void hex_spell(char *text, const uint8_t *bytes, size_t length);
