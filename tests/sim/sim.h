// The simulation's state. It knows the server only as clients do, by what it is sent.
//
//   main.c         the command line, and the figures
//   machine.c      a hub with its batch and its jobs
//   single.c       lives of one server: turns, time, slow and failed batches, stalls, crashes
//   connections.c  what clients send and are sent, and whether each request gets its one reply
//   clients.c      what clients ask
//   ledger.c       what has been acknowledged of each room, and whether the server keeps to it
//   sightings.c    whether one state of a room can follow another
//   clocks.c       how long each mover could play, and whether they were charged for more
//   ratings.c      whether each rated game changed its two ratings once
//   contest.h      lives in which the clients play tournaments
//   cluster.h      lives of several servers
#pragma once

#include "common/rng.h"
#include "server/hub/hub.h"

enum {
    CLIENTS = 10,
    MACHINES = 3, // in a cluster
    PLAYERS = 3,  // whose keys the clients share
    MOST_STEPS_A_TURN = 8,
    MOST_SLOW_TURNS = 4, // in a row, before the store catches up
    LEDGER_ROOMS = 96,
    LEDGER_GAMES = 64,
    RECENT_POSITIONS = 32,
    MOST_AWAITED = 64,
    MOST_PIPELINED = 4, // requests that a client of a cluster has unanswered
    ROOMY = 1000,       // a limit on rooms that is never reached
    HOUR_MS = 3600 * 1000,
};

typedef struct Sim Sim;

// Where one server runs.
typedef struct {
    Sim *sim;
    Store *store;
    Hub *hub; // NULL while it is down
    int64_t monotonic_ms;
    Batch *batch; // in flight
    Job *jobs[1024];
    int job_count;
    bool is_paused, is_stopping;
    bool has_input; // that the hub is ready for again
} Machine;

// One `state`, in brief.
typedef struct {
    int position, number;
    Status status;
    Game game;
    Mark winner;
    Reason reason;
    int score[3];
} Sighting;

typedef struct {
    char token[MAX_TOKEN_BYTES + 1]; // "" unless a client was given it
    bool may_have_left, has_left;
    bool was_given_up, was_refused, was_asked_back; // in this turn
} SeatEntry;

// The latest turn whose beginning was seen.
typedef struct {
    Mark mover; // MARK_NONE if there is none
    int position, number, move_count;
    int left_ms; // when it began
    int64_t playable_ms;
    int64_t excused_ms; // that are left for the mover to come back in
} TurnEntry;

typedef struct {
    RoomCodeText code; // "" in a free entry
    TurnEntry turn;
    bool is_timed, is_hotseat, is_rated;
    SeatEntry seats[2];
    Mark computer;
    int offer;        // the number of the latest
    Sighting settled; // the newest that anyone had been sent before this turn
    Sighting newest;
    uint64_t recent[RECENT_POSITIONS][2]; // positions, and fingerprints of their games
    int64_t settled_date;

    // What requests that were carried out, or may have been, allow.
    int highest_position;
    bool may_end;

    int64_t occupied_at;
    bool is_occupancy_unstored; // someone came in while the disk was failing
    bool was_seen, was_missed;  // in this turn
} RoomEntry;

typedef struct {
    RoomCodeText code;
    int number;
    uint64_t fingerprint;
    int64_t not_before; // the date
    bool is_dear;       // to review
} GameEntry;

// A client's place in one room, and the last that it was told there.
typedef struct {
    Seat seat; // SEAT_NONE while it is not there
    int position;
    Status status;
    bool is_online[2];
    int moved_cell, moved_at; // an acknowledged move that it has yet to see; else -1
} Place;

typedef struct {
    RequestType type;
    int id;
    RoomEntry *room; // NULL if it names none, or one that is not open
    int cell;
    Mark token_of; // join and peek: whose token it carries
    bool has_code;
    RoomCode code;  // of the room or tournament that it names
    GameEntry game; // replay and review
} Asked;

typedef struct Client Client;

// `asked` is NULL for an event.
typedef void Hearing(Client *client, const Asked *asked, const Message *message);

struct Client {
    Sim *sim;
    Hearing *hear;
    Machine *machine;
    Peer *peer;    // NULL while it is away
    Buffer unread; // lines that the hub has yet to be given
    bool is_held;  // until the hub resumes it
    bool has_ended_input, has_told_end, is_hung_up;
    ByeReason bye;
    Asked awaited[MOST_AWAITED];
    int awaited_count;
    Place places[LEDGER_ROOMS];
};

typedef struct {
    long steps, requests, moves, games, replays, expiries, undone, crashes, restarts;
    long overlaps, stalls, charges, rated_games;
    long tournaments, pairings; // the first, only if played to the end
    long faults, forwarded, lapses, fences, rooms_taken_over;
    int64_t longest_death_ms, longest_stop_ms; // until a room could be played in again
} Totals;

struct Sim {
    uint64_t seed;
    long step;
    Rng rng;
    Totals *totals;
    bool is_traced;

    const char *play, *path;
    Engine *engine;
    HubConfig config;
    Machine machines[MACHINES];
    struct Cluster *cluster; // NULL if only the first machine runs
    int64_t uptime_ms, date;
    int64_t unheard_ms; // nothing that is on its way to a client is older
    bool is_troubled;   // a cluster has a fault, or may still be getting over one
    int slow_turns;     // that are left before the store catches up
    bool has_news;      // something was asked or told since the ledger was last settled
    int failing_turns;  // that are left, with this one

    Client clients[CLIENTS];
    struct Contest *contest; // NULL unless they play tournaments
    int last_id;
    RoomEntry rooms[LEDGER_ROOMS];
    int room_count;
    GameEntry games[LEDGER_GAMES];
    GameEntry rated[1024];
    int rated_count;
};

// main.c. Says what broke and how to replay it, and exits.
_Noreturn void sim_fail(const Sim *sim, const char *format, ...) PRINTF_LIKE(2);
#define INVARIANT(sim, condition, ...) ((condition) ? (void)0 : sim_fail(sim, __VA_ARGS__))

void sim_trace(const Sim *sim, const char *format, ...) PRINTF_LIKE(2);

// machine.c
// Opens a hub on its store. `ports` need have only those of a cluster.
bool machine_open(Machine *machine, HubPorts ports, Buffer *error);
void machine_advance(Machine *machine);
void machine_finish_any_job(Machine *machine);
void machine_finish_all_jobs(Machine *machine);
void machine_finish_batch(Machine *machine);
void machine_release(Machine *machine);
// One that takes connections, or NULL.
Machine *machines_choose(Sim *sim);

// single.c. From an empty database, through at least this many steps, back to no rooms.
void single_live(Sim *sim, long steps);

// connections.c
// False if no machine takes it.
bool client_connect(Client *client, Machine *machine, int address, Hearing *hear);
bool client_may_ask(const Client *client);
// Gives the request its id.
void client_ask(Client *client, Asked asked, Request *request);
void client_end_input(Client *client);
void client_feed(Client *client); // gives the hub what it will take
void client_deliver(void *link, const char *lines, size_t length);
void client_resume(void *link);
void client_hang_up(void *link);
void client_end_turn(Client *client);
void client_check_answered(Client *client); // once the store has caught up
void client_allow_awaited(const Client *client);
void client_disconnect(Client *client);
void client_walk_away(Client *client); // disconnects of its own accord

// clients.c
void clients_act(Sim *sim); // one step

// ledger.c
Hearing ledger_hear;
void ledger_allow(const Asked *asked); // it will get no reply, but may be carried out
void ledger_end_turn(Sim *sim);
void ledger_check_nothing_is_owed(Sim *sim); // once every job has come back

// sightings.c
Sighting sighting_of_state(const State *state);
Sighting sighting_of_image(const RoomImage *image);
bool is_before(int position, Status status, const Sighting *other);
// NULL, or why `seen` cannot come after `old`.
const char *sighting_objection(const Sighting *old, const Sighting *seen);

// clocks.c
void clocks_pass(Sim *sim, int64_t ms);
// A server drops that seat's holder, at the latest after `notice_ms`.
void clocks_excuse(RoomEntry *room, Seat seat, int notice_ms);
void clocks_prolong_excuses(Sim *sim, int64_t ms); // those that have just been given
void clocks_end_excuse(RoomEntry *room, Seat seat);
void clocks_take_state(Sim *sim, RoomEntry *room, const Place *place, const State *state);

// ratings.c
extern const char *const PLAYER_KEYS[PLAYERS];
void ratings_note_game(Sim *sim, const GameEntry *game);
void ratings_check(Sim *sim, Store *store);

static inline bool one_in(Sim *sim, int count) {
    return rng_below(&sim->rng, count) == 0;
}

static inline Place *place_in(Client *client, const RoomEntry *room) {
    return &client->places[room - client->sim->rooms];
}
