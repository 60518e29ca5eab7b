// A tournament while the server runs, and the state that this folder owns. Other folders may read
// these; they change a tournament only through door.h.
#pragma once

#include "server/domain/tournament/event.h"
#include "server/domain/tournament/standings.h"
#include "server/hub/rooms/live.h"

typedef struct LiveTournament LiveTournament;

// One peer that follows one tournament.
typedef struct Follower {
    Peer *peer;
    LiveTournament *live;
    PlayerId player; // as it was when the following began
    int entrant;     // or NO_INDEX
    int reclaimed;   // the entrant whose place it asks for, or NO_INDEX
    int page;
    int64_t version; // that it was last sent

    struct Follower *prev, *next; // of the tournament
    struct Follower *next_of_peer, *next_of_entrant;
} Follower;

enum { MOST_RECLAIMS = 8, BATCH_WAIT_MS = 1 };

struct LiveTournament {
    Tournament tournament;
    bool is_deleted;        // it stays in memory until that is committed
    ClientAddress *address; // that it counts against until it finishes, or NULL
    int counted_rows;
    Job *pairing_job;
    Timer timer;
    Millis opens_at;      // its rooms wait until then: for a batch, a code or space
    Millis excused_until; // nobody forfeits before then, since the server has let them down
    Millis kept_until;    // if it is unfinished, and nobody follows it

    BatchNumber batch;  // the newest with a change to it
    TournamentRow *row; // scratch, while a batch is filled

    // The followers' own.
    Follower *followers;
    int follower_count;
    Follower **by_entrant;
    int by_entrant_count;
    Follower *reclaims[MOST_RECLAIMS]; // oldest first
    int reclaim_count;
    int64_t version, told_version;
    Millis tells_at;     // no round of standings starts before then
    Follower *next_told; // NULL between such rounds
    Standings standings; // empty while it is out of date

    UT_hash_handle hh;
    LiveTournament *next_due;
};

typedef struct {
    const HubConfig *config;
    const Timeline *time;
    Addresses *addresses;
    Commit *commit;
    Peers *peers;
    Jobs *jobs;
    Rooms *rooms;

    LiveTournament *by_code; // oldest first
    int count, rows;         // of those that are not deleted
    int rooms_opened;        // in the gathering batch
    Timers timers;
    Buffer gathering, in_flight; // what each batch changes, in changes.c
} Tournaments;
