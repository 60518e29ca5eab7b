// A tournament as the protocol shows it. The results point into the tournament and into the arena.
#pragma once

#include "server/domain/tournament/standings.h"

TournamentFigures snapshot_figures(const Tournament *tournament);
TournamentSummary snapshot_outline(const TournamentSetup *setup, const TournamentState *state,
                                   TournamentFigures figures, Arena *arena);
TournamentSummary snapshot_tournament(const Tournament *tournament, Arena *arena);
PairingReport snapshot_pairing(const Tournament *tournament, const Pairing *pairing, Arena *arena);

// `place` is an index into the standings.
StandingRow snapshot_row(const Tournament *tournament, const Standings *standings, int place,
                         Arena *arena);

// `page` counts from 1. Past the last, it is the last.
StandingsPage snapshot_standings(const Tournament *tournament, const Standings *standings, int page,
                                 Millis now, Arena *arena);

OwnPlace snapshot_place(const Tournament *tournament, const Standings *standings, int entrant,
                        Arena *arena);
