// The protocol as C values, made from objects.def and messages.def. They own nothing: pointers
// lead into whatever decoded or built the value. A zeroed field is an absent one.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "protocol/bounds.h"
#include "protocol/tournament_words.h"

typedef struct {
    bool set;
    int value;
} MaybeInt;

typedef struct {
    bool set;
    bool value;
} MaybeBool;

typedef struct {
    bool set;
    double value;
} MaybeNumber;

// Absent, null, or a number.
typedef struct {
    bool present;
    MaybeInt number;
} IntOrNull;

#define ARRAY_OF(Item)     \
    struct {               \
        Item const *items; \
        int count;         \
    }

typedef ARRAY_OF(uint16_t) Cells;
typedef ARRAY_OF(const char *) Strings;

#define C_BOOL bool
#define C_MAYBE_BOOL MaybeBool
#define C_INT(min, max) int
#define C_MAYBE_INT(min, max) MaybeInt
#define C_INT_OR_NULL(min, max) IntOrNull
#define C_NUMBER(min, max) MaybeNumber
#define C_DATE MaybeNumber
#define C_STRING(max_bytes) const char *
#define C_TEXT(max_length) const char *
#define C_DOCUMENT const char *
#define C_WORD(Type) Type
#define C_WORD_SET(Type) WordSet
#define C_RULES Rules
#define C_CELLS Cells
#define C_STRINGS Strings
#define C_ONE(Type) const Type *
#define C_LIST(Type) ARRAY_OF(Type)

// NOLINTBEGIN(bugprone-macro-parentheses, clang-analyzer-optin.performance.Padding)
#define OBJECT(Type) typedef struct Type {
#define FIELD(name, type, presence, meaning) C_##type name;
#define KEYWORD_FIELD(name, type, presence, meaning) C_##type name##_;
#define END(Type) \
    }             \
    Type;
#include "protocol/objects.def"
#undef OBJECT
#undef FIELD
#undef KEYWORD_FIELD
#undef END
// NOLINTEND(bugprone-macro-parentheses, clang-analyzer-optin.performance.Padding)

typedef enum {
    REQUEST_NONE,
#define REQUEST(constant, ...) REQUEST_##constant,
#define BARE_REQUEST(constant, ...) REQUEST_##constant,
#include "protocol/messages.inc"
    REQUEST_TYPE_COUNT
} RequestType;

typedef enum {
    MESSAGE_UNKNOWN,
#define REPLY(constant, ...) MESSAGE_##constant,
#define BARE_REPLY(constant, ...) MESSAGE_##constant,
#define EVENT(constant, ...) MESSAGE_##constant,
#include "protocol/messages.inc"
    MESSAGE_TYPE_COUNT
} MessageType;

typedef struct {
    enum { ID_NONE, ID_NUMBER, ID_TEXT } kind;
    int number;
    char text[MAX_ID_BYTES + 1];
} RequestId;

// From a client. The body has one member for each type that has fields: `request.body.move`.
typedef struct {
    RequestType type;
    RequestId id;
    union {
#define REQUEST(constant, type, Object, reply, meaning) Object type;
#include "protocol/messages.inc"
    } body;
} Request;

// A request's `room`, `tournament` or `position`, or NULL if its type has no such field.
const char **request_room(Request *request);
const char **request_tournament(Request *request);
MaybeInt *request_position(Request *request);

// From a server: a reply or an event. The body has one member for each type that has fields,
// named as on the wire: `message.body.state`, `message.body.error`.
typedef struct {
    MessageType type;
    RequestId id;
    union {
#define REPLY(constant, type, Object, meaning) Object type;
#define EVENT(constant, type, Object, meaning) Object type;
#include "protocol/messages.inc"
    } body;
} Message;

static inline MaybeInt some_int(int value) {
    return (MaybeInt){true, value};
}

static inline MaybeNumber some_number(double value) {
    return (MaybeNumber){true, value};
}

static inline const Player *player_of(const Players *players, Mark mark) {
    return mark == MARK_X ? players->x : players->o;
}

// LEVEL_NONE unless the computer is that player.
static inline Level player_level(const Player *player) {
    return level_of(player->computer, player->strength);
}
