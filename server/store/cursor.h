// The rows that a statement gives, in any database. A kind of cursor starts with this struct.
#pragma once

#include <math.h>

#include "protocol/codec.h"
#include "server/domain/player.h"

typedef struct Cursor Cursor;

struct Cursor {
    bool (*next)(Cursor *cursor); // it starts before the first row

    // A column of the current row. What is not there reads as "", as unset, or as a guest.
    const char *(*text)(const Cursor *cursor, int column);
    MaybeNumber (*number)(const Cursor *cursor, int column);
    PlayerId (*player)(const Cursor *cursor, int column);
};

// Exact up to 2 to the 53rd.
static inline int64_t cursor_integer(const Cursor *cursor, int column) {
    double value = cursor->number(cursor, column).value;
    return fabs(value) < 0x1p63 ? (int64_t)value : 0;
}
