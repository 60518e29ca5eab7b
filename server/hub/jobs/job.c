#include "server/hub/jobs/job.h"

#include <stdlib.h>

#include "common/memory.h"
#include "server/domain/tournament/swiss.h"

enum { MOST_INSTANT_CELLS = 9 };

JobLane job_lane(JobKind kind, Rules rules, Level level) {
    if (rules_cell_count(rules) <= MOST_INSTANT_CELLS ||
        (kind == JOB_MOVE && level_named(level) != LEVEL_BEST))
        return LANE_INSTANT;
    return kind == JOB_MOVE ? LANE_MOVES : kind == JOB_HINT ? LANE_HINTS : LANE_REVIEWS;
}

Job *job_new(JobKind kind, const Game *game, Level level, int budget_ms) {
    Job *job = must_alloc(sizeof *job);
    job->kind = kind;
    job->lane = job_lane(kind, game->rules, level);
    job->game = *game;
    job->level = level;
    job->budget_ms = budget_ms;
    job->review = kind == JOB_REVIEW ? review_new(game) : NULL;
    return job;
}

Job *job_new_pairing(SwissRound *round) {
    Job *job = must_alloc(sizeof *job);
    job->kind = JOB_PAIRING;
    job->lane = LANE_PAIRINGS;
    job->round = round;
    return job;
}

void job_free(Job *job) {
    if (job->round)
        swiss_round_free(job->round);
    if (job->review)
        review_free(job->review);
    free(job);
}

void job_run(Job *job, Engine *engine, const SearchLimits *limits) {
    if (job->is_cancelled)
        return;
    if (job->kind == JOB_PAIRING)
        swiss_pair(job->round);
    else if (job->kind == JOB_MOVE)
        job->cells[0] = engine_choose(engine, &job->game, job->level, job->seed, limits);
    else if (job->kind == JOB_HINT)
        job->cell_count = engine_hint(engine, &job->game, limits, job->cells, &job->is_lost);
    else if (review_steps_done(job->review) < review_steps_total(job->review))
        review_step(job->review, engine);
}

void jobs_start(Jobs *jobs, Job *job) {
    jobs->count++;
    jobs->ports->start_job(jobs->ports->context, job);
}
