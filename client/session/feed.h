// A room's states in the order that they came, handed out one move at a time. A zeroed feed is
// empty.
#pragma once

#include "protocol/codec.h"

typedef struct HeardState HeardState;

typedef struct {
    HeardState *queue;
    HeardState *current, *previous; // kept, since what is on show points into them
    bool is_from_start; // we saw the game begin, so its first state is handed out move by move
    char cells[MAX_CELLS + 1], boards[SMALL_BOARDS + 1]; // of a state between two that came
} Feed;

typedef struct {
    State state; // lasts until the step after the next
    uint64_t heard_at;
    bool is_between; // the server merged it into a later one, so it was made here
} FeedStep;

// The state must be one that board_of_state accepts. Takes over its memory.
void feed_add(Feed *feed, const State *state, Arena *backing, uint64_t now);

// How long after `shown` appeared the next step should: a computer's reply waits a moment.
int feed_pause_ms(const Feed *feed, const State *shown);

// What follows `shown`. The queue must not be empty.
FeedStep feed_next(Feed *feed, const State *shown);

void feed_clear(Feed *feed);
