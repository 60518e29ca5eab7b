// Work that the hub hands out, with its own copy of what it needs, to be run on any thread.
#pragma once

#include <stdatomic.h>

#include "protocol/messages.h"
#include "server/hub/config.h"

typedef enum {
    JOB_MOVE,
    JOB_HINT,
    JOB_REVIEW, // one step of it; the hub hands the job out again for the next
    JOB_PAIRING,
} JobKind;

// Each has threads of its own, so that cheap work never waits behind dear work.
typedef enum {
    LANE_INSTANT,
    LANE_MOVES,
    LANE_HINTS,
    LANE_REVIEWS,
    LANE_PAIRINGS,
    LANE_COUNT
} JobLane;

typedef struct Job {
    JobKind kind;
    JobLane lane;
    Game game;
    struct SwissRound *round; // in place of a game; it takes its own answer
    Level level;
    uint64_t seed;
    int budget_ms;            // the most that it should take, unless nodes bound it
    atomic_bool is_cancelled; // nobody wants the answer any more
    void *owner;              // the hub's own

    // The answer.
    uint16_t cells[MAX_CELLS];
    int cell_count;
    bool is_lost;
    Review *review;
    int spent_ms; // set by whoever runs it
} Job;

// The jobs that are out.
typedef struct {
    const HubPorts *ports;
    int count;
} Jobs;

// `level` is for a move.
JobLane job_lane(JobKind kind, Rules rules, Level level);
Job *job_new(JobKind kind, const Game *game, Level level, int budget_ms);
// The job owns the round.
Job *job_new_pairing(struct SwissRound *round);
void job_free(Job *job);

// Touches nothing but the job's answer and the engine.
void job_run(Job *job, Engine *engine, const SearchLimits *limits);

void jobs_start(Jobs *jobs, Job *job);
