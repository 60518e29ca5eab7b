// Reports and remarks, as the locale can show them.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "client/words/phrase.h"
#include "common/buffer.h"

void print_text(FILE *stream, const char *text);

// "gato: ..." on standard error. Returns false, so that a check can end with it.
bool print_problem(Phrase sentence);

// Prints the report on standard output and frees it. False, with a message, if it could not.
bool print_report(Buffer *report, bool is_json);

void append_line(Buffer *out, Phrase sentence);
