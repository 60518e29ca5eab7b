// What a batch adds to players, their histories and their ratings.
//
// Ratings are read, worked out here, and written with the batch. If another server has rated one of
// those players in between, the batch fails with STALE_RATING, and is to be made again.
#pragma once

#include "server/store/postgres/session.h"

#define STALE_RATING "GT002"

// Fills in the ratings of the batch's games. Returns how many rated games each side of each of
// them will then have played, in the batch's arena.
const int64_t *results_rate(Session *session, Batch *batch);

// Adds the parameter of note_players, and those of write_results.
void results_add_writes(Params *params, const Batch *batch, const int64_t *counts);

void results_find_ratings(Session *session, Query **queries, int count);
