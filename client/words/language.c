#include "client/words/language.h"

#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#include <uv.h>

typedef enum { LANGUAGE_NONE, LANGUAGE_ENGLISH, LANGUAGE_SPANISH } Language;

// Of "es", "es_MX.UTF-8", "Spanish" and the like.
static Language language_named(const char *name) {
    static const struct {
        const char *name;
        Language language;
    } NAMES[] = {
        {"en", LANGUAGE_ENGLISH},      {"english", LANGUAGE_ENGLISH}, {"ingles", LANGUAGE_ENGLISH},
        {"inglés", LANGUAGE_ENGLISH},  {"es", LANGUAGE_SPANISH},      {"spanish", LANGUAGE_SPANISH},
        {"espanol", LANGUAGE_SPANISH}, {"español", LANGUAGE_SPANISH},
    };
    size_t length = strcspn(name, "_-.@:");
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (strlen(NAMES[i].name) == length && strncasecmp(name, NAMES[i].name, length) == 0)
            return NAMES[i].language;
    return LANGUAGE_NONE;
}

// What the environment asks for, whether or not this machine has such a locale.
static const char *wanted_locale(const char *category) {
    const char *variables[] = {"LC_ALL", category, "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value)
            return value;
    }
    return "C";
}

static Language language_of_environment(void) {
    const char *locale = wanted_locale("LC_MESSAGES");
    bool is_neutral = strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0;
    for (const char *rest = is_neutral ? NULL : getenv("LANGUAGE"); rest;) {
        if (language_named(rest))
            return language_named(rest);
        rest = strchr(rest, ':');
        rest = rest ? rest + 1 : NULL;
    }
    return language_named(locale);
}

// `names` ends with NULL.
static void set_first_locale(int category, const char *const *names) {
    while (*names && !setlocale(category, *names))
        names++;
}

// In the build folder the catalogues lie beside the program; installed, under share/. Only the
// catalogue itself tells which, since /usr/bin has a `locale` of its own.
static void bind_catalogue(const char *domain) {
    static const char *const PLACES[] = {"locale", "../share/gato/locale"};
    char own[PATH_MAX];
    size_t length = sizeof own;
    if (uv_exepath(own, &length) != 0 || !strrchr(own, '/'))
        return;
    *strrchr(own, '/') = '\0';
    bool is_found = false;
    for (int i = 0; i < COUNT_OF(PLACES) && !is_found; i++) {
        Buffer folder = {0};
        Buffer catalogue = {0};
        buffer_printf(&folder, "%s/%s", own, PLACES[i]);
        buffer_printf(&catalogue, "%s/es/LC_MESSAGES/%s.mo", folder.bytes, domain);
        is_found = access(catalogue.bytes, R_OK) == 0 && bindtextdomain(domain, folder.bytes);
        buffer_free(&catalogue);
        buffer_free(&folder);
    }
}

// LANGUAGE picks the catalogue in any locale but C and, in newer glibc, C.UTF-8, which may be all
// that a machine has. glibc loads that one for C_MX.UTF-8 too, and translates under that name.
static void speak_spanish(void) {
    static const char *const LOCALES[] = {"C_MX.UTF-8", "es_MX.UTF-8", "en_US.UTF-8", "", NULL};
    const char *domain = language_is_utf8() ? "gato" : "gato-ascii";
    set_first_locale(LC_MESSAGES, LOCALES);
    setenv("LANGUAGE", "es", true);
    bind_catalogue(domain);
    bind_textdomain_codeset(domain, "UTF-8");
    textdomain(domain);
}

void language_start(const char *name) {
    static const char *const UTF8_LOCALES[] = {"C.UTF-8", "en_US.UTF-8", NULL};
    const char *wanted = wanted_locale("LC_CTYPE");
    const char *codeset = strchr(wanted, '.');
    if (!setlocale(LC_CTYPE, "") && codeset && strncasecmp(codeset, ".utf", 4) == 0)
        set_first_locale(LC_CTYPE, UTF8_LOCALES);
    Language language = name ? language_named(name) : language_of_environment();
    if (language == LANGUAGE_SPANISH)
        speak_spanish();
}

bool language_is_known(const char *name) {
    return language_named(name) != LANGUAGE_NONE;
}

bool language_is_utf8(void) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

void language_fit(const char *text, Buffer *out) {
    // U+00C0 to U+00FF, which UTF-8 writes as 0xc3 and then 0x80 to 0xbf.
    static const char UNACCENTED[] =
        "AAAAAAACEEEEIIIIDNOOOOOxOUUUUY?saaaaaaaceeeeiiiidnooooo/ouuuuy?y";
    if (language_is_utf8()) {
        buffer_append_text(out, text);
        return;
    }
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        if (*byte < 0x80)
            buffer_append(out, byte, 1);
        else if (*byte == 0xc3 && (byte[1] & 0xc0) == 0x80)
            buffer_append(out, &UNACCENTED[byte[1] - 0x80], 1);
        else if (*byte >= 0xc0)
            buffer_append(out, "?", 1);
    }
}
