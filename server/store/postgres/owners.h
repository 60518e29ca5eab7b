// Which server has a code, a token or a queue, and the claiming of those that nobody has.
#pragma once

#include "server/store/postgres/session.h"

// Adds the list of the codes whose reservations the batch ends.
void owners_add_used_codes(Params *params, const Batch *batch);

// Each answers the query, or the queries, of its name.
void owners_find_each(Session *session, Query **queries, int count);
void owners_reserve_codes(Session *session, Query *query);
