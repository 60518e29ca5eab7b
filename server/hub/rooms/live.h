// A room while the server runs, and the state that this folder owns. Other folders may read these;
// they change a room only through door.h and seats.h.
#pragma once

#include <uthash.h>

#include "common/rng.h"
#include "server/domain/room.h"
#include "server/hub/jobs/job.h"
#include "server/hub/peers/peer.h"

typedef struct LiveRoom LiveRoom;

// One peer in one room.
typedef struct Member {
    Peer *peer;
    LiveRoom *live;
    Seat seat;
    struct Member *prev_of_peer, *next_of_peer;

    // Of a spectator.
    struct Member *prev, *next; // in the audience
    size_t heard;               // its place in the audience's feed
} Member;

// What is kept about a seat, and not about its holder, so that reconnecting resets nothing.
typedef struct {
    Member *holder;    // NULL while offline
    uint64_t instance; // of the latest holder
    Bucket chat;
    bool is_muted;
    struct Filing *filing; // in holders.c
} LiveSide;

struct LiveRoom {
    LiveSide sides[2];
    struct Audience *audience; // NULL while nobody watches
    struct ChatLog *chat;      // NULL until someone speaks
    ClientAddress *address;    // that it counts against: its first player's
    Job *thinking;             // the computer's move
    Timer timer;
    bool is_clock_counted, is_thinking_counted;

    BatchNumber batch;     // the newest with a change that is to be told
    struct Change *change; // in the gathering batch, or NULL

    // The lobby's own.
    bool is_counted, is_finished;
    Rank rank;
    UT_hash_handle hh;
    Millis queued_at;
    struct SeekQueue *queue;
    LiveRoom *prev_queued, *next_queued; // among seekers, or among its address's finished rooms
    LiveRoom *prev_finished, *next_finished;

    Room room;
};

typedef struct {
    LiveRoom **rooms; // oldest first
    int count, capacity;
} RoomList;

// A zeroed Lobby is empty.
typedef struct {
    LiveRoom *by_code; // also those that have closed, until that is committed
    int open_count;
    RoomList listed[RANK_COUNT];
    struct SeekQueue *queues;
    int rated_seekers;
    struct TokenEntry *by_token;
    struct PlayerEntry *by_player;
    LiveRoom *finished; // with nobody in them, the longest so first
} Lobby;

// The rooms that one batch changes.
typedef struct {
    struct Change *first;
    Arena arena;
} Changes;

// What a tournament's room has to tell it. It is taken before the batch goes, so both are stored
// together.
typedef struct {
    RoomCode tournament, room;
    bool has_game, is_aborted; // a game has finished
    Mark winner;
    Verdict verdict; // zeroed unless the pairing is over
} PairingNews;

enum { SPARE_CODES = 512 };

// Codes for new rooms that no stored game has.
typedef struct {
    RoomCode spare[SPARE_CODES], candidates[SPARE_CODES / 2];
    int count;
    Query check; // of the candidates
    bool is_checking;
    bool has_failed; // the latest check
} CodeSupply;

typedef struct {
    const HubConfig *config;
    const HubPorts *ports;
    const Timeline *time;
    Addresses *addresses;
    Commit *commit;
    Peers *peers;
    Jobs *jobs;

    RoomTerms terms;
    Lobby lobby;
    CodeSupply codes;
    Timers timers;
    Changes gathering, in_flight;
    struct Audience *fed; // those with something that may be handed out
    Buffer line;          // scratch, for a message to a whole room
    Buffer pairing_news;  // oldest first
    Rng rng;

    Millis resting_until; // after a failed commit, rooms do nothing by themselves until then
    Millis paired_at;     // when rated seekers were last compared
    bool is_stopped;
    int running_clocks;
    size_t chat_bytes;
    int64_t games;
} Rooms;
