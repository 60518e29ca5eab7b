#include "server/hub/rooms/lobby.h"

#include <stdlib.h>
#include <string.h>
#include <utlist.h>

#include "server/hub/rooms/seekers.h"

static int64_t serial_of(const LiveRoom *live) {
    return live->room.setup.serial;
}

// The lists.

static int count_before(const RoomList *list, int64_t serial) {
    int low = 0;
    for (int high = list->count; low < high;) {
        int middle = low + (high - low) / 2;
        if (serial_of(list->rooms[middle]) < serial)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void list_insert(RoomList *list, LiveRoom *live) {
    if (list->count == list->capacity) {
        list->capacity = list->capacity * 2 + 16;
        list->rooms = must_realloc(list->rooms, list->capacity * sizeof(LiveRoom *));
    }
    int index = count_before(list, serial_of(live));
    memmove(&list->rooms[index + 1], &list->rooms[index],
            (list->count++ - index) * sizeof(LiveRoom *));
    list->rooms[index] = live;
}

static void list_remove(RoomList *list, const LiveRoom *live) {
    int index = count_before(list, serial_of(live));
    memmove(&list->rooms[index], &list->rooms[index + 1],
            (--list->count - index) * sizeof(LiveRoom *));
}

static void set_rank(Lobby *lobby, LiveRoom *live, Rank rank) {
    if (rank == live->rank)
        return;
    if (live->rank != RANK_UNLISTED)
        list_remove(&lobby->listed[live->rank], live);
    if (rank != RANK_UNLISTED)
        list_insert(&lobby->listed[rank], live);
    live->rank = rank;
}

static const LiveRoom *newest_before(const RoomList *list, int64_t serial) {
    int count = count_before(list, serial);
    return count ? list->rooms[count - 1] : NULL;
}

const LiveRoom *lobby_next_listed(const Lobby *lobby, ListPlace *place, bool is_ranked) {
    const LiveRoom *next = NULL;
    for (Rank rank = is_ranked ? place->rank : 0; rank < RANK_COUNT; rank++) {
        int64_t before = is_ranked && rank > place->rank ? INT64_MAX : place->serial;
        const LiveRoom *found = newest_before(&lobby->listed[rank], before);
        if (found && (!next || (!is_ranked && serial_of(found) > serial_of(next))))
            next = found;
    }
    if (next)
        *place = (ListPlace){is_ranked ? next->rank : 0, serial_of(next)};
    return next;
}

// uthash's macros are sound, but the analyser cannot follow them.
// NOLINTBEGIN(clang-analyzer-*)

// Finished rooms. A room gets its address when a player enters, so none changes while it is listed.

static void set_finished(Lobby *lobby, LiveRoom *live, bool is_finished) {
    ClientAddress *address = live->address;
    if (is_finished && !live->is_finished) {
        DL_APPEND2(lobby->finished, live, prev_finished, next_finished);
        if (address)
            DL_APPEND2(address->finished_rooms, live, prev_queued, next_queued);
    } else if (!is_finished && live->is_finished) {
        DL_DELETE2(lobby->finished, live, prev_finished, next_finished);
        if (address)
            DL_DELETE2(address->finished_rooms, live, prev_queued, next_queued);
    }
    live->is_finished = is_finished;
}

// Codes.

LiveRoom *lobby_find(const Lobby *lobby, RoomCode code) {
    LiveRoom *live;
    HASH_FIND(hh, lobby->by_code, &code, sizeof code, live);
    return live;
}

void lobby_add(Lobby *lobby, LiveRoom *live) {
    HASH_ADD(hh, lobby->by_code, room.setup.code, sizeof(RoomCode), live);
    live->rank = RANK_UNLISTED;
}

void lobby_remove(Lobby *lobby, LiveRoom *live) {
    HASH_DEL(lobby->by_code, live);
}

// NOLINTEND(clang-analyzer-*)

void lobby_update(Lobby *lobby, LiveRoom *live, Millis now) {
    const Room *room = &live->room;
    bool is_open = !room->is_closed;
    lobby->open_count += is_open - live->is_counted;
    live->is_counted = is_open;
    set_rank(lobby, live, room_turnout(room).rank);
    seekers_update(lobby, live, now);
    set_finished(lobby, live,
                 is_open && room->play.status == STATUS_OVER && !room_owes_a_result(room) &&
                     room->play.empty_since != NEVER);
}

void lobby_free(Lobby *lobby) {
    for (Rank rank = 0; rank < RANK_COUNT; rank++)
        free(lobby->listed[rank].rooms);
    *lobby = (Lobby){0};
}
