#include "client/session/export.h"

#include <errno.h>
#include <stdio.h>

#include "client/records/file.h"
#include "client/words/language.h"
#include "client/words/refusals.h"
#include "common/process.h"

enum { MAX_EXPORT_NAMES = 1000 };

typedef struct {
    const char *path; // "" for the first free name of the form STEM-NUMBER.ENDING
    const char *stem, *ending;
    bool may_replace;
} Place;

static bool write_file(const char *typed, const char *text, bool may_replace) {
    Buffer path = {0};
    process_expand_path(typed, &path);
    FILE *file = fopen(path.bytes, may_replace ? "w" : "wx");
    buffer_free(&path);
    if (!file)
        return false;
    bool is_written = fputs(text, file) >= 0;
    return fclose(file) == 0 && is_written;
}

static bool write_under_free_name(Place place, const char *text, Phrase *name) {
    for (int number = 1; number <= MAX_EXPORT_NAMES; number++) {
        *name = phrase_of("%s-%d.%s", place.stem, number, place.ending);
        if (write_file(name->text, text, false))
            return true;
        if (errno != EEXIST)
            break;
    }
    return false;
}

// `outcome` is the file's name, or else why it was not written.
static bool write_text(Place place, const char *text, Phrase *outcome) {
    *outcome = phrase_of("%s", place.path);
    if (*place.path ? write_file(place.path, text, place.may_replace)
                    : write_under_free_name(place, text, outcome))
        return true;
    *outcome = errno == EEXIST
                   ? phrase_of(_("%s exists already, and was left alone."), outcome->text)
                   : phrase_cannot_write(outcome->text);
    return false;
}

bool export_record(const Record *record, const char *path, Phrase *outcome) {
    Buffer text = {0};
    bool is_written =
        record_file_format(path, record, &text, outcome) &&
        write_text((Place){path, "gato-game", "txt", false}, buffer_text(&text), outcome);
    buffer_free(&text);
    if (is_written)
        *outcome = phrase_of(_("Saved the game as %s."), outcome->text);
    return is_written;
}

bool export_games(const char *csv, int count, const char *path, bool may_replace, Phrase *outcome) {
    bool is_written = write_text((Place){path, "gato-history", "csv", may_replace}, csv, outcome);
    if (is_written)
        *outcome = phrase_of(ngettext("Saved %d game as %s.", "Saved %d games as %s.", count),
                             count, outcome->text);
    return is_written;
}
