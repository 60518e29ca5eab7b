// What the readers of the three formats of record share.
#pragma once

#include "common/translate.h" // only for N_: clients translate a sentence when they show it
#include "protocol/record.h"

typedef struct {
    Record *record;
    RecordError *error; // its line is the one being read
    Rules asked;        // RULES_NONE unless the user named the rules
} Reader;

// Fills the error and returns false. `quote` is the text at fault, or NULL.
bool reader_reject(Reader *reader, const char *sentence, const char *quote);

// Plays a move, or rejects it as `spelling`. A cell of -1 is off the board.
bool reader_play(Reader *reader, int cell, const char *spelling);

// Takes the next line from `*text`, whatever ends it, and counts it. NULL after the last.
char *reader_next_line(Reader *reader, char **text);

// Gives an unfinished game its reason, and checks a stated result against a finished one.
bool reader_settle_result(Reader *reader, bool says_draw);

// Each reads the whole of `text`, and may change it.
bool read_gato_record(Reader *reader, char *text);
bool read_psq(Reader *reader, char *text);
bool read_sgf(Reader *reader, char *text);
