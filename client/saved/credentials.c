#include "client/saved/credentials.h"

#include <ctype.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <unistd.h>

#include "client/net/token.h"
#include "client/saved/entries.h"
#include "common/digest.h"

#define KIND "player"

enum { NAME_BYTES = 8 };

static LinkText name_of(const Address *server) {
    Address bare = {.scheme = SCHEME_BARE, .port = server->port};
    for (int i = 0; server->host[i]; i++)
        bare.host[i] = (char)tolower((unsigned char)server->host[i]);
    if (strcmp(bare.host, "localhost") == 0 || strcmp(bare.host, "::1") == 0)
        bare = address_of_loopback(server->port);
    return address_text(&bare);
}

// A host's name may be too long for a file's, so the file is named by a hash.
static int open_locked(const Address *server, int flags, int lock) {
    LinkText place = name_of(server);
    char name[sizeof KIND "-" + (size_t)2 * NAME_BYTES] = KIND "-";
    Digest digest = digest_of(place.text, strlen(place.text));
    hex_spell(name + strlen(name), digest.bytes, NAME_BYTES);
    int descriptor = entries_open(name, flags);
    if (descriptor >= 0)
        flock(descriptor, lock);
    return descriptor;
}

static Credentials read_from(int descriptor) {
    Credentials kept = {0};
    Entries entries;
    if (!entries_read(descriptor, KIND, &entries))
        return kept;
    entries_get(&entries, "key", kept.key, sizeof kept.key);
    entries_get(&entries, "player", kept.player.text, sizeof kept.player.text);
    entries_get(&entries, "password", kept.password, sizeof kept.password);
    char muted[ENTRIES_SIZE], *rest;
    entries_get(&entries, "muted", muted, sizeof muted);
    for (char *id = strtok_r(muted, " ", &rest); id; id = strtok_r(NULL, " ", &rest))
        credentials_mute(&kept, id, true);
    return kept;
}

// An edit holds the file locked from reading it to writing it.
typedef struct {
    const Address *server;
    int descriptor;
    Credentials kept;
} Edit;

static Edit begin_edit(const Address *server) {
    int descriptor = open_locked(server, O_RDWR | O_CREAT, LOCK_EX);
    return (Edit){server, descriptor, read_from(descriptor)};
}

static bool finish_edit(const Edit *edit) {
    if (edit->descriptor < 0)
        return false;
    Buffer content = {0}, muted = {0};
    for (int i = 0; i < edit->kept.muted_count; i++)
        buffer_printf(&muted, "%s%s", i ? " " : "", edit->kept.muted[i].text);
    entries_start(&content, KIND);
    entries_put(&content, "server", name_of(edit->server).text);
    entries_put(&content, "key", edit->kept.key);
    entries_put(&content, "player", edit->kept.player.text);
    entries_put(&content, "password", edit->kept.password);
    entries_put(&content, "muted", buffer_text(&muted));
    buffer_free(&muted);
    bool is_written = entries_write(edit->descriptor, &content) && fsync(edit->descriptor) == 0;
    close(edit->descriptor);
    return is_written;
}

Credentials credentials_peek(const Address *server) {
    int descriptor = open_locked(server, O_RDONLY, LOCK_SH);
    if (descriptor < 0)
        return (Credentials){0};
    Credentials kept = read_from(descriptor);
    close(descriptor);
    return kept;
}

Credentials credentials_load(const Address *server) {
    Credentials kept = credentials_peek(server);
    if (*kept.key)
        return kept;
    Edit edit = begin_edit(server);
    if (!*edit.kept.key) // another terminal may have been quicker
        token_make(edit.kept.key);
    finish_edit(&edit);
    return edit.kept;
}

bool credentials_replace_key(const Address *server, const char *key) {
    Edit edit = begin_edit(server);
    snprintf(edit.kept.key, sizeof edit.kept.key, "%s", key);
    edit.kept.player = (PlayerId){0};
    edit.kept.muted_count = 0;
    return finish_edit(&edit);
}

bool credentials_set_player(const Address *server, const char *key, const char *player) {
    Edit edit = begin_edit(server);
    if (strcmp(edit.kept.key, key) == 0)
        snprintf(edit.kept.player.text, sizeof edit.kept.player.text, "%s", player);
    return finish_edit(&edit);
}

bool credentials_set_password(const Address *server, const char *password) {
    Edit edit = begin_edit(server);
    snprintf(edit.kept.password, sizeof edit.kept.password, "%s", password);
    return finish_edit(&edit);
}

bool credentials_set_muted(const Address *server, const char *speaker, bool is_muted) {
    Edit edit = begin_edit(server);
    credentials_mute(&edit.kept, speaker, is_muted);
    return finish_edit(&edit);
}

static int find_muted(const Credentials *credentials, const char *speaker) {
    for (int i = 0; i < credentials->muted_count; i++)
        if (strcmp(credentials->muted[i].text, speaker) == 0)
            return i;
    return -1;
}

bool credentials_have_muted(const Credentials *credentials, const char *speaker) {
    return speaker && find_muted(credentials, speaker) >= 0;
}

void credentials_mute(Credentials *credentials, const char *speaker, bool is_muted) {
    PlayerId *muted = credentials->muted;
    int dropped = find_muted(credentials, speaker);
    if (dropped < 0 && is_muted && credentials->muted_count == MAX_MUTED)
        dropped = 0;
    if (dropped >= 0)
        memmove(&muted[dropped], &muted[dropped + 1],
                (--credentials->muted_count - dropped) * sizeof *muted);
    if (is_muted)
        snprintf(muted[credentials->muted_count++].text, sizeof muted->text, "%s", speaker);
}
