#include "protocol/shapes.h"

#include "common/memory.h"

#define IS_BOOL .kind = KIND_BOOL
#define IS_MAYBE_BOOL .kind = KIND_MAYBE_BOOL
#define IS_INT(low, high) .kind = KIND_INT, .min = (low), .max = (high)
#define IS_MAYBE_INT(low, high) .kind = KIND_MAYBE_INT, .min = (low), .max = (high)
#define IS_INT_OR_NULL(low, high) .kind = KIND_INT_OR_NULL, .min = (low), .max = (high)
#define IS_FRACTION .kind = KIND_FRACTION
#define IS_STRING(bytes) .kind = KIND_STRING, .max = (bytes)
#define IS_TEXT(length) .kind = KIND_TEXT, .max = (length)
#define IS_DOCUMENT .kind = KIND_DOCUMENT, .max = MAX_MESSAGE_BYTES
#define IS_WORD(Type) .kind = KIND_WORD, .words = &Type##_words
#define IS_RULES .kind = KIND_RULES
#define IS_CELLS .kind = KIND_CELLS
#define IS_STRINGS .kind = KIND_STRINGS
#define IS_ONE(Type) .kind = KIND_ONE, .shape = shape_of_##Type
#define IS_LIST(Type) .kind = KIND_LIST, .shape = shape_of_##Type

// Each table sits in a function, whose scope lets FIELD name its struct as Self.
// clang-format off
#define OBJECT(Type)                                                                               \
    static const Shape *shape_of_##Type(void) {                                                    \
        typedef Type Self;                                                                         \
        static const Field FIELDS[] = {
#define FIELD(name, type, presence, meaning)                                                       \
            {#name, offsetof(Self, name), meaning, presence, IS_##type},
#define END(Type)                                                                                  \
        };                                                                                         \
        static const Shape SHAPE = {#Type, sizeof(Self), FIELDS, COUNT_OF(FIELDS)};                \
        return &SHAPE;                                                                             \
    }
// clang-format on
#include "protocol/objects.def"
#undef OBJECT
#undef FIELD
#undef END

// With one byte for each field, a field's offset in these is its index.
// clang-format off
#define OBJECT(Type) struct Type##Index {
#define FIELD(name, ...) char name;
#define END(Type) };
// clang-format on
#include "protocol/objects.def"

static const struct {
    const char *name, *meaning;
    FieldSet required, optional;
    MessageType reply;
} REQUESTS[REQUEST_TYPE_COUNT] = {
    {.name = ""},
#define F(name) ((FieldSet)1 << offsetof(struct RequestFieldsIndex, name))
#define REQUEST(constant, type, required, optional, reply, meaning) \
    {#type, meaning, required, optional, MESSAGE_##reply},
#include "protocol/messages.inc"
};

static const struct {
    const char *name, *meaning;
    const Shape *(*shape)(void);
    bool is_event;
} MESSAGES[MESSAGE_TYPE_COUNT] = {
    {.name = ""},
#define BARE_REPLY(constant, type, meaning) {#type, meaning, NULL, false},
#define REPLY(constant, type, Object, meaning) {#type, meaning, shape_of_##Object, false},
#define EVENT(constant, type, Object, meaning) {#type, meaning, shape_of_##Object, true},
#include "protocol/messages.inc"
};

MessageSpec request_spec(RequestType type) {
    return (MessageSpec){
        .name = REQUESTS[type].name,
        .meaning = REQUESTS[type].meaning,
        .form = {shape_of_RequestFields(), true, REQUESTS[type].required, REQUESTS[type].optional},
        .reply = REQUESTS[type].reply,
    };
}

MessageSpec message_spec(MessageType type) {
    return (MessageSpec){
        .name = MESSAGES[type].name,
        .meaning = MESSAGES[type].meaning,
        .form = form_of(MESSAGES[type].shape ? MESSAGES[type].shape() : NULL),
        .is_event = MESSAGES[type].is_event,
    };
}

const char *request_name(RequestType type) {
    return REQUESTS[type].name;
}

const char *message_name(MessageType type) {
    return MESSAGES[type].name;
}

size_t field_item_size(const Field *field) {
    if (field->kind == KIND_LIST)
        return field->shape()->size;
    return field->kind == KIND_CELLS ? sizeof(uint16_t) : sizeof(const char *);
}
