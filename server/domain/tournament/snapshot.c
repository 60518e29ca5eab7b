#include "server/domain/tournament/snapshot.h"

#include <stdio.h>

#include "server/domain/tournament/course.h"
#include "server/domain/tournament/direct.h"

// Every follower is sent a page after each change, so a crowd's pages are short.
enum { LONG_PAGE = 64, SHORT_PAGE = 16, CROWD = 256, BRACKET_ROUNDS = 6 };

static int rows_a_page(const Standings *standings) {
    return standings->count > CROWD ? SHORT_PAGE : LONG_PAGE;
}

static const char *spell_code(RoomCode code, Arena *arena) {
    return arena_strdup(arena, room_code_text(code).text);
}

// One who has been forgotten still needs an id, for their pairings to name.
static const char *spell_player(const Tournament *tournament, int entrant, Arena *arena) {
    const PlayerId *player = &tournament->entrants[entrant].player;
    PlayerIdText id = player_id_text(player);
    if (!player_id_is_set(player))
        snprintf(id.text, sizeof id.text, "forgotten-%d", entrant);
    return arena_strdup(arena, id.text);
}

TournamentFigures snapshot_figures(const Tournament *tournament) {
    return (TournamentFigures){course_rounds(tournament), tournament_listed_count(tournament),
                               !tournament_entry_objection(tournament)};
}

TournamentSummary snapshot_outline(const TournamentSetup *setup, const TournamentState *state,
                                   TournamentFigures figures, Arena *arena) {
    TournamentSummary summary = {
        .tournament = spell_code(setup->code, arena),
        .name = setup->title,
        .format = setup->format,
        .status = state->status,
        .round = state->round,
        .rounds = figures.rounds,
        .minutes = setup->minutes,
        .rules = arena_strdup(arena, rules_name(setup->rules).text),
        .games = setup->games,
        .entrants = figures.entrants,
        .takes_entries = figures.takes_entries,
        .has_password = setup->has_password,
        .rated = setup->is_rated,
        .private = setup->is_private,
    };
    if (setup->clock.initial_ms)
        summary.clock = ARENA_NEW(arena, TimeControl, setup->clock.initial_ms,
                                  some_int(setup->clock.increment_ms));
    return summary;
}

TournamentSummary snapshot_tournament(const Tournament *tournament, Arena *arena) {
    return snapshot_outline(&tournament->setup, &tournament->state, snapshot_figures(tournament),
                            arena);
}

PairingReport snapshot_pairing(const Tournament *tournament, const Pairing *pairing, Arena *arena) {
    int x = pairing->entrants[0], o = pairing->entrants[1];
    bool is_bye = pairing_is_bye(pairing);
    return (PairingReport){
        .room = pairing->has_room ? spell_code(pairing->room, arena) : NULL,
        .x = spell_player(tournament, x, arena),
        .o = is_bye ? NULL : spell_player(tournament, o, arena),
        .x_name = tournament->entrants[x].who.name,
        .o_name = is_bye ? NULL : tournament->entrants[o].who.name,
        .round = pairing->round,
        .board = pairing->board,
        .games = pairing->games,
        .x_score = some_number(pairing_half_game_points(tournament, pairing, 0) / 2.0),
        .o_score = some_number(is_bye ? 0 : pairing_half_game_points(tournament, pairing, 1) / 2.0),
        .result = pairing->verdict.result,
        .ending = pairing->verdict.ending,
        .missing = pairing->verdict.missing,
    };
}

StandingRow snapshot_row(const Tournament *tournament, const Standings *standings, int place,
                         Arena *arena) {
    const Placing *placing = &standings->placings[place];
    const Entrant *entrant = &tournament->entrants[placing->entrant];
    Format format = tournament->setup.format;
    return (StandingRow){
        .player = spell_player(tournament, placing->entrant, arena),
        .name = entrant->who.name,
        .rank = placing->rank,
        .points = some_number(placing->half_points / 2.0),
        .buchholz = {format == FORMAT_SWISS, placing->half_buchholz / 2.0},
        .sonneborn_berger = {format == FORMAT_SWISS || format == FORMAT_ROUND_ROBIN,
                             placing->quarter_sonneborn_berger / 4.0},
        .game_points = some_number(placing->half_game_points / 2.0),
        .wins = placing->wins,
        .draws = placing->draws,
        .losses = placing->losses,
        .status = entrant_status(tournament, placing->entrant),
        .seed = entrant->seed,
        .online = entrant->is_present,
        .bot = entrant->who.is_bot,
    };
}

// The lists of pairings.

typedef bool PairingFilter(const Tournament *tournament, const Pairing *pairing);

static bool is_on_a_board(const Tournament *tournament, const Pairing *pairing) {
    bool is_arena = tournament->setup.format == FORMAT_ARENA;
    return pairing->round == tournament->state.round && pairing->has_room &&
           !(is_arena && pairing->verdict.result);
}

static bool is_unplayed(const Tournament *tournament, const Pairing *pairing) {
    return pairing->round == tournament->state.round && !pairing->has_room &&
           pairing->verdict.result && tournament->setup.format != FORMAT_ARENA;
}

static bool is_in_bracket(const Tournament *tournament, const Pairing *pairing) {
    return tournament->setup.format == FORMAT_KNOCKOUT &&
           pairing->round > tournament->state.rounds - BRACKET_ROUNDS;
}

static const PairingReport *list_pairings(const Tournament *tournament, PairingFilter *filter,
                                          int skipped, int most, int *count, Arena *arena) {
    PairingReport *reports = arena_alloc(arena, most * sizeof *reports);
    int first = filter == is_in_bracket ? 0 : tournament->round_start;
    for (int i = first; i < tournament->pairing_count && *count < most; i++)
        if (filter(tournament, &tournament->pairings[i]) && skipped-- <= 0)
            reports[(*count)++] = snapshot_pairing(tournament, &tournament->pairings[i], arena);
    return reports;
}

static void add_lists(StandingsPage *shown, const Tournament *tournament,
                      const Standings *standings, Arena *arena) {
    int size = rows_a_page(standings), first = (shown->page - 1) * size;
    StandingRow *rows = arena_alloc(arena, size * sizeof *rows);
    for (int i = first; i < standings->count && i < first + size; i++)
        rows[shown->players.count++] = snapshot_row(tournament, standings, i, arena);
    shown->players.items = rows;
    shown->pairings.items = list_pairings(tournament, is_on_a_board, first / 2, size / 2,
                                          &shown->pairings.count, arena);
    shown->unplayed.items =
        list_pairings(tournament, is_unplayed, first / 2, size / 2, &shown->unplayed.count, arena);
    shown->bracket.items = list_pairings(tournament, is_in_bracket, 0, 1 << BRACKET_ROUNDS,
                                         &shown->bracket.count, arena);
}

static StandingsPage headed(TournamentSummary summary) {
    return (StandingsPage){
        .tournament = summary.tournament,
        .name = summary.name,
        .format = summary.format,
        .status = summary.status,
        .round = summary.round,
        .rounds = summary.rounds,
        .minutes = summary.minutes,
        .rules = summary.rules,
        .clock = summary.clock,
        .games = summary.games,
        .entrants = summary.entrants,
        .takes_entries = summary.takes_entries,
        .has_password = summary.has_password,
        .rated = summary.rated,
        .private = summary.private,
    };
}

StandingsPage snapshot_standings(const Tournament *tournament, const Standings *standings, int page,
                                 Millis now, Arena *arena) {
    const TournamentState *state = &tournament->state;
    StandingsPage shown = headed(snapshot_tournament(tournament, arena));
    shown.pages = (int)later(standings->count - 1, 0) / rows_a_page(standings) + 1;
    shown.page = (int)earlier(page, shown.pages);
    shown.playing = tournament->playing;
    shown.why = state->why;
    shown.opening = (Cells){tournament->setup.opening, tournament->setup.opening_count};
    shown.manual = state->is_manual;
    shown.chat = state->has_chat;
    shown.may = direct_permissions(tournament);
    if (state->next_round_at != NEVER)
        shown.next_round_ms = some_int((int)later(state->next_round_at - now, 0));
    Millis left = tournament_arena_ms(tournament) - stopwatch_read(state->arena_time, now);
    if (tournament->setup.format == FORMAT_ARENA && tournament_is_under_way(tournament))
        shown.ends_in_ms = some_int((int)later(left, 0));
    add_lists(&shown, tournament, standings, arena);
    return shown;
}

// A player's place.

static bool has_more_to_play(const Tournament *tournament) {
    if (tournament->setup.format == FORMAT_ARENA)
        return !tournament->state.is_in_overtime;
    return tournament->state.status == TOURNAMENT_OPEN ||
           tournament->state.round < tournament->state.rounds;
}

static WhatNext what_next(const Tournament *tournament, int entrant) {
    TournamentStatus status = tournament->state.status;
    EntrantStatus own = entrant_status(tournament, entrant);
    const Pairing *open = entrant_open_pairing(tournament, entrant);
    if (status == TOURNAMENT_FINISHED || own == ENTRANT_REMOVED || own == ENTRANT_ELIMINATED)
        return NEXT_NOTHING;
    if (open)
        return open->has_room ? NEXT_PLAY : NEXT_OPPONENT;
    if (!has_more_to_play(tournament))
        return NEXT_RESULTS;
    if (!entrant_is_listed(&tournament->entrants[entrant]) &&
        tournament_entry_objection(tournament))
        return NEXT_NOTHING;
    if (own != ENTRANT_IN)
        return NEXT_ENTER;
    if (status != TOURNAMENT_RUNNING)
        return status == TOURNAMENT_OPEN ? NEXT_START : NEXT_RESUME;
    return tournament->setup.format == FORMAT_ARENA ? NEXT_OPPONENT : NEXT_ROUND;
}

OwnPlace snapshot_place(const Tournament *tournament, const Standings *standings, int entrant,
                        Arena *arena) {
    OwnPlace shown = {.tournament = spell_code(tournament->setup.code, arena),
                      .next = what_next(tournament, entrant),
                      .status = entrant_status(tournament, entrant)};
    int place = standings->places[entrant];
    if (place != NO_INDEX) {
        StandingRow row = snapshot_row(tournament, standings, place, arena);
        shown.standing = arena_copy(arena, &row, sizeof row);
        shown.page = place / rows_a_page(standings) + 1;
    }
    const Pairing *latest = entrant_pairing_before(tournament, entrant, NULL);
    if (latest) {
        PairingReport report = snapshot_pairing(tournament, latest, arena);
        shown.pairing = arena_copy(arena, &report, sizeof report);
    }
    return shown;
}
