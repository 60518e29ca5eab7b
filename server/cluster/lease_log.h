// Tells the log how a server stands among the others: when it joins, takes over, lapses or is
// fenced.
#pragma once

#include "server/hub/hub.h"
#include "server/log.h"

// It starts zeroed, but for `advertised` and `log_level`.
typedef struct {
    const char *advertised;
    LogLevel log_level;

    ServerId id; // the latest that it has had
    bool is_serving;
    int trunks;
    int64_t lapses, fences;
} LeaseLog;

// Call it at the end of each turn.
void lease_log_update(LeaseLog *log, const Hub *hub);

void lease_log_survey(const Survey *survey, LogLevel log_level);
