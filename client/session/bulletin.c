#include "client/session/bulletin.h"

#include <string.h>

#include "client/words/language.h"

static void replace_backing(Arena *ours, Arena *backing) {
    arena_free(ours);
    *ours = arena_move(backing);
}

void bulletin_take_place(Bulletin *bulletin, const OwnPlace *place, Arena *backing) {
    bulletin->coming_place = *place;
    replace_backing(&bulletin->coming_backing, backing);
}

void bulletin_take_standings(Bulletin *bulletin, const StandingsPage *standings, Arena *backing,
                             uint64_t now) {
    bulletin->place = bulletin->coming_place;
    bulletin->coming_place = (OwnPlace){0};
    replace_backing(&bulletin->place_backing, &bulletin->coming_backing);
    bulletin->standings = *standings;
    replace_backing(&bulletin->standings_backing, backing);
    bulletin->heard_at = now;
}

void bulletin_take_pairings(Bulletin *bulletin, const PairingPage *pairings, Arena *backing) {
    bulletin->own_pairings = *pairings;
    replace_backing(&bulletin->pairings_backing, backing);
}

const PairingReport *bulletin_pairing_at(const Bulletin *bulletin, int row) {
    const StandingsPage *standings = &bulletin->standings;
    const PairingPage *own = &bulletin->own_pairings;
    if (bulletin->page == BULLETIN_OWN_GAMES)
        return row < own->pairings.count ? &own->pairings.items[row] : NULL;
    if (bulletin->page != BULLETIN_ROUND)
        return NULL;
    if (row < standings->pairings.count)
        return &standings->pairings.items[row];
    row -= standings->pairings.count;
    return row < standings->unplayed.count ? &standings->unplayed.items[row] : NULL;
}

bool bulletin_is_ticking(const Bulletin *bulletin) {
    return bulletin->standings.next_round_ms.set || bulletin->standings.ends_in_ms.set;
}

bool bulletin_has_us_in(const Bulletin *bulletin) {
    const OwnPlace *place = &bulletin->place;
    return place->status == ENTRANT_IN && place->next != NEXT_NOTHING &&
           place->next != NEXT_RESULTS;
}

static void offer_commands(const Bulletin *bulletin, Report *report) {
    const StandingsPage *standings = &bulletin->standings;
    const OwnPlace *place = &bulletin->place;
    bool is_paged = bulletin->page != BULLETIN_OWN_GAMES;
    report_offer(report, REPORT_NEXT_PAGE, is_paged && standings->page < standings->pages);
    report_offer(report, REPORT_PREVIOUS_PAGE, is_paged && standings->page > 1);
    report_offer(report, REPORT_PLAY, place->next == NEXT_PLAY);
    report_offer(report, REPORT_ENTER,
                 place->next == NEXT_ENTER || (!place->next && standings->takes_entries));
    report_offer(report, REPORT_STANDINGS, bulletin->page != BULLETIN_STANDINGS);
    report_offer(report, REPORT_ROUND,
                 bulletin->page != BULLETIN_ROUND &&
                     standings->pairings.count + standings->unplayed.count > 0);
    report_offer(report, REPORT_OWN_GAMES, is_paged && place->pairing);
    report_offer(report, REPORT_WITHDRAW, bulletin_has_us_in(bulletin));
    report_offer(report, REPORT_BACK, true);
}

static Phrase gist_of(const Bulletin *bulletin) {
    const StandingsPage *standings = &bulletin->standings;
    const OwnPlace *place = &bulletin->place;
    return phrase_of("%d %d %d %d %d %d %d", bulletin->page, standings->page, standings->status,
                     standings->round, standings->format != FORMAT_ARENA && !standings->playing,
                     place->next, place->pairing ? (int)place->pairing->result : -1);
}

void bulletin_fill(Bulletin *bulletin, const char *our_id, uint64_t now, Report *report) {
    Phrase gist = gist_of(bulletin);
    report_clear(report);
    report->edition -= strcmp(gist.text, bulletin->gist.text) == 0;
    bulletin->gist = gist;
    SeenTournament seen = {&bulletin->standings, &bulletin->place, our_id,
                           now - bulletin->heard_at};
    tournament_word_outlook(report, &seen);
    if (bulletin->page == BULLETIN_STANDINGS)
        tournament_word_standings(report, &seen);
    for (int row = 0; bulletin_pairing_at(bulletin, row); row++)
        tournament_word_pairing(report, bulletin_pairing_at(bulletin, row), our_id);
    if (bulletin->page != BULLETIN_STANDINGS)
        report->opening = _("watch or review");
    report->is_live = true;
    offer_commands(bulletin, report);
}

void bulletin_clear(Bulletin *bulletin) {
    arena_free(&bulletin->standings_backing);
    arena_free(&bulletin->place_backing);
    arena_free(&bulletin->coming_backing);
    arena_free(&bulletin->pairings_backing);
    *bulletin = (Bulletin){0};
}
