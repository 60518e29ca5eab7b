// The store's unit of work: writes that hold or fail together, and then queries. The hub fills one
// while the one before is in flight, and does not touch it again until it comes back.
#pragma once

#include "server/domain/tournament/event.h"
#include "server/store/query.h"

typedef enum {
    ROOM_PLAYED,   // only its play and its moves have changed
    ROOM_RESEATED, // it is new, or its setup has changed too
    ROOM_CLOSED,
} RoomChange;

typedef struct RoomWrite {
    RoomChange change;
    RoomImage image;
    struct RoomWrite *next;
    bool is_newly_seated[2];
    Turnout turnout;
} RoomWrite;

// The one event that a game's end makes. All that follows from it is stored with it.
typedef struct FinishedGame {
    RoomCode code;
    int number;
    int64_t date; // Unix seconds
    Record record;
    PlayerId players[2];
    bool is_rated, is_private, is_hotseat;
    Rating ratings_before[2], ratings[2]; // filled in by the store, if it is rated
    // Older games of the room that make way for it, or 0: for the room's limit, and the address's.
    int displaced_by_room, displaced_by_address;
    struct FinishedGame *prev, *next;
} FinishedGame;

// An entrant or a pairing, by its index in its tournament.
typedef struct TournamentPart {
    RowKind kind;
    int64_t serial;
    int number;
    bool has_new_player; // who is to be stored too
    union {
        Entrant entrant;
        Pairing pairing;
    };
    struct TournamentPart *next;
} TournamentPart;

typedef struct TournamentRow {
    TournamentSetup setup;
    TournamentState state;
    bool is_deleted;
    TournamentFigures figures; // only for a shared store
    TournamentPart *parts;     // that have changed
    struct TournamentRow *next;
} TournamentRow;

typedef struct OrderWrite {
    Order order;
    struct OrderWrite *prev, *next;
} OrderWrite;

typedef enum {
    BATCH_COMMITTED = 1,
    BATCH_FAILED,
    // After these two, the batch's queries have failed, and the store has no lease.
    BATCH_FENCED,  // another server has taken over, and nothing was written
    BATCH_UNKNOWN, // the store was abandoned before it could find out, or its lease is forgotten
} BatchOutcome;

typedef struct Batch {
    Arena arena; // holds the writes
    Millis time;
    int64_t date;
    bool saves_time; // even if there is nothing else to write
    RoomWrite *rooms;
    TournamentRow *tournaments;
    FinishedGame *games; // oldest first
    Query *queries;      // oldest first; their askers own them

    // For a shared store.
    OrderWrite *orders; // writes, for every other server; oldest first
    bool retires;       // with these writes the lease ends, so that another may take over at once
    // After the queries, if the writes have held. It comes with `saves_time`. A store that has no
    // lease is given only such batches, with no other writes, and takes a new one at `address`.
    bool wants_survey;
    const char *address;

    // Filled in by the store.
    BatchOutcome outcome;
    Survey survey;
    char error[STORE_ERROR_SIZE];
} Batch;

static inline bool batch_has_writes(const Batch *batch) {
    return batch->saves_time || batch->rooms || batch->games || batch->tournaments || batch->orders;
}
