// Room codes: six characters with no look-alikes, which also pack into one integer.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "protocol/bounds.h"

// Below ROOM_CODE_COUNT. Codes sort the same way as numbers and as text.
typedef uint32_t RoomCode;

enum { ROOM_CODE_COUNT = 31 * 31 * 31 * 31 * 31 * 31 };

typedef struct {
    char text[ROOM_CODE_LENGTH + 1];
} RoomCodeText;

// Reads a code in any letter case, with or without spaces around it.
bool room_code_parse(const char *text, RoomCode *code);
RoomCodeText room_code_text(RoomCode code);
