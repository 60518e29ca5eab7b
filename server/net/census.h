// How many connections each address holds.
#pragma once

#include "server/net/ip.h"

typedef struct CensusEntry CensusEntry;

// A zeroed Census is empty, and so is one that everyone has left.
typedef struct {
    CensusEntry *entries;
} Census;

// Counts one more, unless the address has `limit` already: then NULL. 0 is no limit.
CensusEntry *census_enter(Census *census, Ip ip, int limit);

// Takes NULL too.
void census_leave(Census *census, CensusEntry *entry);
