// The protocol as a JavaScript module: its constants, and its types in JSDoc.

#include "protocol/generate/generate.h"

// The shapes that the module has mentioned, each of which needs a definition.
typedef struct {
    const Shape *shapes[128];
    int count;
} Mentioned;

static const struct {
    const char *name;
    const Words *words;
} ENUMERATIONS[] = {
    {"Mark", &Mark_words},
    {"Seat", &Seat_words},
    {"Status", &Status_words},
    {"Level", &Level_words},
    {"Outlook", &Outlook_words},
    {"Why", &Why_words},
    {"Motif", &Motif_words},
    {"Reason", &Reason_words},
    {"OfferKind", &OfferKind_words},
    {"Permission", &Permission_words},
    {"CountdownKind", &CountdownKind_words},
    {"ErrorCode", &ErrorCode_words},
    {"Format", &Format_words},
    {"TournamentStatus", &TournamentStatus_words},
    {"StopReason", &StopReason_words},
    {"DirectAction", &DirectAction_words},
    {"EntrantStatus", &EntrantStatus_words},
    {"PairingResult", &PairingResult_words},
    {"PairingEnd", &PairingEnd_words},
    {"WhatNext", &WhatNext_words},
    {"SheetKind", &SheetKind_words},
};

static void write_words(const Words *words, const char *separator, Buffer *out) {
    for (int value = 1; value < words->count; value++)
        buffer_printf(out, "%s'%s'", value > 1 ? separator : "", word_spell(words, value));
}

static void write_enumeration(const Words *words, Buffer *out) {
    for (int i = 0; i < COUNT_OF(ENUMERATIONS); i++) {
        if (ENUMERATIONS[i].words == words) {
            buffer_append_text(out, ENUMERATIONS[i].name);
            return;
        }
    }
    buffer_append_text(out, "string");
}

static void mention(const Shape *shape, Mentioned *mentioned, Buffer *out) {
    buffer_append_text(out, shape->count ? shape->name : "Record<string, never>");
    bool is_new = shape->count > 0;
    for (int i = 0; i < mentioned->count; i++)
        is_new = is_new && mentioned->shapes[i] != shape;
    if (is_new)
        mentioned->shapes[mentioned->count++] = shape;
}

static const char *plain_type(Kind kind) {
    switch (kind) {
    case KIND_BOOL:
    case KIND_MAYBE_BOOL:
        return "boolean";
    case KIND_INT:
    case KIND_MAYBE_INT:
    case KIND_INT_OR_NULL:
    case KIND_NUMBER:
    case KIND_DATE:
        return "number";
    case KIND_CELLS:
        return "number[]";
    case KIND_STRINGS:
        return "string[]";
    default:
        return "string";
    }
}

static void write_type(const Field *field, Mentioned *mentioned, Buffer *out) {
    if (field->shape)
        mention(field->shape(), mentioned, out);
    else if (field->words)
        write_enumeration(field->words, out);
    else
        buffer_append_text(out, plain_type(field->kind));
    if (field->kind == KIND_LIST || field->kind == KIND_WORD_SET)
        buffer_append_text(out, "[]");
    if (field->presence == NULLABLE || field->kind == KIND_INT_OR_NULL)
        buffer_append_text(out, " | null");
}

static void write_shape(const Shape *shape, Mentioned *mentioned, Buffer *out) {
    buffer_printf(out, "\n/**\n * @typedef {object} %s\n", shape->name);
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        buffer_append_text(out, " * @property {");
        write_type(field, mentioned, out);
        buffer_printf(out, field->presence == OPTIONAL ? "} [%s]\n" : "} %s\n", field->name);
    }
    buffer_append_text(out, " */\n");
}

static void write_requests(Mentioned *mentioned, Buffer *out) {
    buffer_append_text(out, "\n/**\n * @typedef {object} Requests\n");
    for (int type = 1; type < REQUEST_TYPE_COUNT; type++) {
        MessageSpec spec = request_spec(type);
        buffer_append_text(out, " * @property {{fields: ");
        mention(spec.shape, mentioned, out);
        buffer_append_text(out, ", reply: ");
        mention(message_spec(spec.reply).shape, mentioned, out);
        buffer_printf(out, "}} %s\n", spec.name);
    }
    buffer_append_text(out, " */\n");
}

static void write_events(Mentioned *mentioned, Buffer *out) {
    buffer_append_text(out, "\n/**\n * @typedef {object} Events\n");
    for (int type = 1; type < MESSAGE_TYPE_COUNT; type++) {
        MessageSpec spec = message_spec(type);
        if (!spec.is_event && type != MESSAGE_ERROR) // an error without an id comes before `bye`
            continue;
        buffer_append_text(out, " * @property {");
        mention(spec.shape, mentioned, out);
        buffer_printf(out, "} %s\n", spec.name);
    }
    buffer_append_text(out, " */\n");
}

static void write_list(const char *name, const Words *words, Buffer *out) {
    buffer_printf(out, "export const %s = /** @type {const} */ ([", name);
    write_words(words, ", ", out);
    buffer_append_text(out, "]);\n");
}

static void write_constants(Buffer *out) {
#define CONSTANT(name) buffer_printf(out, "export const %s = %d;\n", #name, name)
    CONSTANT(PROTOCOL_VERSION);
    CONSTANT(MIN_SIDE);
    CONSTANT(MAX_SIDE);
    CONSTANT(MAX_NAME_LENGTH);
    CONSTANT(MAX_CHAT_LENGTH);
    CONSTANT(MAX_PASSWORD_BYTES);
    CONSTANT(MAX_CLOCK_MS);
    CONSTANT(MAX_INCREMENT_MS);
    CONSTANT(MAX_DAYS);
    CONSTANT(STRENGTH_COUNT);
    CONSTANT(TOKEN_BYTES);
    CONSTANT(MAX_TITLE_LENGTH);
    CONSTANT(MAX_ENTRANTS);
    CONSTANT(MAX_SWISS_ROUNDS);
    CONSTANT(MAX_PAIRING_GAMES);
    CONSTANT(MAX_MINUTES);
#undef CONSTANT
    write_list("MARKS", &Mark_words, out);
    write_list("LEVELS", &Level_words, out);
    write_list("FORMATS", &Format_words, out);
    buffer_append_text(out, "\n/** @type {Record<string, string>} */\nexport const CAUSES = {\n");
    for (int cause = 1; cause < CAUSE_COUNT; cause++)
        buffer_printf(out, "  %s: \"%s\",\n", word_spell(&Cause_words, cause),
                      cause_sentence(cause));
    buffer_append_text(out, "};\n\n");
}

static void write_motifs(Buffer *out) {
    static const struct {
        const char *name;
        const char *(*text)(Motif motif);
    } TABLES[] = {{"MOTIF_CLAUSES", motif_clause}, {"MOTIF_LESSONS", motif_lesson}};
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        buffer_printf(out, "/** @type {Record<Motif, string>} */\nexport const %s = {\n",
                      TABLES[i].name);
        for (int motif = 1; motif < MOTIF_COUNT; motif++)
            buffer_printf(out, "  %s: \"%s\",\n", word_spell(&Motif_words, motif),
                          TABLES[i].text(motif));
        buffer_append_text(out, "};\n\n");
    }
}

void generate_javascript(Buffer *out) {
    buffer_append_text(out,
                       "// Generated by `make protocol`. protocol/README.md has the meanings.\n\n");
    write_constants(out);
    write_motifs(out);
    for (int i = 0; i < COUNT_OF(ENUMERATIONS); i++) {
        buffer_append_text(out, "/** @typedef {");
        write_words(ENUMERATIONS[i].words, " | ", out);
        buffer_printf(out, "} %s */\n", ENUMERATIONS[i].name);
    }
    Mentioned mentioned = {0};
    write_requests(&mentioned, out);
    write_events(&mentioned, out);
    for (int i = 0; i < mentioned.count; i++) // which grows as they mention each other
        write_shape(mentioned.shapes[i], &mentioned, out);
}
