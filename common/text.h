// The one judge of text that people supply: names, chat, and anything quoted back to them.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/buffer.h"

typedef enum {
    TEXT_OK,
    TEXT_NOT_UTF8,
    TEXT_CONTROL, // a control or direction-changing character
    TEXT_BLANK,   // nothing in it can be seen
    TEXT_TOO_LONG,
} TextError;

enum { UTF8_MAX_BYTES = 4 }; // of one code point

bool text_is_utf8(const char *bytes, size_t length);

// Cuts spaces of any script from both ends, in place, and returns the new start.
char *text_trim(char *text);

TextError text_check(const char *text, int max_code_points);

// Makes any bytes safe for a terminal or a log: whatever text_check would refuse becomes '?'.
// Cuts between characters to fit `size`. `safe` may be `text` itself.
void text_sanitize(char *safe, size_t size, const char *text);

// Cuts it, in place, if it is longer.
void text_shorten(char *text, int max_code_points);

// A hash that ignores letter case, spacing, what cannot be seen, and how accents are encoded.
uint64_t text_loose_key(const char *text);

// How wide it is on a terminal.
int text_columns(const char *text);

// Cuts the next line off `*text`, in place, whatever ends it. NULL after the last.
char *text_next_line(char **text);

// The number, from 1, of the line that holds this offset, whatever ends the lines.
int text_line_at(const char *text, size_t offset);

// The length of the byte-order mark that `bytes` starts with, or 0.
size_t text_bom_length(const char *bytes, size_t length);

// Appends a text file as UTF-8, from any encoding that Notepad saves in: UTF-8 with or without a
// byte-order mark, UTF-16 with one, or Windows-1252. At a damaged character it stops and returns
// false.
bool text_decode_file(const char *bytes, size_t length, Buffer *utf8);
