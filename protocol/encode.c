#include <assert.h>
#include <cjson/cJSON.h>
#include <math.h>
#include <string.h>

#include "protocol/codec.h"
#include "protocol/shapes.h"

enum { INT_TEXT_SIZE = 12, FIRST_PRINT_SIZE = 400 };

static void add_fields(cJSON *json, const Form *form, const void *object);

// Returns the end of the digits. No integer of the protocol is negative.
static char *spell_int(char *out, int value) {
    assert(value >= 0);
    if (value >= 10)
        out = spell_int(out, value / 10);
    *out = (char)('0' + value % 10);
    return out + 1;
}

// cJSON prints numbers through sprintf and checks them through sscanf, which is six times slower.
static cJSON *make_int(int value) {
    char text[INT_TEXT_SIZE];
    *spell_int(text, value) = '\0';
    return cJSON_CreateRaw(text);
}

static cJSON *make_cells(Cells cells) {
    assert(cells.count <= MAX_CELLS);
    char text[MAX_CELLS * sizeof "65535" + sizeof "[]"];
    char *end = text;
    *end++ = '[';
    for (int i = 0; i < cells.count; i++) {
        if (i > 0)
            *end++ = ',';
        end = spell_int(end, cells.items[i]);
    }
    memcpy(end, "]", sizeof "]");
    return cJSON_CreateRaw(text);
}

static cJSON *make_object(const Shape *shape, const void *object) {
    cJSON *json = must_exist(cJSON_CreateObject());
    Form form = form_of(shape);
    add_fields(json, &form, object);
    return json;
}

static cJSON *make_array(const Field *field, AnyArray array) {
    cJSON *json = must_exist(cJSON_CreateArray());
    for (int i = 0; i < array.count; i++) {
        const void *item = (const char *)array.items + i * field_item_size(field);
        cJSON_AddItemToArray(
            json, field->kind == KIND_LIST
                      ? make_object(field->shape(), item)
                      : must_exist(cJSON_CreateStringReference(*(const char *const *)item)));
    }
    return json;
}

static AnyArray array_at(const void *value) {
    AnyArray array;
    memcpy(&array, value, sizeof array);
    return array;
}

static bool is_absent(const Field *field, const void *value) {
    switch (field->kind) {
    case KIND_BOOL:
    case KIND_MAYBE_BOOL:
    case KIND_MAYBE_INT:
    case KIND_INT_OR_NULL:
    case KIND_FRACTION:
        return !*(const bool *)value; // each starts with whether it is there
    case KIND_INT:
    case KIND_WORD:
        return *(const int *)value == 0;
    case KIND_RULES:
        return ((const Rules *)value)->kind == RULES_NONE;
    case KIND_CELLS:
    case KIND_STRINGS:
    case KIND_LIST:
        return array_at(value).count == 0;
    default:
        return *(const void *const *)value == NULL;
    }
}

static cJSON *make_maybe_int(MaybeInt number) {
    return number.set ? make_int(number.value) : cJSON_CreateNull();
}

static cJSON *make_value(const Field *field, const void *value) {
    switch (field->kind) {
    case KIND_BOOL:
        return cJSON_CreateBool(*(const bool *)value);
    case KIND_MAYBE_BOOL:
        return cJSON_CreateBool(((const MaybeBool *)value)->value);
    case KIND_INT:
        return make_int(*(const int *)value);
    case KIND_MAYBE_INT:
        return make_maybe_int(*(const MaybeInt *)value);
    case KIND_INT_OR_NULL:
        return make_maybe_int(((const IntOrNull *)value)->number);
    case KIND_FRACTION:
        return cJSON_CreateNumber(round(((const MaybeFraction *)value)->value * 1000) / 1000);
    case KIND_WORD:
        return cJSON_CreateStringReference(word_spell(field->words, *(const int *)value));
    case KIND_RULES:
        return cJSON_CreateString(rules_name(*(const Rules *)value).text);
    case KIND_CELLS:
        return make_cells(*(const Cells *)value);
    case KIND_STRINGS:
    case KIND_LIST:
        return make_array(field, array_at(value));
    case KIND_ONE:
        return make_object(field->shape(), *(const void *const *)value);
    default:
        return cJSON_CreateStringReference(*(const char *const *)value);
    }
}

static void add(cJSON *json, const char *name, cJSON *value) {
    cJSON_AddItemToObjectCS(json, name, must_exist(value));
}

static void add_fields(cJSON *json, const Form *form, const void *object) {
    for (int i = 0; i < form_field_count(form); i++) {
        const Field *field = &form->shape->fields[i];
        if (!form_takes(form, field))
            continue;
        const void *value = (const char *)object + field->offset;
        Presence presence = form_presence(form, field);
        if (presence == REQUIRED || !is_absent(field, value))
            add(json, field->name, make_value(field, value));
        else if (presence == NULLABLE)
            add(json, field->name, cJSON_CreateNull());
    }
}

static void print_line(cJSON *json, Buffer *out) {
    for (int size = FIRST_PRINT_SIZE;; size *= 4) {
        assert(size < MAX_MESSAGE_BYTES * 4);
        char *start = buffer_reserve(out, size);
        if (cJSON_PrintPreallocated(json, start, size, false)) {
            out->length += strlen(start);
            break;
        }
    }
    buffer_append(out, "\n", 1);
}

static void encode(MessageSpec spec, const RequestId *id, const void *body, Buffer *out) {
    cJSON *json = must_exist(cJSON_CreateObject());
    add(json, "type", cJSON_CreateStringReference(spec.name));
    if (id->kind != ID_NONE)
        add(json, "id",
            id->kind == ID_TEXT ? cJSON_CreateStringReference(id->text) : make_int(id->number));
    add_fields(json, &spec.form, body);
    print_line(json, out);
    cJSON_Delete(json);
}

void request_encode(const Request *request, Buffer *out) {
    encode(request_spec(request->type), &request->id, &request->fields, out);
}

void message_encode(const Message *message, Buffer *out) {
    encode(message_spec(message->type), &message->id, &message->body, out);
}
