// The store of one server, in one file.
#pragma once

#include "server/store/store.h"

Store *sqlite_store_open(const char *path, SyncMode sync, Buffer *error);
