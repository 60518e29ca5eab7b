// The tables of open rooms and of their play.
#pragma once

#include "server/store/postgres/session.h"

// Adds the last three parameters of write_rooms.
void rooms_add_writes(Params *params, const RoomWrite *writes);

// Adds to the survey the rooms that were taken over after the write `loaded`.
void rooms_load_taken(Session *session, int64_t loaded, Batch *batch);

// Each answers the query of its name. A damaged room is passed over.
void rooms_find_listed(Session *session, Query *query);
void rooms_find_all(Session *session, Query *query);
void rooms_find_seats(Session *session, Query *query);
