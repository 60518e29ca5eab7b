#include "server/domain/tournament/tournament.h"

#include <stdlib.h>
#include <string.h>

static void *add_row(void *rows, int count, int *capacity, size_t size) {
    if (count == *capacity) {
        *capacity = *capacity * 2 + 8;
        rows = must_realloc(rows, *capacity * size);
    }
    memset((char *)rows + count * size, 0, size);
    return rows;
}

Entrant *tournament_add_entrant(Tournament *tournament) {
    tournament->entrants = add_row(tournament->entrants, tournament->entrant_count,
                                   &tournament->entrant_capacity, sizeof(Entrant));
    return &tournament->entrants[tournament->entrant_count++];
}

Pairing *tournament_add_pairing(Tournament *tournament) {
    tournament->pairings = add_row(tournament->pairings, tournament->pairing_count,
                                   &tournament->pairing_capacity, sizeof(Pairing));
    return &tournament->pairings[tournament->pairing_count++];
}

void tournament_free(Tournament *tournament) {
    free(tournament->entrants);
    free(tournament->pairings);
}

// Loading.

static bool pairing_is_sound(const Tournament *tournament, const Pairing *pairing) {
    int earliest = pairing == tournament->pairings ? 1 : pairing[-1].round;
    return pairing->entrants[0] < tournament->entrant_count &&
           pairing->entrants[1] < tournament->entrant_count && pairing->round >= earliest &&
           pairing->round <= tournament->state.round && pairing->board >= 1 &&
           !pairing->verdict.result == !pairing->verdict.ending &&
           (pairing->verdict.result || !pairing_is_bye(pairing));
}

bool tournament_is_sound(const Tournament *tournament) {
    const TournamentSetup *setup = &tournament->setup;
    const TournamentState *state = &tournament->state;
    Game game;
    game_start(&game, setup->rules, MARK_X);
    bool is_sound =
        setup->format && state->status && setup->games >= 1 && setup->games <= MAX_PAIRING_GAMES &&
        state->round <= state->rounds && tournament->entrant_count <= MAX_ENTRANTS &&
        state->rounds <= (setup->format == FORMAT_ROUND_ROBIN ? MAX_ROUNDS : MAX_SWISS_ROUNDS) &&
        game_play_all(&game, setup->opening, setup->opening_count) == setup->opening_count &&
        !game_is_over(&game);
    for (int i = 0; i < tournament->entrant_count; i++)
        is_sound &= tournament->entrants[i].status && tournament->entrants[i].seed <= MAX_ENTRANTS;
    for (int i = 0; i < tournament->pairing_count; i++)
        is_sound &= pairing_is_sound(tournament, &tournament->pairings[i]);
    return is_sound;
}

void tournament_link_pairing(Tournament *tournament, int index) {
    Pairing *pairing = &tournament->pairings[index];
    for (int side = 0; side < 2; side++)
        pairing->earlier[side] = tournament->entrants[pairing->entrants[side]].latest;
    for (int side = 0; side < 2; side++)
        tournament->entrants[pairing->entrants[side]].latest = index;
    if (index == 0 || pairing[-1].round != pairing->round)
        tournament->round_start = index;
    tournament->playing += !pairing->verdict.result;
}

void tournament_index(Tournament *tournament) {
    tournament->playing = tournament->round_start = tournament->first_unopened = 0;
    tournament->arena_pairs_at = tournament->last_freed_at = 0;
    for (int i = 0; i < tournament->entrant_count; i++) {
        tournament->entrants[i].latest = NO_INDEX;
        tournament->entrants[i].name_key = text_loose_key(tournament->entrants[i].who.name);
    }
    for (int i = 0; i < tournament->pairing_count; i++)
        tournament_link_pairing(tournament, i);
}

// Finding.

int tournament_find_player(const Tournament *tournament, const PlayerId *player) {
    for (int i = 0; i < tournament->entrant_count; i++)
        if (player_id_is_same(player, &tournament->entrants[i].player))
            return i;
    return NO_INDEX;
}

int tournament_find_name(const Tournament *tournament, const char *name) {
    uint64_t key = text_loose_key(name);
    for (int i = 0; i < tournament->entrant_count; i++) {
        const Entrant *entrant = &tournament->entrants[i];
        if (entrant->name_key == key && player_id_is_set(&entrant->player) &&
            entrant_is_listed(entrant))
            return i;
    }
    return NO_INDEX;
}

int tournament_find_room(const Tournament *tournament, RoomCode room) {
    int i = tournament->pairing_count - 1;
    while (i >= 0 && !(tournament->pairings[i].has_room && tournament->pairings[i].room == room))
        i--;
    return i;
}

int tournament_next_unopened(Tournament *tournament) {
    for (; tournament->first_unopened < tournament->pairing_count; tournament->first_unopened++) {
        const Pairing *pairing = &tournament->pairings[tournament->first_unopened];
        if (!pairing->has_room && !pairing->verdict.result)
            return tournament->first_unopened;
    }
    return NO_INDEX;
}

// Entrants.

void tournament_set_present(Tournament *tournament, int entrant, bool is_present) {
    tournament->entrants[entrant].is_present = is_present;
    tournament->arena_pairs_at = 0;
}

bool entrant_is_listed(const Entrant *entrant) {
    return entrant->status == ENTRANT_IN || entrant->latest != NO_INDEX;
}

int tournament_listed_count(const Tournament *tournament) {
    int count = 0;
    for (int i = 0; i < tournament->entrant_count; i++)
        count += entrant_is_listed(&tournament->entrants[i]);
    return count;
}

EntrantStatus entrant_status(const Tournament *tournament, int entrant) {
    EntrantStatus status = tournament->entrants[entrant].status;
    const Pairing *latest = entrant_pairing_before(tournament, entrant, NULL);
    if (tournament->setup.format != FORMAT_KNOCKOUT || !latest || status == ENTRANT_REMOVED ||
        !latest->verdict.result || latest->verdict.ending == PAIRING_CALLED_OFF)
        return status;
    bool goes_on = pairing_winner(latest) == entrant && latest->round == tournament->state.round;
    return goes_on ? status : ENTRANT_ELIMINATED;
}

const Pairing *entrant_pairing_before(const Tournament *tournament, int entrant,
                                      const Pairing *pairing) {
    int index = pairing ? pairing->earlier[pairing_side(pairing, entrant)]
                        : tournament->entrants[entrant].latest;
    return index == NO_INDEX ? NULL : &tournament->pairings[index];
}

const Pairing *entrant_open_pairing(const Tournament *tournament, int entrant) {
    const Pairing *latest = entrant_pairing_before(tournament, entrant, NULL);
    return latest && !latest->verdict.result ? latest : NULL;
}

Cause tournament_entry_objection(const Tournament *tournament) {
    Format format = tournament->setup.format;
    if (tournament->state.status == TOURNAMENT_FINISHED)
        return CAUSE_TOURNAMENT_OVER;
    if (tournament_is_under_way(tournament) && format != FORMAT_SWISS && format != FORMAT_ARENA)
        return CAUSE_ENTRIES_CLOSED;
    int most = format == FORMAT_ROUND_ROBIN ? MAX_ROUND_ROBIN_ENTRANTS : MAX_ENTRANTS;
    return tournament_listed_count(tournament) < most ? CAUSE_NONE : CAUSE_TOURNAMENT_FULL;
}

// Pairings.

// It is whoever does not start the deciding game, and a knockout seats the higher seed there.
Mark tournament_draw_favours(const Tournament *tournament) {
    if (tournament->setup.format != FORMAT_KNOCKOUT)
        return MARK_NONE;
    return tournament->setup.games % 2 ? MARK_X : MARK_O;
}

PairingScore pairing_score(const Tournament *tournament, const Pairing *pairing) {
    PairingScore score = {.games = tournament->setup.games,
                          .draw_favours = tournament_draw_favours(tournament)};
    for (const char *game = pairing->games; *game; game++) {
        score.played += *game != '-';
        score.wins[0] += *game == 'x';
        score.wins[1] += *game == 'o';
    }
    return score;
}

int pairing_winner(const Pairing *pairing) {
    PairingResult result = pairing->verdict.result;
    if (result != POINT_TO_X && result != POINT_TO_O)
        return NO_INDEX;
    return pairing->entrants[result == POINT_TO_O];
}

void tournament_state_shift(TournamentState *state, Millis by) {
    state->next_round_at = shifted(state->next_round_at, by);
    state->arena_time.started = shifted(state->arena_time.started, by);
    state->changed_at += by;
}
