#include "client/bot/match/match.h"

#include <math.h>
#include <stdlib.h>

#include "client/bot/match/workshop.h"
#include "client/bot/process/word_list.h"
#include "client/output/print.h"
#include "client/words/language.h"
#include "common/engine/table.h"
#include "common/match/distinct.h"

enum { USUAL_GAMES = 100, MOST_SPRT_GAMES = 100000 };

typedef struct {
    Workshop workshop;
    WordList commands[2];
    BotSpec specs[2];
    Competitor competitors[2];
    int total, started;
    Game opening;    // of the pair being started
    int half_points; // the first competitor's, in the pair being counted
    Distinct games;
    MatchResult result;
    bool has_failed;
} Match;

// The first competitor is X in the first game of each pair.
static Mark mark_of(int competitor, int number) {
    return mark_of_move(MARK_X, competitor + number);
}

static bool next_game(void *context, Fixture *fixture) {
    Match *match = context;
    if (match->started == match->total)
        return false;
    int number = match->started++;
    const MatchResult *result = &match->result;
    if (result->tallies[0].conduct.ignores_list || result->tallies[1].conduct.ignores_list)
        game_start(&match->opening, result->rules, MARK_X);
    else if (number % 2 == 0)
        workshop_next_opening(&match->workshop, &match->opening);
    *fixture = (Fixture){{&match->competitors[number % 2], &match->competitors[!(number % 2)]},
                         match->opening,
                         key_of(result->seed) + number,
                         .number = number};
    return true;
}

// The first forfeit of each kind is explained at once, so that nobody waits out a broken match.
static void count_for(Match *match, int competitor, const Outcome *outcome) {
    Tally *tally = &match->result.tallies[competitor];
    const char *name = match->result.names[competitor].text;
    Mark mark = mark_of(competitor, outcome->fixture.number);
    if (outcome->conducts[side_of(mark)].ignores_list && !tally->conduct.ignores_list)
        workshop_note_ignored_list(&match->workshop, name);
    if (outcome->forfeiter == mark && !tally->forfeits_by_kind[outcome->fault.kind]) {
        Buffer text = {0};
        buffer_printf(&text, _("%s forfeits game %d."), name, outcome->fixture.number + 1);
        buffer_append_text(&text, " ");
        fault_write(&outcome->fault, &text);
        progress_say(&match->workshop.bar, text.bytes);
        buffer_free(&text);
    }
    tally_add(tally, outcome, mark);
}

static void count_pair(Match *match, const Outcome *outcome) {
    MatchResult *result = &match->result;
    int number = outcome->fixture.number;
    match->half_points += outcome->winner ? 2 * (outcome->winner == mark_of(0, number)) : 1;
    if (number % 2 == 0)
        return;
    result->pairs.counts[match->half_points]++;
    match->half_points = 0;
    if (result->sprt.is_given)
        result->log_ratio = sprt_log_ratio(&result->pairs, result->sprt.hypotheses);
}

static void show_progress(Match *match) {
    const MatchResult *result = &match->result;
    Progressbar *bar = &match->workshop.bar;
    if (!progress_is_due(bar))
        return;
    Phrase detail = tally_phrase_results(&result->tallies[0]);
    if (result->sprt.is_given)
        phrase_add(&detail, _("(ratio %+.2f of %.2f)"), result->log_ratio, SPRT_BOUND);
    progress_show(bar, result->tallies[0].games, match->total, detail);
}

static bool take_game(void *context, const Outcome *outcome) {
    Match *match = context;
    if (outcome->forfeiter && outcome->fault.kind == FAULT_CANNOT_START) {
        progress_finish(&match->workshop.bar);
        match->has_failed = true;
        return print_problem(outcome->fault.explanation);
    }
    count_for(match, 0, outcome);
    count_for(match, 1, outcome);
    count_pair(match, outcome);
    match->result.distinct += distinct_add_game(&match->games, &outcome->game);
    match->has_failed = !workshop_keep_record(&match->workshop, outcome);
    show_progress(match);
    return !match->has_failed && fabs(match->result.log_ratio) < SPRT_BOUND;
}

static void enter_competitors(Match *match, const BotSettings *settings) {
    Competitor *competitors = match->competitors;
    for (int i = 0; i < settings->bots.count; i++) {
        word_list_split(settings->bots.items[i], &match->commands[i]);
        match->specs[i] = settings_spec(settings, match->commands[i].words, i);
        competitors[i].spec = &match->specs[i];
    }
    BotName *names = match->result.names;
    Level level = match->result.level = competitors[1].level = settings->common.plan.level;
    if (level) {
        names[0] = bot_name_of_command(match->commands[0].words);
        names[1] =
            bot_name_of(phrase_of(_("Computer (%s)"), word_spell(&AnyLevel_words, level)).text);
    } else {
        bot_names_of_commands(match->commands[0].words, match->commands[1].words, names);
    }
    competitors[0].name = names[0];
    competitors[1].name = names[1];
}

static bool play(Match *match, const BotSettings *settings) {
    Workshop *workshop = &match->workshop;
    match->result = (MatchResult){workshop->rules, workshop->seed, .sprt = settings->sprt};
    match->total = settings->games           ? settings->games
                   : settings->sprt.is_given ? MOST_SPRT_GAMES
                                             : USUAL_GAMES;
    enter_competitors(match, settings);
    progress_show(&workshop->bar, 0, match->total, (Phrase){""});
    bool is_whole = referee_run(&workshop->referee, (Organiser){next_game, take_game, match});
    progress_finish(&workshop->bar);
    return (is_whole || print_problem(phrase_of("%s", _("Stopped.")))) && !match->has_failed;
}

bool match_play_out(const BotSettings *settings, MatchResult *result) {
    Match match = {0};
    *result = match.result;
    if (!workshop_open(&match.workshop, settings))
        return false;
    bool is_whole = play(&match, settings);
    *result = match.result;
    workshop_close(&match.workshop);
    distinct_free(&match.games);
    word_list_free(&match.commands[0]);
    word_list_free(&match.commands[1]);
    return is_whole;
}

int match_run(const BotSettings *settings) {
    MatchResult result;
    bool is_whole = match_play_out(settings, &result);
    if (!result.tallies[0].games)
        return EXIT_FAILURE;
    Buffer report = {0};
    (settings->is_json ? match_write_json : match_write_text)(&result, &report);
    return print_report(&report, settings->is_json) && is_whole ? EXIT_SUCCESS : EXIT_FAILURE;
}
