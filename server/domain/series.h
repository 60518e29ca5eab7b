// The steps of a room's series of games, for the commands to share. They check nothing.
#pragma once

#include "server/domain/room.h"

void series_start_game(Room *room);
void series_change_terms(Room *room, GameTerms terms);
// Fits the level of any computer to the board. With LEVEL_NONE it starts from the one that it has.
void series_change_level(Room *room, Level level);
void series_next_game(Room *room);
// `game` is the room's own, played out.
void series_move(Room *room, Game *game, int cell, MaybeInt think_ms, Millis now);
void series_take_back(Room *room, int count);
void series_finish_game(Room *room, Mark winner, Reason reason, Millis now);
