#include "server/store/postgres/rooms.h"

#include <stdlib.h>

#include "server/store/rows.h"

// Writing.

static void add_token(Params *params, const Chair *chair, const Digest *token) {
    bool is_sought = chair->occupant.is_token_chosen && !chair->has_left &&
                     memcmp(token, &(Digest){{0}}, sizeof *token) != 0;
    params_bytes(params, is_sought ? token : NULL, sizeof *token);
}

static void add_setup(Params *params, const RoomWrite *write) {
    RoomRow row;
    room_row_fill(&row, &write->image);
    params_open_row(params);
    params_int(params, row.setup.serial);
    params_code(params, row.setup.code);
    for (const Chair *chair = row.setup.chairs; chair < row.setup.chairs + 2; chair++) {
        params_player(params, &chair->occupant.player);
        add_token(params, chair, &chair->occupant.token);
        add_token(params, chair, &chair->occupant.spare_token);
    }
    params_packed(params, SETUP_COLUMNS, &row);
    params_close(params);
}

static void add_play(Params *params, const RoomWrite *write) {
    RoomRow row;
    room_row_fill(&row, &write->image);
    params_open_row(params);
    params_int(params, row.setup.serial);
    params_int(params, write->turnout.rank);
    params_int(params, write->turnout.spectators);
    params_bool(params, write->turnout.is_online[0]);
    params_bool(params, write->turnout.is_online[1]);
    params_packed(params, PLAY_COLUMNS, &row);
    params_close(params);
}

void rooms_add_writes(Params *params, const RoomWrite *writes) {
    params_open_list(params);
    for (const RoomWrite *write = writes; write; write = write->next)
        if (write->change == ROOM_CLOSED)
            params_int(params, write->image.setup.serial);
    params_next_list(params);
    for (const RoomWrite *write = writes; write; write = write->next)
        if (write->change == ROOM_RESEATED)
            add_setup(params, write);
    params_next_list(params);
    for (const RoomWrite *write = writes; write; write = write->next)
        if (write->change != ROOM_CLOSED)
            add_play(params, write);
    params_close(params);
}

// Reading.

enum { SETUP, PLAY, RANK, X_ONLINE, O_ONLINE, SPECTATORS, SHIFT, TIME };

// Of the rows of `plays` that a subquery gives.
#define ROOMS_OF(plays)                                                                         \
    "SELECT (SELECT setup FROM rooms WHERE serial = p.serial), play, rank, x_online, o_online," \
    " spectators, shift, (SELECT time FROM leases WHERE id = l.heir) FROM (" plays ") p,"       \
    " LATERAL (SELECT shift, heir FROM leases WHERE id = p.lease OFFSET 0) l"

static bool read_room(const Reply *reply, Arena *arena, StoredRoom *room) {
    RoomRow row = {0};
    RoomImage *image = &room->image;
    Millis shift = reply_int(reply, SHIFT);
    if (!reply_unpack(reply, SETUP, SETUP_COLUMNS, &row) ||
        !reply_unpack(reply, PLAY, PLAY_COLUMNS, &row) ||
        !room_row_image(&row, reply_int(reply, TIME) - shift, image))
        return false;
    room_image_shift(image, shift);
    image->moves.items = arena_copy(arena, row.moves, row.move_count * sizeof *row.moves);
    room->turnout = (Turnout){reply_int(reply, RANK),
                              {reply_int(reply, X_ONLINE), reply_int(reply, O_ONLINE)},
                              (int)reply_int(reply, SPECTATORS)};
    return true;
}

// Returns how many were sound.
static int read_rooms(Reply *reply, Arena *arena, StoredRoom **rooms) {
    *rooms = arena_alloc(arena, reply_count(reply) * sizeof **rooms);
    int count = 0;
    while (reply_next(reply))
        count += read_room(reply, arena, &(*rooms)[count]);
    return count;
}

static int compare_ages(const void *first, const void *second) {
    const StoredRoom *a = first, *b = second;
    return a->image.setup.serial < b->image.setup.serial ? -1 : 1;
}

// They are sorted here, so that the database can send the first at once.
void rooms_load_taken(Session *session, int64_t loaded, Batch *batch) {
    Survey *survey = &batch->survey;
    Params *params = session_params(session);
    params_int(params, session->lease);
    params_int(params, loaded);
    Reply *reply =
        session_read(session, ROOMS_OF("SELECT * FROM plays WHERE lease = ANY (" TAKEN_LEASES ")"));
    survey->room_count = read_rooms(reply, &batch->arena, &survey->rooms);
    survey->damaged_count += reply_count(reply) - survey->room_count;
    if (survey->room_count)
        qsort(survey->rooms, survey->room_count, sizeof *survey->rooms, compare_ages);
}

static void find(Session *session, Query *query, const char *text) {
    params_int(&session->params, query->limit);
    query->found_count = read_rooms(session_read(session, text), &query->arena, &query->rooms);
}

// Each rank gives its newest. Written as a range of two columns, that can only be its index's work.
void rooms_find_listed(Session *session, Query *query) {
    Params *params = session_params(session);
    params_bool(params, query->is_ranked);
    params_int(params, query->is_ranked ? query->place.rank : 0);
    params_int(params, query->place.serial);
    params_int(params, INT64_MAX);
    find(session, query,
         ROOMS_OF("SELECT newest.* FROM generate_series($2, 2) wanted, LATERAL ("
                  " SELECT * FROM plays WHERE rank < 3 AND rank >= wanted AND (rank, serial)"
                  " < (wanted, CASE WHEN $1 AND wanted > $2 THEN $4 ELSE $3 END)"
                  " ORDER BY rank DESC, serial DESC LIMIT $5) newest"
                  " ORDER BY rank * $1::int, serial DESC LIMIT $5") " ORDER BY rank * $1::int, "
                                                                    "serial DESC");
}

void rooms_find_all(Session *session, Query *query) {
    params_int(session_params(session), query->after);
    find(session, query,
         ROOMS_OF(
             "SELECT * FROM plays WHERE serial > $1 ORDER BY serial LIMIT $2") " ORDER BY serial");
}

void rooms_find_seats(Session *session, Query *query) {
    params_player(session_params(session), &query->player);
    find(session, query,
         ROOMS_OF("SELECT * FROM plays WHERE serial = ANY (ARRAY("
                  " (SELECT serial FROM rooms WHERE x_player = $1 OFFSET 0) UNION"
                  " (SELECT serial FROM rooms WHERE o_player = $1 OFFSET 0) ORDER BY serial LIMIT "
                  "$2))") " ORDER BY serial");
}
