// The rows that PostgreSQL sent, in its binary form.
#pragma once

#include "server/store/columns.h"
#include "server/store/cursor.h"
#include "server/store/postgres/libpq.h"

typedef struct {
    Cursor cursor;
    const Libpq *pq;
    PGresult *result; // NULL for no rows
    int row;
} Reply;

// Takes a result, or NULL, for its own, and frees the one before.
void reply_hold(Reply *reply, const Libpq *pq, PGresult *result);

int reply_count(const Reply *reply);
bool reply_next(Reply *reply);

// A column of the current row. NULL reads as 0, or as "".
int64_t reply_int(const Reply *reply, int column); // also of a boolean
double reply_real(const Reply *reply, int column);
const char *reply_text(const Reply *reply, int column);

// False, and nothing is copied, unless it has just that many bytes.
bool reply_copy(const Reply *reply, int column, void *bytes, size_t length);

// These are false if a value cannot be one of gato's. The first reads a column for each, from
// `first` on. The second passes over columns that a newer gato has packed at the end.
bool reply_columns(const Reply *reply, int first, Columns columns, void *row);
bool reply_unpack(const Reply *reply, int column, Columns columns, void *row);
