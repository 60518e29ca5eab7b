// What is stored of a room, a finished game and a tournament, stated once for every database.
// Released databases hold these columns packed, in this order, so a list may only grow at its end.
#pragma once

#include "server/store/batch.h"
#include "server/store/columns.h"

typedef struct {
    RoomSetup setup;
    RoomPlay play;
    int move_count;
    uint16_t moves[MAX_CELLS];
} RoomRow;

// Of a RoomRow: all of it, and its two halves. The play starts with the serial.
extern const Columns ROOM_COLUMNS, PLAY_COLUMNS, SETUP_COLUMNS;

void room_row_fill(RoomRow *row, const RoomImage *image);

// The image borrows the row's moves. False if no server could have stored it.
bool room_row_image(const RoomRow *row, Millis time, RoomImage *image);

// Of a FinishedGame: all of it; what it is found by and what may change; and the rest.
extern const Columns GAME_COLUMNS, GAME_HEADING_COLUMNS, GAME_RECORD_COLUMNS;

// A stored game is its moves. This plays them again, which also checks them.
bool game_row_replay(const FinishedGame *row, StoredGame *stored);

// Of a TournamentRow for ROW_STATE, and otherwise of a TournamentPart.
extern const Columns TOURNAMENT_COLUMNS[ROW_KIND_COUNT];

// Adds a part that has been read. False unless it is the next of its kind.
bool tournament_add_part(Tournament *tournament, const TournamentPart *part);
