// The tables of tournaments, their entrants and their pairings.
#pragma once

#include "server/store/postgres/session.h"

// Adds the last four parameters of write_tournaments.
void tournaments_add_writes(Params *params, const TournamentRow *rows);

// Adds to the survey those that were taken over after the write `loaded`.
void tournaments_load_taken(Session *session, int64_t loaded, Batch *batch);

// Each answers the query of its name. A damaged tournament is passed over.
void tournaments_find_outlines(Session *session, Query *query);
void tournaments_find_whole(Session *session, Query *query);
