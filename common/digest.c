#include "common/digest.h"

#include <openssl/crypto.h>
#include <openssl/hmac.h>
#include <openssl/sha.h>

#include "common/memory.h"

Digest digest_of(const void *bytes, size_t length) {
    Digest digest;
    must_exist(SHA256(bytes, length, digest.bytes));
    return digest;
}

Digest digest_keyed(const Digest *key, const void *bytes, size_t length) {
    Digest digest;
    must_exist(
        HMAC(EVP_sha256(), key->bytes, sizeof key->bytes, bytes, length, digest.bytes, NULL));
    return digest;
}

DigestText digest_text(const Digest *digest) {
    DigestText spelled = {0};
    hex_spell(spelled.text, digest->bytes, sizeof digest->bytes);
    return spelled;
}

bool digest_equal(const Digest *a, const Digest *b) {
    return CRYPTO_memcmp(a->bytes, b->bytes, sizeof a->bytes) == 0;
}

void hex_spell(char *text, const uint8_t *bytes, size_t length) {
    static const char DIGITS[] = "0123456789abcdef";
    for (size_t i = 0; i < length; i++) {
        *text++ = DIGITS[bytes[i] >> 4];
        *text++ = DIGITS[bytes[i] & 15];
    }
    *text = '\0';
}
