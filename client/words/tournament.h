// A tournament in words, as an entrant or a follower is told of it.
#pragma once

#include "client/values/room.h"
#include "client/words/report.h"

typedef struct {
    const StandingsPage *standings;
    const OwnPlace *place; // zeroed for a follower
    const char *our_id;
    uint64_t age_ms; // of the standings
} SeenTournament;

// The title, and the text: how our last pairing went, our place, and what comes next.
void tournament_word_outlook(Report *report, const SeenTournament *seen);
void tournament_word_standings(Report *report, const SeenTournament *seen);
void tournament_word_pairing(Report *report, const PairingReport *pairing, const char *our_id);

// For a list, in the form of phrase_listed_room.
Phrase phrase_listed_tournament(const TournamentSummary *tournament);

// These are "" in a room that is not a tournament's.
Phrase phrase_pairing_stage(const ShownRoom *room); // "Round 2, game 1 of 2"
Phrase phrase_draw_rule(const ShownRoom *room);     // of a deciding game
Phrase phrase_pause(const ShownRoom *room);         // of the tournament, while the pairing is on
Phrase phrase_pairing_end(const ShownRoom *room);   // once it is over
