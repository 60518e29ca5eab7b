// A value is its length, or -1 for NULL, and then its bytes. In a row, its type comes first.
#include "server/store/postgres/params.h"

enum {
    WORD = 4,
    // Since version 14, PostgreSQL takes any number that is not one of its own types for the
    // type that it expects.
    TYPE_EXPECTED = 16384,
    LIST_COUNT_AT = 4 * WORD,
    ROW_COUNT_AT = WORD,
};

static void write_big_endian(char *bytes, uint64_t value, int length) {
    for (; length > 0; value >>= 8)
        bytes[--length] = (char)(value & 0xff);
}

uint64_t read_big_endian(const char *bytes, int length) {
    uint64_t value = 0;
    for (int i = 0; i < length; i++)
        value = value << 8 | (uint8_t)bytes[i];
    return value;
}

static void append_number(Params *params, uint64_t value, int length) {
    char bytes[sizeof value];
    write_big_endian(bytes, value, length);
    buffer_append(&params->bytes, bytes, length);
}

Params *params_reset(Params *params) {
    params->bytes.length = 0;
    params->count = params->depth = 0;
    return params;
}

void params_free(Params *params) {
    buffer_free(&params->bytes);
}

// Returns where the length is.
static size_t start_value(Params *params, unsigned type, int length) {
    if (params->depth == 0) {
        params->types[params->count] = type;
        params->starts[params->count++] = params->bytes.length;
    } else {
        struct Nest *nest = &params->nests[params->depth - 1];
        nest->count++;
        if (nest->is_row)
            append_number(params, type, WORD);
    }
    append_number(params, length, WORD);
    return params->bytes.length - WORD;
}

static void end_value(Params *params, size_t start) {
    write_big_endian(params->bytes.bytes + start, params->bytes.length - start - WORD, WORD);
}

static void add_number(Params *params, unsigned type, uint64_t value, int length) {
    start_value(params, type, length);
    append_number(params, value, length);
}

static void add_bytes(Params *params, unsigned type, const void *bytes, size_t length) {
    start_value(params, type, bytes ? (int)length : -1);
    if (bytes)
        buffer_append(&params->bytes, bytes, length);
}

void params_null(Params *params, unsigned type) {
    add_bytes(params, type, NULL, 0);
}

void params_int(Params *params, int64_t value) {
    add_number(params, TYPE_BIGINT, value, sizeof value);
}

void params_bool(Params *params, bool value) {
    add_number(params, TYPE_BOOL, value, 1);
}

void params_real(Params *params, MaybeNumber number) {
    uint64_t bits;
    memcpy(&bits, &number.value, sizeof bits);
    if (number.set)
        add_number(params, TYPE_DOUBLE, bits, sizeof bits);
    else
        params_null(params, TYPE_DOUBLE);
}

void params_text(Params *params, const char *text) {
    add_bytes(params, TYPE_TEXT, text, text ? strlen(text) : 0);
}

void params_bytes(Params *params, const void *bytes, size_t length) {
    add_bytes(params, TYPE_BYTEA, bytes, length);
}

void params_player(Params *params, const PlayerId *player) {
    params_bytes(params, player_id_is_set(player) ? player : NULL, sizeof *player);
}

void params_code(Params *params, RoomCode code) {
    params_text(params, room_code_text(code).text);
}

void params_columns(Params *params, Columns columns, const void *row) {
    for (int i = 0; i < columns.count; i++) {
        uint8_t space[MOST_COLUMN_BYTES];
        Value value = column_get(&columns.items[i], row, space);
        if (value.kind == VALUE_NUMBER)
            params_int(params, value.number);
        else
            add_bytes(params, value.kind == VALUE_TEXT ? TYPE_TEXT : TYPE_BYTEA, value.bytes,
                      value.length);
    }
}

void params_packed(Params *params, Columns columns, const void *row) {
    size_t start = start_value(params, TYPE_BYTEA, 0);
    columns_pack(columns, row, &params->bytes);
    end_value(params, start);
}

static void open_nest(Params *params, bool is_row) {
    size_t start = start_value(params, 0, 0);
    params->nests[params->depth++] = (struct Nest){start, 0, is_row};
}

// Its dimensions, flags, the items' type, their count and the first one's index.
void params_open_list(Params *params) {
    static const int HEADING[] = {1, 0, TYPE_EXPECTED, 0, 1};
    open_nest(params, false);
    for (int i = 0; i < COUNT_OF(HEADING); i++)
        append_number(params, HEADING[i], WORD);
}

void params_open_row(Params *params) {
    open_nest(params, true);
    append_number(params, 0, WORD);
}

void params_close(Params *params) {
    struct Nest nest = params->nests[--params->depth];
    char *count = params->bytes.bytes + nest.start + (nest.is_row ? ROW_COUNT_AT : LIST_COUNT_AT);
    write_big_endian(count, nest.count, WORD);
    end_value(params, nest.start);
}

void params_next_list(Params *params) {
    params_close(params);
    params_open_list(params);
}

const char *params_value(const Params *params, int index, int *length) {
    const char *start = params->bytes.bytes + params->starts[index];
    *length = (int32_t)read_big_endian(start, WORD);
    return *length < 0 ? NULL : start + WORD;
}
