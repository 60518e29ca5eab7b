#include "server/store/query.h"

#include <stdio.h>
#include <stdlib.h>

bool query_writes(const Query *query) {
    static const bool WRITES[QUERY_KIND_COUNT] = {
        [QUERY_KEEP_REVIEW] = true, [QUERY_PRUNE] = true, [QUERY_FORGET] = true,
        [QUERY_RENAME] = true,      [QUERY_MUTE] = true,  [QUERY_UNMUTE] = true,
        [QUERY_BAN] = true,         [QUERY_UNBAN] = true};
    return WRITES[query->kind];
}

bool query_follows_writes(const Query *query) {
    return query->kind == QUERY_FORGET || query->kind == QUERY_RENAME;
}

int query_weight(const Query *query) {
    QueryKind kind = query->kind;
    bool is_light = kind == QUERY_NOTHING || kind == QUERY_GAME || kind == QUERY_PLAYER ||
                    kind == QUERY_RATING || kind == QUERY_OWNER;
    if (kind == QUERY_SEATS || kind == QUERY_LISTED_ROOMS || kind == QUERY_TOURNAMENTS)
        return 10;
    return is_light ? 1 : 50;
}

void query_fail(Query *query, const char *cause) {
    query->has_failed = true;
    snprintf(query->error, sizeof query->error, "%s", cause);
}

void query_clear(Query *query) {
    buffer_free(&query->review);
    free(query->games);
    if (query->tournament)
        tournament_free(query->tournament);
    arena_free(&query->arena);
    *query = (Query){0};
}
