// Rooms and games to and from a table's row. One list of columns serves both directions, so what
// is written is what is read. It follows the order of the schema.
#pragma once

#include <sqlite3.h>

#include "server/room/room.h"

// For the columns that a Room holds in another form.
typedef struct {
    RoomCodeText code;
    RulesName rules;
    uint8_t moves[MAX_CELLS * 2];
} RowSpace;

// Nothing is copied, so the room and the space must last until the statement has run. The room
// keeps its value.
void row_bind_setup(sqlite3_stmt *statement, Room *room, RowSpace *space);

// These bind all but the last column, a time, and return that parameter's index.
int row_bind_play(sqlite3_stmt *statement, Room *room, RowSpace *space);
int row_bind_game(sqlite3_stmt *statement, Room *room, RowSpace *space);

// False if the row is not one that a server could have written. A room is read from its setup
// and its play, joined.
bool row_read_room(sqlite3_stmt *statement, Room *room);
bool row_read_game(sqlite3_stmt *statement, Record *record);
