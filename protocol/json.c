#include "protocol/json.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// The skip functions return the end of what they passed, or NULL if it is malformed.

static char *skip_digits(char *at) {
    size_t count = strspn(at, "0123456789");
    return count ? at + count : NULL;
}

static char *skip_number(char *at) {
    at += *at == '-';
    if (at[0] == '0' && isdigit((unsigned char)at[1]))
        return NULL;
    at = skip_digits(at);
    if (at && *at == '.')
        at = skip_digits(at + 1);
    if (at && (*at == 'e' || *at == 'E'))
        at = skip_digits(at + 1 + (at[1] == '+' || at[1] == '-'));
    return at;
}

static char *skip_escape(char *at) {
    if (at[1] != 'u')
        return at[1] ? at + 2 : NULL;
    if (strspn(at + 2, "0123456789abcdefABCDEF") < 4)
        return NULL;
    if (strncmp(at + 2, "0000", 4) == 0)
        at[5] = '0' + JSON_NUL_STAND_IN;
    return at + 6;
}

static char *skip_string(char *at) {
    for (at++; at && *at != '"'; at = *at == '\\' ? skip_escape(at) : at + 1)
        if ((unsigned char)*at < ' ')
            return NULL;
    return at ? at + 1 : NULL;
}

static char *skip_token(char *at) {
    if (*at == '"')
        return skip_string(at);
    if (*at == '-' || isdigit((unsigned char)*at))
        return skip_number(at);
    bool is_space = *at == '\t' || *at == '\r' || *at == '\n';
    return (unsigned char)*at >= ' ' || is_space ? at + 1 : NULL;
}

static bool malformed_at(ptrdiff_t offset, Problem *problem) {
    return refuse(problem, ERROR_BAD_JSON, "That is not well-formed JSON, at byte %td.",
                  offset + 1);
}

static bool scan(char *text, size_t length, Problem *problem) {
    if (!text_is_utf8(text, length))
        return refuse(problem, ERROR_BAD_JSON, "That is not UTF-8 text.");
    int depth = 0;
    for (char *at = text, *next; at < text + length; at = next) {
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        if (depth > MAX_NESTING)
            return refuse(problem, ERROR_BAD_JSON, "JSON may nest only %d deep.", MAX_NESTING);
        next = skip_token(at);
        if (!next)
            return malformed_at(at - text, problem);
    }
    return true;
}

// cJSON's allocator takes no context, so this thread's arena waits here during a parse.
static _Thread_local Arena *parsing_into;

static void *allocate(size_t size) {
    return parsing_into ? arena_alloc(parsing_into, size) : malloc(size);
}

static void release(void *memory) {
    if (!parsing_into)
        free(memory);
}

__attribute__((constructor)) static void install_allocator(void) {
    cJSON_InitHooks(&(cJSON_Hooks){allocate, release});
}

static const cJSON *parse(const char *text, size_t length, Arena *arena, Problem *problem) {
    const char *end = text;
    parsing_into = arena;
    const cJSON *json = cJSON_ParseWithLengthOpts(text, length + 1, &end, true);
    parsing_into = NULL;
    if (!json)
        malformed_at(end - text, problem);
    return json;
}

const cJSON *json_parse_object(const char *text, size_t length, Arena *arena, Problem *problem) {
    char *copy = memcpy(arena_alloc(arena, length + 1), text, length);
    const cJSON *json = scan(copy, length, problem) ? parse(copy, length, arena, problem) : NULL;
    if (!json || cJSON_IsObject(json))
        return json;
    refuse(problem, ERROR_BAD_JSON, "Send one JSON object, such as {\"type\":\"ping\"}.");
    return NULL;
}
