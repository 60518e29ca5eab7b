// An outside bot as something that can be asked for a move. It gets a new process for each game,
// since the CodinGame dialect has no way to start another.
#pragma once

#include <uv.h>

#include "client/bot/settings.h"
#include "client/words/phrase.h"

enum { DEFAULT_BOT_MS = 5000 };

typedef struct Contestant Contestant;

typedef enum {
    FAULT_NONE,
    FAULT_CANNOT_START,
    FAULT_CRASHED,
    FAULT_TIMED_OUT,
    FAULT_FLOODED,
    FAULT_NONSENSE,
    FAULT_ILLEGAL,
} FaultKind;

// A legal move, or what went wrong. After a fault the process is gone.
typedef struct {
    int cell;
    FaultKind fault;
    Phrase explanation; // quotes what it said
    Phrase errors;      // the last lines of its standard error, each safe and ending in '\n'
} Answer;

// `on_answer` comes from the loop, and may call anything here. The settings must outlive it.
Contestant *contestant_new(uv_loop_t *loop, const BotSettings *settings,
                           void (*on_answer)(void *owner, const Answer *answer), void *owner);

// Frees it as the loop runs on.
void contestant_free(Contestant *contestant);

// Starts the process if it is not running. On false, `why` is a sentence.
bool contestant_start(Contestant *contestant, Phrase *why);

// Asks for the side to move. The game is copied. If it does not follow from what the bot has seen,
// the bot is started afresh.
void contestant_ask(Contestant *contestant, const Game *game, int ms);

// Ends the process, and any question that it has not answered.
void contestant_rest(Contestant *contestant);
