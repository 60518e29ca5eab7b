// The result of `gato match`, from the first competitor's side.
#pragma once

#include "client/bot/referee/tally.h"
#include "client/bot/settings.h"

typedef struct {
    Rules rules;
    int seed;
    BotName names[2];
    Level level; // of the second, if that is the computer
    Tally tallies[2];
    Pairs pairs;
    int distinct;
    SequentialTest sprt;
    double log_ratio; // of that test
} MatchResult;

void match_write_text(const MatchResult *result, Buffer *out);
void match_write_json(const MatchResult *result, Buffer *out);
