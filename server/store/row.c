#include "server/store/row.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    sqlite3_stmt *statement;
    bool is_reading;
    int column; // how many have been passed
    bool is_damaged;
    RowSpace *space;
} Row;

static void expect(Row *row, bool holds) {
    row->is_damaged |= !holds;
}

static void pass_int64(Row *row, int64_t *value) {
    if (!row->is_reading) {
        sqlite3_bind_int64(row->statement, ++row->column, *value);
        return;
    }
    expect(row, sqlite3_column_type(row->statement, row->column) == SQLITE_INTEGER);
    *value = sqlite3_column_int64(row->statement, row->column++);
    expect(row, *value >= 0);
}

static void pass_int(Row *row, int *value, int max) {
    int64_t wide = *value;
    pass_int64(row, &wide);
    expect(row, wide <= max);
    *value = (int)wide;
}

static void pass_bool(Row *row, bool *value) {
    int number = *value;
    pass_int(row, &number, 1);
    *value = number;
}

static const char *read_text(Row *row) {
    const char *text = (const char *)sqlite3_column_text(row->statement, row->column++);
    return text ? text : "";
}

static void pass_text(Row *row, char *text, size_t size) {
    if (row->is_reading)
        expect(row, snprintf(text, size, "%s", read_text(row)) < (int)size);
    else
        sqlite3_bind_text(row->statement, ++row->column, text, -1, SQLITE_STATIC);
}

static int pass_word(Row *row, const Words *words, int value) {
    if (!row->is_reading) {
        sqlite3_bind_text(row->statement, ++row->column, word_spell(words, value), -1,
                          SQLITE_STATIC);
        return value;
    }
    const char *text = read_text(row);
    value = word_parse(words, text);
    expect(row, value || !*text);
    return value;
}

// Returns the length, which when reading is at most the one given.
static int pass_bytes(Row *row, uint8_t *bytes, int length) {
    if (!row->is_reading) {
        sqlite3_bind_blob(row->statement, ++row->column, bytes, length, SQLITE_STATIC);
        return length;
    }
    const void *stored = sqlite3_column_blob(row->statement, row->column);
    int stored_length = sqlite3_column_bytes(row->statement, row->column++);
    expect(row, stored_length <= length);
    if (!stored || stored_length > length)
        return 0;
    memcpy(bytes, stored, stored_length);
    return stored_length;
}

static void pass_identity(Row *row, Identity *who) {
    pass_text(row, who->name, sizeof who->name);
    expect(row, !row->is_reading || text_is_utf8(who->name, strlen(who->name)));
    who->computer = pass_word(row, &Level_words, who->computer);
    pass_bool(row, &who->is_bot);
}

// The columns that `rooms` and `games` share.
static void pass_heading(Row *row, Room *room) {
    RowSpace *space = row->space;
    Rules *rules = &room->current.game.rules;
    if (!row->is_reading) {
        space->code = room_code_text(room->code);
        space->rules = rules_name(*rules);
    }
    pass_text(row, space->code.text, sizeof space->code.text);
    pass_text(row, space->rules.text, sizeof space->rules.text);
    if (row->is_reading)
        expect(row, room_code_parse(space->code.text, &room->code) &&
                        rules_parse(space->rules.text, rules));
    pass_identity(row, &room->current.players[0]);
    pass_identity(row, &room->current.players[1]);
}

// A stored game is its moves. Reading plays them again, which also checks them.
static void pass_moves(Row *row, Game *game) {
    uint8_t *bytes = row->space->moves;
    for (int i = 0; i < game->move_count; i++) {
        bytes[2 * i] = game->moves[i] & 0xff;
        bytes[2 * i + 1] = game->moves[i] >> 8;
    }
    Mark first = pass_word(row, &Mark_words, game->first);
    int length = pass_bytes(row, bytes, 2 * (row->is_reading ? MAX_CELLS : game->move_count));
    expect(row, first && length % 2 == 0);
    if (!row->is_reading || row->is_damaged)
        return;
    game_start(game, game->rules, first);
    for (int i = 0; i < length; i += 2)
        expect(row, game_play(game, bytes[i] | bytes[i + 1] << 8) == MOVE_LEGAL);
}

// The columns that `play` and `games` share.
static void pass_game(Row *row, Room *room) {
    Record *record = &room->current;
    pass_int(row, &room->game_number, INT32_MAX);
    pass_moves(row, &record->game);
    record->winner = pass_word(row, &Mark_words, record->winner);
    record->reason = pass_word(row, &Reason_words, record->reason);
}

static void pass_setup(Row *row, Room *room) {
    pass_int64(row, &room->serial);
    pass_heading(row, room);
    for (Chair *chair = room->chairs; chair < room->chairs + 2; chair++) {
        pass_bool(row, &chair->is_taken);
        pass_bool(row, &chair->has_left);
        expect(row, pass_bytes(row, chair->token.bytes, sizeof(Digest)) == sizeof(Digest));
    }
    room->always_first = pass_word(row, &Mark_words, room->always_first);
    pass_int(row, &room->opening, MAX_CELLS);
    pass_bool(row, &room->is_hotseat);
    pass_bool(row, &room->is_private);
    pass_bool(row, &room->is_seeking);
    pass_int(row, &room->clock.initial_ms, MAX_CLOCK_MS);
    pass_int(row, &room->clock.increment_ms, MAX_INCREMENT_MS);
    pass_int64(row, &room->empty_since);
}

static void pass_play(Row *row, Room *room) {
    pass_int64(row, &room->serial);
    pass_game(row, room);
    pass_int(row, &room->position, INT32_MAX);
    room->status = pass_word(row, &Status_words, room->status);
    room->offer.kind = pass_word(row, &OfferKind_words, room->offer.kind);
    room->offer.by = pass_word(row, &Mark_words, room->offer.by);
    pass_int(row, &room->tally.draws, INT32_MAX);
    for (int side = 0; side < 2; side++) {
        pass_int(row, &room->tally.wins[side], INT32_MAX);
        pass_int(row, &room->tally.fastest[side], MAX_CELLS);
        pass_int(row, &room->clock.left_ms[side], INT32_MAX);
    }
    pass_int64(row, &room->clock.turn_began);
    pass_bool(row, &room->has_seen_a_move);
}

static bool is_consistent(const Room *room) {
    bool is_over = room->status == STATUS_OVER;
    return room->status && room->game_number > 0 && is_over == (room->current.reason != 0) &&
           room_moves_played(room) >= 0 && (is_over || !game_is_over(&room->current.game)) &&
           (room->status == STATUS_WAITING) == (room_free_mark(room) != MARK_NONE);
}

void row_bind_setup(sqlite3_stmt *statement, Room *room, RowSpace *space) {
    pass_setup(&(Row){.statement = statement, .space = space}, room);
}

int row_bind_play(sqlite3_stmt *statement, Room *room, RowSpace *space) {
    Row row = {.statement = statement, .space = space};
    pass_play(&row, room);
    return row.column + 1;
}

int row_bind_game(sqlite3_stmt *statement, Room *room, RowSpace *space) {
    Row row = {.statement = statement, .space = space};
    pass_heading(&row, room);
    pass_game(&row, room);
    return row.column + 1;
}

bool row_read_room(sqlite3_stmt *statement, Room *room) {
    RowSpace space = {0};
    Row row = {.statement = statement, .is_reading = true, .space = &space};
    *room = (Room){0};
    pass_setup(&row, room);
    pass_play(&row, room);
    return !row.is_damaged && is_consistent(room);
}

bool row_read_game(sqlite3_stmt *statement, Record *record) {
    RowSpace space = {0};
    Row row = {.statement = statement, .is_reading = true, .space = &space};
    Room room = {0};
    pass_heading(&row, &room);
    pass_game(&row, &room);
    *record = room.current;
    return !row.is_damaged && record->reason;
}
