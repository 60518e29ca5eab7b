#include "server/core/live.h"

#include <stdlib.h>

#include "server/core/computer.h"
#include "server/core/members.h"
#include "server/core/snapshot.h"
#include "server/core/upkeep.h"
#include "server/core/world.h"

enum { PLAYED_TTL_MS = 24 * 3600 * 1000, UNPLAYED_TTL_MS = 3600 * 1000 };

static Millis expiry(const Hub *hub, const Room *room) {
    if (room->empty_since == NEVER)
        return NEVER;
    Millis ttl = room->has_seen_a_move ? PLAYED_TTL_MS : UNPLAYED_TTL_MS;
    Millis cap = hub->config.room_ttl_ms;
    return room->empty_since + (cap ? earlier(ttl, cap) : ttl);
}

static void on_timer(Hub *hub, Timer *timer) {
    LiveRoom *live = CONTAINER_OF(timer, LiveRoom, timer);
    if (room_deadline(&live->room) <= hub->now) {
        room_time_out(&live->room, hub->now);
        live_changed(hub, live);
    } else if (expiry(hub, &live->room) <= hub->now) {
        live_close(hub, live);
    } else if (live->recount_at <= hub->now) {
        live_publish(hub, live);
    } else {
        live_settle(hub, live);
    }
}

static Millis next_due(const Hub *hub, const LiveRoom *live) {
    if (live->is_closed || hub->is_shutting_down)
        return NEVER;
    if (hub->now < hub->resting_until)
        return hub->resting_until;
    return earlier(earlier(room_deadline(&live->room), expiry(hub, &live->room)), live->recount_at);
}

void live_settle(Hub *hub, LiveRoom *live) {
    const Room *room = &live->room;
    bool is_timed = !live->is_closed && room_deadline(room) != NEVER;
    if (is_timed != live->is_clock_counted)
        upkeep_count_clock(hub, is_timed ? 1 : -1);
    live->is_clock_counted = is_timed;
    lobby_set_seeking(&hub->lobby, live,
                      room->is_seeking && room->status == STATUS_WAITING && !live->is_closed &&
                          live->sides[side_of(MARK_X)].holder);
    computer_settle(hub, live);
    timers_set(&hub->timers, &live->timer, next_due(hub, live));
}

static void adopt(Hub *hub, LiveRoom *live, const Room *room) {
    live->room = *room;
    live->is_closed = false;
    live->is_archived = room->status == STATUS_OVER;
    live->room.empty_since = live->members ? NEVER : earlier(room->empty_since, hub->now);
}

LiveRoom *live_add(Hub *hub, const Room *room) {
    LiveRoom *live = must_alloc(sizeof *live);
    adopt(hub, live, room);
    live->timer.fire = on_timer;
    live->recount_at = NEVER;
    live->sides[0].offline_since = live->sides[1].offline_since = hub->now;
    lobby_add(&hub->lobby, live);
    return live;
}

void live_restore(Hub *hub, LiveRoom *live, const Room *stored) {
    computer_cancel(live);
    adopt(hub, live, stored);
    live_settle(hub, live);
}

void live_note(Hub *hub, LiveRoom *live) {
    if (live->is_unsaved)
        return;
    live->is_unsaved = true;
    live->next_unsaved = hub->unsaved;
    hub->unsaved = live;
}

void live_changed(Hub *hub, LiveRoom *live) {
    bool is_over = live->room.status == STATUS_OVER;
    if (is_over && !live->is_archived)
        store_add_game(hub->store, &live->room, hub->date);
    live->is_archived = is_over;
    hub->has_promised = true;
    live_note(hub, live);
    live_publish(hub, live);
}

void live_close(Hub *hub, LiveRoom *live) {
    RoomCodeText code = room_code_text(live->room.code);
    live_broadcast(hub, live, &(Message){.type = MESSAGE_CLOSED, .body.closed = {code.text}},
                   false);
    while (live->members)
        member_exit(hub, live->members);
    live->is_closed = true;
    hub->has_promised = true;
    live_note(hub, live);
    live_settle(hub, live);
}

void live_free(Hub *hub, LiveRoom *live) {
    live->is_closed = true;
    while (live->members)
        member_exit(hub, live->members);
    live_settle(hub, live);
    lobby_remove(&hub->lobby, live);
    free(live);
}

void live_broadcast(Hub *hub, const LiveRoom *live, const Message *message, bool skips_players) {
    Buffer line = {0};
    message_encode(message, &line);
    for (const Member *member = live->members; member; member = member->next)
        if (!skips_players || member->seat == SEAT_SPECTATOR)
            peer_send_text(hub, member->peer, &line);
    buffer_free(&line);
}

void live_send_state(Hub *hub, const LiveRoom *live, Peer *peer) {
    Arena arena = {0};
    Message message = {.type = MESSAGE_STATE, .body.state = snapshot_state(hub, live, &arena)};
    if (peer)
        peer_send(hub, peer, &message);
    else
        live_broadcast(hub, live, &message, false);
    arena_free(&arena);
}

void live_publish(Hub *hub, LiveRoom *live) {
    if (live->members && !hub->is_shutting_down)
        live_send_state(hub, live, NULL);
    live->recount_at = NEVER;
    live_settle(hub, live);
}

int live_claim_wait_ms(const Hub *hub, const LiveRoom *live, Mark absent) {
    Millis due = live->sides[side_of(absent)].offline_since + hub->config.grace_ms;
    return (int)later(due - hub->now, 0);
}
