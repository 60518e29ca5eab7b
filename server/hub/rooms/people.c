#include "server/hub/rooms/people.h"

#include "server/hub/rooms/chat.h"
#include "server/hub/rooms/door.h"
#include "server/hub/rooms/members.h"

void rooms_give_up(Rooms *rooms, LiveRoom *live, Seat seat) {
    const Member *holder = live->sides[seat == SEAT_O].holder;
    Peer *peer = holder ? holder->peer : NULL;
    if (live->room.is_closed || live->room.setup.chairs[seat == SEAT_O].has_left)
        return;
    rooms_impose(rooms, live, &(Command){COMMAND_LEAVE, .seat = room_whole_seat(&live->room, seat)},
                 NULL);
    if (peer)
        members_send_notice(rooms, live, peer, MESSAGE_CLOSED);
}

static void relabel(Rooms *rooms, LiveRoom *live, Command command) {
    chat_drop_lines(rooms, live);
    if (!live->room.is_closed)
        rooms_impose(rooms, live, &command, NULL);
}

void rooms_rename(Rooms *rooms, LiveRoom *live, Seat seat, const char *name) {
    relabel(rooms, live, (Command){COMMAND_RENAME, seat, .name = name});
}

// The list is copied, since each change files its room again. A room that closes stays in memory
// until that is committed.
static void for_each_seat(Rooms *rooms, const PlayerId *player, CommandKind kind,
                          const char *name) {
    Buffer copy = {0};
    for (const PlayerSeat *seat = holders_find_player(&rooms->lobby, player); seat;
         seat = seat->next)
        buffer_append(&copy, seat, sizeof *seat);
    const PlayerSeat *seats = (const void *)copy.bytes;
    for (size_t i = 0; i < copy.length / sizeof *seats; i++) {
        Seat seat = seat_of(seats[i].mark);
        if (kind == COMMAND_LEAVE)
            rooms_give_up(rooms, seats[i].live, seat);
        else
            relabel(rooms, seats[i].live, (Command){kind, seat, .name = name});
    }
    buffer_free(&copy);
}

void rooms_give_up_all(Rooms *rooms, const PlayerId *player) {
    for_each_seat(rooms, player, COMMAND_LEAVE, NULL);
}

void rooms_rename_all(Rooms *rooms, const PlayerId *player, const char *name) {
    for_each_seat(rooms, player, COMMAND_RENAME, name);
}

void rooms_forget(Rooms *rooms, const PlayerId *player) {
    PlayerIdText speaker = player_id_text(player);
    for (LiveRoom *live = rooms->lobby.by_code; live && rooms->chat_bytes; live = live->hh.next)
        if (chat_has_speaker(live, &speaker))
            chat_drop_lines(rooms, live);
    rooms_give_up_all(rooms, player);
    for_each_seat(rooms, player, COMMAND_FORGET, GUEST_NAME);
}
