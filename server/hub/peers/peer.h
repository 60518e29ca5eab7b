// The connections: who each says it is, and what waits to be sent to it.
//
// An outbox keeps its order. Whatever is sent after peer_await stays in it until that batch is
// committed, and so does all that follows.
#pragma once

#include "server/hub/commit/commit.h"
#include "server/hub/limits/address.h"

typedef struct Peer {
    void *link;
    ClientAddress *address;
    struct Member *memberships;  // the rooms' own
    struct Waiter *analyses;     // the study's own
    struct Follower *followings; // the tournaments' own
    struct Circuit *circuits;    // the trunks' own
    struct Question *question;   // the request that waits, or NULL
    struct Peer *prev, *next;    // among all
    struct Peer *prev_due, *next_due;

    Buffer outbox;
    BatchNumber awaited;         // by the end of the outbox
    BatchNumber awaited_earlier; // by what comes before `earlier_end`
    uint32_t free_end, earlier_end;

    Bucket requests, chat;
    Millis last_heard;
    const Millis *trunk_heard; // of a stand-in: when its own server last was
    Timer silence;
    uint64_t instance;    // a hash of what `hello` gave, or 0
    int64_t serial;       // its id; it orders one server's peers by age
    int64_t connected_at; // by the machine's clock
    int room_count;
    ByeReason bye; // why it was dismissed. A stand-in's client hears that from its own server
    enum { PEER_IDLE, PEER_DUE, PEER_HELD } queue;

    bool is_stand_in;     // for a client of another server
    bool has_guessed_out; // its address may guess at no more codes there
    bool was_passed_on;   // its latest request, by another server
    bool is_local, is_pinged;
    bool has_spoken, has_heartbeat;
    bool reads_large_boards;
    bool has_ended_input;
    bool is_dismissed; // it gets nothing more, and is hung up on once its outbox has gone
    bool has_password, is_host;
    bool is_stored;                // its player is stored, or is paid for as a new one
    bool is_muted, has_given_name; // by the host
    Credentials credentials;
    Identity who;
} Peer;

static inline bool peer_is_player(const Peer *peer) {
    return player_id_is_set(&peer->credentials.id);
}

// Until when whatever it has sent is known to have come. Another server may have fallen silent.
static inline Millis peer_heard_until(const Peer *peer, Millis now) {
    return peer->is_stand_in ? *peer->trunk_heard : now;
}

// Whether it is connected to this very server, and is to stay so.
static inline bool peer_is_client(const Peer *peer) {
    return !peer->is_dismissed && !peer->is_stand_in;
}

typedef struct {
    const HubPorts *ports, *stand_in_ports;
    const Timeline *time;
    const Commit *commit;
    Addresses *addresses;

    Peer *all;
    Peer *due;  // the next flush has something to do for them
    Peer *held; // their output waits for a batch
    int count;
    int64_t last_serial;
    Timers timers;
    BufferPool outboxes; // an idle peer holds none

    int64_t refused[ERROR_CODE_COUNT], causes[CAUSE_COUNT];
} Peers;

Peer *peers_add(Peers *peers, void *link, PeerTraits traits);
void peers_remove(Peers *peers, Peer *peer);
void peers_free(Peers *peers);

// One of this server's own clients, or NULL.
Peer *peers_find_player(const Peers *peers, const PlayerId *player);
Peer *peers_find_serial(const Peers *peers, int64_t serial);

void peer_await(Peers *peers, Peer *peer, BatchNumber batch);
void peer_send(Peers *peers, Peer *peer, const Message *message);
void peer_send_text(Peers *peers, Peer *peer, const char *lines, size_t length);
void peer_send_error(Peers *peers, Peer *peer, const RequestId *id, const Problem *problem);

// A stand-in's output has notes for its client's server. Each is a line that starts with one of
// these.
typedef enum {
    NOTE_DONE = '.',      // with a request. Its reply is above, unless that may come out of turn
    NOTE_PASSED_ON = '>', // the request has no reply: another server must be asked
    NOTE_ENTERED = '+',   // the room whose code follows
    NOTE_LEFT = '-',
} Note;

// These do nothing for another peer.
void peer_note(Peers *peers, Peer *peer, Note note);
void peer_note_room(Peers *peers, Peer *peer, RoomCode code, bool is_in);

// Says that its next request may come.
void peer_resume(Peers *peers, Peer *peer);

// Has the next flush look at it.
void peer_make_due(Peers *peers, Peer *peer);

// Ends its output, with a `bye` unless the reason is BYE_NONE.
void peer_dismiss(Peers *peers, Peer *peer, ByeReason reason);

// Delivers what may leave, and hangs up if that was all for a dismissed peer.
void peer_flush(Peers *peers, Peer *peer);

// After a batch has been committed.
void peers_release(Peers *peers);

// After a batch has failed. Held output may mix lost changes with sound replies, so all of it goes,
// and the connection with it. Clients come back as they do after a crash. The peers are left at the
// front of `due`, and their number is returned.
int peers_drop_held(Peers *peers, BatchNumber last_committed);

// When the server can no longer vouch for anything that it was about to say.
void peers_drop_all(Peers *peers);

// Call after changing `has_spoken` or `has_heartbeat`.
void peer_watch_silence(Peers *peers, Peer *peer);

// One that has been silent for too long, or NULL.
Peer *peers_take_silent(Peers *peers);
