#include "server/hub/rooms/rooms.h"

#include <stdlib.h>

#include "server/domain/spec.h"
#include "server/hub/rooms/audience.h"
#include "server/hub/rooms/changes.h"
#include "server/hub/rooms/chat.h"
#include "server/hub/rooms/codes.h"
#include "server/hub/rooms/computer.h"
#include "server/hub/rooms/door.h"
#include "server/hub/rooms/holders.h"
#include "server/hub/rooms/lobby.h"
#include "server/hub/rooms/members.h"
#include "server/hub/rooms/seats.h"
#include "server/hub/rooms/seekers.h"

// Without a rest, a flag that falls or a computer that moves would fail again at once, for ever.
enum { REST_AFTER_FAILURE_MS = 1000 };
enum { PAIR_EVERY_MS = 1000, LISTEN_AGAIN_MS = 20 };

static void recover(Rooms *rooms, LiveRoom *live, const RoomImage *image) {
    rooms_impose(rooms, live, &(Command){.kind = COMMAND_RECOVER, .stopped_at = image->time}, NULL);
    holders_update(&rooms->lobby, live);
}

static LiveRoom *add_stored(Rooms *rooms, const RoomImage *image) {
    lease_note_serial(&rooms->commit->lease, image->setup.serial);
    LiveRoom *live = must_alloc(sizeof *live);
    room_load(&live->room, image, &rooms->terms);
    lobby_add(&rooms->lobby, live);
    recover(rooms, live, image);
    return live;
}

static void take_stored(void *rooms, const RoomImage *image) {
    add_stored(rooms, image);
}

void rooms_take_over(Rooms *rooms, const StoredRoom *stored) {
    LiveRoom *live = add_stored(rooms, &stored->image);
    const Turnout *turnout = &stored->turnout;
    if (turnout->is_online[0] || turnout->is_online[1] || turnout->spectators)
        changes_note_turnout(rooms, live);
}

static int capped(int ms, Millis cap) {
    return cap ? (int)earlier(ms, cap) : ms;
}

void rooms_start(Rooms *rooms) {
    const HubConfig *config = rooms->config;
    rooms->rng = (Rng){config->seed};
    rooms->terms = (RoomTerms){
        .grace_ms = config->grace_ms,
        .kept_ms = capped(PLAYED_ROOM_KEPT_MS, config->room_ttl_ms),
        .unplayed_kept_ms = capped(UNPLAYED_ROOM_KEPT_MS, config->room_ttl_ms),
        .slow_kept_ms = capped(SLOW_ROOM_KEPT_MS, config->room_ttl_ms),
        .limits_offers = config->rate > 0,
    };
}

bool rooms_load(Rooms *rooms, Store *store, Buffer *error) {
    rooms->resting_until = rooms->time->now + 1; // no search starts for a file that may be refused
    bool is_loaded = store_load(store, take_stored, rooms, error);
    rooms->resting_until = 0;
    for (LiveRoom *live = rooms->lobby.by_code; live && is_loaded; live = live->hh.next)
        computer_think(rooms, live);
    codes_replenish(rooms);
    return is_loaded;
}

void rooms_stop(Rooms *rooms) {
    rooms->is_stopped = true;
    for (LiveRoom *live = rooms->lobby.by_code; live; live = live->hh.next)
        computer_stop(live);
}

// Takes it out of every list, and stores nothing.
static void discard(Rooms *rooms, LiveRoom *live) {
    live->room.is_closed = true;
    computer_stop(live);
    lobby_update(&rooms->lobby, live, rooms->time->now);
    holders_update(&rooms->lobby, live);
    lobby_remove(&rooms->lobby, live);
    timers_set(&rooms->timers, &live->timer, NEVER);
    rooms->running_clocks -= live->is_clock_counted;
    if (live->address) {
        live->address->rooms--;
        addresses_release(rooms->addresses, live->address);
    }
    chat_free(rooms, live);
    room_release(&live->room);
    free(live);
}

void rooms_free(Rooms *rooms) {
    for (RoomList *list = rooms->lobby.listed; list < rooms->lobby.listed + RANK_COUNT; list++)
        while (list->count) // newest first, which moves none of the others
            discard(rooms, list->rooms[list->count - 1]);
    while (rooms->lobby.by_code)
        discard(rooms, rooms->lobby.by_code);
    lobby_free(&rooms->lobby);
    timers_free(&rooms->timers);
    changes_clear(&rooms->gathering);
    changes_clear(&rooms->in_flight);
    buffer_free(&rooms->line);
    buffer_free(&rooms->pairing_news);
    rooms->codes.count = 0;
}

// Time and searches.

static Millis pairing_due(const Rooms *rooms) {
    return rooms->lobby.rated_seekers >= 2 ? rooms->paired_at + PAIR_EVERY_MS : NEVER;
}

Millis rooms_next_due(const Rooms *rooms) {
    Millis due = earlier(timers_next_due(&rooms->timers), pairing_due(rooms));
    return rooms->is_stopped ? NEVER : later(due, rooms->resting_until);
}

static void pair_rated_seekers(Rooms *rooms) {
    rooms->paired_at = rooms->time->now;
    for (LiveRoom *moving, *staying;
         seekers_find_pair(&rooms->lobby, rooms->time->now, &moving, &staying);)
        rooms_move_seeker(rooms, moving, staying);
}

void rooms_run_timers(Rooms *rooms) {
    Millis until = rooms->time->heard_until;
    if (until < rooms->resting_until)
        return;
    if (pairing_due(rooms) <= until)
        pair_rated_seekers(rooms);
    while (timers_next_due(&rooms->timers) <= until) {
        LiveRoom *live = CONTAINER_OF(timers_take_due(&rooms->timers, until), LiveRoom, timer);
        if (rooms_await_word_of_mover(rooms, live))
            timers_set(&rooms->timers, &live->timer, rooms->time->now + LISTEN_AGAIN_MS);
        else
            rooms_impose(rooms, live, &(Command){.kind = COMMAND_TICK}, NULL);
    }
}

void rooms_finish_search(Rooms *rooms, const Job *job) {
    Command move = {.kind = COMMAND_MOVE,
                    .seat = seat_of(job->game.turn),
                    .cell = job->cells[0],
                    .think_ms = some_int(job->spent_ms)};
    rooms_impose(rooms, job->owner, &move, NULL);
}

// Batches.

static void show_ratings(Rooms *rooms, const FinishedGame *game) {
    LiveRoom *live = lobby_find(&rooms->lobby, game->code);
    if (live->room.is_closed || live->room.setup.policy.rules.kind != game->record.game.rules.kind)
        return;
    Command command = {.kind = COMMAND_RATE, .game = game->number};
    for (int side = 0; side < 2; side++) {
        command.ratings[side] = rating_shown(game->ratings[side]);
        command.hundredths_before[side] = rating_shown(game->ratings_before[side]).hundredths;
    }
    rooms_impose(rooms, live, &command, NULL);
}

void rooms_note_committed(Rooms *rooms) {
    for (const FinishedGame *game = rooms->commit->in_flight->games; game; game = game->next)
        if (game->is_rated)
            show_ratings(rooms, game);
    for (const Change *change = rooms->in_flight.first; change; change = change->next) {
        LiveRoom *live = change->live;
        const Room *room = &live->room;
        audience_note_committed(rooms, live);
        if (room->is_closed && !live->change)
            discard(rooms, live);
        else if (!room->is_closed && change->before && change->status == STATUS_PLAYING &&
                 room_limits_turns(room))
            rooms_impose(rooms, live,
                         &(Command){.kind = COMMAND_SENT, .position = some_int(change->position)},
                         NULL);
    }
    changes_clear(&rooms->in_flight);
}

void rooms_note_unwritten(Rooms *rooms) {
    for (const Change *change = rooms->in_flight.first; change; change = change->next)
        changes_note_whole(rooms, change->live);
    changes_clear(&rooms->in_flight);
}

static void hold_spectators(Rooms *rooms, const Changes *changes) {
    for (const Change *change = changes->first; change; change = change->next) {
        const LiveRoom *live = change->live;
        for (const Member *member = change->before && live->audience ? live->audience->members
                                                                     : NULL;
             member; member = member->next)
            peer_await(rooms->peers, member->peer, live->batch);
    }
}

void rooms_hold_spectators(Rooms *rooms) {
    hold_spectators(rooms, &rooms->in_flight);
    hold_spectators(rooms, &rooms->gathering);
}

static void undo(Rooms *rooms, LiveRoom *live, const RoomImage *before) {
    for (Member *member; before && (member = member_any(live));)
        member_detach(rooms, member);
    if (before && !before->play.status) {
        discard(rooms, live);
        return;
    }
    if (before) {
        computer_stop(live);
        room_release(&live->room);
        room_load(&live->room, before, &rooms->terms);
        recover(rooms, live, before);
    }
    changes_note_whole(rooms, live);
}

void rooms_undo(Rooms *rooms) {
    rooms->resting_until = rooms->time->now + REST_AFTER_FAILURE_MS;
    rooms->pairing_news.length = 0;
    Changes newer = rooms->gathering;
    rooms->gathering = (Changes){0};
    // A room in both goes back to the older image, so the newer entry hands over and is skipped.
    for (Change *older = rooms->in_flight.first; older; older = older->next) {
        Change *same = older->live->change;
        if (same) {
            older->before = older->before ? older->before : same->before;
            same->live = NULL;
        }
    }
    const Changes *both[] = {&rooms->in_flight, &newer};
    for (int i = 0; i < COUNT_OF(both); i++)
        for (const Change *change = both[i]->first; change; change = change->next)
            if (change->live) {
                change->live->change = NULL;
                undo(rooms, change->live, change->before);
            }
    changes_clear(&rooms->in_flight);
    changes_clear(&newer);
}
