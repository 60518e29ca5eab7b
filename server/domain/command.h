// The one door for every change to a room: a command goes in, and a refusal or effects come out.
#pragma once

#include "server/domain/room.h"

typedef enum {
    // From a seat.
    COMMAND_MOVE,
    COMMAND_RESIGN,
    COMMAND_OFFER,
    COMMAND_ACCEPT,
    COMMAND_DECLINE,
    COMMAND_CLAIM,
    COMMAND_LEAVE,

    // About who is there.
    COMMAND_SIT,    // a free seat is taken
    COMMAND_ARRIVE, // a seat comes online
    COMMAND_DEPART,
    COMMAND_COUNT_SPECTATORS,
    COMMAND_ADD_TOKEN, // a seat gets its spare token
    COMMAND_RENAME,
    COMMAND_FORGET, // renames a seat, and removes its player's id and rating

    // From the server.
    COMMAND_OPEN,    // the first command to a new room
    COMMAND_RECOVER, // the first to a room that was loaded
    COMMAND_SENT,    // a position has been stored, and goes out now
    COMMAND_TICK,    // time has passed
    COMMAND_RATE,    // a finished game has changed the ratings
    COMMAND_AMEND,   // a tournament rules on its pairing, or changes its chat or a seat
    COMMAND_CLOSE,   // calls off any running game
} CommandKind;

// Each kind reads only its own fields, and whatever is zeroed is not given.
typedef struct {
    CommandKind kind;
    Seat seat;         // who acts, or whom it is about
    MaybeInt position; // that it is meant for

    int cell;               // move
    MaybeInt think_ms;      // move; and a tick just before one, which `seat` is about to make
    int game;               // resign and rate
    OfferKind offer;        // offer
    const GameTerms *terms; // offer: of a rematch, if they are to change
    Level level;            // offer: the same, of the computer
    bool is_own;            // offer: it never accepts the opponent's
    int offer_number;       // accept and decline
    bool unless_playing;    // leave

    const Occupant *occupant; // sit and amend
    bool is_online;           // sit; and open, where `seat` is connected from the start
    bool reports_lag;         // with `is_online`, and arrive
    bool is_let_down;         // depart: the server dropped the connection, by its own fault
    int spectators;
    const Digest *token;
    const char *name;
    ShownRating ratings[2];   // open, sit and rate
    int hundredths_before[2]; // rate
    Millis stopped_at;        // recover and depart: the last moment at which it was playable
    Verdict verdict;          // amend
    bool has_chat;            // amend
} Command;

typedef enum {
    SAVE_NOTHING,
    SAVE_WITH_NEXT, // a clock started or stopped, which matters only once a later time is stored
    SAVE_SOON,      // the room emptied or filled, which nobody is told
    SAVE_BEFORE_TOLD,
} Saving;

// They are found by comparing the room before and after, so no command can forget one.
typedef struct {
    Saving saving;
    bool has_new_setup;
    bool tells_room;    // everyone in it needs the new state
    bool finishes_game; // room_record has it
    bool ends_pairing;  // the fixture has its verdict
    Millis next_due;    // for COMMAND_TICK

    RoomImage before; // to undo the command, should it not be stored
    uint16_t moves_before[MAX_CELLS];
} Effects;

// A refusal changes nothing.
bool room_apply(Room *room, const Command *command, Millis now, Effects *effects, Problem *problem);
