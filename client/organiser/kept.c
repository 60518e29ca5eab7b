#include "client/organiser/kept.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "client/saved/entries.h"
#include "common/digest.h"

#define KIND "tournament"

enum { SERVER_TAG_BYTES = 4 };

static bool read_entries(const Entries *entries, KeptTournament *kept) {
    char value[LINK_SIZE];
    entries_get(entries, "link", value, sizeof value);
    bool has_link = destination_parse(value, &kept->place);
    entries_get(entries, "server", value, sizeof value);
    bool has_server = address_parse(value, &kept->place.address);
    entries_get(entries, "password", kept->place.password, sizeof kept->place.password);
    entries_get(entries, "ca", kept->ca_file, sizeof kept->ca_file);
    entries_get(entries, "name", kept->name, sizeof kept->name);
    entries_get(entries, "saved", value, sizeof value);
    kept->saved_at = strtoll(value, NULL, 10);
    return has_link && has_server && *kept->place.token;
}

static bool read_file(const char *name, KeptTournament *kept) {
    int descriptor =
        strncmp(name, KIND "-", strlen(KIND "-")) == 0 ? entries_open(name, O_RDONLY) : -1;
    if (descriptor < 0)
        return false;
    Entries entries;
    bool is_read = entries_read(descriptor, KIND, &entries) && read_entries(&entries, kept);
    close(descriptor);
    return is_read;
}

static int newest_first(const void *a, const void *b) {
    int64_t first = ((const KeptTournament *)a)->saved_at;
    int64_t second = ((const KeptTournament *)b)->saved_at;
    return (first < second) - (first > second);
}

KeptTournaments kept_tournaments_list(void) {
    Buffer path = {0};
    DIR *folder = entries_path(".", &path) ? opendir(path.bytes) : NULL;
    buffer_free(&path);
    KeptTournaments list = {0};
    if (!folder)
        return list;
    KeptTournament kept;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (!read_file(entry->d_name, &kept))
            continue;
        list.items = must_realloc(list.items, (list.count + 1) * sizeof kept);
        list.items[list.count++] = kept;
    }
    closedir(folder);
    if (list.items)
        qsort(list.items, list.count, sizeof kept, newest_first);
    return list;
}

static bool fits(const Destination *wanted, const Destination *place) {
    return (!*wanted->room.text || strcmp(wanted->room.text, place->room.text) == 0) &&
           (!*wanted->address.host || address_is_same_server(&wanted->address, &place->address));
}

bool kept_tournament_find(const Destination *wanted, KeptTournament *found) {
    KeptTournaments list = kept_tournaments_list();
    int at = 0;
    while (at < list.count && !fits(wanted, &list.items[at].place))
        at++;
    if (at < list.count)
        *found = list.items[at];
    free(list.items);
    return at < list.count;
}

// Two servers may give out the same code.
static int open_own_file(const Destination *place) {
    LinkText server = address_authority(&place->address);
    Digest digest = digest_of(server.text, strlen(server.text));
    char tag[2 * SERVER_TAG_BYTES + 1];
    hex_spell(tag, digest.bytes, SERVER_TAG_BYTES);
    char name[64];
    snprintf(name, sizeof name, KIND "-%s-%s", place->room.text, tag);
    return entries_open(name, O_RDWR | O_CREAT);
}

bool kept_tournament_save(const KeptTournament *tournament) {
    const Destination *place = &tournament->place;
    int descriptor = open_own_file(place);
    if (descriptor < 0)
        return false;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Destination private_link = *place;
    private_link.password[0] = '\0';
    Buffer content = {0};
    entries_start(&content, KIND);
    entries_put(&content, "link", destination_link(&private_link).text);
    entries_put(&content, "server", address_text(&place->address).text);
    entries_put(&content, "password", place->password);
    entries_put(&content, "ca", tournament->ca_file);
    entries_put(&content, "name", tournament->name);
    buffer_printf(&content, "saved %lld\n", now.tv_sec * 1000000000LL + now.tv_nsec);
    bool is_written = entries_write(descriptor, &content);
    close(descriptor);
    return is_written;
}
