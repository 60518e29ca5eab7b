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

typedef enum {
    CAUSE_NONE,
#define CAUSE(constant, word, code, sentence) CAUSE_##constant,
#include "protocol/causes.def"
#undef CAUSE
    CAUSE_COUNT
} Cause;

// What a player may do now.
typedef enum {
    MAY_NONE,
    MAY_MOVE,
    MAY_RESIGN,
    MAY_DRAW,
    MAY_TAKEBACK,
    MAY_REMATCH,
    MAY_ACCEPT,
    MAY_DECLINE,
    MAY_WITHDRAW,
    MAY_CLAIM,
    MAY_HINT,
    PERMISSION_COUNT
} Permission;

typedef enum {
    COUNTDOWN_NONE,
    COUNTDOWN_ABORT,
    COUNTDOWN_CLAIM,
    COUNTDOWN_FLAG,
    COUNTDOWN_RESUME,
    COUNTDOWN_MOVE,
    COUNTDOWN_FORFEIT,
    COUNTDOWN_FIRST_MOVE,
    COUNTDOWN_NEXT_GAME,
} CountdownKind;

typedef enum {
    ADMIN_NONE,
    ADMIN_LOGIN,
    ADMIN_WHO,
    ADMIN_ROOMS,
    ADMIN_BANS,
    ADMIN_EXPORT,
    ADMIN_CLOSE,
    ADMIN_KICK,
    ADMIN_MUTE,
    ADMIN_UNMUTE,
    ADMIN_RENAME,
    ADMIN_BAN,
    ADMIN_UNBAN,
    ADMIN_ANNOUNCE,
} AdminAction;

// Some values of one enumeration, with a bit for each.
typedef unsigned WordSet;

static inline WordSet word_set_of(int value) {
    return 1U << value;
}

static inline bool word_set_holds(WordSet set, int value) {
    return set & word_set_of(value);
}

typedef struct {
    const char *const *spellings; // by value, from 1
    int count;                    // with the unspelled 0
} Words;

extern const Words Mark_words, Seat_words, Status_words, OfferKind_words, Reason_words,
    ByeReason_words, ErrorCode_words, Level_words, Outlook_words, Why_words, Motif_words,
    Cause_words, Permission_words, CountdownKind_words, AdminAction_words;

// Level_words has the four names, which are all that is ever sent. These are for storing a level,
// and spell the strengths too.
extern const Words AnyLevel_words;

// "" for none.
const char *word_spell(const Words *words, int value);

// In any letter case. 0 if it is not one of them.
int word_parse(const Words *words, const char *text);

ErrorCode cause_code(Cause cause);

// In English, as the catalogue of phrases knows it.
const char *cause_sentence(Cause cause);

// The same for the two texts of a motif.
const char *motif_clause(Motif motif);
const char *motif_lesson(Motif motif);

static inline Seat seat_of(Mark mark) {
    return mark == MARK_X ? SEAT_X : SEAT_O;
}

static inline bool seat_holds(Seat seat, Mark mark) {
    return mark != MARK_NONE && (seat == SEAT_BOTH || seat == seat_of(mark));
}

// The reason that a game ended on the board, if it did.
Reason reason_of(Ending ending);
