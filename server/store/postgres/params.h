// A statement's parameters, in PostgreSQL's binary form. Each call adds one value: to the row or
// the list that is open, or else as the next parameter. Every integer is a bigint.
#pragma once

#include "protocol/code.h"
#include "protocol/codec.h"
#include "server/domain/player.h"
#include "server/store/columns.h"

// PostgreSQL's own numbers for its types.
enum { TYPE_BOOL = 16, TYPE_BYTEA = 17, TYPE_BIGINT = 20, TYPE_TEXT = 25, TYPE_DOUBLE = 701 };

enum { MOST_PARAMS = 20 };

// Zeroed, it is empty.
typedef struct {
    Buffer bytes;
    int count;
    unsigned types[MOST_PARAMS];
    size_t starts[MOST_PARAMS];
    struct Nest {
        size_t start;
        int count;
        bool is_row;
    } nests[2];
    int depth;
} Params;

// Keeps the memory. Returns the parameters.
Params *params_reset(Params *params);
void params_free(Params *params);

void params_int(Params *params, int64_t value);
void params_bool(Params *params, bool value);
void params_real(Params *params, MaybeNumber number); // NULL if it is not set
void params_code(Params *params, RoomCode code);
void params_null(Params *params, unsigned type);

// These are NULL for NULL, and for a guest.
void params_text(Params *params, const char *text);
void params_bytes(Params *params, const void *bytes, size_t length);
void params_player(Params *params, const PlayerId *player);

// A value for each column, or one for all of them packed.
void params_columns(Params *params, Columns columns, const void *row);
void params_packed(Params *params, Columns columns, const void *row);

// The statement must say what type a list has. A list may hold rows.
void params_open_list(Params *params);
void params_open_row(Params *params);
void params_close(Params *params);
void params_next_list(Params *params); // closes one, and opens another

// A parameter as libpq takes it.
const char *params_value(const Params *params, int index, int *length);

// The number in so many bytes, high byte first.
uint64_t read_big_endian(const char *bytes, int length);
