// Why something was not done, and what to do about it.
#pragma once

#include "client/values/board.h"
#include "client/words/phrase.h"
#include "common/rules/notation.h"

Phrase phrase_bad_move(const Board *board, NotationError error, const char *typed);
Phrase phrase_move_forms(const Board *board); // the ways to write a move on it
Phrase phrase_closed_cell(const Board *board, int cell);
Phrase phrase_several_boards(void); // Ultimate: why a digit alone names no cell now
Phrase phrase_bad_name(void);
Phrase phrase_bad_chat(TextError error);
Phrase phrase_bad_target(const char *typed);
Phrase phrase_bad_player_link(void);
Phrase phrase_no_players(const char *server);
Phrase phrase_unreadable_record(const char *typed, int error_number);
Phrase phrase_cannot_write(const char *path); // for the reason in errno

// What a request was about.
typedef struct {
    const char *server, *room;
    int game;
} RefusedSubject;

// By its cause, or else by its code. Only what this gato does not know is in the server's words.
Phrase phrase_refusal(const Refusal *refusal, RefusedSubject subject);

Phrase phrase_no_strengths(const char *server);
