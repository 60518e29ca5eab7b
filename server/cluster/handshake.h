// How two servers prove to each other that they know their store's secret, which neither sends.
// A plain value, with no I/O.
//
//   dialler:  gato-trunk/1 ID CHALLENGE      the id of the server that it wants
//   answerer: CHALLENGE
//   dialler:  PROOF
//   answerer: PROOF                          so a stranger is never shown one
//
// A proof is an HMAC of its maker's role, the id, both challenges and the TLS session's binding.
// So it cannot be played again, sent back, or passed on by someone between two TLS sessions.
#pragma once

#include "common/buffer.h"
#include "common/digest.h"
#include "server/store/survey.h"

#define HANDSHAKE_GREETING "gato-trunk/1 "

enum { MAX_HANDSHAKE_LINE = 128 };

typedef enum { ROLE_DIALLER, ROLE_ANSWERER } Role;

typedef enum {
    HANDSHAKE_GOES_ON,
    HANDSHAKE_PROVED,
    HANDSHAKE_NOT_A_SERVER,
    HANDSHAKE_OTHER_SERVER, // was dialled
    HANDSHAKE_WRONG_PROOF,
} HandshakeState;

typedef struct {
    // Set by the owner.
    Role role;
    const Digest *secret;
    ServerId id;      // the answerer's
    Digest challenge; // random
    Digest binding;   // zero without TLS. It is first needed by handshake_take

    DigestText other_challenge; // "" until it has come
} Handshake;

// Appends the dialler's first line.
void handshake_greet(const Handshake *handshake, Buffer *out);

// Takes a line without its end, and appends any answer. Call it only while the handshake goes on.
HandshakeState handshake_take(Handshake *handshake, const char *line, size_t length, Buffer *out);
