#include "server/store/sqlite/rooms.h"

#include <stdlib.h>
#include <string.h>

#include "server/store/sqlite/columns.h"
#include "server/store/sqlite/players.h"

// A fold holds up the next batch, so these keep it to a few milliseconds.
enum { FOLD_AT_WEIGHT = 256 * 1024, ENTRY_WEIGHT = 1024 };

typedef struct {
    RoomSetup setup;
    RoomPlay play;
    int move_count;
    uint16_t moves[MAX_CELLS];
} Row;

#define SIDE_PLAY(mark, side)                                                       \
    PLAIN_COLUMN(mark "_wins", INT, play.tally.wins[side]),                         \
        PLAIN_COLUMN(mark "_fastest", INT, play.tally.fastest[side]),               \
        PLAIN_COLUMN(mark "_ms", INT, play.clock.left_ms[side]),                    \
        PLAIN_COLUMN(mark "_lag_quota", INT, play.clock.lag_quota_ms[side]),        \
        PLAIN_COLUMN(mark "_rating", INT, play.ratings[side].hundredths),           \
        PLAIN_COLUMN(mark "_provisional", BOOL, play.ratings[side].is_provisional), \
        PLAIN_COLUMN(mark "_rating_before", INT, play.hundredths_before[side])
#define CHAIR(mark, side)                                                                  \
    PLAIN_COLUMN(mark "_taken", BOOL, setup.chairs[side].is_taken),                        \
        PLAIN_COLUMN(mark "_left", BOOL, setup.chairs[side].has_left),                     \
        PLAIN_COLUMN(mark "_name", NAME, setup.chairs[side].occupant.who.name),            \
        WORD_COLUMN(mark "_computer", AnyLevel, setup.chairs[side].occupant.who.computer), \
        PLAIN_COLUMN(mark "_bot", BOOL, setup.chairs[side].occupant.who.is_bot),           \
        BYTES_COLUMN(mark "_player", setup.chairs[side].occupant.player),                  \
        PLAIN_COLUMN(mark "_host", BOOL, setup.chairs[side].occupant.is_host),             \
        BYTES_COLUMN(mark "_token", setup.chairs[side].occupant.token),                    \
        BYTES_COLUMN(mark "_spare_token", setup.chairs[side].occupant.spare_token),        \
        PLAIN_COLUMN(mark "_chose_token", BOOL, setup.chairs[side].occupant.is_token_chosen)

// Those before "code" are what the journal packs. A released journal holds them in this order.
static const Column COLUMNS[] = {
    PLAIN_COLUMN("serial", INT64, setup.serial),
    PLAIN_COLUMN("game", INT, play.game_number),
    PLAIN_COLUMN("position", INT, play.position),
    WORD_COLUMN("status", Status, play.status),
    WORD_COLUMN("first", Mark, play.first),
    LIST_COLUMN("moves", moves, move_count, MAX_CELLS, uint16_t),
    WORD_COLUMN("winner", Mark, play.winner),
    WORD_COLUMN("reason", Reason, play.reason),
    WORD_COLUMN("offer", OfferKind, play.offer.kind),
    WORD_COLUMN("offer_by", Mark, play.offer.by),
    PLAIN_COLUMN("offer_proposes", BOOL, play.offer.is_proposal),
    PLAIN_COLUMN("offers_made", INT, play.offers_made),
    PLAIN_COLUMN("draws", INT, play.tally.draws),
    SIDE_PLAY("x", 0),
    SIDE_PLAY("o", 1),
    PLAIN_COLUMN("turn_ms", INT64, play.clock.turn.counted),
    PLAIN_COLUMN("turn_started", INT64, play.clock.turn.started),
    LIST_COLUMN("clock_history", play.clock.history, play.clock.history_count, CLOCK_HISTORY, int),
    PLAIN_COLUMN("played", BOOL, play.has_seen_a_move),
    PLAIN_COLUMN("x_unseen", BOOL, play.is_unseen_by[0]),
    PLAIN_COLUMN("o_unseen", BOOL, play.is_unseen_by[1]),
    PLAIN_COLUMN("empty_since", INT64, play.empty_since),

    PLAIN_COLUMN("code", CODE, setup.code),
    PLAIN_COLUMN("rules", RULES, setup.policy.rules),
    WORD_COLUMN("always_first", Mark, setup.policy.always_first),
    PLAIN_COLUMN("opening", INT, setup.policy.opening),
    PLAIN_COLUMN("initial_ms", INT, setup.policy.clock.initial_ms),
    PLAIN_COLUMN("increment_ms", INT, setup.policy.clock.increment_ms),
    PLAIN_COLUMN("days", INT, setup.policy.days),
    PLAIN_COLUMN("rated", BOOL, setup.policy.is_rated),
    PLAIN_COLUMN("proposed_rules", RULES, setup.proposal.rules),
    PLAIN_COLUMN("proposed_initial_ms", INT, setup.proposal.clock.initial_ms),
    PLAIN_COLUMN("proposed_increment_ms", INT, setup.proposal.clock.increment_ms),
    PLAIN_COLUMN("proposed_days", INT, setup.proposal.days),
    PLAIN_COLUMN("hotseat", BOOL, setup.policy.is_hotseat),
    PLAIN_COLUMN("private", BOOL, setup.policy.is_private),
    PLAIN_COLUMN("seeking", BOOL, setup.policy.is_seeking),
    PLAIN_COLUMN("tournament", CODE, setup.fixture.tournament),
    PLAIN_COLUMN("round", INT, setup.fixture.round),
    PLAIN_COLUMN("pairing_games", INT, setup.fixture.games),
    WORD_COLUMN("draw_favours", Mark, setup.fixture.draw_favours),
    PLAIN_COLUMN("pairing_chat", BOOL, setup.fixture.has_chat),
    WORD_COLUMN("pairing_result", PairingResult, setup.fixture.verdict.result),
    WORD_COLUMN("pairing_ending", PairingEnd, setup.fixture.verdict.ending),
    WORD_COLUMN("missing", Seat, setup.fixture.verdict.missing),
    CHAIR("x", 0),
    CHAIR("o", 1),
};

enum { PLAY_COLUMN_COUNT = 34 };
static const Columns ALL = {COLUMNS, COUNT_OF(COLUMNS)}, PLAY = {COLUMNS, PLAY_COLUMN_COUNT};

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
    columns_spell(ALL, "", &table->select);
    buffer_append_text(&table->select, " FROM rooms ORDER BY serial");

    columns_spell_insert(ALL, "rooms", &table->upsert);
    buffer_append_text(&table->upsert, " ON CONFLICT (serial) DO UPDATE");
    spell_assignment(ALL, &table->upsert);

    // The serial is named first, so that the parameters are in the order of the columns.
    buffer_append_text(&table->update, "WITH one AS (SELECT :serial) UPDATE rooms");
    spell_assignment(PLAY, &table->update);
    buffer_append_text(&table->update, " WHERE serial = :serial");
}

void room_table_close(RoomTable *table) {
    buffer_free(&table->select);
    buffer_free(&table->upsert);
    buffer_free(&table->update);
    buffer_free(&table->packed);
}

// Writing. In a journal entry each room is two bytes of length, low first, and its packed play.

static void pack(RoomTable *table, const Row *row) {
    Buffer *packed = &table->packed;
    size_t start = packed->length;
    buffer_append(packed, "\0", 2);
    columns_pack(PLAY, row, packed);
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
    Row row;
    row.setup = image->setup;
    row.play = image->play;
    row.move_count = image->moves.count;
    memcpy(row.moves, image->moves.items, row.move_count * sizeof *row.moves);
    pack(table, &row);
    if (write->change == ROOM_RESEATED) {
        sqlite3_stmt *statement = sql_statement(sql, table->upsert.bytes);
        columns_bind(ALL, statement, &row);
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
    Row row;
    if (!columns_unpack(PLAY, entry->bytes, entry->length, &row)) {
        sql_fail(table->sql, "an entry of the journal cannot be read");
        return;
    }
    sqlite3_stmt *statement = sql_statement(table->sql, table->update.bytes);
    columns_bind(PLAY, statement, &row);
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
        Row row = {0};
        bool is_read = columns_read(ALL, query, &row);
        row.play.offer.number = row.play.offer.kind ? row.play.offers_made : 0;
        RoomImage image = {row.setup, row.play, {row.moves, row.move_count}, time};
        Game game;
        if (is_read && room_image_is_sound(&image, &game))
            take(context, &image);
        else
            sql_fail(table->sql, "a stored room breaks the rules");
    }
}
