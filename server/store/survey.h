// What servers that share a store learn of each other through it.
//
// A server runs under a lease, and has an id for as long as that lasts. It owns the rooms,
// tournaments and queues of seekers that it made or took over, and none of them ever leaves it
// while it has that id. Each batch of writes renews the lease. Once LEASE_MS have passed without
// one, on the store's clock, another server may take over all that it has. From then on its writes
// are fenced: they change nothing.
#pragma once

#include "server/domain/order.h"
#include "server/domain/tournament/tournament.h"

enum {
    LEASE_MS = 3000,
    SERVER_NUMBERS = 1000, // a server's number is above 0 and below this
    ADVERTISED_SIZE = 272,
    SEEK_QUEUES = 4096,
};

typedef int64_t ServerId; // above 0, and never used again

typedef struct ServerCard {
    ServerId id;
    int number; // the lowest that was free. It ends the serials that the server gives out
    char address[ADVERTISED_SIZE]; // HOST:PORT, where the others reach it
} ServerCard;

// A room as any server can list it.
typedef struct {
    RoomImage image; // its `time` is the latest that its owner stored
    Turnout turnout;
} StoredRoom;

typedef struct {
    Order order;
    bool is_inherited; // it was meant for a server that has been taken over
} PostedOrder;

// Its lists are in the batch's arena.
typedef struct {
    bool is_made; // or else it failed, and what it would have told comes with a later one
    ServerCard self;
    ServerCard *others; // all that have yet to be taken over, in the order of their numbers
    int other_count;
    int64_t last_serial; // the highest of any stored room or tournament

    Ban *bans;
    int ban_count;
    bool has_bans; // all of them, in a lease's first survey and whenever they have changed

    // Oldest first. The next batch that has writes deletes them; if it fails, they come again.
    PostedOrder *orders;
    int order_count;

    // What has been taken over, each of them once and oldest first. Their times, here and in the
    // store, have been moved from the last one that their owner stored to this batch's.
    StoredRoom *rooms;
    int room_count;
    Tournament *tournaments; // whoever takes the survey gets their rows for its own
    int tournament_count;
    int servers_taken_over;
    int damaged_count; // rooms and tournaments that could not be read. They stay stored, and ours
} Survey;
