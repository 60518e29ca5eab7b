// The store that several servers share.
#pragma once

#include "server/store/store.h"

Store *postgres_store_open(const char *url, SyncMode sync, Buffer *error);
