// Seats kept on disk, so that a game outlives the gato that played it. Each has a file (mode
// 0600) that its gato holds locked, so no other terminal takes the seat or its database. A seat
// is forgotten only when it is given up or found dead, and never to make room.
#pragma once

#include "client/net/address.h"
#include "protocol/words.h"

enum { PATH_SIZE = 4096 };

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

typedef struct {
    SavedSeat *items; // which the caller frees
    int count;
} SavedSeats;

// The seats that no running gato holds, newest first.
SavedSeats seats_list(void);

// Where a gato of this user is hosting that room now, if one is.
bool seats_find_host(const char *room, Address *address);

// Whether a running gato of this user holds a seat in that room.
bool seats_have_held(const char *room);

// Drops the seats at that server which no running gato holds.
void seats_forget_all_at(const Address *server);

// Takes an empty file. On failure errno says why.
bool seat_file_claim(SeatFile *file, Venue venue);

// Takes the file of a listed seat. False if another gato has it now, or it holds another seat.
bool seat_file_reclaim(SeatFile *file, const SavedSeat *seat);

bool seat_file_write(const SeatFile *file, const SavedSeat *seat);

// Empties it, but holds on: its database may still be open.
bool seat_file_forget(const SeatFile *file);
void seat_file_release(SeatFile *file);

// The database of the server that goes with it, or ":memory:" if there is no file.
void seat_file_database(const SeatFile *file, char path[PATH_SIZE]);
