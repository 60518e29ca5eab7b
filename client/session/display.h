// Brings the model up to date with what has been heard.
#pragma once

#include "client/session/state.h"

void display_waiting(Session *session, Phrase activity);

// Shows the room's states that are due. Returns when the next thing will be, or NEVER.
uint64_t display_advance(Session *session, uint64_t now);

// Shows at once whatever was held back.
void display_catch_up(Session *session);

// Gives the room what the standings say of its tournament.
void display_tournament(Session *session);

void display_hint(Session *session, const Hint *hint);

// How the connection and our requests stand. Returns when that will change by itself, or NEVER.
uint64_t display_connection(Session *session, uint64_t now);

// Says, from errno, that the seat cannot be kept.
void display_saving_failure(const Session *session);

void display_clear_room(Session *session);
