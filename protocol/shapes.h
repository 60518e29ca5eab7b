// The definitions as tables, which the codec and the generators walk.
#pragma once

#include <stddef.h>

#include "protocol/messages.h"

typedef enum {
    KIND_BOOL,
    KIND_MAYBE_BOOL,
    KIND_INT,
    KIND_MAYBE_INT,
    KIND_INT_OR_NULL,
    KIND_FRACTION,
    KIND_STRING,   // bounded in bytes
    KIND_TEXT,     // a person's words: trimmed, checked, and bounded in code points
    KIND_DOCUMENT, // several lines
    KIND_WORD,
    KIND_RULES,
    KIND_CELLS,
    KIND_STRINGS,
    KIND_ONE,
    KIND_LIST,
} Kind;

typedef enum { REQUIRED, OPTIONAL, NULLABLE } Presence;

typedef struct Shape Shape;

typedef struct {
    const char *name;
    size_t offset;
    const char *meaning;
    Presence presence;
    Kind kind;
    int min, max;
    const Words *words;
    const Shape *(*shape)(void);
} Field;

struct Shape {
    const char *name;
    size_t size;
    const Field *fields;
    int count;
};

// A set of a shape's fields: one bit for each, by its index.
typedef uint64_t FieldSet;

// One JSON object's layout. Each request uses a part of one shape.
typedef struct {
    const Shape *shape; // NULL if there are no fields
    bool is_partial;
    FieldSet required, optional;
} Form;

typedef struct {
    const char *name;
    const char *meaning;
    Form form;
    MessageType reply; // of a request
    bool is_event;
} MessageSpec;

// What ARRAY_OF makes, whatever it holds.
typedef ARRAY_OF(void) AnyArray;

MessageSpec request_spec(RequestType type);
MessageSpec message_spec(MessageType type);
const char *request_name(RequestType type);
const char *message_name(MessageType type);

static inline Form form_of(const Shape *shape) {
    return (Form){.shape = shape};
}

static inline int form_field_count(const Form *form) {
    return form->shape ? form->shape->count : 0;
}

static inline FieldSet form_bit(const Form *form, const Field *field) {
    return (FieldSet)1 << (field - form->shape->fields);
}

static inline bool form_takes(const Form *form, const Field *field) {
    return !form->is_partial || ((form->required | form->optional) & form_bit(form, field));
}

static inline Presence form_presence(const Form *form, const Field *field) {
    if (!form->is_partial)
        return field->presence;
    return form->required & form_bit(form, field) ? REQUIRED : OPTIONAL;
}

// Of one item in an array field.
size_t field_item_size(const Field *field);
