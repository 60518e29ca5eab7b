// The words that people type at a prompt.
#pragma once

#include <stdbool.h>

#include "client/line/console.h"

// `words` are untranslated spellings split by spaces, the fullest first: "quit q exit". Both they
// and their translation are understood, in any letter case and after a "/". Returns what follows
// the word in the line, or NULL if the line does not start with it.
const char *command_match(const char *line, const char *words);

// Likewise, but nothing may follow.
bool command_is(const char *line, const char *words);

bool command_is_yes(const char *line);
bool command_is_no(const char *line);
bool command_is_help(const char *line);
bool command_is_quit(const char *line);

// A number from `min` to `max` and nothing else, or -1.
int command_number(const char *line, int min, int max);

// One row of a help text: the fullest spelling, any argument, and a translated meaning.
void command_explain(Console *console, const char *words, const char *argument,
                     const char *meaning);
void command_explain_quit(Console *console, const char *meaning);
