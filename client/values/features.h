// What a server says that it can do.
#pragma once

#include <string.h>

#include "protocol/messages.h"

typedef struct {
    bool has_chat;
    bool has_fair_play; // without it, the server is of release 1
    bool has_large_boards;
    bool has_players, has_tournaments, has_strengths;
} Features;

static inline Features features_of(const Welcome *welcome) {
    Features features = {0};
    for (int i = 0; i < welcome->features.count; i++) {
        const char *name = welcome->features.items[i];
        features.has_chat |= strcmp(name, "chat") == 0;
        features.has_fair_play |= strcmp(name, "fair-play") == 0;
        features.has_large_boards |= strcmp(name, "large-boards") == 0;
        features.has_players |= strcmp(name, "players") == 0;
        features.has_tournaments |= strcmp(name, "tournaments") == 0;
        features.has_strengths |= strcmp(name, "strengths") == 0;
    }
    return features;
}
