#include "server/cluster/handshake.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { DIGITS = sizeof(DigestText) - 1 };

static void write_call(const Handshake *handshake, Buffer *out) {
    buffer_printf(out, HANDSHAKE_GREETING "%" PRId64 " ", handshake->id);
}

static void write_challenge(const Handshake *handshake, Buffer *out) {
    buffer_printf(out, "%s\n", digest_text(&handshake->challenge).text);
}

void handshake_greet(const Handshake *handshake, Buffer *out) {
    write_call(handshake, out);
    write_challenge(handshake, out);
}

static DigestText proof_by(Role maker, const Handshake *handshake) {
    DigestText own = digest_text(&handshake->challenge);
    const char *other = handshake->other_challenge.text;
    bool has_dialled = handshake->role == ROLE_DIALLER;
    Buffer claim = {0};
    write_call(handshake, &claim);
    buffer_printf(&claim, "%s %s %s %s", maker == ROLE_DIALLER ? "dialler" : "answerer",
                  has_dialled ? own.text : other, has_dialled ? other : own.text,
                  digest_text(&handshake->binding).text);
    Digest proof = digest_keyed(handshake->secret, claim.bytes, claim.length);
    buffer_free(&claim);
    return digest_text(&proof);
}

static void write_proof(const Handshake *handshake, Buffer *out) {
    buffer_printf(out, "%s\n", proof_by(handshake->role, handshake).text);
}

static bool keep_challenge(Handshake *handshake, const char *text, size_t length) {
    if (length != DIGITS)
        return false;
    memcpy(handshake->other_challenge.text, text, length);
    return strspn(handshake->other_challenge.text, "0123456789abcdef") == DIGITS;
}

static HandshakeState take_greeting(Handshake *handshake, const char *line, size_t length,
                                    Buffer *out) {
    Buffer call = {0};
    write_call(handshake, &call);
    size_t skipped = call.length;
    bool is_for_us = length >= skipped && memcmp(line, call.bytes, skipped) == 0;
    buffer_free(&call);
    if (!is_for_us || !handshake->id)
        return HANDSHAKE_OTHER_SERVER;
    if (!keep_challenge(handshake, line + skipped, length - skipped))
        return HANDSHAKE_NOT_A_SERVER;
    write_challenge(handshake, out);
    return HANDSHAKE_GOES_ON;
}

static HandshakeState take_challenge(Handshake *handshake, const char *line, size_t length,
                                     Buffer *out) {
    if (!keep_challenge(handshake, line, length))
        return HANDSHAKE_NOT_A_SERVER;
    write_proof(handshake, out);
    return HANDSHAKE_GOES_ON;
}

static HandshakeState take_proof(const Handshake *handshake, const char *line, size_t length,
                                 Buffer *out) {
    Role other = handshake->role == ROLE_DIALLER ? ROLE_ANSWERER : ROLE_DIALLER;
    // Their digests are compared, which takes the same time wherever they differ.
    Digest due = digest_of(proof_by(other, handshake).text, DIGITS);
    Digest given = digest_of(line, length);
    if (!digest_equal(&due, &given))
        return HANDSHAKE_WRONG_PROOF;
    if (handshake->role == ROLE_ANSWERER)
        write_proof(handshake, out);
    return HANDSHAKE_PROVED;
}

HandshakeState handshake_take(Handshake *handshake, const char *line, size_t length, Buffer *out) {
    if (*handshake->other_challenge.text)
        return take_proof(handshake, line, length, out);
    return (handshake->role == ROLE_DIALLER ? take_challenge : take_greeting)(handshake, line,
                                                                              length, out);
}
