// A tournament: its entrants and its pairings. It is a plain value that knows no room, connection
// or database. Anyone may read one; only tournament_apply, in event.h, changes what is stored.
#pragma once

#include "server/domain/room.h"

enum {
    NO_INDEX = -1,
    TITLE_SIZE = MAX_TITLE_LENGTH * UTF8_MAX_BYTES + 1,
    BETWEEN_ROUNDS_MS = 8000,
    ARENA_OVERTIME_MS = 120000, // for the games that are running when its time is up
};

// What the organiser chose. It never changes.
typedef struct {
    int64_t serial; // orders tournaments by age
    RoomCode code;
    char title[TITLE_SIZE];
    Format format;
    Rules rules;
    ClockSetting clock;
    int games;
    int rounds;  // of Swiss, or 0 to go by the entrants
    int minutes; // of an arena
    int opening_count;
    uint16_t opening[MAX_CELLS];
    bool is_rated, is_private, has_password;
    Digest token, password; // their hashes
} TournamentSetup;

typedef struct {
    TournamentStatus status;
    StopReason why;
    int round;
    int rounds; // from the start
    bool is_manual, has_chat;
    bool is_being_paired; // the next round of Swiss has been asked for
    bool is_in_overtime;  // an arena's time is up, and its last games go on
    Millis next_round_at; // NEVER unless one is to start by itself
    Stopwatch arena_time;
    Millis changed_at;
    int64_t finished_date; // Unix seconds
} TournamentState;

typedef struct {
    Identity who;
    PlayerId player;      // a guest's, once they have been forgotten
    EntrantStatus status; // never ENTRANT_ELIMINATED, which entrant_status works out
    int seed;             // from 1, or 0 before the start
    int rating;           // on entering, for the seeds
    bool is_renamed;      // by the organiser or the host, so entering again does not undo it

    // Not stored.
    bool is_present;
    int latest;        // pairing, or NO_INDEX
    uint64_t name_key; // equal for names that count as one
} Entrant;

typedef struct {
    int round, board;
    int entrants[2]; // by side; a bye has one of them twice
    bool has_room;
    RoomCode room;
    char games[MAX_PAIRING_GAMES + 2]; // as the protocol spells them
    Verdict verdict;

    // Not stored.
    int earlier[2]; // each entrant's pairing before this one, or NO_INDEX
} Pairing;

typedef struct {
    TournamentSetup setup;
    TournamentState state;
    Entrant *entrants; // in the order of entry
    Pairing *pairings; // oldest first
    int entrant_count, pairing_count;

    // Not stored.
    int entrant_capacity, pairing_capacity;
    int playing;           // pairings that are not over
    int round_start;       // the first pairing of this round
    int first_unopened;    // none before this waits for a room
    Millis arena_pairs_at; // when to look for free players, or NEVER
    Millis last_freed_at;  // when a pairing last ended
} Tournament;

// What a list shows of a tournament, that follows from its rows.
typedef struct {
    int rounds, entrants;
    bool takes_entries;
} TournamentFigures;

typedef struct {
    TournamentSetup setup;
    TournamentState state;
    TournamentFigures figures;
} TournamentOutline;

// A list runs from the highest of these down, so one holds as a page's end while others come and
// go.
static const int64_t UNFINISHED_FIRST = 1000000000000000;
static inline int64_t tournament_list_place(const TournamentSetup *setup,
                                            const TournamentState *state) {
    return setup->serial + (state->status == TOURNAMENT_FINISHED ? 0 : UNFINISHED_FIRST);
}

// Moves every time in it, from one server's clock to another's.
void tournament_state_shift(TournamentState *state, Millis by);

// Both add a zeroed row.
Entrant *tournament_add_entrant(Tournament *tournament);
Pairing *tournament_add_pairing(Tournament *tournament);

// Whether a server could have stored this.
bool tournament_is_sound(const Tournament *tournament);

// Works out all that is not stored, after loading or undoing. Who is present stays as it is.
void tournament_index(Tournament *tournament);
void tournament_link_pairing(Tournament *tournament, int index);

// Whether they follow it. An arena pairs only those who do.
void tournament_set_present(Tournament *tournament, int entrant, bool is_present);

void tournament_free(Tournament *tournament);

// These give an index, or NO_INDEX.
int tournament_find_player(const Tournament *tournament, const PlayerId *player);
int tournament_find_name(const Tournament *tournament, const char *name); // of one who is listed
int tournament_find_room(const Tournament *tournament, RoomCode room);
int tournament_next_unopened(Tournament *tournament);

// Whoever leaves before being paired is not in the standings.
bool entrant_is_listed(const Entrant *entrant);
int tournament_listed_count(const Tournament *tournament);
EntrantStatus entrant_status(const Tournament *tournament, int entrant);

// The one that is not over, or NULL.
const Pairing *entrant_open_pairing(const Tournament *tournament, int entrant);

// The one before `pairing` that this entrant had, or NULL. With NULL, their latest.
const Pairing *entrant_pairing_before(const Tournament *tournament, int entrant,
                                      const Pairing *pairing);

// Why a newcomer cannot enter, or CAUSE_NONE.
Cause tournament_entry_objection(const Tournament *tournament);

Mark tournament_draw_favours(const Tournament *tournament);
PairingScore pairing_score(const Tournament *tournament, const Pairing *pairing);

// The entrant who has its whole point, or NO_INDEX.
int pairing_winner(const Pairing *pairing);

static inline bool pairing_is_bye(const Pairing *pairing) {
    return pairing->entrants[0] == pairing->entrants[1];
}

static inline int pairing_side(const Pairing *pairing, int entrant) {
    return pairing->entrants[0] != entrant;
}

static inline int pairing_opponent(const Pairing *pairing, int entrant) {
    return pairing->entrants[!pairing_side(pairing, entrant)];
}

static inline bool tournament_is_under_way(const Tournament *tournament) {
    TournamentStatus status = tournament->state.status;
    return status == TOURNAMENT_RUNNING || status == TOURNAMENT_PAUSED;
}

static inline Millis tournament_arena_ms(const Tournament *tournament) {
    return tournament->setup.minutes * 60000LL;
}
