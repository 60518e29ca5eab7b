// What each batch is to store of the rooms, and what undoes it.
#pragma once

#include "server/domain/command.h"
#include "server/hub/rooms/live.h"

typedef struct Change {
    LiveRoom *live;
    bool has_new_setup;
    // As it was before the first change that someone is to be told of, or NULL if there is none. A
    // room that did not exist then has no status.
    const RoomImage *before;
    int position;  // as submitted
    Status status; // as submitted
    struct Change *next;
} Change;

// Adds a command's effects to the gathering batch.
void changes_note(Rooms *rooms, LiveRoom *live, const Effects *effects);

// Has the whole room written with the next batch, whenever that goes.
void changes_note_whole(Rooms *rooms, LiveRoom *live);

// The same for who is in it, which only a shared store keeps.
void changes_note_turnout(Rooms *rooms, LiveRoom *live);

// Puts the changed rooms into the gathering batch, which is about to be submitted.
void changes_write(Rooms *rooms);

void changes_clear(Changes *changes);
