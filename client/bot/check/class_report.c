// A class's grades, with a row for each student.
#include "client/bot/check/grade_report.h"
#include "client/output/csv_file.h"
#include "client/output/print.h"
#include "client/words/language.h"

static Phrase explain_loss(const Blunder *loss) {
    Phrase cells = {""};
    for (int i = 0; i < loss->game.move_count; i++)
        phrase_add(&cells, "%d", loss->game.moves[i] + 1);
    return phrase_of(_("As %c it loses the game %s. %s"), mark_letter(loss->bot), cells.text,
                     blunder_explain(loss).text);
}

// What its author should look at first, or "".
static Phrase advice_of(const Grade *grade) {
    Phrase advice = grade->tally.first_fault.explanation;
    if (!*advice.text && grade->findings.has_loss)
        advice = explain_loss(&grade->findings.shortest_loss);
    phrase_add(&advice, "%s", grade_warning(grade));
    return advice;
}

static const char *verdict_of(const Grade *grade) {
    return grade->tally.forfeits               ? fault_label(grade->tally.first_fault.kind)
           : !can_try_every_line(grade->rules) ? _("kept the rules")
           : grade->tally.losses               ? _("can be beaten")
           : grade_is_proof(grade)             ? _("cannot lose")
                                               : _("lost no game");
}

// The games before a 3x3 bot's fault are no fair share of all its games.
static bool has_score(const Grade *grade) {
    return !can_try_every_line(grade->rules) || !grade->tally.forfeits;
}

static void add_row(TextGrid *grid, const Grade *grade) {
    const Tally *tally = &grade->tally;
    grid_add(grid, "%s", grade->name);
    grid_add(grid, "%s", verdict_of(grade));
    if (has_score(grade) && tally->conduct.moves) {
        grid_add(grid, "%d", tally->wins);
        grid_add(grid, "%d", tally->draws);
        grid_add(grid, "%d", tally->losses);
        grid_add(grid, "%.0f%%", tally_percent(tally));
        grid_add(grid, "%d ms", tally->conduct.slowest_move_ms);
    }
    grid_end_row(grid);
}

void grades_write_text(const Grade *grades, int count, Buffer *out) {
    static const char *const HEADINGS[] = {N_("Entry"),       N_("Result"), N_("Won"),
                                           N_("Drawn"),       N_("Lost"),   N_("Points"),
                                           N_("Slowest move")};
    TextGrid grid = {0};
    for (int i = 0; i < COUNT_OF(HEADINGS); i++)
        grid_add(&grid, "%s", _(HEADINGS[i]));
    grid_end_row(&grid);
    int passed = 0;
    for (int i = 0; i < count; i++) {
        add_row(&grid, &grades[i]);
        passed += grade_passes(&grades[i]);
    }
    grid_write(&grid, 1U << 0 | 1U << 1, out);
    for (const Grade *grade = grades; grade < grades + count; grade++) {
        Fault note = grade->tally.first_fault;
        note.explanation = advice_of(grade);
        if (*note.explanation.text) {
            buffer_printf(out, "\n%s: ", grade->name);
            fault_write(&note, out);
        }
    }
    buffer_append_text(out, "\n");
    append_line(out, phrase_of(_("Passed: %d of %d."), passed, count));
}

static void add_percent(TextGrid *grid, const Tally *tally, bool is_known) {
    grid_add(grid, "%s", is_known ? phrase_of("%.1f", tally_percent(tally)).text : "");
}

static void add_csv_row(TextGrid *grid, const Grade *grade) {
    const Tally *tally = &grade->tally;
    const int numbers[] = {tally->games,
                           tally->wins,
                           tally->draws,
                           tally->losses,
                           tally->forfeits,
                           grade->findings.slip_count,
                           tally->conduct.slowest_move_ms,
                           tally->conduct.slowest_start_ms};
    grid_add(grid, "%s", grade->name);
    grid_add(grid, "%s", grade_word(grade));
    grid_add(grid, "%s", grade_passes(grade) ? "yes" : "no");
    grid_add(grid, "%s", grade_is_proof(grade) ? "yes" : "no");
    add_percent(grid, tally, has_score(grade));
    for (int i = 0; i < COUNT_OF(numbers); i++)
        grid_add(grid, "%d", numbers[i]);
    for (Level level = LEVEL_RANDOM; level <= LEVEL_BEST; level++)
        add_percent(grid, &grade->by_level[level], !can_try_every_line(grade->rules));
    grid_add(grid, "%s", fault_word(tally->first_fault.kind));
    grid_add(grid, "%s", advice_of(grade).text);
    grid_add(grid, "%s", fault_errors_in_line(&tally->first_fault).text);
    grid_end_row(grid);
}

bool grades_save_csv(const Grade *grades, int count, const char *path) {
    TextGrid grid = {0};
    grid_add_headings(&grid,
                      "name result passed proof score games wins draws losses forfeits slips "
                      "slowest_ms slowest_start_ms random easy medium best fault message "
                      "stderr");
    for (int i = 0; i < count; i++)
        add_csv_row(&grid, &grades[i]);
    return csv_save_grid(&grid, path);
}
