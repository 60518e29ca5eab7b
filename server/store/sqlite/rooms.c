#include "server/store/sqlite/rooms.h"

#include <stdlib.h>

#include "server/store/rows.h"
#include "server/store/sqlite/binding.h"
#include "server/store/sqlite/players.h"

// A fold holds up the next batch, so these keep it to a few milliseconds.
enum { FOLD_AT_WEIGHT = 256 * 1024, ENTRY_WEIGHT = 1024 };

static void spell_assignment(Columns columns, Buffer *out) {
    Columns but_serial = {columns.items + 1, columns.count - 1};
    buffer_append_text(out, " SET (");
    columns_spell(but_serial, "", out);
    buffer_append_text(out, ") = (");
    columns_spell(but_serial, ":", out);
    buffer_append_text(out, ")");
}

void room_table_open(RoomTable *table, Sql *sql) {
    *table = (RoomTable){.sql = sql};
    buffer_append_text(&table->select, "SELECT ");
    columns_spell(ROOM_COLUMNS, "", &table->select);
    buffer_append_text(&table->select, " FROM rooms ORDER BY serial");

    columns_spell_insert(ROOM_COLUMNS, "rooms", &table->upsert);
    buffer_append_text(&table->upsert, " ON CONFLICT (serial) DO UPDATE");
    spell_assignment(ROOM_COLUMNS, &table->upsert);

    // The serial is named first, so that the parameters are in the order of the columns.
    buffer_append_text(&table->update, "WITH one AS (SELECT :serial) UPDATE rooms");
    spell_assignment(PLAY_COLUMNS, &table->update);
    buffer_append_text(&table->update, " WHERE serial = :serial");
}

void room_table_close(RoomTable *table) {
    buffer_free(&table->select);
    buffer_free(&table->upsert);
    buffer_free(&table->update);
    buffer_free(&table->packed);
}

// Writing. In a journal entry each room is two bytes of length, low first, and its packed play.

static void pack(RoomTable *table, const RoomRow *row) {
    Buffer *packed = &table->packed;
    size_t start = packed->length;
    buffer_append(packed, "\0", 2);
    columns_pack(PLAY_COLUMNS, row, packed);
    size_t length = packed->length - start - 2;
    packed->bytes[start] = (char)(length & 0xff);
    packed->bytes[start + 1] = (char)(length >> 8);
}

// A reseated room goes into the journal too, so that no older entry can be its last.
static void write_room(RoomTable *table, const RoomWrite *write, int64_t date) {
    Sql *sql = table->sql;
    const RoomImage *image = &write->image;
    if (write->change == ROOM_CLOSED) {
        sqlite3_stmt *statement = sql_statement(sql, "DELETE FROM rooms WHERE serial = :serial");
        sql_bind_int(statement, ":serial", image->setup.serial);
        sql_finish(sql, statement);
        return;
    }
    RoomRow row;
    room_row_fill(&row, image);
    pack(table, &row);
    if (write->change == ROOM_RESEATED) {
        sqlite3_stmt *statement = sql_statement(sql, table->upsert.bytes);
        columns_bind(ROOM_COLUMNS, statement, &row);
        sql_finish(sql, statement);
        for (int side = 0; side < 2; side++) {
            const Occupant *occupant = &row.setup.chairs[side].occupant;
            players_note(sql, &occupant->player, &occupant->who, write->is_newly_seated[side],
                         date);
        }
    }
}

void room_table_write(RoomTable *table, const Batch *batch) {
    table->packed.length = 0;
    for (const RoomWrite *write = batch->rooms; write; write = write->next)
        write_room(table, write, batch->date);
    sqlite3_stmt *statement =
        sql_statement(table->sql, "INSERT INTO journal (plays, time) VALUES (:plays, :time)");
    sqlite3_bind_blob(statement, 1, buffer_text(&table->packed), (int)table->packed.length,
                      SQLITE_STATIC);
    sql_bind_int(statement, ":time", batch->time);
    sql_finish(table->sql, statement);
    table->journal_weight += ENTRY_WEIGHT + table->packed.length;
    if (table->journal_weight >= FOLD_AT_WEIGHT)
        room_table_fold(table);
}

// Folding.

typedef struct {
    int64_t serial;
    const uint8_t *bytes;
    size_t length;
} Entry;

// By room, and then newest first.
static int compare_entries(const void *first, const void *second) {
    const Entry *a = first, *b = second;
    if (a->serial != b->serial)
        return a->serial < b->serial ? -1 : 1;
    return a->bytes > b->bytes ? -1 : 1;
}

static void read_journal(RoomTable *table, Buffer *entries) {
    Buffer *packed = &table->packed;
    packed->length = 0;
    sqlite3_stmt *query = sql_statement(table->sql, "SELECT plays FROM journal ORDER BY entry");
    while (sql_next(table->sql, query)) {
        const void *bytes = sqlite3_column_blob(query, 0);
        if (bytes)
            buffer_append(packed, bytes, sqlite3_column_bytes(query, 0));
    }
    const uint8_t *at = (const uint8_t *)buffer_text(packed), *end = at + packed->length;
    while (end - at >= 2 && (at[0] | at[1] << 8) <= end - at - 2) {
        Entry entry = {.bytes = at + 2, .length = at[0] | at[1] << 8};
        at = entry.bytes + entry.length;
        entry.serial = columns_first_number(entry.bytes, entry.length);
        buffer_append(entries, &entry, sizeof entry);
    }
    if (at != end)
        sql_fail(table->sql, "the journal is cut short");
}

static void fold_entry(RoomTable *table, const Entry *entry) {
    RoomRow row;
    if (columns_unpack(PLAY_COLUMNS, entry->bytes, entry->length, &row) !=
        entry->bytes + entry->length) {
        sql_fail(table->sql, "an entry of the journal cannot be read");
        return;
    }
    sqlite3_stmt *statement = sql_statement(table->sql, table->update.bytes);
    columns_bind(PLAY_COLUMNS, statement, &row);
    sql_finish(table->sql, statement);
}

void room_table_fold(RoomTable *table) {
    Buffer list = {0};
    read_journal(table, &list);
    Entry *entries = (void *)list.bytes;
    size_t count = list.length / sizeof *entries;
    if (count)
        qsort(entries, count, sizeof *entries, compare_entries);
    for (size_t i = 0; i < count; i++)
        if (i == 0 || entries[i].serial != entries[i - 1].serial)
            fold_entry(table, &entries[i]);
    buffer_free(&list);
    sql_run(table->sql,
            "UPDATE server SET time = max(time, (SELECT ifnull(max(time), 0) FROM journal))");
    sql_run(table->sql, "DELETE FROM journal");
    table->journal_weight = 0;
}

// Loading.

void room_table_load(RoomTable *table, Millis time,
                     void (*take)(void *context, const RoomImage *room), void *context) {
    sqlite3_stmt *query = sql_statement(table->sql, table->select.bytes);
    while (sql_next(table->sql, query)) {
        RoomRow row = {0};
        RoomImage image;
        if (columns_read(ROOM_COLUMNS, query, &row) && room_row_image(&row, time, &image))
            take(context, &image);
        else
            sql_fail(table->sql, "a stored room breaks the rules");
    }
}
