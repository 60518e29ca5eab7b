// TLS 1.2 and later as a filter between buffers: OpenSSL never touches a socket.
#pragma once

#include <stdbool.h>

#include "common/buffer.h"
#include "common/digest.h"

enum { TLS_FIRST_BYTE = 0x16 };

typedef struct ssl_ctx_st TlsContext;
typedef struct ssl_st Tls;

// On failure these return NULL and append a sentence to `error`.
TlsContext *tls_server_context(const char *cert_file, const char *key_file, Buffer *error);
// Trusts `ca_file` alone, or the system's authorities if it is NULL.
TlsContext *tls_client_context(const char *ca_file, Buffer *error);
// Takes any certificate, over TLS 1.3 alone. Its user must learn who the other end is in some other
// way, from a proof that holds the session's binding.
TlsContext *tls_unverified_context(void);
// Sessions keep their context alive, so it may be freed before them.
void tls_context_free(TlsContext *context);

Tls *tls_accept(TlsContext *context);
// If the context verifies, the certificate must be trusted and name `host`, a name or an address.
Tls *tls_connect(TlsContext *context, const char *host);
void tls_free(Tls *tls);

typedef enum { TLS_OPEN, TLS_ENDED, TLS_FAILED, TLS_UNTRUSTED } TlsState;

// Takes bytes from the wire, and appends what they held to `plain` and any answer to `wire`.
TlsState tls_receive(Tls *tls, const char *bytes, size_t length, Buffer *plain, Buffer *wire);

// Moves `plain` to `wire`, encrypted. Until the handshake is done it stays where it is. A client's
// first call begins the handshake.
void tls_send(Tls *tls, Buffer *plain, Buffer *wire);
void tls_end(Tls *tls, Buffer *wire);

// What both ends of this session, and of no other, work out alike (RFC 9266). False until the
// handshake is done.
bool tls_binding(Tls *tls, Digest *binding);

// Why tls_receive has just failed. The text is static, and translated.
const char *tls_failure(const Tls *tls);
