// Seats kept on disk, so that a game outlives the gato that played it. Each has a file (mode
// 0600) that its gato holds locked, so no other terminal takes the seat or its database.
#pragma once

#include "client/net/address.h"
#include "protocol/words.h"

enum { PATH_SIZE = 4096, MAX_LISTED_SEATS = 16 };

typedef enum {
    VENUE_REMOTE,  // somebody else's server
    VENUE_PRIVATE, // one that gato starts on loopback
    VENUE_HOSTED,  // one that gato starts for guests too
} Venue;

typedef struct {
    Venue venue;
    int slot; // with the venue, it names the file
    Address address;
    char ca_file[PATH_SIZE];
    RoomCodeText room;
    char token[MAX_TOKEN_BYTES + 1];
    Rules rules;
    char x_name[NAME_SIZE], o_name[NAME_SIZE]; // "" for a free seat
    int64_t saved_at;                          // in nanoseconds since 1970
} SavedSeat;

// A locked file. A zeroed one is none, and everything done to it does nothing.
typedef struct {
    bool is_held;
    int descriptor;
    Venue venue;
    int slot;
} SeatFile;

// The seats that no running gato holds, newest first. Returns how many.
int seats_list(SavedSeat seats[MAX_LISTED_SEATS]);

// Where a gato of this user is hosting that room now, if one is.
bool seats_find_host(const char *room, Address *address);

// If that venue has many idle seats, forgets the oldest, to make room for one that is held.
void seats_make_room(Venue venue);

// Takes an empty file. On failure errno says why.
bool seat_file_claim(SeatFile *file, Venue venue);

// Takes the newest idle seat in that room, or for NULL in any. False if there is none.
bool seat_file_reclaim(SeatFile *file, const char *room, SavedSeat *seat);

bool seat_file_write(const SeatFile *file, const SavedSeat *seat);

// Empties it, but holds on: its database may still be open.
bool seat_file_forget(const SeatFile *file);
void seat_file_release(SeatFile *file);

// The database of the server that goes with it, or ":memory:" if there is no file.
void seat_file_database(const SeatFile *file, char path[PATH_SIZE]);
