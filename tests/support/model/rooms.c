#include <stdlib.h>
#include <utlist.h>

#include "tests/support/model/tables.h"

static int64_t serial_of(const OwnedRoom *row) {
    return row->stored.image.setup.serial;
}

OwnedRoom *room_rows_find(const Model *model, RoomCode code) {
    OwnedRoom *row = model->rooms;
    while (row && row->stored.image.setup.code != code)
        row = row->next;
    return row;
}

static bool is_found_by(const Chair *chair, const Digest *token) {
    const Occupant *occupant = &chair->occupant;
    return occupant->is_token_chosen && !chair->has_left &&
           (digest_equal(&occupant->token, token) || digest_equal(&occupant->spare_token, token));
}

const OwnedRoom *room_rows_find_token(const Model *model, const Digest *token) {
    for (const OwnedRoom *row = model->rooms; row; row = row->next)
        for (int side = 0; side < 2; side++)
            if (is_found_by(&row->stored.image.setup.chairs[side], token))
                return row;
    return NULL;
}

// Writing.

static OwnedRoom *add_row(Model *model, ServerRow *self, const RoomSetup *setup) {
    code_rows_spend(model, self, setup->code, setup->serial);
    OwnedRoom *younger = model->rooms;
    while (younger && serial_of(younger) < setup->serial)
        younger = younger->next;
    HUB_MUST(model, !younger || serial_of(younger) != setup->serial, "two rooms have one serial");
    OwnedRoom *row = must_alloc(sizeof *row);
    row->owner = self;
    DL_PREPEND_ELEM(model->rooms, younger, row);
    return row;
}

static void delete_row(Model *model, OwnedRoom *row) {
    DL_DELETE(model->rooms, row);
    free(row);
}

void room_rows_write(Model *model, ServerRow *self, const RoomWrite *write) {
    const RoomImage *image = &write->image;
    OwnedRoom *row = room_rows_find(model, image->setup.code);
    HUB_MUST(model, !row || row->owner == self, "a room has two writers");
    HUB_MUST(model, !row || serial_of(row) == image->setup.serial, "two rooms have one code");
    HUB_MUST(model, row || write->change != ROOM_PLAYED, "a room that is not stored was played in");
    if (write->change == ROOM_CLOSED) {
        if (row)
            delete_row(model, row);
        return;
    }
    row = row ? row : add_row(model, self, &image->setup);
    RoomImage *kept = &row->stored.image;
    if (write->change == ROOM_RESEATED)
        kept->setup = image->setup;
    kept->setup.fixture.excused_until = 0;
    kept->play = image->play;
    memcpy(row->moves, image->moves.items, image->moves.count * sizeof *row->moves);
    kept->moves = (Cells){row->moves, image->moves.count};
    row->stored.turnout = write->turnout;
}

// Reading.

static StoredRoom copy_out(const OwnedRoom *row, Arena *arena) {
    StoredRoom copy = row->stored;
    Cells *moves = &copy.image.moves;
    moves->items = arena_copy(arena, moves->items, moves->count * sizeof *moves->items);
    copy.image.time = row->owner->time;
    return copy;
}

void room_rows_take_over(Model *model, ServerRow *self, Batch *batch) {
    Survey *survey = &batch->survey;
    survey->rooms = arena_alloc(&batch->arena, model_room_count(model) * sizeof(StoredRoom));
    for (OwnedRoom *row = model->rooms; row; row = row->next) {
        if (!row->owner->is_forfeit)
            continue;
        room_image_shift(&row->stored.image, batch->time - row->owner->time);
        row->owner = self;
        survey->rooms[survey->room_count++] = copy_out(row, &batch->arena);
    }
}

static void add_found(Query *query, const OwnedRoom *row) {
    if (query->found_count < query->limit)
        query->rooms[query->found_count++] = copy_out(row, &query->arena);
}

static bool follows(const OwnedRoom *row, const Query *query) {
    Rank rank = row->stored.turnout.rank;
    if (query->is_ranked && rank != query->place.rank)
        return rank > query->place.rank;
    return serial_of(row) < query->place.serial;
}

// Of this rank, if the list is by rank.
static void list_newest_first(const Model *model, Query *query, Rank wanted) {
    for (const OwnedRoom *row = model->rooms ? model->rooms->prev : NULL; row;
         row = row == model->rooms ? NULL : row->prev) {
        Rank rank = row->stored.turnout.rank;
        if ((query->is_ranked ? rank == wanted : rank != RANK_UNLISTED) && follows(row, query))
            add_found(query, row);
    }
}

static bool seats_player(const OwnedRoom *row, const PlayerId *player) {
    const Chair *chairs = row->stored.image.setup.chairs;
    return player_id_is_same(&chairs[0].occupant.player, player) ||
           player_id_is_same(&chairs[1].occupant.player, player);
}

void room_rows_list(const Model *model, Query *query) {
    int most = (int)earlier(query->limit, model_room_count(model));
    query->rooms = arena_alloc(&query->arena, most * sizeof(StoredRoom));
    if (query->kind == QUERY_LISTED_ROOMS) {
        for (Rank rank = 0; rank < (query->is_ranked ? RANK_COUNT : 1); rank++)
            list_newest_first(model, query, rank);
        return;
    }
    for (const OwnedRoom *row = model->rooms; row; row = row->next)
        if (query->kind == QUERY_SEATS ? seats_player(row, &query->player)
                                       : serial_of(row) > query->after)
            add_found(query, row);
}

const RoomImage *model_room(const Model *model, RoomCode code) {
    const OwnedRoom *row = room_rows_find(model, code);
    return row ? &row->stored.image : NULL;
}

int model_room_count(const Model *model) {
    const OwnedRoom *row;
    int count;
    DL_COUNT(model->rooms, row, count);
    return count;
}

void room_rows_free(Model *model) {
    for (OwnedRoom *row; (row = model->rooms); free(row))
        model->rooms = row->next;
}
