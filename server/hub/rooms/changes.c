#include "server/hub/rooms/changes.h"

#include <utlist.h>

#include "server/hub/rooms/audience.h"

static Change *change_of(Rooms *rooms, LiveRoom *live) {
    Changes *changes = &rooms->gathering;
    if (!live->change)
        changes->first = live->change =
            ARENA_NEW(&changes->arena, Change, .live = live, .next = changes->first);
    return live->change;
}

static void copy_moves(Arena *arena, Cells *moves) {
    moves->items = arena_copy(arena, moves->items, moves->count * sizeof *moves->items);
}

// A room's history has a limit, and so has what one address adds to the disk. Past either, the new
// game takes the place of an older one.
static void add_finished_game(Rooms *rooms, LiveRoom *live) {
    Batch *batch = rooms->commit->gathering;
    FinishedGame *game = arena_alloc(&batch->arena, sizeof *game);
    game->code = live->room.setup.code;
    game->number = live->room.play.game_number;
    game->date = rooms->time->date;
    room_record(&live->room, &game->record);
    const RoomSetup *setup = &live->room.setup;
    for (int side = 0; side < 2; side++)
        game->players[side] = setup->chairs[side].occupant.player;
    game->is_rated = setup->policy.is_rated && game->record.reason != REASON_ABORTED;
    game->is_private = setup->policy.is_private;
    game->is_hotseat = setup->policy.is_hotseat;
    game->displaced_by_room = game->number - GAMES_KEPT_A_ROOM;
    game->displaced_by_address =
        address_spend_game(rooms->addresses, live->address) ? 0 : game->number - 1;
    DL_APPEND(batch->games, game);
    rooms->games++;
}

static void add_pairing_news(Rooms *rooms, const Room *room, bool has_game) {
    const Fixture *fixture = &room->setup.fixture;
    PairingNews news = {
        fixture->tournament, room->setup.code, has_game, room->play.reason == REASON_ABORTED,
        room->play.winner,   fixture->verdict};
    buffer_append(&rooms->pairing_news, &news, sizeof news);
}

void changes_note(Rooms *rooms, LiveRoom *live, const Effects *effects) {
    if (effects->tells_room)
        changes_note_turnout(rooms, live);
    if (effects->saving == SAVE_NOTHING)
        return;
    Change *change = change_of(rooms, live);
    change->has_new_setup |= effects->has_new_setup;
    rooms->commit->is_due |= effects->saving == SAVE_SOON;
    if (effects->saving != SAVE_BEFORE_TOLD)
        return;
    live->batch = commit_promise(rooms->commit);
    if (!change->before) {
        Arena *arena = &rooms->gathering.arena;
        RoomImage *before = arena_copy(arena, &effects->before, sizeof *before);
        copy_moves(arena, &before->moves);
        change->before = before;
    }
    if (effects->finishes_game)
        add_finished_game(rooms, live);
    if (room_plays_a_pairing(&live->room) && (effects->finishes_game || effects->ends_pairing))
        add_pairing_news(rooms, &live->room, effects->finishes_game);
}

void changes_note_whole(Rooms *rooms, LiveRoom *live) {
    change_of(rooms, live)->has_new_setup = true;
}

void changes_note_turnout(Rooms *rooms, LiveRoom *live) {
    if (rooms->commit->lease.is_shared)
        change_of(rooms, live);
}

void changes_write(Rooms *rooms) {
    Batch *batch = rooms->commit->gathering;
    for (Change *change = rooms->gathering.first; change; change = change->next) {
        LiveRoom *live = change->live;
        const Room *room = &live->room;
        RoomChange kind = room->is_closed         ? ROOM_CLOSED
                          : change->has_new_setup ? ROOM_RESEATED
                                                  : ROOM_PLAYED;
        batch->rooms = ARENA_NEW(&batch->arena, RoomWrite, kind, room_image(room, rooms->time->now),
                                 .next = batch->rooms, .turnout = room_turnout(room));
        for (int side = 0; side < 2 && change->before; side++)
            batch->rooms->is_newly_seated[side] =
                !change->before->play.status || !change->before->setup.chairs[side].is_taken;
        copy_moves(&batch->arena, &batch->rooms->image.moves);
        change->position = room->play.position;
        change->status = room->play.status;
        live->change = NULL;
        audience_note_submitted(live);
    }
    rooms->in_flight = rooms->gathering;
    rooms->gathering = (Changes){0};
}

void changes_clear(Changes *changes) {
    arena_free(&changes->arena);
    changes->first = NULL;
}
