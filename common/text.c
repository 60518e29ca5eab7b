#include "common/text.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { INVALID = -1 };

// Reads one character and returns its length. A byte that is not UTF-8 reads as INVALID.
static size_t next(const char *text, const char *end, utf8proc_int32_t *point) {
    utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text, end - text, point);
    if (length > 0)
        return length;
    *point = INVALID;
    return 1;
}

static bool is_space(utf8proc_int32_t point) {
    return (point >= '\t' && point <= '\r') ||
           (point != INVALID && utf8proc_category(point) == UTF8PROC_CATEGORY_ZS);
}

static bool is_control(utf8proc_int32_t point) {
    bool is_joiner = point == 0x200c || point == 0x200d;
    bool is_flag_tag = point >= 0xe0020 && point <= 0xe007f;
    switch (utf8proc_category(point)) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
        return true;
    case UTF8PROC_CATEGORY_CF:
        return !is_joiner && !is_flag_tag;
    default:
        return false;
    }
}

static bool is_visible(utf8proc_int32_t point) {
    const utf8proc_property_t *property = utf8proc_get_property(point);
    bool is_blank_braille = point == 0x2800;
    bool is_accent =
        property->category == UTF8PROC_CATEGORY_MN || property->category == UTF8PROC_CATEGORY_ME;
    return !property->ignorable && !is_accent && !is_blank_braille && !is_space(point);
}

bool text_is_utf8(const char *bytes, size_t length) {
    const char *end = bytes + length;
    utf8proc_int32_t point = 0;
    while (bytes < end && point != INVALID)
        bytes += (unsigned char)*bytes < 0x80 ? 1 : next(bytes, end, &point);
    return point != INVALID;
}

char *text_trim(char *text) {
    char *end = text + strlen(text);
    char *first = NULL;
    char *past_last = text;
    while (text < end) {
        utf8proc_int32_t point;
        size_t length = next(text, end, &point);
        if (!is_space(point)) {
            first = first ? first : text;
            past_last = text + length;
        }
        text += length;
    }
    *past_last = '\0';
    return first ? first : past_last;
}

uint64_t text_loose_key(const char *text) {
    char *folded = (char *)utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)text);
    const char *rest = folded ? folded : text, *end = rest + strlen(rest);
    uint64_t key = 0xcbf29ce484222325U; // FNV-1a
    while (rest < end) {
        utf8proc_int32_t point;
        rest += next(rest, end, &point);
        if (!is_space(point))
            key = (key ^ (uint32_t)point) * 0x100000001b3U;
    }
    free(folded);
    return key;
}

TextError text_check(const char *text, int max_code_points) {
    const char *end = text + strlen(text);
    bool shows = false;
    for (int count = 1; text < end; count++) {
        utf8proc_int32_t point;
        text += next(text, end, &point);
        if (point == INVALID)
            return TEXT_NOT_UTF8;
        if (is_control(point))
            return TEXT_CONTROL;
        if (count > max_code_points)
            return TEXT_TOO_LONG;
        shows = shows || is_visible(point);
    }
    return shows ? TEXT_OK : TEXT_BLANK;
}

void text_sanitize(char *safe, size_t size, const char *text) {
    const char *end = text + strlen(text);
    size_t used = 0;
    while (text < end) {
        utf8proc_int32_t point;
        size_t length = next(text, end, &point);
        bool is_kept = point != INVALID && !is_control(point);
        size_t written = is_kept ? length : 1;
        if (used + written >= size)
            break;
        memmove(safe + used, is_kept ? text : "?", written);
        used += written;
        text += length;
    }
    safe[used] = '\0';
}

size_t text_bom_length(const char *bytes, size_t length) {
    return length >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

void text_shorten(char *text, int max_code_points) {
    const char *end = text + strlen(text);
    utf8proc_int32_t point;
    for (int count = 0; text < end && count < max_code_points; count++)
        text += next(text, end, &point);
    *text = '\0';
}

int text_columns(const char *text) {
    int columns = 0;
    utf8proc_int32_t point;
    for (const char *end = text + strlen(text); text < end;) {
        text += next(text, end, &point);
        columns += point == INVALID ? 1 : utf8proc_charwidth(point);
    }
    return columns;
}

char *text_next_line(char **text) {
    char *line = *text;
    if (!*line)
        return NULL;
    char *stop = line + strcspn(line, "\r\n");
    *text = stop + (*stop != '\0') + (stop[0] == '\r' && stop[1] == '\n');
    *stop = '\0';
    return line;
}

int text_line_at(const char *text, size_t offset) {
    int line = 1;
    for (size_t i = 0; i < offset; i++)
        line += text[i] == '\r' || (text[i] == '\n' && (i == 0 || text[i - 1] != '\r'));
    return line;
}

// One sound character of several bytes shows UTF-8, since Windows-1252 all but never spells one.
static const char *encoding_of(const char *bytes, size_t length) {
    if (length >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0))
        return "UTF-16";
    utf8proc_int32_t point;
    for (size_t at = 0; at < length; at++)
        if (next(bytes + at, bytes + length, &point) > 1)
            return "UTF-8";
    return "WINDOWS-1252";
}

bool text_decode_file(const char *bytes, size_t length, Buffer *utf8) {
    enum { MAX_GROWTH = 3 }; // a byte of Windows-1252 may take three
    iconv_t converter = iconv_open("UTF-8", encoding_of(bytes, length));
    if ((intptr_t)converter == -1)
        return false;
    size_t mark = text_bom_length(bytes, length);
    size_t from_left = length - mark, to_left = MAX_GROWTH * length;
    char *from = (char *)bytes + mark, *to = buffer_reserve(utf8, to_left);
    bool is_whole = iconv(converter, &from, &from_left, &to, &to_left) != (size_t)-1;
    iconv_close(converter);
    *to = '\0';
    utf8->length = to - utf8->bytes;
    return is_whole;
}
