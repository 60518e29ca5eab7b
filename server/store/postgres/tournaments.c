#include "server/store/postgres/tournaments.h"

#include "server/store/rows.h"

// Writing.

static void add_state(Params *params, const TournamentRow *row) {
    const TournamentSetup *setup = &row->setup;
    params_open_row(params);
    params_int(params, setup->serial);
    params_code(params, setup->code);
    params_bytes(params, &setup->token, sizeof setup->token);
    params_bool(params, setup->is_private);
    params_int(params, tournament_list_place(setup, &row->state));
    params_int(params, row->figures.rounds);
    params_int(params, row->figures.entrants);
    params_bool(params, row->figures.takes_entries);
    params_packed(params, TOURNAMENT_COLUMNS[ROW_STATE], row);
    params_close(params);
}

static void add_part(Params *params, const TournamentPart *part) {
    params_open_row(params);
    params_int(params, part->serial);
    params_int(params, part->number);
    if (part->kind == ROW_ENTRANT) {
        params_player(params, &part->entrant.player);
        params_bool(params, part->entrant.status == ENTRANT_IN);
    } else {
        params_int(params, part->pairing.entrants[0]);
        params_int(params, part->pairing.entrants[1]);
    }
    params_packed(params, TOURNAMENT_COLUMNS[part->kind], part);
    params_close(params);
}

static void add_rows(Params *params, const TournamentRow *row, RowKind kind) {
    if (kind == ROW_STATE)
        add_state(params, row);
    for (const TournamentPart *part = row->parts; part; part = part->next)
        if (part->kind == kind)
            add_part(params, part);
}

void tournaments_add_writes(Params *params, const TournamentRow *rows) {
    params_open_list(params);
    for (const TournamentRow *row = rows; row; row = row->next)
        if (row->is_deleted)
            params_int(params, row->setup.serial);
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) {
        params_next_list(params);
        for (const TournamentRow *row = rows; row; row = row->next)
            if (!row->is_deleted)
                add_rows(params, row, kind);
    }
    params_close(params);
}

// Reading.

enum { PACKED, SHIFT, KIND, ROUNDS = KIND, ENTRANTS, TAKES_ENTRIES };

#define SHIFT_OF_T "(SELECT shift FROM leases WHERE id = t.lease)"

// Each tournament's own row, and then its parts. One statement sees them all as of one moment.
#define WHOLE(condition)                                                                          \
    "SELECT part.packed, shift, kind FROM (SELECT * FROM tournaments WHERE " condition            \
    " OFFSET 0) t, LATERAL (SELECT t.packed, " SHIFT_OF_T " AS shift, 0 AS kind, 0 AS number"     \
    " UNION ALL SELECT packed, 0, 1, number FROM entrants WHERE serial = t.serial"                \
    " UNION ALL SELECT packed, 0, 2, number FROM pairings WHERE serial = t.serial OFFSET 0) part" \
    " ORDER BY serial, kind, number"

static bool read_state(const Reply *reply, TournamentSetup *setup, TournamentState *state) {
    TournamentRow row = {0};
    if (!reply_unpack(reply, PACKED, TOURNAMENT_COLUMNS[ROW_STATE], &row))
        return false;
    tournament_state_shift(&row.state, reply_int(reply, SHIFT));
    *setup = row.setup;
    *state = row.state;
    return true;
}

// Reads from the current row up to the next tournament's.
static bool read_whole(Reply *reply, Tournament *tournament) {
    *tournament = (Tournament){0};
    bool is_read = read_state(reply, &tournament->setup, &tournament->state);
    while (reply_next(reply) && reply_int(reply, KIND) != ROW_STATE) {
        TournamentPart part;
        memset(&part, 0, sizeof part);
        part.kind = reply_int(reply, KIND);
        is_read &= reply_unpack(reply, PACKED, TOURNAMENT_COLUMNS[part.kind], &part) &&
                   tournament_add_part(tournament, &part);
    }
    if (is_read && tournament_is_sound(tournament))
        return true;
    tournament_free(tournament);
    return false;
}

void tournaments_load_taken(Session *session, int64_t loaded, Batch *batch) {
    Survey *survey = &batch->survey;
    Params *params = session_params(session);
    params_int(params, session->lease);
    params_int(params, loaded);
    Reply *reply = session_read(session, WHOLE("lease = ANY (" TAKEN_LEASES ")"));
    Buffer sound = {0};
    for (reply_next(reply); reply->row < reply_count(reply);) {
        Tournament tournament;
        if (read_whole(reply, &tournament))
            buffer_append(&sound, &tournament, sizeof tournament);
        else
            survey->damaged_count++;
    }
    survey->tournaments = arena_copy(&batch->arena, buffer_text(&sound), sound.length);
    survey->tournament_count = (int)(sound.length / sizeof(Tournament));
    buffer_free(&sound);
}

void tournaments_find_whole(Session *session, Query *query) {
    params_code(session_params(session), query->code);
    Reply *reply = session_read(session, WHOLE("code = $1"));
    Tournament tournament;
    if (reply_next(reply) && read_whole(reply, &tournament))
        query->tournament = arena_copy(&query->arena, &tournament, sizeof tournament);
}

#define OUTLINES "SELECT packed, " SHIFT_OF_T ", rounds, entrants, takes_entries FROM "

// Whoever left before being paired is not listed.
static const char OF_PLAYER[] =
    OUTLINES "(SELECT * FROM tournaments WHERE serial = ANY (ARRAY(SELECT serial FROM entrants e"
             " WHERE player = $3 AND (is_in OR (SELECT true FROM pairings"
             "  WHERE serial = e.serial AND e.number IN (x, o) LIMIT 1)))) OFFSET 0) t"
             " WHERE place < $1 ORDER BY place DESC LIMIT $2";
static const char PUBLIC[] =
    OUTLINES "tournaments t WHERE NOT private AND place < $1 ORDER BY place DESC LIMIT $2";

void tournaments_find_outlines(Session *session, Query *query) {
    Params *params = session_params(session);
    params_int(params, query->after);
    params_int(params, query->limit);
    params_player(params, &query->player);
    Reply *reply = session_read(session, player_id_is_set(&query->player) ? OF_PLAYER : PUBLIC);
    query->outlines = arena_alloc(&query->arena, reply_count(reply) * sizeof *query->outlines);
    while (reply_next(reply)) {
        TournamentOutline *outline = &query->outlines[query->found_count];
        outline->figures = (TournamentFigures){reply_int(reply, ROUNDS), reply_int(reply, ENTRANTS),
                                               reply_int(reply, TAKES_ENTRIES)};
        query->found_count += read_state(reply, &outline->setup, &outline->state);
    }
}
