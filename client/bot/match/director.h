// The organiser's connection of `gato contest --server`: it opens a round robin, starts it once all
// have entered, and calls each round. It stops the loop whenever its stage changes.
#pragma once

#include "client/bot/settings.h"
#include "client/net/link.h"
#include "client/net/token.h"

typedef enum {
    STAGE_ORGANISING,
    STAGE_OPEN,
    STAGE_FULL, // all have entered
    STAGE_RUNNING,
    STAGE_FINISHED,
    STAGE_FAILED,
} DirectorStage;

typedef struct {
    // Given. The request's pointers must outlive the director.
    OrganiseRequest terms;
    int entrants;
    bool hurries; // a round does not wait for its pause to end

    DirectorStage stage;
    Destination tournament; // for spectators, once it is open
    int round, rounds;
    Phrase why; // it failed

    // Private.
    uv_timer_t timer;
    Link *link;
    char token[NEW_TOKEN_SIZE];
    DirectAction wish;
    bool is_online, is_following;
    int awaited_id;
    RequestType awaited_type;
} Director;

// It must not move until it is stopped.
void director_start(Director *director, uv_loop_t *loop, const LinkSettings *settings);
void director_stop(Director *director);

// DIRECT_START or DIRECT_FINISH.
void director_order(Director *director, DirectAction action);
