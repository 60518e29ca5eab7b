#include <stdlib.h>
#include <utlist.h>

#include "tests/support/model/tables.h"

OwnedTournament *tournament_rows_find(const Model *model, RoomCode code) {
    OwnedTournament *row = model->tournaments;
    while (row && row->tournament.setup.code != code)
        row = row->next;
    return row;
}

const OwnedTournament *tournament_rows_find_token(const Model *model, const Digest *token) {
    const OwnedTournament *row = model->tournaments;
    while (row && !digest_equal(&row->tournament.setup.token, token))
        row = row->next;
    return row;
}

// Writing.

static OwnedTournament *add_row(Model *model, ServerRow *self, const TournamentSetup *setup) {
    code_rows_spend(model, self, setup->code, setup->serial);
    OwnedTournament **place = &model->tournaments;
    while (*place && (*place)->tournament.setup.serial < setup->serial)
        place = &(*place)->next;
    HUB_MUST(model, !*place || (*place)->tournament.setup.serial != setup->serial,
             "two tournaments have one serial");
    OwnedTournament *row = must_alloc(sizeof *row);
    *row = (OwnedTournament){self, {.setup = *setup}, .next = *place};
    return *place = row;
}

static void delete_row(Model *model, OwnedTournament *row) {
    LL_DELETE(model->tournaments, row);
    tournament_free(&row->tournament);
    free(row);
}

// Only what a database has columns for is kept.
static void write_part(Tournament *tournament, const TournamentPart *part) {
    if (part->kind == ROW_ENTRANT) {
        while (tournament->entrant_count <= part->number)
            tournament_add_entrant(tournament);
        Entrant *entrant = &tournament->entrants[part->number];
        *entrant = part->entrant;
        entrant->is_present = false;
        entrant->name_key = entrant->latest = 0;
        return;
    }
    while (tournament->pairing_count <= part->number)
        tournament_add_pairing(tournament);
    Pairing *pairing = &tournament->pairings[part->number];
    *pairing = part->pairing;
    pairing->earlier[0] = pairing->earlier[1] = 0;
}

void tournament_rows_write(Model *model, ServerRow *self, const TournamentRow *write) {
    OwnedTournament *row = tournament_rows_find(model, write->setup.code);
    HUB_MUST(model, !row || row->owner == self, "a tournament has two writers");
    if (write->is_deleted) {
        if (row)
            delete_row(model, row);
        return;
    }
    row = row ? row : add_row(model, self, &write->setup);
    row->tournament.state = write->state;
    row->figures = write->figures;
    for (const TournamentPart *part = write->parts; part; part = part->next)
        write_part(&row->tournament, part);
    HUB_MUST(model, tournament_is_sound(&row->tournament), "a stored tournament breaks the rules");
}

// Reading.

static Tournament copy_out(const Tournament *kept) {
    Tournament copy = {.setup = kept->setup, .state = kept->state};
    for (int i = 0; i < kept->entrant_count; i++)
        *tournament_add_entrant(&copy) = kept->entrants[i];
    for (int i = 0; i < kept->pairing_count; i++)
        *tournament_add_pairing(&copy) = kept->pairings[i];
    return copy;
}

static int count_rows(const Model *model) {
    const OwnedTournament *row;
    int count;
    LL_COUNT(model->tournaments, row, count);
    return count;
}

void tournament_rows_take_over(Model *model, ServerRow *self, Batch *batch) {
    Survey *survey = &batch->survey;
    survey->tournaments = arena_alloc(&batch->arena, count_rows(model) * sizeof(Tournament));
    for (OwnedTournament *row = model->tournaments; row; row = row->next) {
        if (!row->owner->is_forfeit)
            continue;
        tournament_state_shift(&row->tournament.state, batch->time - row->owner->time);
        row->owner = self;
        survey->tournaments[survey->tournament_count++] = copy_out(&row->tournament);
    }
}

static bool is_listed_for(const Tournament *kept, const PlayerId *player) {
    if (!player_id_is_set(player))
        return !kept->setup.is_private;
    Tournament copy = copy_out(kept);
    tournament_index(&copy);
    int entrant = tournament_find_player(&copy, player);
    bool is_listed = entrant != NO_INDEX && entrant_is_listed(&copy.entrants[entrant]);
    tournament_free(&copy);
    return is_listed;
}

static int compare_places(const void *first, const void *second) {
    const TournamentOutline *a = first, *b = second;
    int64_t ours = tournament_list_place(&a->setup, &a->state);
    return ours > tournament_list_place(&b->setup, &b->state) ? -1 : 1;
}

void tournament_rows_list(const Model *model, Query *query) {
    query->outlines = arena_alloc(&query->arena, count_rows(model) * sizeof(TournamentOutline));
    int count = 0;
    for (const OwnedTournament *row = model->tournaments; row; row = row->next) {
        const Tournament *kept = &row->tournament;
        if (tournament_list_place(&kept->setup, &kept->state) < query->after &&
            is_listed_for(kept, &query->player))
            query->outlines[count++] = (TournamentOutline){kept->setup, kept->state, row->figures};
    }
    qsort(query->outlines, count, sizeof(TournamentOutline), compare_places);
    query->found_count = (int)earlier(count, query->limit);
}

const Tournament *model_tournament(const Model *model, RoomCode code) {
    const OwnedTournament *row = tournament_rows_find(model, code);
    return row ? &row->tournament : NULL;
}

void tournament_rows_fetch(const Model *model, Query *query) {
    const Tournament *kept = model_tournament(model, query->code);
    if (!kept)
        return;
    query->tournament = arena_alloc(&query->arena, sizeof(Tournament));
    *query->tournament = copy_out(kept);
}

void tournament_rows_free(Model *model) {
    for (OwnedTournament *row; (row = model->tournaments); free(row)) {
        model->tournaments = row->next;
        tournament_free(&row->tournament);
    }
}
