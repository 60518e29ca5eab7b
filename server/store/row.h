// Rooms and games to and from a table's row. One list of columns serves both directions, so what
// is written is what is read. It follows the order of the schema.
#pragma once

#include <sqlite3.h>

#include "server/room/room.h"

// Each binds all but the last column, a time, and returns that parameter's index.
int row_bind_room(sqlite3_stmt *statement, const Room *room);
int row_bind_game(sqlite3_stmt *statement, const Room *room);

// False if the row is not one that a server could have written.
bool row_read_room(sqlite3_stmt *statement, Room *room);
bool row_read_game(sqlite3_stmt *statement, Record *record);
