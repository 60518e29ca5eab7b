// The server's core: requests and the time go in, and text comes out. It touches no socket, reads
// no clock and waits for no disk, so the real server and the tests drive it through the same calls.
//
// A turn is hub_advance, any number of other calls, then hub_flush. Text that tells of a change
// leaves at the first flush after the batch with that change has been committed.
#pragma once

#include "server/hub/config.h"
#include "server/hub/jobs/job.h"
#include "server/store/store.h"

typedef struct Hub Hub;
typedef struct Peer Peer; // one connection, as the hub knows it

// Loads the store's rooms, or from a shared store takes a lease and the first survey; or else it
// appends a sentence to `error`. From then on it reaches the store only through its ports. The
// config's strings must outlive it.
Hub *hub_open(const HubConfig *config, Store *store, const HubPorts *ports, Moment now,
              Buffer *error);

// Says `bye` to everyone, cancels the jobs and stops the timers. Go on with turns until
// hub_is_stored. On a shared store, its last batch hands its rooms over.
void hub_shut_down(Hub *hub);

// Whether no batch is in flight, or due.
bool hub_is_stored(const Hub *hub);

// Once every peer has disconnected, every trunk is lost, every job has come back, and nobody is
// running a batch.
void hub_close(Hub *hub);

// Moves the time on.
void hub_advance(Hub *hub, Moment now);

// Ends a turn: acts on what has come due, submits a batch, and delivers what may leave.
void hub_flush(Hub *hub);

// How long until the next turn is needed, or NEVER. A later one is taken for a stall.
Millis hub_idle_ms(const Hub *hub);

// The hub owns the peer until hub_disconnect.
Peer *hub_connect(Hub *hub, void *link, PeerTraits traits);
// Whether a request of the peer's waits. Hold its next one until `resume`.
bool hub_is_answering(const Peer *peer);
void hub_receive(Hub *hub, Peer *peer, const char *text, size_t length);
// A sign of life that is not a request.
void hub_hear(Hub *hub, Peer *peer);
// The peer will send no more. It is hung up on once it has been answered.
void hub_end_input(Hub *hub, Peer *peer);
// Sends an error, and hangs up.
void hub_refuse(Hub *hub, Peer *peer, const Problem *problem);
void hub_disconnect(Hub *hub, Peer *peer);

// Bytes that have yet to be delivered.
size_t hub_backlog(const Peer *peer);

// Appends a tournament's CSV file, for a request over HTTP from this network.
bool hub_write_sheet(Hub *hub, NetworkKey network, RoomCode code, SheetKind kind, Buffer *out,
                     Problem *problem);

// Try this first. If the tournament may be another server's, it returns true, and `send_sheet`
// follows unless that is cancelled.
bool hub_fetch_sheet(Hub *hub, void *link, NetworkKey network, RoomCode code, SheetKind kind);
void hub_cancel_sheet(Hub *hub, const void *link);

// Takes a job back, whether or not it was run to its end.
void hub_finish_job(Hub *hub, Job *job);

// Takes a batch back. If it failed, its changes and the next batch's are undone, and whoever would
// have been told of them is dismissed.
void hub_finish_batch(Hub *hub, Batch *batch);

// Submits a batch even if there is nothing to write, to learn whether the store is well.
void hub_check_store(Hub *hub);

// Several servers. Each dials every other, and passes its clients' requests over that trunk to the
// owner of their room. A wire must have proved that its other end is a server on the same store.

typedef struct Trunk Trunk;

// 0 while this server has no lease that it can be sure of, and so serves nobody. A wire that was
// dialled for another id must be refused.
ServerId hub_server_id(const Hub *hub);

// The hub owns a trunk until hub_lose_trunk.
Trunk *hub_accept_trunk(Hub *hub, void *wire);
void hub_trunk_is_up(Hub *hub, Trunk *dialled);
// Returns how many of the bytes it has taken. The rest must come again, with more.
size_t hub_read_trunk(Hub *hub, Trunk *trunk, const char *bytes, size_t length);
void hub_lose_trunk(Hub *hub, Trunk *trunk);

typedef struct {
    int peers, rooms, jobs; // the peers of other servers' clients too
    int trunks;             // that this server has dialled, and are up
} HubCounts;

HubCounts hub_counts(const Hub *hub);

// Since the hub was opened.
typedef struct {
    int64_t accepted[REQUEST_TYPE_COUNT], refused[ERROR_CODE_COUNT];
    int64_t causes[CAUSE_COUNT];     // of those refusals
    int64_t games, trimmed_games;    // finished; deleted for `keep_mb`
    int64_t commits, failed_commits; // of batches that someone waited for
    int64_t failed_writes;           // of any batch
    int64_t failed_prunes;
    int64_t stalls;
    int64_t forwarded;      // requests, to other servers
    int64_t lapses, fences; // times that it stopped serving; and that it had been taken over
    int64_t rooms_taken_over;
    bool is_store_failing; // and no write has held since; or its lease has lapsed
} HubTotals;

HubTotals hub_totals(const Hub *hub);
