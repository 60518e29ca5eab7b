// One request being answered. A handler replies and returns true; or changes nothing, fills
// `problem` and returns false; or asks the store, and is run again with the answer.
#pragma once

#include "server/hub/limits/bans.h"
#include "server/hub/rooms/door.h"
#include "server/hub/study/study.h"
#include "server/hub/tournaments/live.h"
#include "server/hub/trunks/trunks.h"

// What requests act on, and their own counters.
typedef struct {
    const HubConfig *config;
    const HubPorts *ports;
    const Timeline *time;
    Commit *commit;
    Peers *peers;
    Rooms *rooms;
    Study *study;
    Tournaments *tournaments;
    Trunks *trunks;

    Bans bans;
    Query *stranded;            // of the questions that wait for an owner
    struct Download *downloads; // that wait for the store
    int64_t accepted[REQUEST_TYPE_COUNT];
} Requests;

// How far a request has come in finding its server. It starts zeroed.
typedef struct {
    Millis stranded_until;
    int searched_through; // the number of the last server that was asked for the host's target
    bool is_search_out;
} Journey;

// A request that waits, and is then run again.
typedef struct Question {
    enum {
        WAITS_FOR_STORE,
        WAITS_FOR_REPLIES, // of another server, to the requests before it
        WAITS_FOR_OWNER,   // the query's, which cannot be reached
    } waits_for;
    Journey journey;
    Query query;
    Peer *peer; // NULL once it has gone
    size_t length;
    char text[];
} Question;

typedef struct {
    Requests *requests;
    Rooms *rooms;
    Peer *peer;
    const char *text;
    size_t length;
    Request request;
    const Query *answer;  // on a second run
    const Query *located; // once the store has said who owns its subject
    Journey journey;

    // Resolved before the handler runs, as far as its row in the table asks.
    const char *room; // as the request names it, or NULL
    LiveRoom *live;
    Member *member; // NULL if the peer is not in the room
    LiveTournament *tournament;

    Problem problem;
} Call;

bool call_reply(Call *call, Message reply);
bool call_ok(Call *call);

// Applies a command from the peer's seat, and replies `ok`.
bool call_apply(Call *call, Command command);

// Queues the query, and returns true. The peer's later requests wait too, to keep their order.
bool call_ask_store(Call *call, Query query);

// The same, to wait for earlier replies; or until this owner can be reached, or is gone.
bool call_park(Call *call);
void call_strand(Call *call, ServerId owner);

// Whether what it lists must first be read from a shared store.
static inline bool call_must_ask_store(const Call *call) {
    return call->requests->commit->lease.is_shared && !call->answer;
}

// For when codes_take has none.
bool call_wait_for_code(Call *call);

// For a field that only some of a request's uses need.
bool call_has_field(Call *call, const char *value, const char *name);

// In the call's tournament, by the id in the field `player`.
bool call_find_entrant(Call *call, const char *player, int *entrant);

// On a second run: whether the store could answer.
bool call_was_answered(Call *call);

// A page's `after` and `next` are a number, where 0 is the start and the end.
bool call_read_after(Call *call, const char *after, int64_t *number);
const char *call_spell_next(int64_t number, Arena *arena);

// Whether the bucket has one to spare. If not, the problem is `rate_limited`.
bool call_may_spend(Call *call, const Bucket *bucket, RateLimit limit, Cause cause);

// Whether the connection is within its pace; and the same, spending one request of it.
bool call_can_pay(Call *call);
bool call_charge(Call *call);

// A client of release 1 exits on a side longer than 19.
static inline bool rules_are_large(Rules rules) {
    return rules.width > 19 || rules.height > 19;
}

// Whether the peer can read this board.
bool call_may_show(Call *call, Rules rules);
