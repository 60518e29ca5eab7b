#include "client/saved/preferences.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "client/saved/entries.h"
#include "protocol/words.h"

#define KIND "preferences"

static const char *const THEME_NAMES[] = {"", "classic", "guajolotero"};

Theme theme_parse(const char *name) {
    return word_parse(&(Words){THEME_NAMES, COUNT_OF(THEME_NAMES)}, name);
}

static Preferences read_from(int descriptor) {
    Preferences preferences = {0};
    Entries entries;
    if (!entries_read(descriptor, KIND, &entries))
        return preferences;
    entries_get(&entries, "name", preferences.name, sizeof preferences.name);
    if (text_check(preferences.name, MAX_NAME_LENGTH) != TEXT_OK)
        preferences.name[0] = '\0';
    char value[LINK_SIZE];
    entries_get(&entries, "server", value, sizeof value);
    address_parse(value, &preferences.server);
    entries_get(&entries, "theme", value, sizeof value);
    preferences.theme = theme_parse(value);
    return preferences;
}

Preferences preferences_load(void) {
    int descriptor = entries_open(KIND, O_RDONLY);
    if (descriptor < 0)
        return (Preferences){0};
    Preferences preferences = read_from(descriptor);
    close(descriptor);
    return preferences;
}

void preferences_remember(const Preferences *changes) {
    int descriptor = entries_open(KIND, O_RDWR | O_CREAT);
    if (descriptor < 0)
        return;
    flock(descriptor, LOCK_EX);
    Preferences kept = read_from(descriptor);
    const Address *server = *changes->server.host ? &changes->server : &kept.server;
    Buffer content = {0};
    entries_start(&content, KIND);
    entries_put(&content, "name", *changes->name ? changes->name : kept.name);
    entries_put(&content, "server", *server->host ? address_text(server).text : "");
    entries_put(&content, "theme", THEME_NAMES[changes->theme ? changes->theme : kept.theme]);
    entries_write(descriptor, &content);
    close(descriptor);
}
