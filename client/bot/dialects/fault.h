// What a bot did wrong, in words that its author can act on. No I/O but a look at a file's mode.
#pragma once

#include "client/bot/dialects/conversation.h"
#include "client/bot/process/program.h"
#include "client/words/phrase.h"

typedef enum {
    FAULT_NONE,
    FAULT_CANNOT_START,
    FAULT_CANNOT_BUILD,
    FAULT_CRASHED,
    FAULT_TIMED_OUT,
    FAULT_OUT_OF_MEMORY,
    FAULT_FLOODED,
    FAULT_NONSENSE,
    FAULT_ILLEGAL,
    FAULT_KINDS,
} FaultKind;

typedef struct {
    FaultKind kind;
    Phrase explanation; // quotes what it said
    Phrase errors;      // lines from its standard error, each safe, indented and ending in '\n'
} Fault;

// For programs, such as "flooded"; and translated for people, such as "wrote too much".
const char *fault_word(FaultKind kind);
const char *fault_label(FaultKind kind);

// Appends the explanation and the errors, as lines.
void fault_write(const Fault *fault, Buffer *out);

// Its errors as one line, for a table.
Phrase fault_errors_in_line(const Fault *fault);

// Makes any text into Fault.errors.
Phrase fault_errors_of(const char *text);

// The turn in which it went wrong.
typedef struct {
    const Launch *launch;
    const Conversation *conversation;
    const Game *game;
    const char *last_line; // that it wrote in this turn, safe to show; or ""
    const Transcript *transcript;
} FaultScene;

Fault fault_of_start(const Launch *launch, int error);
Fault fault_of_end(const FaultScene *scene, ProgramEnd end);
Fault fault_of_flood(const FaultScene *scene);
Fault fault_of_reply(const FaultScene *scene, BotReply reply, const char *whole_line);

// `may_count_from_one` if each of its moves so far would have been legal, counted that way.
Fault fault_of_move(const FaultScene *scene, BotReply move, bool may_count_from_one);

// `start_ms` is 0 unless this was its first answer, which has that much more time.
Fault fault_of_silence(const FaultScene *scene, int move_ms, int start_ms, bool has_unread_input);
