// Makes surveys. Usually that is one statement, which finds that there is nothing more to read.
#pragma once

#include "server/store/postgres/session.h"

// What earlier surveys have told the hub, in one lease. Zeroed, that is nothing.
typedef struct {
    bool has_bans;
    int64_t bans_version;
    int64_t loaded; // all that was taken over up to this write
    bool may_have_more;
    Buffer orders; // the ids of those that are to be deleted
} Surveyor;

// A newcomer has made no survey before, under any lease.
void surveyor_run(Surveyor *surveyor, Session *session, Batch *batch, bool is_newcomer);

// Adds two lists: the orders that have been carried out, and the batch's own.
void surveyor_add_orders(const Surveyor *surveyor, Params *params, const Batch *batch);
