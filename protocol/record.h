// A finished game: what the server stores, and its text forms, which README.md describes.
#pragma once

#include "protocol/codec.h"

enum { RECORD_VERSION = 1, MAX_RECORD_BYTES = 64 * 1024 };

// Marks each move of the opening. It is a note, not a heading, because release 1 refuses headings
// that it does not know.
#define RECORD_OPENING_NOTE "given opening"

// The same, after the computer's level and before the number of its strength.
#define RECORD_STRENGTH_NOTE "strength "

typedef struct {
    char name[NAME_SIZE];
    Level computer;
    bool is_bot;
} Identity;

typedef struct {
    Game game;
    Identity players[2]; // by side_of(mark)
    int opening;         // so many of the moves were given, and not chosen
    Mark winner;
    Reason reason;
} Record;

typedef struct {
    int line;             // from 1
    const char *sentence; // in English, as the catalogue of phrases knows it
    char quote[48];       // the text at fault, safe for a terminal, or ""
} RecordError;

// The index of a mark in a pair.
static inline int side_of(Mark mark) {
    return mark == MARK_O;
}

// Takes any text as a name, made safe and cut to fit. One that shows nothing changes nothing.
void record_name_player(Record *record, Mark mark, const char *name);

void record_write(const Record *record, Buffer *out);

// SGF is for five in a row alone.
bool record_fits_sgf(Rules rules);
void record_write_sgf(const Record *record, Buffer *out);

// Reads gato's record as people type and save it, a list of moves, a .psq file or SGF, and checks
// it against the rules. `asked` holds the rules that the user named, or is zeroed.
bool record_read(const char *bytes, size_t length, Rules asked, Record *record, RecordError *error);

// Reads moves alone, where a space always parts two. There may be none.
bool record_read_moves(const char *moves, Rules asked, Record *record, RecordError *error);
