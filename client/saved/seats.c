#include "client/saved/seats.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "client/saved/entries.h"

#define KIND "seat"

// Files are numbered from 1 without gaps and never removed, so a lock is never on a lost file.
enum { MAX_SLOTS = 1000 };

static const char *const VENUES[] = {
    [VENUE_REMOTE] = "remote", [VENUE_PRIVATE] = "private", [VENUE_HOSTED] = "hosted"};

static bool slot_path(Venue venue, int slot, const char *ending, char path[PATH_SIZE]) {
    char name[64];
    snprintf(name, sizeof name, "%s-%d.%s", VENUES[venue], slot, ending);
    Buffer whole = {0};
    bool is_made = entries_path(name, &whole);
    snprintf(path, PATH_SIZE, "%s", buffer_text(&whole));
    buffer_free(&whole);
    return is_made;
}

static int open_slot(Venue venue, int slot, int flags) {
    char path[PATH_SIZE];
    return slot_path(venue, slot, KIND, path) ? open(path, flags | O_CLOEXEC, 0600) : -1;
}

static bool read_seat(int descriptor, Venue venue, int slot, SavedSeat *seat) {
    Entries entries;
    if (!entries_read(descriptor, KIND, &entries))
        return false;
    *seat = (SavedSeat){.venue = venue, .slot = slot};
    entries_get(&entries, "ca", seat->ca_file, sizeof seat->ca_file);
    entries_get(&entries, "room", seat->room.text, sizeof seat->room.text);
    entries_get(&entries, "token", seat->token, sizeof seat->token);
    entries_get(&entries, "x", seat->x_name, sizeof seat->x_name);
    entries_get(&entries, "o", seat->o_name, sizeof seat->o_name);
    char value[LINK_SIZE];
    entries_get(&entries, "rules", value, sizeof value);
    rules_parse(value, &seat->rules);
    entries_get(&entries, "saved", value, sizeof value);
    seat->saved_at = strtoll(value, NULL, 10);
    entries_get(&entries, "server", value, sizeof value);
    return address_parse(value, &seat->address) && *seat->room.text && *seat->token;
}

typedef enum { SLOT_MISSING, SLOT_UNUSABLE, SLOT_IDLE, SLOT_HELD } SlotState;

static SlotState inspect(Venue venue, int slot, SavedSeat *seat) {
    int descriptor = slot <= MAX_SLOTS ? open_slot(venue, slot, O_RDONLY) : -1;
    if (descriptor < 0)
        return SLOT_MISSING;
    SlotState state = !read_seat(descriptor, venue, slot, seat)   ? SLOT_UNUSABLE
                      : flock(descriptor, LOCK_SH | LOCK_NB) == 0 ? SLOT_IDLE
                                                                  : SLOT_HELD;
    close(descriptor);
    return state;
}

static int newer_first(const void *a, const void *b) {
    int64_t first = ((const SavedSeat *)a)->saved_at, second = ((const SavedSeat *)b)->saved_at;
    return (first < second) - (first > second);
}

SavedSeats seats_list(void) {
    Buffer found = {0};
    SavedSeat seat;
    SlotState state;
    for (int venue = 0; venue < COUNT_OF(VENUES); venue++)
        for (int slot = 1; (state = inspect(venue, slot, &seat)); slot++)
            if (state == SLOT_IDLE)
                buffer_append(&found, &seat, sizeof seat);
    SavedSeats seats = {(SavedSeat *)found.bytes, found.length / sizeof seat};
    if (seats.count > 1)
        qsort(seats.items, seats.count, sizeof seat, newer_first);
    return seats;
}

static bool find_held(Venue venue, const char *room, SavedSeat *seat) {
    SlotState state;
    for (int slot = 1; (state = inspect(venue, slot, seat)); slot++)
        if (state == SLOT_HELD && strcmp(seat->room.text, room) == 0)
            return true;
    return false;
}

bool seats_find_host(const char *room, Address *address) {
    SavedSeat seat;
    if (!find_held(VENUE_HOSTED, room, &seat))
        return false;
    *address = seat.address;
    return true;
}

bool seats_have_held(const char *room) {
    SavedSeat seat;
    for (int venue = 0; venue < COUNT_OF(VENUES); venue++)
        if (find_held(venue, room, &seat))
            return true;
    return false;
}

static bool hold(SeatFile *file, Venue venue, int slot) {
    int descriptor = open_slot(venue, slot, O_RDWR | O_CREAT);
    *file = (SeatFile){descriptor >= 0, descriptor, venue, slot};
    if (file->is_held && flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        seat_file_release(file);
        errno = EWOULDBLOCK;
    }
    return file->is_held;
}

bool seat_file_reclaim(SeatFile *file, const SavedSeat *seat) {
    SavedSeat now;
    if (hold(file, seat->venue, seat->slot) &&
        !(read_seat(file->descriptor, seat->venue, seat->slot, &now) &&
          strcmp(now.token, seat->token) == 0))
        seat_file_release(file);
    return file->is_held;
}

void seats_forget_all_at(const Address *server) {
    SavedSeats seats = seats_list();
    for (int i = 0; i < seats.count; i++) {
        const SavedSeat *seat = &seats.items[i];
        SeatFile file = {0};
        if (seat->venue == VENUE_REMOTE && address_is_same_server(&seat->address, server) &&
            seat_file_reclaim(&file, seat))
            seat_file_forget(&file);
        seat_file_release(&file);
    }
    free(seats.items);
}

// A file that cannot be read, as a newer gato's, is left alone.
static bool take_empty(SeatFile *file, Venue venue) {
    for (int slot = 1; slot <= MAX_SLOTS; slot++) {
        struct stat status;
        if (!hold(file, venue, slot) && errno != EWOULDBLOCK)
            return false;
        if (file->is_held && fstat(file->descriptor, &status) == 0 && status.st_size == 0)
            return true;
        seat_file_release(file);
    }
    errno = EMFILE;
    return false;
}

// A private database serves one room. A hosted one stays, so that links to its games last.
static void remove_private_database(const SeatFile *file) {
    static const char *const ENDINGS[] = {"db", "db-wal", "db-shm"};
    char path[PATH_SIZE];
    for (int i = 0; i < COUNT_OF(ENDINGS) && file->venue == VENUE_PRIVATE; i++)
        if (slot_path(file->venue, file->slot, ENDINGS[i], path))
            unlink(path);
}

bool seat_file_claim(SeatFile *file, Venue venue) {
    if (!take_empty(file, venue))
        return false;
    remove_private_database(file);
    return true;
}

bool seat_file_write(const SeatFile *file, const SavedSeat *seat) {
    if (!file->is_held)
        return true;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Buffer content = {0};
    entries_start(&content, KIND);
    entries_put(&content, "server", address_text(&seat->address).text);
    entries_put(&content, "ca", seat->ca_file);
    entries_put(&content, "room", seat->room.text);
    entries_put(&content, "token", seat->token);
    entries_put(&content, "rules", seat->rules.kind ? rules_name(seat->rules).text : "");
    entries_put(&content, "x", seat->x_name);
    entries_put(&content, "o", seat->o_name);
    buffer_printf(&content, "saved %lld%09ld\n", (long long)now.tv_sec, now.tv_nsec);
    return entries_write(file->descriptor, &content) && fsync(file->descriptor) == 0;
}

bool seat_file_forget(const SeatFile *file) {
    return !file->is_held || ftruncate(file->descriptor, 0) == 0;
}

void seat_file_release(SeatFile *file) {
    if (file->is_held)
        close(file->descriptor);
    *file = (SeatFile){0};
}

void seat_file_database(const SeatFile *file, char path[PATH_SIZE]) {
    if (!file->is_held || !slot_path(file->venue, file->slot, "db", path))
        snprintf(path, PATH_SIZE, ":memory:");
}
