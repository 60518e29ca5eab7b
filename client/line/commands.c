#include "client/line/commands.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "client/words/language.h"

#define QUIT_WORDS N_("quit q exit leave")

enum { HELP_COLUMN = 18 };

static bool is_among(const char *word, size_t length, const char *words) {
    while (*words) {
        size_t spelling = strcspn(words, " ");
        if (spelling == length && strncasecmp(word, words, length) == 0)
            return true;
        words += spelling + (words[spelling] == ' ');
    }
    return false;
}

const char *command_match(const char *line, const char *words) {
    line += *line == '/';
    size_t length = strcspn(line, " \t");
    if (!is_among(line, length, words) && !is_among(line, length, _(words)))
        return NULL;
    return line + length + strspn(line + length, " \t");
}

bool command_is(const char *line, const char *words) {
    const char *rest = command_match(line, words);
    return rest && !*rest;
}

bool command_is_yes(const char *line) {
    return command_is(line, "yes y s si sí sÍ");
}

bool command_is_no(const char *line) {
    return command_is(line, "no n");
}

bool command_is_help(const char *line) {
    return command_is(line, N_("help ?"));
}

bool command_is_quit(const char *line) {
    return command_is(line, QUIT_WORDS);
}

int command_number(const char *line, int min, int max) {
    size_t digits = strspn(line, "0123456789");
    long number = strtol(line, NULL, 10);
    return digits > 0 && !line[digits] && number >= min && number <= max ? (int)number : -1;
}

void command_explain(Console *console, const char *words, const char *argument,
                     const char *meaning) {
    const char *shown = _(words);
    Phrase usage = phrase_of("%.*s %s", (int)strcspn(shown, " "), shown, argument);
    int width = HELP_COLUMN; // in bytes, of which an accented letter has two
    for (const char *byte = usage.text; *byte; byte++)
        width += ((unsigned char)*byte & 0xc0) == 0x80;
    console_say(console, phrase_of("  %-*s%s", width, usage.text, meaning));
}

void command_explain_quit(Console *console, const char *meaning) {
    command_explain(console, QUIT_WORDS, "", meaning);
}
