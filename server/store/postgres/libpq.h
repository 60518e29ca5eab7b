// PostgreSQL's client library. Linking it would add twenty libraries to every start of the server,
// so it is loaded only when it is needed.
#pragma once

#include <libpq-fe.h>
#include <stdbool.h>

#include "common/buffer.h"

// clang-format off
#define LIBPQ_FUNCTIONS(X) \
    X(clear) X(connectdbParams) X(conninfoFree) X(conninfoParse) \
    X(consumeInput) X(errorMessage) X(finish) X(flush) X(ftype) X(getResult) X(getisnull) \
    X(getlength) X(getvalue) X(isBusy) X(ntuples) X(parameterStatus) X(resultErrorField) \
    X(resultStatus) X(sendPrepare) X(sendQuery) X(sendQueryPrepared) X(serverVersion) \
    X(setNoticeReceiver) X(setnonblocking) X(socket) X(status)
// clang-format on

// Each is named as in libpq, without its "PQ".
typedef struct {
#define DECLARE(name) __typeof__(PQ##name) *(name);
    LIBPQ_FUNCTIONS(DECLARE)
#undef DECLARE
} Libpq;

// It stays loaded. On failure it appends a sentence to `error`.
bool libpq_load(Libpq *pq, Buffer *error);
