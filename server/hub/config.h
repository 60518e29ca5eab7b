// What the hub is given from outside: its settings, and the calls through which it acts.
#pragma once

#include <stddef.h>

#include "protocol/codec.h"
#include "server/domain/millis.h"

enum {
    FIRST_REQUEST_MS = 60000,
    MAX_ROOMS_A_PEER = 256,
    GAMES_KEPT_A_ROOM = 1000,
    GAMES_NEVER_TRIMMED = 1000, // the newest, so that whoever has just played can review
    BURST_SECONDS = 4,          // a burst is this many seconds' worth of requests
    PLAYED_ROOM_KEPT_MS = 24 * 3600 * 1000,
    SLOW_ROOM_KEPT_MS = 14 * 24 * 3600 * 1000, // before its game and after; never during it
    UNPLAYED_ROOM_KEPT_MS = 3600 * 1000,
};

typedef struct {
    int rate; // requests a second; 0 lifts every limit on pace
    int max_rooms;
    int per_address; // connections; 0 lifts the limits on what one address may hold
    int grace_ms;
    Millis room_ttl_ms; // caps the usual lifetimes; 0 for no cap
    int keep_days;      // 0 for ever
    int keep_mb;        // past this size of database the oldest games go; 0 for any size
    int think_ms;
    bool has_chat;
    bool counts_stalls;       // for a caller that skips ahead in time, and does not wake when asked
    uint64_t seed;            // of the computer's choices
    const char *public_url;   // for invitations; may be NULL
    const char *lan_url;      // for invitations made on this machine; may be NULL
    const char *page_version; // may be NULL
    const char *password;     // NULL for none
    const char *admin_key;    // NULL if nobody is to be the host
    const char *advertised;   // HOST:PORT, where other servers on a shared store reach this one
} HubConfig;

struct Job;
struct Batch;
struct Trunk;
struct ServerCard;

// None of these may call back into the hub. `link` is whatever was given to hub_connect.
typedef struct {
    void *context;
    void (*deliver)(void *link, const char *lines, size_t length);
    void (*resume)(void *link);                         // hub_is_answering has ceased to hold
    void (*hang_up)(void *link);                        // hub_disconnect is expected to follow
    void (*start_job)(void *context, struct Job *job);  // job_run it, then hub_finish_job
    void (*submit)(void *context, struct Batch *batch); // store_run it, then hub_finish_batch
    void (*fill_secret)(void *context, void *bytes, size_t length);
    // One of the host's actions, `by` whom at an address.
    void (*log_action)(void *context, const char *action, const char *by, const char *target,
                       const char *detail);

    // Only on a shared store. A `wire` is whatever carries a trunk.
    // Returns the wire. hub_trunk_is_up is expected to follow, or else hub_lose_trunk.
    void *(*dial)(void *context, struct Trunk *trunk, const struct ServerCard *server);
    void (*transmit)(void *wire, const char *bytes, size_t length);
    void (*cut)(void *wire); // after sending what it can. hub_lose_trunk is expected to follow
    // Answers hub_fetch_sheet, with the file unless there is a problem.
    void (*send_sheet)(void *link, const Buffer *file, const Problem *problem);
} HubPorts;

typedef struct {
    int64_t monotonic_ms; // from any start
    int64_t date;         // Unix seconds, only for how long games are kept
} Moment;

// Equal for connections that count as one address.
typedef struct {
    uint8_t bytes[16];
} NetworkKey;

typedef struct {
    NetworkKey network;
    bool is_local;  // it came from this machine
    bool is_pinged; // its transport pings it, so silence means that it is gone
    int waited_ms;  // since it connected
} PeerTraits;
