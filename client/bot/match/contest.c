#include "client/bot/match/contest.h"

#include <stdlib.h>
#include <string.h>

#include "client/bot/entries/roster.h"
#include "client/bot/match/show.h"
#include "client/bot/match/standings.h"
#include "client/bot/match/workshop.h"
#include "client/output/csv_file.h"
#include "client/output/print.h"
#include "client/words/language.h"

enum { USUAL_GAMES = 2 }; // for each two entries

typedef struct {
    int entries[2];
} Pairing;

typedef struct {
    Workshop workshop;
    Roster roster;
    Standings standings;
    int games; // of each pairing
    Pairing *pairings;
    int pairing_count;
    int started, finished;
    Game opening; // of the round being started
    bool has_failed;
} Contest;

// The trial. Each entry plays the random level once as X and once as O. One that makes no legal
// move in either is out, which spares every other entry the wait for its time-outs.

typedef struct {
    Contest *contest;
    Competitor computer;
    int started;
    Tally tally; // of the entry being counted
} Trial;

static bool next_trial(void *context, Fixture *fixture) {
    Trial *trial = context;
    const Roster *roster = &trial->contest->roster;
    while (trial->started < 2 * roster->count && roster->entries[trial->started / 2].fault.kind)
        trial->started++;
    if (trial->started == 2 * roster->count)
        return false;
    int number = trial->started++;
    *fixture = (Fixture){{&trial->computer, &trial->computer}, .number = number};
    fixture->competitors[number % 2] = &roster->entries[number / 2].competitor;
    game_start(&fixture->start, trial->contest->workshop.rules, MARK_X);
    return true;
}

static bool take_trial(void *context, const Outcome *outcome) {
    Trial *trial = context;
    Roster *roster = &trial->contest->roster;
    int number = outcome->fixture.number;
    Submission *entry = &roster->entries[number / 2];
    tally_add(&trial->tally, outcome, mark_of_move(MARK_X, number));
    if (number % 2 == 1) {
        if (!trial->tally.conduct.moves)
            entry->fault = trial->tally.first_fault;
        trial->tally = (Tally){0};
    }
    progress_show(&trial->contest->workshop.bar, number / 2, roster->count,
                  phrase_of(_("Trying %s"), entry->name));
    return true;
}

static bool hold_trial(Contest *contest) {
    Trial trial = {contest, .computer = {.level = LEVEL_RANDOM}};
    return referee_run(&contest->workshop.referee, (Organiser){next_trial, take_trial, &trial});
}

// The pairings.

static void award_unplayed(Contest *contest, int entry, int opponent) {
    const Submission *entries = contest->roster.entries;
    Tally *tally = &contest->standings.rows[entry].tally;
    bool is_out = entries[entry].fault.kind;
    if (is_out)
        tally_add_forfeits(tally, &entries[entry].fault, contest->games);
    for (int i = 0; i < contest->games && !is_out; i++)
        tally_add_result(tally, MARK_X, MARK_X);
    standings_credit(&contest->standings, entry, opponent, is_out ? 0 : 2 * contest->games);
}

// Neighbours in the list meet first, so that a contest cut short has been even-handed.
static void make_pairings(Contest *contest) {
    const Submission *entries = contest->roster.entries;
    int count = contest->roster.count;
    contest->pairings = must_alloc((size_t)count * count * sizeof(Pairing));
    for (int gap = 1; gap < count; gap++) {
        for (int first = 0, second = gap; second < count; first++, second++) {
            if (entries[first].fault.kind || entries[second].fault.kind) {
                award_unplayed(contest, first, second);
                award_unplayed(contest, second, first);
            } else {
                contest->pairings[contest->pairing_count++] = (Pairing){{first, second}};
            }
        }
    }
}

// In a round, every pairing plays one opening from both sides. An odd last game has a round to
// itself, in which the start goes to the first and the second of a pairing by turns.
static Pairing pairing_of(const Contest *contest, int number) {
    int paired_games = contest->games / 2 * 2 * contest->pairing_count;
    bool is_odd_game = number >= paired_games;
    int index = is_odd_game ? number - paired_games : number / 2 % contest->pairing_count;
    const int *entries = contest->pairings[index].entries;
    int starter = is_odd_game ? (entries[0] + entries[1]) % 2 : number % 2;
    return (Pairing){{entries[starter], entries[!starter]}};
}

static bool next_game(void *context, Fixture *fixture) {
    Contest *contest = context;
    if (contest->started == contest->games * contest->pairing_count)
        return false;
    int number = contest->started++;
    if (number % (2 * contest->pairing_count) == 0)
        workshop_next_opening(&contest->workshop, &contest->opening);
    *fixture = (Fixture){.start = contest->opening, .number = number};
    Pairing pairing = pairing_of(contest, number);
    for (int side = 0; side < 2; side++) {
        fixture->competitors[side] = &contest->roster.entries[pairing.entries[side]].competitor;
        if (contest->standings.rows[pairing.entries[side]].tally.conduct.ignores_list)
            game_rewind(&fixture->start, 0);
    }
    return true;
}

static bool take_game(void *context, const Outcome *outcome) {
    Contest *contest = context;
    Pairing pairing = pairing_of(contest, outcome->fixture.number);
    for (int side = 0; side < 2; side++) {
        const Standing *row = &contest->standings.rows[pairing.entries[side]];
        if (outcome->conducts[side].ignores_list && !row->tally.conduct.ignores_list)
            workshop_note_ignored_list(&contest->workshop, row->name);
    }
    standings_add_game(&contest->standings, pairing.entries, outcome);
    contest->finished++;
    if (progress_is_due(&contest->workshop.bar))
        progress_show(&contest->workshop.bar, contest->finished,
                      contest->games * contest->pairing_count, (Phrase){""});
    contest->has_failed = !workshop_keep_record(&contest->workshop, outcome);
    return !contest->has_failed;
}

// The whole.

static bool report(const Contest *contest, const BotSettings *settings) {
    bool is_saved = !settings->csv || standings_save_csv(&contest->standings, settings->csv);
    if (settings->csv && strcmp(settings->csv, "-") == 0)
        return is_saved;
    Buffer text = {0};
    (settings->is_json ? standings_write_json : standings_write_text)(&contest->standings, &text);
    return print_report(&text, settings->is_json) && is_saved;
}

static bool play(Contest *contest, const BotSettings *settings) {
    Workshop *workshop = &contest->workshop;
    Roster *roster = &contest->roster;
    contest->standings = standings_new(roster->count, workshop->rules, workshop->seed);
    for (int i = 0; i < roster->count; i++)
        contest->standings.rows[i].name = roster->entries[i].name;
    bool has_begun = roster_prepare(roster, &workshop->bar) && hold_trial(contest);
    if (has_begun && *settings->common.server.host) {
        bool is_whole;
        has_begun = show_run(workshop, roster, contest->games, &contest->standings, &is_whole);
        contest->has_failed = !is_whole;
    } else if (has_begun) {
        make_pairings(contest);
        referee_run(&workshop->referee, (Organiser){next_game, take_game, contest});
    }
    progress_finish(&workshop->bar);
    if (workshop->loop.is_interrupted)
        print_problem(phrase_of("%s", _("Stopped.")));
    return has_begun && report(contest, settings) && !workshop->loop.is_interrupted &&
           !contest->has_failed;
}

int contest_run(const BotSettings *settings) {
    Contest contest = {.games = settings->games ? settings->games : USUAL_GAMES};
    if (!csv_check_path(settings->csv) || !workshop_open(&contest.workshop, settings))
        return EXIT_FAILURE;
    bool is_done =
        roster_open(&contest.roster, settings, &contest.workshop.loop) && play(&contest, settings);
    workshop_close(&contest.workshop);
    standings_free(&contest.standings);
    roster_free(&contest.roster);
    free(contest.pairings);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
