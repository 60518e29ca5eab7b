#include "client/bot/match/workshop.h"

#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "client/output/print.h"
#include "client/records/file.h"
#include "client/words/language.h"
#include "client/words/refusals.h"
#include "common/reason.h"

// Openings.

static Phrase explain(const char *path, const OpeningError *error) {
    static const char *const FAULTS[] = {
        [OPENING_TOO_LONG] = N_("A file of openings may be 4 MiB at most."),
        [OPENING_NOT_TEXT] = N_("This is not a text file."),
        [OPENING_NONE_GIVEN] = N_("There is no opening here."),
        [OPENING_UNREADABLE] = N_("An opening reads like h8i9g7, or as offsets like 0,0, 1,-1."),
        [OPENING_OFF_BOARD] = N_("This move is off the board. Is --rules right?"),
        [OPENING_ILLEGAL] = N_("This move is not legal here."),
        [OPENING_ENDS_GAME] = N_("This move ends the game."),
    };
    RecordError quoted = {error->line, .sentence = FAULTS[error->fault]};
    snprintf(quoted.quote, sizeof quoted.quote, "%s", error->quote);
    return phrase_of(_("%s, line %d: %s"), path, error->line, record_error_phrase(&quoted).text);
}

static Openings *read_openings(const char *path, Rules rules) {
    Buffer content = {0};
    OpeningError error;
    Openings *openings = NULL;
    if (!file_read_bounded(path, MAX_OPENINGS_BYTES, &content))
        print_problem(phrase_of(_("Cannot read %s: %s."), path, system_reason(errno)));
    else if (!(openings = openings_read(content.bytes, content.length, rules, &error)))
        print_problem(explain(path, &error));
    buffer_free(&content);
    return openings;
}

static Openings *make_openings(const Workshop *workshop) {
    const OpeningsChoice *choice = &workshop->settings->openings;
    if (choice->file)
        return read_openings(choice->file, workshop->rules);
    int length = choice->length.set ? choice->length.value : USUAL_OPENING_LENGTH;
    Openings *openings = openings_random(workshop->rules, length, workshop->seed);
    if (!openings)
        print_problem(phrase_of(_("An opening of %d moves is too long for this board."), length));
    else if (openings_are_uneven(openings))
        print_problem(phrase_of("%s", _("No even opening was found on this board, so one side may "
                                        "start with a win. Each is played from both sides.")));
    return openings;
}

void workshop_next_opening(Workshop *workshop, Game *game) {
    openings_next(workshop->openings, game);
}

void workshop_note_ignored_list(const Workshop *workshop, const char *name) {
    progress_say_line(
        &workshop->bar,
        phrase_of(_("%s does not choose from the list of legal moves, so it cannot be "
                    "led through an opening. Its games start from the empty board."),
                  name));
}

// Records.

static bool make_folder(const char *path) {
    Buffer within = {0};
    buffer_printf(&within, "%s/.", path);
    for (char *slash = within.bytes; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(within.bytes, 0777); // the check below reports any failure
    }
    bool is_made = access(within.bytes, W_OK) == 0 || print_problem(phrase_cannot_write(path));
    buffer_free(&within);
    return is_made;
}

static void write_record(const Outcome *outcome, Buffer *out) {
    Record record = {.game = outcome->game,
                     .opening = outcome->fixture.start.move_count,
                     .winner = outcome->winner,
                     .reason = reason_of(outcome->game.ending)};
    for (int side = 0; side < 2; side++) {
        const Competitor *competitor = outcome->fixture.competitors[side];
        record.players[side] = (Identity){"", competitor->level, .is_bot = competitor->spec};
        record_name_player(&record, mark_of_move(MARK_X, side), competitor->name.text);
    }
    if (outcome->forfeiter)
        record.reason = outcome->fault.kind == FAULT_TIMED_OUT ? REASON_TIMEOUT : REASON_ABANDONED;
    record_write(&record, out);
    if (outcome->forfeiter)
        buffer_printf(out, "# Forfeit by %c (%s). %s\n", mark_letter(outcome->forfeiter),
                      fault_word(outcome->fault.kind), outcome->fault.explanation.text);
}

// The records of an earlier run stay, and the numbers go on after them.
static FILE *create_record_file(Workshop *workshop, Buffer *path) {
    FILE *file;
    do {
        path->length = 0;
        buffer_printf(path, "%s/game-%05d.txt", workshop->settings->records,
                      ++workshop->record_number);
    } while (!(file = fopen(path->bytes, "wx")) && errno == EEXIST);
    return file;
}

bool workshop_keep_record(Workshop *workshop, const Outcome *outcome) {
    if (!workshop->settings->records)
        return true;
    Buffer path = {0}, text = {0};
    write_record(outcome, &text);
    FILE *file = create_record_file(workshop, &path);
    bool is_kept = file && fputs(text.bytes, file) >= 0;
    is_kept &= file && fclose(file) == 0;
    is_kept = is_kept || print_problem(phrase_cannot_write(path.bytes));
    buffer_free(&path);
    buffer_free(&text);
    return is_kept;
}

// The whole.

bool workshop_open(Workshop *workshop, const BotSettings *settings) {
    *workshop = (Workshop){
        settings, settings_rules(settings), settings_seed(settings),
        .referee = {&workshop->loop, settings_jobs(settings), settings_move_ms(settings)},
        .bar = progress_start(stderr, !settings->is_verbose)};
    workshop->openings = make_openings(workshop);
    if (!workshop->openings || (settings->records && !make_folder(settings->records))) {
        openings_free(workshop->openings);
        return false;
    }
    loop_start(&workshop->loop);
    return true;
}

void workshop_close(Workshop *workshop) {
    loop_finish(&workshop->loop);
    openings_free(workshop->openings);
}
