#include "tests/support/json.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void requote(char *text) {
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
}

Buffer json_vformat(const char *format, va_list arguments) {
    char text[8192];
    int length = vsnprintf(text, sizeof text, format, arguments);
    cr_assert_lt(length, (int)sizeof text);
    requote(text);
    Buffer buffer = {0};
    buffer_append_text(&buffer, text);
    return buffer;
}

static bool holds(const cJSON *got, const cJSON *wanted) {
    if (cJSON_IsString(wanted) && strcmp(wanted->valuestring, "-") == 0)
        return !got;
    if (!got || (!cJSON_IsObject(wanted) && !cJSON_IsArray(wanted)))
        return cJSON_Compare(got, wanted, true);
    if (got->type != wanted->type ||
        (cJSON_IsArray(got) && cJSON_GetArraySize(got) != cJSON_GetArraySize(wanted)))
        return false;
    int index = 0;
    for (const cJSON *part = wanted->child; part; part = part->next)
        if (!holds(cJSON_IsArray(got) ? cJSON_GetArrayItem(got, index++)
                                      : cJSON_GetObjectItemCaseSensitive(got, part->string),
                   part))
            return false;
    return true;
}

bool json_holds(const cJSON *got, const char *pattern) {
    char *text = must_strdup(pattern);
    requote(text);
    cJSON *wanted = cJSON_Parse(text);
    free(text);
    cr_assert(wanted, "the pattern is not JSON: %s", pattern);
    bool result = holds(got, wanted);
    cJSON_Delete(wanted);
    return result;
}

void json_assert_holds(const cJSON *got, const char *pattern) {
    if (!json_holds(got, pattern))
        cr_assert_fail("wanted %s\ngot    %s", pattern, cJSON_PrintUnformatted(got));
}

const cJSON *json_at(const cJSON *json, const char *path) {
    for (const char *rest = path; *rest;) {
        char name[32];
        int length = (int)strcspn(rest, ".");
        snprintf(name, sizeof name, "%.*s", length, rest);
        json = cJSON_IsArray(json) ? cJSON_GetArrayItem(json, (int)strtol(name, NULL, 10))
                                   : cJSON_GetObjectItemCaseSensitive(json, name);
        rest += length + (rest[length] == '.');
    }
    cr_assert(json, "there is no %s", path);
    return must_exist((void *)json);
}

const char *json_text(const cJSON *json, const char *path) {
    const char *text = cJSON_GetStringValue(json_at(json, path));
    cr_assert(text, "%s is not a string", path);
    return must_exist((void *)text);
}

int json_int(const cJSON *json, const char *path) {
    cr_assert(cJSON_IsNumber(json_at(json, path)), "%s is not a number", path);
    return json_at(json, path)->valueint;
}
