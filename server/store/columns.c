#include "server/store/columns.h"

#include <stdio.h>
#include <string.h>

#include "protocol/code.h"

enum { MOST_PACKED_BYTES = 10 };

// Fields as numbers.

static int64_t get_number(const Column *column, const char *row) {
    const void *field = row + column->offset;
    if (column->type == COLUMN_LIST)
        return *(const int *)(row + column->count_offset);
    if (column->type == COLUMN_BOOL)
        return *(const bool *)field;
    return column->type == COLUMN_INT64 ? *(const int64_t *)field : *(const int *)field;
}

static int64_t largest_number(const Column *column) {
    switch (column->type) {
    case COLUMN_BOOL:
        return 1;
    case COLUMN_WORD:
        return column->words->count - 1;
    case COLUMN_LIST:
        return column->capacity;
    default:
        return column->type == COLUMN_INT64 ? INT64_MAX : INT32_MAX;
    }
}

// A list's number is its length.
static bool set_number(const Column *column, char *row, int64_t value) {
    void *field = row + (column->type == COLUMN_LIST ? column->count_offset : column->offset);
    if (value < 0 || value > largest_number(column))
        return false;
    if (column->type == COLUMN_BOOL)
        *(bool *)field = value;
    else if (column->type == COLUMN_INT64)
        *(int64_t *)field = value;
    else
        *(int *)field = (int)value;
    return true;
}

// Returns the end of what it wrote.
static uint8_t *list_to_bytes(const Column *column, const char *row, uint8_t *bytes) {
    const void *items = row + column->offset;
    for (int i = 0, count = (int)get_number(column, row); i < count; i++) {
        uint32_t item =
            column->item_size == 2 ? ((const uint16_t *)items)[i] : ((const uint32_t *)items)[i];
        for (int byte = 0; byte < column->item_size; byte++)
            *bytes++ = item >> 8 * byte;
    }
    return bytes;
}

static void list_from_bytes(const Column *column, char *row, const uint8_t *bytes) {
    void *items = row + column->offset;
    for (int i = 0, count = (int)get_number(column, row); i < count; i++) {
        uint32_t item = 0;
        for (int byte = 0; byte < column->item_size; byte++)
            item |= (uint32_t)*bytes++ << 8 * byte;
        if (column->item_size == 2)
            ((uint16_t *)items)[i] = item;
        else
            ((uint32_t *)items)[i] = item & INT32_MAX;
    }
}

// Values.

static Value text_value(const char *text) {
    return (Value){VALUE_TEXT, .bytes = text, .length = strlen(text)};
}

Value column_get(const Column *column, const void *row, uint8_t space[MOST_COLUMN_BYTES]) {
    const void *field = (const char *)row + column->offset;
    char *text = (char *)space;
    switch (column->type) {
    case COLUMN_WORD:
        return text_value(word_spell(column->words, *(const int *)field));
    case COLUMN_NAME:
        return text_value(field);
    case COLUMN_CODE:
        snprintf(text, MOST_COLUMN_BYTES, "%s", room_code_text(*(const RoomCode *)field).text);
        return text_value(text);
    case COLUMN_RULES:
        snprintf(text, MOST_COLUMN_BYTES, "%s", rules_name(*(const Rules *)field).text);
        return text_value(text);
    case COLUMN_BYTES:
        return (Value){VALUE_BYTES, .bytes = field, .length = column->size};
    case COLUMN_LIST:
        return (Value){VALUE_BYTES, .bytes = space,
                       .length = list_to_bytes(column, row, space) - space};
    default:
        return (Value){VALUE_NUMBER, .number = get_number(column, row)};
    }
}

static bool read_text(const Column *column, const char *text, char *row) {
    void *field = row + column->offset;
    int size = column->size ? (int)column->size : NAME_SIZE;
    switch (column->type) {
    case COLUMN_WORD:
        *(int *)field = word_parse(column->words, text);
        return *(int *)field || !*text;
    case COLUMN_NAME:
        return snprintf(field, size, "%s", text) < size && text_is_utf8(text, strlen(text));
    case COLUMN_CODE:
        return room_code_parse(text, field);
    default:
        return column->type == COLUMN_RULES && rules_parse(text, field);
    }
}

static bool read_blob(const Column *column, const uint8_t *bytes, int length, char *row) {
    if (column->type == COLUMN_BYTES && length == (int)column->size)
        return memcpy(row + column->offset, bytes, length);
    if (column->type != COLUMN_LIST || length % column->item_size ||
        !set_number(column, row, length / column->item_size))
        return false;
    list_from_bytes(column, row, bytes);
    return true;
}

bool column_set(const Column *column, void *row, Value value) {
    switch (value.kind) {
    case VALUE_NUMBER:
        return column->type <= COLUMN_INT64 && set_number(column, row, value.number);
    case VALUE_TEXT:
        return read_text(column, value.bytes, row);
    case VALUE_BYTES:
        return read_blob(column, value.bytes, (int)value.length, row);
    default:
        return false;
    }
}

// Packing. A number takes seven bits a byte, low bits first. Anything else follows its length,
// which for a list is in items.

static bool is_packed_as_bytes(const Column *column) {
    return column->type > COLUMN_WORD && column->type != COLUMN_LIST;
}

static uint8_t *pack_number(uint64_t number, uint8_t *end) {
    for (; number > 0x7f; number >>= 7)
        *end++ = number | 0x80;
    *end++ = number;
    return end;
}

static uint8_t *pack_column(const Column *column, const void *row, uint8_t *end) {
    if (!is_packed_as_bytes(column)) {
        end = pack_number(get_number(column, row), end);
        return column->type == COLUMN_LIST ? list_to_bytes(column, row, end) : end;
    }
    uint8_t space[MOST_COLUMN_BYTES];
    Value value = column_get(column, row, space);
    end = pack_number(value.length, end);
    // NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): only a number has no bytes
    memcpy(end, value.bytes, value.length);
    return end + value.length;
}

void columns_pack(Columns columns, const void *row, Buffer *out) {
    size_t most = (size_t)columns.count * (MOST_PACKED_BYTES + MOST_COLUMN_BYTES);
    uint8_t *start = (uint8_t *)buffer_reserve(out, most), *end = start;
    for (int i = 0; i < columns.count; i++)
        end = pack_column(&columns.items[i], row, end);
    *end = '\0';
    out->length += end - start;
}

// Returns -1 if the bytes end first.
static int64_t unpack_number(const uint8_t **bytes, const uint8_t *end) {
    uint64_t number = 0;
    for (int shift = 0; *bytes < end && shift < 63; shift += 7) {
        number |= (uint64_t)(**bytes & 0x7f) << shift;
        if (*(*bytes)++ < 0x80)
            return (int64_t)number;
    }
    return -1;
}

static const uint8_t *unpack_column(const Column *column, const uint8_t *bytes, const uint8_t *end,
                                    void *row) {
    int64_t number = unpack_number(&bytes, end);
    if (column->type <= COLUMN_WORD)
        return set_number(column, row, number) ? bytes : NULL;
    if (number < 0 || number > MOST_COLUMN_BYTES)
        return NULL;
    int length = (int)number * (column->type == COLUMN_LIST ? column->item_size : 1);
    if (length > end - bytes)
        return NULL;
    if (column->type >= COLUMN_BYTES)
        return read_blob(column, bytes, length, row) ? bytes + length : NULL;
    char text[MOST_COLUMN_BYTES + 1];
    memcpy(text, bytes, length);
    text[length] = '\0';
    return read_text(column, text, row) ? bytes + length : NULL;
}

const uint8_t *columns_unpack(Columns columns, const uint8_t *bytes, size_t length, void *row) {
    const uint8_t *end = bytes + length;
    for (int i = 0; i < columns.count && bytes; i++)
        bytes = unpack_column(&columns.items[i], bytes, end, row);
    return bytes;
}

int64_t columns_first_number(const uint8_t *bytes, size_t length) {
    return unpack_number(&bytes, bytes + length);
}
