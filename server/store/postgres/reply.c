#include "server/store/postgres/reply.h"

#include "server/store/postgres/params.h"

static int length_at(const Reply *reply, int column) {
    return reply->pq->getlength(reply->result, reply->row, column);
}

static unsigned type_at(const Reply *reply, int column) {
    return reply->pq->ftype(reply->result, column);
}

int reply_count(const Reply *reply) {
    return reply->result ? reply->pq->ntuples(reply->result) : 0;
}

bool reply_next(Reply *reply) {
    return ++reply->row < reply_count(reply);
}

const char *reply_text(const Reply *reply, int column) {
    const char *text = reply->pq->getvalue(reply->result, reply->row, column);
    return text ? text : "";
}

int64_t reply_int(const Reply *reply, int column) {
    return (int64_t)read_big_endian(reply_text(reply, column), length_at(reply, column));
}

double reply_real(const Reply *reply, int column) {
    int64_t bits = reply_int(reply, column);
    double value;
    memcpy(&value, &bits, sizeof value);
    return type_at(reply, column) == TYPE_DOUBLE ? value : (double)bits;
}

bool reply_copy(const Reply *reply, int column, void *bytes, size_t length) {
    return length_at(reply, column) == (int)length &&
           memcpy(bytes, reply_text(reply, column), length);
}

static Value value_at(const Reply *reply, int column) {
    unsigned type = type_at(reply, column);
    if (type != TYPE_TEXT && type != TYPE_BYTEA)
        return (Value){VALUE_NUMBER, .number = reply_int(reply, column)};
    return (Value){type == TYPE_TEXT ? VALUE_TEXT : VALUE_BYTES, .bytes = reply_text(reply, column),
                   .length = length_at(reply, column)};
}

bool reply_columns(const Reply *reply, int first, Columns columns, void *row) {
    for (int i = 0; i < columns.count; i++)
        if (!column_set(&columns.items[i], row, value_at(reply, first + i)))
            return false;
    return true;
}

bool reply_unpack(const Reply *reply, int column, Columns columns, void *row) {
    const uint8_t *bytes = (const uint8_t *)reply_text(reply, column);
    return columns_unpack(columns, bytes, length_at(reply, column), row);
}

// As a cursor.

static bool cursor_next(Cursor *cursor) {
    return reply_next((Reply *)cursor);
}

static const char *cursor_text(const Cursor *cursor, int column) {
    return reply_text((const Reply *)cursor, column);
}

static MaybeNumber cursor_number(const Cursor *cursor, int column) {
    const Reply *reply = (const Reply *)cursor;
    return (MaybeNumber){!reply->pq->getisnull(reply->result, reply->row, column),
                         reply_real(reply, column)};
}

static PlayerId cursor_player(const Cursor *cursor, int column) {
    PlayerId player = {{0}};
    reply_copy((const Reply *)cursor, column, &player, sizeof player);
    return player;
}

void reply_hold(Reply *reply, const Libpq *pq, PGresult *result) {
    if (reply->result)
        pq->clear(reply->result);
    *reply = (Reply){{cursor_next, cursor_text, cursor_number, cursor_player}, pq, result, -1};
}
