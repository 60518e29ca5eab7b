#include "server/net/census.h"

#include <uthash.h>

#include "common/memory.h"

struct CensusEntry {
    Ip network;
    int count;
    UT_hash_handle hh;
};

// uthash's macros are sound, but the analyser cannot follow them.
// NOLINTBEGIN(clang-analyzer-*)

CensusEntry *census_enter(Census *census, Ip ip, int limit) {
    Ip network = ip_network(ip);
    CensusEntry *entry;
    HASH_FIND(hh, census->entries, &network, sizeof network, entry);
    if (!entry) {
        entry = must_alloc(sizeof *entry);
        entry->network = network;
        HASH_ADD(hh, census->entries, network, sizeof network, entry);
    }
    if (limit && entry->count >= limit)
        return NULL;
    entry->count++;
    return entry;
}

void census_leave(Census *census, CensusEntry *entry) {
    if (entry && --entry->count == 0) {
        HASH_DEL(census->entries, entry);
        free(entry);
    }
}

// NOLINTEND(clang-analyzer-*)
