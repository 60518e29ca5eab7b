#include "client/words/tournament.h"

#include <string.h>

#include "client/words/language.h"
#include "client/words/names.h"
#include "client/words/people.h"

enum { SHOWN_ID_LENGTH = 4 };

static const char *name_format(Format format) {
    static const char *const NAMES[] = {
        [FORMAT_NONE] = N_("Tournament"), [FORMAT_ROUND_ROBIN] = N_("Round robin"),
        [FORMAT_SWISS] = N_("Swiss"),     [FORMAT_KNOCKOUT] = N_("Knockout"),
        [FORMAT_ARENA] = N_("Arena"),
    };
    return _(NAMES[format]);
}

static Phrase word_points(MaybeNumber points) {
    return points.set ? phrase_of("%g", points.value) : (Phrase){0};
}

// How a pairing ended.

typedef struct {
    PairingResult result;
    PairingEnd ending;
    Seat missing;
    Phrase names[2]; // X's and O's
    Mark ours;       // MARK_NONE for an onlooker
} Outcome;

static Phrase word_absence(const Outcome *outcome) {
    Mark missing = outcome->missing == SEAT_O ? MARK_O : MARK_X;
    const char *name = outcome->names[missing == MARK_O].text;
    bool is_us = missing == outcome->ours;
    if (outcome->missing == SEAT_BOTH)
        return phrase_of(_("Neither player was there."));
    if (outcome->ending == PAIRING_FORFEIT)
        return is_us ? phrase_of(_("You did not come in time, so you forfeited."))
                     : phrase_of(_("%s did not come, and forfeited."), name);
    if (outcome->ending == PAIRING_ABSENT)
        return is_us
                   ? phrase_of(_("You were away too long, and lost the games that were left."))
                   : phrase_of(_("%s was away too long, and lost the games that were left."), name);
    return is_us ? phrase_of(_("You left, and lost the games that were left."))
                 : phrase_of(_("%s left, and lost the games that were left."), name);
}

static Phrase word_point(const Outcome *outcome) {
    Mark winner = outcome->result == POINT_TO_O ? MARK_O : MARK_X;
    if (outcome->result == POINT_TO_NOBODY)
        return phrase_of(_("Nobody gets the point."));
    if (outcome->result == POINT_SHARED)
        return phrase_of(_("The pairing is level: half a point each."));
    return winner == outcome->ours
               ? phrase_of(_("You get the point."))
               : phrase_of(_("%s gets the point."), outcome->names[winner == MARK_O].text);
}

static Phrase word_outcome(const Outcome *outcome) {
    if (outcome->ending == PAIRING_BYE)
        return phrase_of(_("You have a bye: a point without playing."));
    if (outcome->ending == PAIRING_CALLED_OFF)
        return phrase_of(_("The pairing was called off, and counts for nothing."));
    Phrase phrase = outcome->ending == PAIRING_RULED
                        ? phrase_of(_("The organiser has ruled on the result."))
                    : outcome->missing ? word_absence(outcome)
                                       : (Phrase){0};
    phrase_add(&phrase, "%s", word_point(outcome).text);
    return phrase;
}

Phrase phrase_pairing_end(const ShownRoom *room) {
    const TournamentRoom *pairing = room->state.tournament;
    const Players *players = room->state.players;
    if (!pairing || !pairing->result)
        return (Phrase){0};
    return word_outcome(&(Outcome){pairing->result,
                                   pairing->ending,
                                   pairing->missing,
                                   {phrase_name(players, MARK_X), phrase_name(players, MARK_O)},
                                   room_our_mark(room)});
}

Phrase phrase_pairing_stage(const ShownRoom *room) {
    const TournamentRoom *pairing = room->state.tournament;
    if (!pairing)
        return (Phrase){0};
    // An arena has no rounds, though its rooms say 1. So may a room whose format is not known.
    if (room->format == FORMAT_ARENA && pairing->games == 1)
        return phrase_of("%s", _("Arena"));
    if (room->format == FORMAT_ARENA || (!room->format && pairing->round == 1))
        return phrase_of(_("Game %d"), room->state.game);
    if (room->state.game == 1 && pairing->games == 1)
        return phrase_of(_("Round %d"), pairing->round);
    return room->state.game > pairing->games
               ? phrase_of(_("Round %d, deciding game"), pairing->round)
               : phrase_of(_("Round %d, game %d of %d"), pairing->round, room->state.game,
                           pairing->games);
}

Phrase phrase_draw_rule(const ShownRoom *room) {
    const TournamentRoom *pairing = room->state.tournament;
    if (!pairing || !pairing->draw_favours || room->state.status == STATUS_OVER)
        return (Phrase){0};
    return phrase_of(_("If this game is a tie, %s goes on."),
                     phrase_name(room->state.players, pairing->draw_favours).text);
}

Phrase phrase_pause(const ShownRoom *room) {
    const TournamentRoom *pairing = room->state.tournament;
    if (!room->is_paused || !pairing || pairing->result)
        return (Phrase){0};
    return phrase_of(_("The tournament is paused, but this game goes on."));
}

// The text over the tables.

static Mark mark_in(const PairingReport *pairing, const char *id) {
    return strcmp(pairing->x, id) == 0                 ? MARK_X
           : pairing->o && strcmp(pairing->o, id) == 0 ? MARK_O
                                                       : MARK_NONE;
}

static Phrase name_in(const PairingReport *pairing, Mark mark) {
    const char *name = mark == MARK_X ? pairing->x_name : pairing->o_name;
    return phrase_given_name(name ? name : "");
}

static Phrase word_last_pairing(const SeenTournament *seen) {
    const PairingReport *pairing = seen->place->pairing;
    if (!pairing || !pairing->result)
        return (Phrase){0};
    Mark ours = mark_in(pairing, seen->our_id);
    Phrase opponent = name_in(pairing, ours == MARK_X ? MARK_O : MARK_X);
    Phrase phrase = !pairing->o ? phrase_of(_("Round %d:"), pairing->round)
                    : seen->standings->format == FORMAT_ARENA
                        ? phrase_of(_("Against %s:"), opponent.text)
                        : phrase_of(_("Round %d, against %s:"), pairing->round, opponent.text);
    Outcome outcome = {pairing->result,
                       pairing->ending,
                       pairing->missing,
                       {name_in(pairing, MARK_X), name_in(pairing, MARK_O)},
                       ours};
    phrase_add(&phrase, "%s", word_outcome(&outcome).text);
    return phrase;
}

static Phrase word_time(const SeenTournament *seen, MaybeInt ms) {
    uint64_t age = seen->standings->status == TOURNAMENT_RUNNING ? seen->age_ms : 0;
    return phrase_time(age < (uint64_t)ms.value ? ms.value - (int)age : 0);
}

static Phrase word_finish(const StandingsPage *standings) {
    static const char *const SENTENCES[STOP_DESERTED + 1] = {
        [STOP_ORGANISER] = N_("The organiser has ended the tournament."),
        [STOP_NO_PAIRING] = N_("The tournament has finished, since all who are left have met."),
        [STOP_TOO_FEW] = N_("The tournament has finished, since too few players are left."),
    };
    const char *sentence = SENTENCES[standings->why];
    Phrase phrase = phrase_of("%s", sentence ? _(sentence) : _("The tournament has finished."));
    const StandingRow *best = standings->players.items;
    if (standings->page == 1 && standings->round > 0 && standings->players.count > 1 &&
        best[1].rank > 1)
        phrase_add(&phrase, _("The winner is %s."), phrase_given_name(best->name).text);
    return phrase;
}

static Phrase word_progress(const SeenTournament *seen) {
    const StandingsPage *standings = seen->standings;
    if (standings->status == TOURNAMENT_FINISHED)
        return word_finish(standings);
    if (standings->status == TOURNAMENT_OPEN)
        return phrase_of(_("Waiting for the organiser to start."));
    if (standings->status == TOURNAMENT_PAUSED)
        return phrase_of(_("The tournament is paused."));
    if (standings->ends_in_ms.set)
        return phrase_of(_("Time left: %s."), word_time(seen, standings->ends_in_ms).text);
    if (standings->next_round_ms.set)
        return phrase_of(_("The next round starts in %s."),
                         word_time(seen, standings->next_round_ms).text);
    if (standings->playing > 0)
        return phrase_of(ngettext("%d pairing is still being played.",
                                  "%d pairings are still being played.", standings->playing),
                         standings->playing);
    return standings->manual ? phrase_of(_("The organiser will start the next round."))
                             : (Phrase){0};
}

static Phrase word_next(const SeenTournament *seen) {
    const OwnPlace *place = seen->place;
    if (place->status == ENTRANT_REMOVED)
        return phrase_of("%s", _(cause_sentence(CAUSE_REMOVED)));
    if (place->status == ENTRANT_ELIMINATED)
        return phrase_of(_("You have been knocked out."));
    switch (place->next) {
    case NEXT_START:
        return phrase_of(_("You are in. Your games will open by themselves."));
    case NEXT_PLAY:
        return phrase_of(_("Your game is on."));
    case NEXT_ROUND:
    case NEXT_RESUME:
        return phrase_of(_("Your next game will open by itself."));
    case NEXT_OPPONENT:
        return phrase_of(_("Your next game opens as soon as an opponent is free."));
    case NEXT_ENTER:
        return place->status == ENTRANT_WITHDRAWN
                   ? phrase_of(_("You have withdrawn."))
                   : phrase_of(_("You were away, so you sit out until you enter again."));
    case NEXT_REINSTATE:
        return phrase_of(_("Ask the organiser to put you back in your place. Your code is %.*s."),
                         SHOWN_ID_LENGTH, seen->our_id);
    case NEXT_RESULTS:
        return phrase_of(_("You have no more games."));
    default:
        return (Phrase){0};
    }
}

void tournament_word_outlook(Report *report, const SeenTournament *seen) {
    const StandingsPage *standings = seen->standings;
    const StandingRow *ours = seen->place->standing;
    report->title = phrase_of(
        "%s: %s, %s", phrase_given_name(standings->name).text, name_format(standings->format),
        phrase_terms(standings->rules, standings->clock, 0, standings->rated).text);
    if (standings->round > 0 && standings->rounds && standings->format != FORMAT_ARENA)
        report->title = phrase_of(_("%s, round %d of %d"), report->title.text, standings->round,
                                  standings->rounds);
    report->text = word_last_pairing(seen);
    if (ours && standings->status != TOURNAMENT_OPEN)
        phrase_add(&report->text, _("Your place: %d of %d. Your points: %s."), ours->rank,
                   standings->entrants, word_points(ours->points).text);
    phrase_add(&report->text, "%s", word_progress(seen).text);
    phrase_add(&report->text, "%s", word_next(seen).text);
}

// The tables.

static const char *word_status(const StandingRow *player, bool is_ours) {
    static const char *const LABELS[ENTRANT_ELIMINATED + 1] = {
        [ENTRANT_SITTING_OUT] = N_("sitting out"),
        [ENTRANT_WITHDRAWN] = N_("withdrawn"),
        [ENTRANT_REMOVED] = N_("removed"),
        [ENTRANT_ELIMINATED] = N_("knocked out"),
    };
    return is_ours ? _("(you)") : LABELS[player->status] ? _(LABELS[player->status]) : NULL;
}

void tournament_word_standings(Report *report, const SeenTournament *seen) {
    const StandingsPage *standings = seen->standings;
    const char *headings[REPORT_COLUMNS] = {_("Place"), _("Player"), _("Points"),
                                            _("Won-tied-lost"), _("Tie-break")};
    memcpy(report->headings, headings, sizeof headings);
    report->number_columns = 1 << 0 | 1 << 2 | 1 << 3 | 1 << 4;
    for (int i = 0; i < standings->players.count; i++) {
        const StandingRow *player = &standings->players.items[i];
        ReportRow *row = report_add_row(report);
        row->is_ours = strcmp(player->player, seen->our_id) == 0;
        row->cells[1] =
            report_keep(report, phrase_player(&(Player){.name = player->name, .bot = player->bot}));
        row->cells[5] = word_status(player, row->is_ours);
        if (standings->status == TOURNAMENT_OPEN)
            continue;
        row->cells[0] = report_keep(report, phrase_of("%d", player->rank));
        row->cells[2] = report_keep(report, word_points(player->points));
        row->cells[3] =
            report_keep(report, phrase_of("%d-%d-%d", player->wins, player->draws, player->losses));
        row->cells[4] =
            report_keep(report, word_points(player->buchholz.set ? player->buchholz
                                                                 : player->sonneborn_berger));
    }
}

static const char *word_stage(const PairingReport *pairing) {
    static const char *const LABELS[] = {
        [PAIRING_NOT_OVER] = N_("playing"), [PAIRING_PLAYED] = N_("finished"),
        [PAIRING_BYE] = N_("bye"),          [PAIRING_FORFEIT] = N_("forfeit"),
        [PAIRING_ABSENT] = N_("forfeit"),   [PAIRING_LEFT] = N_("forfeit"),
        [PAIRING_RULED] = N_("by ruling"),  [PAIRING_CALLED_OFF] = N_("called off"),
    };
    return _(LABELS[pairing->ending]);
}

void tournament_word_pairing(Report *report, const PairingReport *pairing, const char *our_id) {
    const char *headings[REPORT_COLUMNS] = {_("Round"), "X", _("Games"), "O"};
    memcpy(report->headings, headings, sizeof headings);
    report->number_columns = 1 << 0;
    ReportRow *row = report_add_row(report);
    row->is_ours = mark_in(pairing, our_id);
    row->cells[0] = report_keep(report, phrase_of("%d", pairing->round));
    row->cells[1] = report_keep(report, name_in(pairing, MARK_X));
    if (pairing->o)
        row->cells[2] = report_keep(report, phrase_of("%s - %s", word_points(pairing->x_score).text,
                                                      word_points(pairing->o_score).text));
    row->cells[3] = report_keep(report, name_in(pairing, MARK_O));
    row->cells[4] = word_stage(pairing);
}

Phrase phrase_listed_tournament(const TournamentSummary *tournament) {
    Phrase entrants =
        phrase_of(ngettext("%d player", "%d players", tournament->entrants), tournament->entrants);
    return phrase_of("%s  %s  [%s] %s: %s, %s, %s", tournament->tournament,
                     phrase_terms(tournament->rules, tournament->clock, 0, tournament->rated).text,
                     _("tournament"), phrase_given_name(tournament->name).text,
                     name_format(tournament->format), entrants.text,
                     tournament->takes_entries ? _("open to entries") : _("under way"));
}
