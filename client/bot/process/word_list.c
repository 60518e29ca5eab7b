#include "client/bot/process/word_list.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/process.h"

void word_list_add(WordList *list, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *word = must_vprintf(format, arguments);
    va_end(arguments);
    list->words = must_realloc(list->words, (list->count + 2) * sizeof *list->words);
    list->words[list->count++] = word;
    list->words[list->count] = NULL;
}

void word_list_extend(WordList *list, const char *const *words) {
    for (; *words; words++)
        word_list_add(list, "%s", *words);
}

static bool is_escape(const char *at, char quote) {
    return at[0] == '\\' && at[1] && (!quote || (quote == '"' && strchr("\"\\$`", at[1])));
}

// Returns what follows the word, or NULL. wordexp is no use here: it expands variables and
// patterns too, and on some systems it runs a shell.
static const char *read_word(const char *at, Buffer *word) {
    if (strncmp(at, "~/", 2) == 0) {
        process_expand_path("~/", word);
        at += 2;
    }
    char quote = '\0';
    for (; *at && (quote || !isspace((unsigned char)*at)); at++) {
        if (is_escape(at, quote))
            buffer_append(word, ++at, 1);
        else if (*at == quote)
            quote = '\0';
        else if (!quote && (*at == '"' || *at == '\''))
            quote = *at;
        else
            buffer_append(word, at, 1);
    }
    return quote ? NULL : at;
}

bool word_list_split(const char *text, WordList *list) {
    while (text && *(text += strspn(text, " \t\n\v\f\r"))) {
        Buffer word = {0};
        text = read_word(text, &word);
        word_list_add(list, "%s", buffer_text(&word));
        buffer_free(&word);
    }
    return text && list->count > 0;
}

void word_list_free(WordList *list) {
    for (int i = 0; i < list->count; i++)
        free(list->words[i]);
    free(list->words);
    *list = (WordList){0};
}
