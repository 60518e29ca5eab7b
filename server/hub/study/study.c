#include "server/hub/study/study.h"

#include <stdlib.h>
#include <utlist.h>

#include "protocol/describe.h"

enum {
    MAX_ANALYSES = 2048,
    MAX_ANALYSES_A_PEER = 8,
    HINT_MS = 500,
    SOLVING_MS = 2000, // for a hint on a board that is small enough to solve
};

typedef struct {
    RoomCode code;
    int number;
} GameKey;

// One hint or review, and whoever waits for it.
typedef struct Inquiry {
    Job *job;               // NULL once it is done
    ClientAddress *address; // that it counts against, or NULL
    struct Waiter *waiters;
    int position; // of a hint

    // Of a review.
    GameKey key;
    Record record;
    Query keeping;
    UT_hash_handle hh;
} Inquiry;

typedef struct Waiter {
    Inquiry *inquiry;
    Peer *peer;
    RequestId id;
    struct Waiter *prev, *next, *next_of_peer;
} Waiter;

static bool may_wait(const Peer *peer, Problem *problem) {
    int waiting;
    const Waiter *waiter;
    LL_COUNT2(peer->analyses, waiter, waiting, next_of_peer);
    return waiting < MAX_ANALYSES_A_PEER || refuse_because(problem, CAUSE_COACH_BUSY);
}

// uthash's macros are sound, but the analyser cannot follow them.
// NOLINTBEGIN(clang-analyzer-*)

static void add_waiter(Inquiry *inquiry, Asker asker) {
    Waiter *waiter = must_alloc(sizeof *waiter);
    *waiter = (Waiter){.inquiry = inquiry, .peer = asker.peer, .id = *asker.id};
    DL_APPEND(inquiry->waiters, waiter);
    LL_PREPEND2(asker.peer->analyses, waiter, next_of_peer);
}

static void remove_waiter(Waiter *waiter) {
    DL_DELETE(waiter->inquiry->waiters, waiter);
    LL_DELETE2(waiter->peer->analyses, waiter, next_of_peer);
    free(waiter);
}

static Inquiry *find_review(const Study *study, GameKey key) {
    Inquiry *inquiry;
    HASH_FIND(hh, study->reviews, &key, sizeof key, inquiry);
    return inquiry;
}

static void list_review(Study *study, Inquiry *inquiry) {
    HASH_ADD(hh, study->reviews, key, sizeof(GameKey), inquiry);
}

static void discard(Study *study, Inquiry *inquiry) {
    if (inquiry->key.number)
        HASH_DEL(study->reviews, inquiry);
    query_clear(&inquiry->keeping);
    free(inquiry);
}

// NOLINTEND(clang-analyzer-*)

// Starting. NULL if there are too many.

static Inquiry *start(Study *study, Asker asker, JobKind kind, const Game *game) {
    ClientAddress *address = asker.peer->address;
    bool is_rationed = job_lane(kind, game->rules, LEVEL_NONE) != LANE_INSTANT;
    if (is_rationed &&
        (study->rationed_count >= MAX_ANALYSES || !address_may_analyse(study->addresses, address)))
        return NULL;
    Inquiry *inquiry = must_alloc(sizeof *inquiry);
    if (is_rationed) {
        inquiry->address = addresses_hold(study->addresses, address->key);
        address->analyses++;
        study->rationed_count++;
    }
    inquiry->job =
        job_new(kind, game, LEVEL_NONE, engine_can_solve(game->rules) ? SOLVING_MS : HINT_MS);
    inquiry->job->owner = inquiry;
    add_waiter(inquiry, asker);
    jobs_start(study->jobs, inquiry->job);
    return inquiry;
}

static void let_job_go(Study *study, Inquiry *inquiry) {
    inquiry->job = NULL;
    if (!inquiry->address)
        return;
    inquiry->address->analyses--;
    addresses_release(study->addresses, inquiry->address);
    study->rationed_count--;
}

bool study_hint(Study *study, Asker asker, const Game *game, int position, Problem *problem) {
    if (!may_wait(asker.peer, problem))
        return false;
    Inquiry *inquiry = start(study, asker, JOB_HINT, game);
    if (!inquiry)
        return refuse_because(problem, CAUSE_COACH_BUSY);
    inquiry->position = position;
    return true;
}

// The verdicts are what is kept. Where the review turns is worked out from them each time.
static bool send_kept(Study *study, Asker asker, const Buffer *kept, const Record *record) {
    Message reply;
    Arena arena = {0};
    Problem problem;
    bool is_sound =
        kept->length && message_decode(kept->bytes, kept->length, &reply, &arena, &problem) &&
        reply.type == MESSAGE_REVIEW && reply.body.review.moves.count == record->game.move_count;
    if (is_sound) {
        reply.id = *asker.id;
        describe_turning(&reply.body.review, record, &arena);
        peer_send(study->peers, asker.peer, &reply);
    }
    arena_free(&arena);
    return is_sound;
}

bool study_review(Study *study, Asker asker, const Query *found, Problem *problem) {
    const Record *record = &found->games->record;
    GameKey key = {found->code, found->number};
    Inquiry *inquiry = find_review(study, key);
    if (send_kept(study, asker, inquiry ? &inquiry->keeping.review : &found->review, record))
        return true;
    if (!may_wait(asker.peer, problem))
        return false;
    if (inquiry) {
        add_waiter(inquiry, asker);
        return true;
    }
    inquiry = start(study, asker, JOB_REVIEW, &record->game);
    if (!inquiry)
        return refuse_because(problem, CAUSE_COACH_BUSY);
    inquiry->key = key;
    inquiry->record = *record;
    list_review(study, inquiry);
    return true;
}

void study_abandon(Study *study, Peer *peer) {
    while (peer->analyses) {
        Inquiry *inquiry = peer->analyses->inquiry;
        remove_waiter(peer->analyses);
        if (inquiry->waiters)
            continue;
        inquiry->job->is_cancelled = true;
        let_job_go(study, inquiry);
        discard(study, inquiry);
    }
}

// Finishing.

static void finish_hint(Study *study, Inquiry *inquiry, const Job *job) {
    Waiter *waiter = inquiry->waiters;
    Hint hint = {{job->cells, job->cell_count}, some_int(inquiry->position), job->is_lost};
    peer_send(study->peers, waiter->peer,
              &(Message){.type = MESSAGE_HINT, .id = waiter->id, .body.hint = hint});
    remove_waiter(waiter);
    discard(study, inquiry);
}

static void finish_review(Study *study, Inquiry *inquiry, const Job *job) {
    Arena arena = {0};
    Query *keeping = &inquiry->keeping;
    *keeping = (Query){QUERY_KEEP_REVIEW, .code = inquiry->key.code, .number = inquiry->key.number};
    message_encode(
        &(Message){.type = MESSAGE_REVIEW,
                   .body.review = describe_review(job->review, &inquiry->record, &arena)},
        &keeping->review);
    arena_free(&arena);
    for (Waiter *waiter = inquiry->waiters, *next; waiter; waiter = next) {
        next = waiter->next;
        send_kept(study, (Asker){waiter->peer, &waiter->id}, &keeping->review, &inquiry->record);
        remove_waiter(waiter);
    }
    if (job->lane == LANE_INSTANT) // it is exact, and quicker to make than to store
        discard(study, inquiry);
    else
        commit_ask(study->commit, keeping);
}

static bool take_next_step(Study *study, const Inquiry *inquiry, Job *job) {
    RoomCodeText code = room_code_text(inquiry->key.code);
    Progress progress = {code.text, inquiry->key.number, review_steps_done(job->review),
                         review_steps_total(job->review)};
    if (progress.done == progress.total)
        return false;
    const Waiter *waiter = engine_can_solve(job->game.rules) ? NULL : inquiry->waiters;
    for (; waiter; waiter = waiter->next)
        peer_send(study->peers, waiter->peer,
                  &(Message){.type = MESSAGE_PROGRESS, .body.progress = progress});
    jobs_start(study->jobs, job);
    return true;
}

void study_finish_job(Study *study, Job *job) {
    Inquiry *inquiry = job->owner;
    if (job->review && take_next_step(study, inquiry, job))
        return;
    let_job_go(study, inquiry);
    if (job->review)
        finish_review(study, inquiry, job);
    else
        finish_hint(study, inquiry, job);
    job_free(job);
}

void study_finish_keeping(Study *study, Query *query) {
    discard(study, CONTAINER_OF(query, Inquiry, keeping));
}
