#include "client/output/print.h"

#include "client/words/language.h"
#include "client/words/refusals.h"

void print_text(FILE *stream, const char *text) {
    Buffer fitted = {0};
    language_fit(text, &fitted);
    fputs(buffer_text(&fitted), stream);
    buffer_free(&fitted);
}

bool print_problem(Phrase sentence) {
    fputs("gato: ", stderr);
    print_text(stderr, sentence.text);
    fputs("\n", stderr);
    return false;
}

bool print_report(Buffer *report, bool is_json) {
    if (is_json) // which is UTF-8 in any locale
        fputs(buffer_text(report), stdout);
    else
        print_text(stdout, buffer_text(report));
    buffer_free(report);
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           print_problem(phrase_cannot_write(_("the report")));
}

void append_line(Buffer *out, Phrase sentence) {
    buffer_printf(out, "%s\n", sentence.text);
}
