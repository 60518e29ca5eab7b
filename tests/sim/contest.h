// A life of the simulation in which the clients play tournaments, one after another.
//
//   entrants.c  what they ask, as players and as the organiser
//   annals.c    what they have been told, and whether the crosstable keeps to it
#pragma once

#include "tests/sim/sim.h"

// What a connection knows.
typedef struct {
    bool has_greeted;
    int followed; // the number of the tournament, or 0
    bool is_out;
    RoomCodeText called_to, seated_in;
    Seat seat;
    WordSet may;
    int free_cell;
} Attendee;

// What some client has been told of one room.
typedef struct {
    RoomCodeText room;
    int round;
    int known_by; // every request with a higher id must find it
    char games[MAX_PAIRING_GAMES + 2];
    PairingResult result;
    int last_game;
} Annal;

typedef struct Contest {
    int number;        // of the tournament, from 1
    RoomCodeText code; // "" until it is organised
    int first_id;      // of the requests about it
    Format format;
    int games;
    WordSet may;
    bool has_started;
    int finished_by; // the id of the last request before it was known to be over, or 0
    bool may_be_ruled;
    char players[CLIENTS][MAX_ID_BYTES + 1];
    Attendee attendees[CLIENTS];
    Annal annals[256];
    int annal_count;
} Contest;

// entrants.c
void entrants_act(Sim *sim); // one step

// annals.c. These take only what is about the present tournament.
void annals_take_paired(Sim *sim, const Paired *paired);
void annals_take_state(Sim *sim, const State *state);
void annals_take_standings(Sim *sim, const StandingsPage *standings);
void annals_check(Sim *sim, const PairingPage *crosstable, int id);
