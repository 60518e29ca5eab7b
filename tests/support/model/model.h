// A store that several servers share, in memory and with a clock that the test sets. It is the
// plainest reading of server/store/survey.h, batch.h and query.h, and it holds hubs to their side
// of them. Games, players and ratings are kept by a SQLite store behind it.
#pragma once

#include "server/store/store.h"

typedef struct Model Model;

// Told what a hub did that no store should be asked. It must not return.
typedef void BreachHandler(void *context, const char *breach);

Model *model_new(BreachHandler *on_breach, void *context);
// Once its stores are closed.
void model_free(Model *model);

// The clock that leases go by.
void model_set_clock(Model *model, int64_t ms);

// One server's way in. Its server time starts this much later than others' may.
Store *model_open_store(Model *model, Millis ahead_ms);

// store_run is these two, and a test may let time pass between them. The second is for a batch
// whose outcome the first has set.
void model_write(Store *base, Batch *batch);
void model_read(Store *base, Batch *batch);

// In place of the second, or of both: what an abandoned store makes of a batch.
void model_give_up(Store *store, Batch *batch);

// Until further notice. Reads are queries and surveys.
void model_set_failing(Store *store, bool fails_writes, bool fails_reads);

// 0 if it has no lease, or has been taken over.
ServerId model_lease_of(const Store *base);

// Of an open room or a tournament; otherwise 0.
ServerId model_owner_of(const Model *model, RoomCode code);
// NULL if there is none. They last until the next batch.
const RoomImage *model_room(const Model *model, RoomCode code);
const Tournament *model_tournament(const Model *model, RoomCode code);
int model_room_count(const Model *model);

// For queries about games, players and ratings.
Store *model_records(const Model *model);
