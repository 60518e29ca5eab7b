#include "server/hub/requests/views.h"

#include "server/domain/snapshot.h"
#include "server/domain/spec.h"
#include "server/domain/waiting.h"
#include "server/hub/rooms/holders.h"

RoomView view_of_live(Call *call, const LiveRoom *live) {
    peer_await(call->requests->peers, call->peer, live->batch);
    return (RoomView){&live->room, call->requests->time->now, .is_live = true};
}

RoomView view_of_found(const Call *call, int index, Arena *arena) {
    const StoredRoom *stored = &call->answer->rooms[index];
    Room *room = arena_alloc(arena, sizeof *room);
    room_load(room, &stored->image, &call->rooms->terms);
    uint16_t *moves = arena_copy(arena, room->moves, room->move_count * sizeof *moves);
    room_release(room);
    room->moves = moves;
    room->move_count = stored->image.moves.count;
    room->spectators = stored->turnout.spectators;
    for (int side = 0; side < 2; side++)
        room->attendance[side].is_online = stored->turnout.is_online[side];
    return (RoomView){room, stored->image.time, .is_live = false};
}

RoomSummary view_summarise(RoomView view, Arena *arena) {
    return snapshot_summary(view.room, view.now, arena);
}

Countdown view_countdown(RoomView view) {
    if (!view.is_live && !view.room->setup.policy.days)
        return (Countdown){0};
    return room_countdown(view.room, view.now);
}

bool views_lack_seats(const Call *call) {
    return call_must_ask_store(call) && peer_is_player(call->peer);
}

bool views_ask_for_seats(Call *call) {
    return call_ask_store(call, (Query){QUERY_SEATS, .player = call->peer->credentials.id,
                                        .limit = MOST_SEATS_FOUND});
}

static void add_found_seats(const Call *call, Arena *arena, Buffer *seats) {
    for (int i = 0; i < call->answer->found_count; i++) {
        RoomView view = view_of_found(call, i, arena);
        for (Mark mark = MARK_X; mark <= MARK_O; mark++)
            if (player_id_is_same(&view.room->setup.chairs[side_of(mark)].occupant.player,
                                  &call->peer->credentials.id))
                buffer_append(seats, &(SeatView){view, mark}, sizeof(SeatView));
    }
}

static void add_live_seats(Call *call, Buffer *seats) {
    for (const PlayerSeat *seat =
             holders_find_player(&call->rooms->lobby, &call->peer->credentials.id);
         seat; seat = seat->next)
        buffer_append(seats, &(SeatView){view_of_live(call, seat->live), seat->mark},
                      sizeof(SeatView));
}

int views_find_seats(Call *call, Arena *arena, SeatView **seats) {
    Buffer found = {0};
    if (call->answer)
        add_found_seats(call, arena, &found);
    else
        add_live_seats(call, &found);
    *seats = arena_copy(arena, buffer_text(&found), found.length);
    int count = (int)(found.length / sizeof(SeatView));
    buffer_free(&found);
    return count;
}
