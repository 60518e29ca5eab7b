#include "client/bot/check/check.h"

#include <stdlib.h>
#include <string.h>

#include "client/bot/check/grade_report.h"
#include "client/bot/check/proof.h"
#include "client/bot/check/sample.h"
#include "client/bot/entries/roster.h"
#include "client/output/csv_file.h"
#include "client/output/print.h"
#include "client/words/language.h"
#include "common/engine/score.h"

enum {
    GAMES_A_LEVEL = 10,
    USUAL_SEED = 1,      // so that every run, and every student, gets the same sample
    LEAST_PROOF_JOBS = 4 // most of a proof's time goes into starting processes
};

typedef struct {
    const BotSettings *settings;
    Loop loop;
    Progressbar bar;
    Grade *grades;
    int count; // that are finished
} Check;

// Returns false if it was interrupted.
static bool add_grade(Check *check, const char *name, const Competitor *bot, const Fault *fault) {
    const BotSettings *settings = check->settings;
    check->grades = must_realloc(check->grades, (check->count + 1) * sizeof(Grade));
    Grade *grade = &check->grades[check->count];
    *grade = (Grade){name, settings_rules(settings),
                     .seed = settings->common.seed ? settings_seed(settings) : USUAL_SEED};
    Referee referee = {&check->loop, settings_jobs(settings), settings_move_ms(settings)};
    progress_show(&check->bar, 0, 0, phrase_of("%s", name));
    if (fault && fault->kind) {
        tally_add_fault(&grade->tally, fault);
    } else if (can_try_every_line(grade->rules)) {
        referee.jobs = settings->jobs ? settings->jobs : max_of(referee.jobs, LEAST_PROOF_JOBS);
        proof_run(referee, !settings->jobs, bot, grade, &check->bar);
    } else {
        sample_run(&referee, bot, settings->games ? settings->games : GAMES_A_LEVEL, grade,
                   &check->bar);
    }
    check->count += !check->loop.is_interrupted;
    return !check->loop.is_interrupted;
}

static void grade_roster(Check *check, Roster *roster) {
    if (!roster_prepare(roster, &check->bar))
        return;
    for (const Submission *entry = roster->entries; entry < roster->entries + roster->count;
         entry++)
        if (!add_grade(check, entry->name, &entry->competitor, &entry->fault))
            return;
}

static bool report(const Check *check, bool is_class) {
    const BotSettings *settings = check->settings;
    bool is_saved = !settings->csv || grades_save_csv(check->grades, check->count, settings->csv);
    if (settings->csv && strcmp(settings->csv, "-") == 0)
        return is_saved;
    Buffer text = {0};
    if (is_class)
        (settings->is_json ? grades_write_json : grades_write_text)(check->grades, check->count,
                                                                    &text);
    else
        (settings->is_json ? grade_write_json : grade_write_text)(check->grades, &text);
    return print_report(&text, settings->is_json) && is_saved;
}

static bool conclude(Check *check, bool is_class) {
    progress_finish(&check->bar);
    if (check->loop.is_interrupted)
        print_problem(phrase_of("%s", check->count
                                          ? _("Stopped before the end, so some are not graded.")
                                          : _("Stopped before the end, so there is no result.")));
    bool passes = check->count && report(check, is_class) && !check->loop.is_interrupted;
    for (int i = 0; i < check->count; i++)
        passes &= grade_passes(&check->grades[i]);
    return passes;
}

int check_run(const BotSettings *settings) {
    if (!csv_check_path(settings->csv))
        return EXIT_FAILURE;
    Check check = {settings, .bar = progress_start(stderr, !settings->is_verbose)};
    loop_start(&check.loop);
    bool is_class = *settings->operands;
    Roster roster = {0};
    BotSpec spec = settings_spec(settings, settings->common.rest, 0);
    Competitor typed = {.spec = &spec};
    if (!is_class) {
        typed.name = bot_name_of_command(settings->common.rest);
        add_grade(&check, typed.name.text, &typed, NULL);
    } else if (roster_open(&roster, settings, &check.loop)) {
        grade_roster(&check, &roster);
    }
    bool passes = conclude(&check, is_class);
    loop_finish(&check.loop);
    roster_free(&roster);
    free(check.grades);
    return passes ? EXIT_SUCCESS : EXIT_FAILURE;
}
