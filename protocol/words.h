// The protocol's enumerations and their spellings. In each, 0 stands for none: absent, null, or
// a word from a newer server.
#pragma once

#include "common/engine/review.h"

typedef enum { SEAT_NONE, SEAT_X, SEAT_O, SEAT_BOTH, SEAT_SPECTATOR } Seat;
typedef enum { STATUS_NONE, STATUS_WAITING, STATUS_PLAYING, STATUS_OVER } Status;
typedef enum { OFFER_NONE, OFFER_REMATCH, OFFER_DRAW, OFFER_TAKEBACK } OfferKind;

typedef enum {
    REASON_NONE,
    REASON_LINE,
    REASON_FULL,
    REASON_COUNT,
    REASON_RESIGNED,
    REASON_AGREED,
    REASON_TIMEOUT,
    REASON_ABANDONED,
    REASON_ABORTED,
} Reason;

typedef enum {
    BYE_NONE,
    BYE_SHUTDOWN,
    BYE_TIMEOUT,
    BYE_REFUSED,
    BYE_STORAGE_FAILED,
} ByeReason;

typedef enum {
    ERROR_NONE,
#define ERROR(constant, code, when) ERROR_##constant,
#include "protocol/errors.def"
#undef ERROR
    ERROR_CODE_COUNT
} ErrorCode;

typedef struct {
    const char *const *spellings; // by value, from 1
    int count;                    // with the unspelled 0
} Words;

extern const Words Mark_words, Seat_words, Status_words, OfferKind_words, Reason_words,
    ByeReason_words, ErrorCode_words, Level_words, Outlook_words, Why_words;

// "" for none.
const char *word_spell(const Words *words, int value);

// In any letter case. 0 if it is not one of them.
int word_parse(const Words *words, const char *text);

static inline Seat seat_of(Mark mark) {
    return mark == MARK_X ? SEAT_X : SEAT_O;
}

static inline bool seat_holds(Seat seat, Mark mark) {
    return mark != MARK_NONE && (seat == SEAT_BOTH || seat == seat_of(mark));
}

// The reason that a game ended on the board, if it did.
Reason reason_of(Ending ending);
