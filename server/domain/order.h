// What is done to a person, or said to everyone, wherever they are connected or seated. The server
// that is asked carries it out, and so does every other.
#pragma once

#include "server/domain/ban.h"

// These are stored and sent as numbers, so add only at the end.
typedef enum {
    ORDER_KICK = 1,
    ORDER_MUTE,
    ORDER_UNMUTE,
    ORDER_RENAME,
    ORDER_BAN,
    ORDER_ANNOUNCE,
    ORDER_FORGET,
} OrderKind;

enum { ORDER_TEXT_SIZE = MAX_CHAT_LENGTH * UTF8_MAX_BYTES + 1 };

typedef struct {
    OrderKind kind;
    PlayerId player;            // zeros if it is about a guest, or about nobody
    BanTarget banned;           // of a ban
    char text[ORDER_TEXT_SIZE]; // the new name, or the announcement
} Order;
