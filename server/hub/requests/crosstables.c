// Reading about tournaments: the list of them, and each one's pairings and sheets.

#include "server/domain/tournament/sheet.h"
#include "server/domain/tournament/snapshot.h"
#include "server/hub/requests/gate.h"
#include "server/hub/requests/handlers.h"
#include "server/hub/tournaments/telling.h"

enum { TOURNAMENTS_A_PAGE = 50, PAIRINGS_A_PAGE = 128, SHEET_BYTES = 32 * 1024 };

static bool is_listed(const Call *call, const LiveTournament *live) {
    const Tournament *tournament = &live->tournament;
    if (live->is_deleted || !call->request.body.tournaments.mine)
        return !live->is_deleted && !tournament->setup.is_private;
    int entrant = tournament_find_player(tournament, &call->peer->credentials.id);
    return entrant != NO_INDEX && entrant_is_listed(&tournament->entrants[entrant]);
}

static int64_t place_of(const LiveTournament *live) {
    return tournament_list_place(&live->tournament.setup, &live->tournament.state);
}

// Fills `found` with one more than a page, if there are so many.
static int find_listed(const Call *call, int64_t before, const LiveTournament **found) {
    const LiveTournament *newest = call->requests->tournaments->by_code;
    while (newest && newest->hh.next)
        newest = newest->hh.next;
    int count = 0;
    for (int is_finished = 0; is_finished < 2; is_finished++)
        for (const LiveTournament *live = newest; live && count <= TOURNAMENTS_A_PAGE;
             live = live->hh.prev)
            if ((place_of(live) < UNFINISHED_FIRST) == is_finished && place_of(live) < before &&
                is_listed(call, live))
                found[count++] = live;
    return count;
}

// These two return the place of the page's last, if another follows; or else 0.

static int64_t summarise_live(Call *call, int64_t before, TournamentSummary *summaries, int *count,
                              Arena *arena) {
    const LiveTournament *found[TOURNAMENTS_A_PAGE + 1];
    int found_count = find_listed(call, before, found);
    for (; *count < found_count && *count < TOURNAMENTS_A_PAGE; ++*count) {
        peer_await(call->requests->peers, call->peer, found[*count]->batch);
        summaries[*count] = snapshot_tournament(&found[*count]->tournament, arena);
    }
    return found_count > *count ? place_of(found[*count - 1]) : 0;
}

static int64_t summarise_found(const Query *found, TournamentSummary *summaries, int *count,
                               Arena *arena) {
    int64_t place = 0;
    for (; *count < found->found_count && *count < TOURNAMENTS_A_PAGE; ++*count) {
        const TournamentOutline *outline = &found->outlines[*count];
        summaries[*count] =
            snapshot_outline(&outline->setup, &outline->state, outline->figures, arena);
        place = tournament_list_place(&outline->setup, &outline->state);
    }
    return found->found_count > *count ? place : 0;
}

bool handle_tournaments(Call *call) {
    const TournamentsRequest *request = &call->request.body.tournaments;
    Query query = {QUERY_TOURNAMENTS, .limit = TOURNAMENTS_A_PAGE + 1};
    if ((request->mine && !gate_requires_player(call)) ||
        !call_read_after(call, request->after, &query.after) ||
        (call->answer && !call_was_answered(call)))
        return false;
    query.after = query.after ? query.after : INT64_MAX;
    if (request->mine)
        query.player = call->peer->credentials.id;
    if (call_must_ask_store(call))
        return call_ask_store(call, query);
    Arena arena = {0};
    TournamentSummary summaries[TOURNAMENTS_A_PAGE];
    int count = 0;
    int64_t last = call->answer ? summarise_found(call->answer, summaries, &count, &arena)
                                : summarise_live(call, query.after, summaries, &count, &arena);
    TournamentPage page = {{summaries, count}, call_spell_next(last, &arena)};
    call_reply(call, (Message){.type = MESSAGE_TOURNAMENTS, .body.tournaments = page});
    arena_free(&arena);
    return true;
}

static bool is_wanted(const Pairing *pairing, int round, int entrant) {
    return (!round || pairing->round == round) &&
           (entrant == NO_INDEX || pairing->entrants[0] == entrant ||
            pairing->entrants[1] == entrant);
}

bool handle_pairings(Call *call) {
    const PairingsRequest *request = &call->request.body.pairings;
    const Tournament *tournament = &call->tournament->tournament;
    int64_t place;
    int entrant = NO_INDEX;
    if (!call_read_after(call, request->after, &place) ||
        (request->player && !call_find_entrant(call, request->player, &entrant)))
        return false;
    Arena arena = {0};
    PairingReport *reports = arena_alloc(&arena, PAIRINGS_A_PAGE * sizeof *reports);
    RoomCodeText code = room_code_text(tournament->setup.code);
    PairingPage page = {code.text, .pairings.items = reports};
    for (; place < tournament->pairing_count && !page.next; place++) {
        const Pairing *pairing = &tournament->pairings[place];
        if (!is_wanted(pairing, request->round, entrant))
            continue;
        if (page.pairings.count == PAIRINGS_A_PAGE)
            page.next = call_spell_next(place, &arena);
        else
            reports[page.pairings.count++] = snapshot_pairing(tournament, pairing, &arena);
    }
    call_reply(call, (Message){.type = MESSAGE_PAIRINGS, .body.pairings = page});
    arena_free(&arena);
    return true;
}

bool handle_sheet(Call *call) {
    const SheetRequest *request = &call->request.body.sheet;
    int64_t place;
    if (!call_read_after(call, request->after, &place))
        return false;
    Arena arena = {0};
    Buffer csv = {0};
    int next = sheet_write(&call->tournament->tournament, telling_standings(call->tournament),
                           request->sheet, place, SHEET_BYTES, &csv);
    SheetPage page = {buffer_text(&csv), call_spell_next(next, &arena)};
    call_reply(call, (Message){.type = MESSAGE_SHEET, .body.sheet = page});
    buffer_free(&csv);
    arena_free(&arena);
    return true;
}
