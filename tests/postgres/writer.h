// A server's store with no hub in front of it: the test fills in its batches. Every failure that is
// not asked about fails the test.
#pragma once

#include "server/store/store.h"
#include "tests/support/database.h"
#include "tests/support/suite.h"

typedef struct {
    Store *store;
    Millis time;
    ServerCard self;
    Batch next; // being filled in
    Batch last; // as it came back
} Writer;

// Opens a store, and takes a lease.
void writer_start(Writer *writer, const char *url);
void writer_stop(Writer *writer);

BatchOutcome writer_run(Writer *writer);
void writer_commit(Writer *writer);
void writer_retire(Writer *writer);
const Survey *writer_survey(Writer *writer);

// In a batch by itself. The caller clears it.
Query *writer_ask(Writer *writer, Query *query);

// These add to the next batch. A room's code is its serial, and its game has so many moves.
RoomWrite *writer_put_room(Writer *writer, RoomChange change, int serial, int moves);
// X wins. Players are numbered from 1, and with two of them the game is rated.
FinishedGame *writer_put_game(Writer *writer, RoomCode code, int number, int x, int o);
void writer_put_announcement(Writer *writer, const char *text);

PlayerId player_numbered(int number);

// Makes a lease look as if it had last been renewed so long ago.
void age_lease(const char *url, const Writer *writer, int seconds);

// Waits until the statement gives a number other than 0.
void await_database(const char *url, const char *statement);
