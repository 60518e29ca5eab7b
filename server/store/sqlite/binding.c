#include "server/store/sqlite/binding.h"

void columns_spell(Columns columns, const char *prefix, Buffer *out) {
    for (int i = 0; i < columns.count; i++)
        buffer_printf(out, "%s%s%s", i ? ", " : "", prefix, columns.items[i].name);
}

void columns_spell_insert(Columns columns, const char *table, Buffer *out) {
    buffer_printf(out, "INSERT INTO %s (", table);
    columns_spell(columns, "", out);
    buffer_append_text(out, ") VALUES (");
    columns_spell(columns, ":", out);
    buffer_append_text(out, ")");
}

void columns_bind(Columns columns, sqlite3_stmt *statement, const void *row) {
    for (int i = 0; i < columns.count; i++) {
        uint8_t space[MOST_COLUMN_BYTES];
        Value value = column_get(&columns.items[i], row, space);
        sqlite3_destructor_type keeping = value.bytes == space ? SQLITE_TRANSIENT : SQLITE_STATIC;
        if (value.kind == VALUE_NUMBER)
            sqlite3_bind_int64(statement, i + 1, value.number);
        else if (value.kind == VALUE_TEXT)
            sqlite3_bind_text(statement, i + 1, value.bytes, (int)value.length, keeping);
        else
            sqlite3_bind_blob(statement, i + 1, value.bytes, (int)value.length, keeping);
    }
}

static Value value_at(sqlite3_stmt *statement, int index) {
    switch (sqlite3_column_type(statement, index)) {
    case SQLITE_INTEGER:
        return (Value){VALUE_NUMBER, .number = sqlite3_column_int64(statement, index)};
    case SQLITE_TEXT:
        return (Value){VALUE_TEXT, .bytes = sqlite3_column_text(statement, index)};
    case SQLITE_BLOB:
        return (Value){VALUE_BYTES, .bytes = sqlite3_column_blob(statement, index),
                       .length = sqlite3_column_bytes(statement, index)};
    default:
        return (Value){VALUE_NULL, .number = 0};
    }
}

bool columns_read(Columns columns, sqlite3_stmt *statement, void *row) {
    for (int i = 0; i < columns.count; i++)
        if (!column_set(&columns.items[i], row, value_at(statement, i)))
            return false;
    return true;
}
