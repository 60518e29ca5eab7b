// One search on several threads. All search the same position and share only the table, where the
// leader, whose answer counts, finds much of its work already done.
#pragma once

#include "common/engine/search.h"

// Searches as that member of the team. The leader is 0.
typedef void TeamTask(Search *search, int member, void *context);

// Runs the task as the leader on this thread, and meanwhile as each helper on a thread of its own.
// Only the leader's search asks its limits, and it ends the others. Returns the nodes of all.
uint64_t team_search(Search *leader, int members, TeamTask *task, void *context);
