// A struct's fields as a table's named columns. One list gives the SQL, the binding, the
// packing and the reading, so what is written is what is read.
#pragma once

#include <stddef.h>

#include "common/buffer.h"
#include "protocol/words.h"

enum { MOST_COLUMN_BYTES = 2048 };

typedef enum {
    COLUMN_BOOL,
    COLUMN_INT,
    COLUMN_INT64,
    COLUMN_WORD, // spelled as in the protocol, with '' for none
    COLUMN_NAME,
    COLUMN_CODE,
    COLUMN_RULES,
    COLUMN_BYTES,
    COLUMN_LIST, // of numbers, as a blob with the low byte of each first
} ColumnType;

typedef struct {
    const char *name;
    ColumnType type;
    size_t offset;
    const Words *words; // of a word

    size_t size; // of bytes, or of a text that is not as long as a name

    // Of a list.
    size_t count_offset;
    int capacity;
    int item_size;
} Column;

typedef struct {
    const Column *items;
    int count;
} Columns;

// These describe a field of the struct that the including file calls Row.
// clang-format off
#define PLAIN_COLUMN(name, type, field) {name, COLUMN_##type, .offset = offsetof(Row, field)}
#define BYTES_COLUMN(name, field) \
    {name, COLUMN_BYTES, .offset = offsetof(Row, field), .size = sizeof((Row *)0)->field}
#define TEXT_COLUMN(name, field) \
    {name, COLUMN_NAME, .offset = offsetof(Row, field), .size = sizeof((Row *)0)->field}
#define WORD_COLUMN(name, Type, field) \
    {name, COLUMN_WORD, .offset = offsetof(Row, field), .words = &Type##_words}
#define LIST_COLUMN(name, field, count, most, Item) \
    {name, COLUMN_LIST, .offset = offsetof(Row, field), .count_offset = offsetof(Row, count), \
     .capacity = (most), .item_size = sizeof(Item)}
// clang-format on

// A value as a database holds it.
typedef enum { VALUE_NULL, VALUE_NUMBER, VALUE_TEXT, VALUE_BYTES } ValueKind;

typedef struct {
    ValueKind kind;
    int64_t number;
    const void *bytes; // a text is followed by a NUL
    size_t length;
} Value;

// The result points into the row, or into `space`.
Value column_get(const Column *column, const void *row, uint8_t space[MOST_COLUMN_BYTES]);

// False if the value cannot be one of gato's.
bool column_set(const Column *column, void *row, Value value);

// Packs a row small. A word is packed as its value, so enumerations, like these lists of columns,
// may only grow at their end.
void columns_pack(Columns columns, const void *row, Buffer *out);

// Returns where the row ends, or NULL if it cannot be one of gato's.
const uint8_t *columns_unpack(Columns columns, const uint8_t *bytes, size_t length, void *row);

// The first number of a packed row, or -1.
int64_t columns_first_number(const uint8_t *bytes, size_t length);
