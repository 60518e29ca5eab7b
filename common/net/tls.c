#include "common/net/tls.h"

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>
#include <string.h>

#include "common/net/passage.h"
#include "common/reason.h"
#include "common/translate.h"

enum { RECORD_SIZE = 16384 };

// OpenSSL's words differ between its versions, so the usual failures have ours, to be translated.
static const char *first_error(void) {
    unsigned long error = ERR_peek_error();
    if (ERR_GET_LIB(error) == ERR_LIB_SYS)
        return system_reason(ERR_GET_REASON(error));
    if (ERR_GET_LIB(error) == ERR_LIB_X509 &&
        ERR_GET_REASON(error) == X509_R_NO_CERTIFICATE_OR_CRL_FOUND)
        return _("it holds no certificate");
    if (ERR_GET_LIB(error) == ERR_LIB_SSL && ERR_GET_REASON(error) == SSL_R_WRONG_VERSION_NUMBER)
        return _("the answer is not TLS");
    const char *reason = ERR_reason_error_string(error);
    return reason ? reason : _("the TLS exchange broke off");
}

static const char *distrust_reason(long verdict) {
    switch (verdict) {
    case X509_V_ERR_DEPTH_ZERO_SELF_SIGNED_CERT:
        return _("it is self-signed");
    case X509_V_ERR_SELF_SIGNED_CERT_IN_CHAIN:
    case X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT:
    case X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT_LOCALLY:
    case X509_V_ERR_UNABLE_TO_VERIFY_LEAF_SIGNATURE:
    case X509_V_ERR_CERT_SIGNATURE_FAILURE:
        return _("no trusted authority has signed it");
    case X509_V_ERR_CERT_HAS_EXPIRED:
        return _("it has expired");
    case X509_V_ERR_CERT_NOT_YET_VALID:
        return _("it is not valid yet, or this machine's clock is wrong");
    case X509_V_ERR_HOSTNAME_MISMATCH:
        return _("it is for another name (hostname mismatch)");
    case X509_V_ERR_IP_ADDRESS_MISMATCH:
        return _("it is for another address (IP address mismatch)");
    default:
        return X509_verify_cert_error_string(verdict);
    }
}

static TlsContext *new_context(const SSL_METHOD *method) {
    ERR_clear_error();
    SSL_CTX *context = must_exist(SSL_CTX_new(method));
    SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
    SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION);
    SSL_CTX_set_mode(context, SSL_MODE_RELEASE_BUFFERS);
    SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
    // An empty passphrase, so that a locked key fails and does not prompt.
    SSL_CTX_set_default_passwd_cb_userdata(context, (void *)"");
    return context;
}

static TlsContext *give_up(TlsContext *context, const char *what, const char *file, Buffer *error) {
    buffer_printf(error, _("Cannot use %s as the %s: %s."), file, what, first_error());
    SSL_CTX_free(context);
    return NULL;
}

TlsContext *tls_server_context(const char *cert_file, const char *key_file, Buffer *error) {
    TlsContext *context = new_context(TLS_server_method());
    if (SSL_CTX_use_certificate_chain_file(context, cert_file) != 1)
        return give_up(context, "PEM certificate", cert_file, error);
    if (SSL_CTX_use_PrivateKey_file(context, key_file, SSL_FILETYPE_PEM) != 1 ||
        SSL_CTX_check_private_key(context) != 1)
        return give_up(context, "certificate's PEM key", key_file, error);
    return context;
}

TlsContext *tls_client_context(const char *ca_file, Buffer *error) {
    TlsContext *context = new_context(TLS_client_method());
    SSL_CTX_set_verify(context, SSL_VERIFY_PEER, NULL);
    // As in curl, a trusted certificate need not be a root: an intermediate or the host's own will
    // do.
    X509_VERIFY_PARAM_set_flags(SSL_CTX_get0_param(context), X509_V_FLAG_PARTIAL_CHAIN);
    if (!ca_file)
        SSL_CTX_set_default_verify_paths(context);
    else if (SSL_CTX_load_verify_locations(context, ca_file, NULL) != 1)
        return give_up(context, _("PEM certificate to trust"), ca_file, error);
    return context;
}

static int pass_any_certificate(X509_STORE_CTX *chain, void *unused) {
    (void)chain, (void)unused;
    return 1;
}

TlsContext *tls_unverified_context(void) {
    TlsContext *context = new_context(TLS_client_method());
    SSL_CTX_set_min_proto_version(context, TLS1_3_VERSION);
    SSL_CTX_set_cert_verify_callback(context, pass_any_certificate, NULL);
    return context;
}

void tls_context_free(TlsContext *context) {
    SSL_CTX_free(context);
}

Tls *tls_accept(TlsContext *context) {
    Tls *tls = must_exist(SSL_new(context));
    SSL_set_accept_state(tls);
    return tls;
}

Tls *tls_connect(TlsContext *context, const char *host) {
    Tls *tls = must_exist(SSL_new(context));
    X509_VERIFY_PARAM *checks = SSL_get0_param(tls);
    if (X509_VERIFY_PARAM_set1_ip_asc(checks, host) != 1) {
        X509_VERIFY_PARAM_set_hostflags(checks, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
        // An empty name would switch the check off.
        if (X509_VERIFY_PARAM_set1_host(checks, *host ? host : "invalid.", 0) != 1)
            must_exist(NULL);
        SSL_set_tlsext_host_name(tls, host);
    }
    SSL_set_connect_state(tls);
    return tls;
}

void tls_free(Tls *tls) {
    SSL_free(tls);
}

// A session has a BIO only during a call.
static void attach(Tls *tls, Passage *passage) {
    BIO *bio = passage_bio_new(passage);
    SSL_set_bio(tls, bio, bio);
}

static void detach(Tls *tls) {
    SSL_set_bio(tls, NULL, NULL);
}

TlsState tls_receive(Tls *tls, const char *bytes, size_t length, Buffer *plain, Buffer *wire) {
    ERR_clear_error();
    attach(tls, &(Passage){bytes, length, wire});
    char record[RECORD_SIZE];
    int count;
    while ((count = SSL_read(tls, record, sizeof record)) > 0)
        buffer_append(plain, record, count);
    int outcome = SSL_get_error(tls, count);
    detach(tls);
    if (outcome == SSL_ERROR_WANT_READ)
        return TLS_OPEN;
    if (outcome == SSL_ERROR_ZERO_RETURN)
        return TLS_ENDED;
    return SSL_get_verify_result(tls) == X509_V_OK ? TLS_FAILED : TLS_UNTRUSTED;
}

void tls_send(Tls *tls, Buffer *plain, Buffer *wire) {
    if (SSL_in_before(tls) && !SSL_is_server(tls)) {
        attach(tls, &(Passage){.written = wire});
        SSL_do_handshake(tls);
        detach(tls);
    } else if (plain->length && SSL_is_init_finished(tls)) {
        attach(tls, &(Passage){.written = wire});
        SSL_write(tls, plain->bytes, (int)plain->length); // the passage takes everything
        detach(tls);
        buffer_free(plain);
    }
}

void tls_end(Tls *tls, Buffer *wire) {
    if (SSL_is_init_finished(tls)) {
        attach(tls, &(Passage){.written = wire});
        SSL_shutdown(tls);
        detach(tls);
    }
}

bool tls_binding(Tls *tls, Digest *binding) {
    static const char LABEL[] = "EXPORTER-Channel-Binding";
    return SSL_is_init_finished(tls) &&
           SSL_export_keying_material(tls, binding->bytes, sizeof binding->bytes, LABEL,
                                      strlen(LABEL), NULL, 0, false) == 1;
}

const char *tls_failure(const Tls *tls) {
    long verdict = SSL_get_verify_result(tls);
    return verdict == X509_V_OK ? first_error() : distrust_reason(verdict);
}
