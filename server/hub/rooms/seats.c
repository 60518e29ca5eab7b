#include "server/hub/rooms/seats.h"

#include "server/domain/waiting.h"
#include "server/hub/rooms/audience.h"
#include "server/hub/rooms/lobby.h"
#include "server/hub/rooms/members.h"

// A living server is heard from more often, so coming back to a seat wins nobody time.
enum { UNUSUAL_SILENCE_MS = 400 };

static void close_room(Rooms *rooms, LiveRoom *live) {
    rooms_impose(rooms, live, &(Command){.kind = COMMAND_CLOSE}, NULL);
}

bool rooms_make_way(Rooms *rooms, ClientAddress *address, Problem *problem) {
    const Lobby *lobby = &rooms->lobby;
    while (!address_may_open_room(rooms->addresses, address)) {
        if (!address->finished_rooms)
            return refuse_because(problem, CAUSE_ADDRESS_ROOMS);
        close_room(rooms, address->finished_rooms);
    }
    while (lobby->open_count >= rooms->config->max_rooms) {
        if (!lobby->finished)
            return refuse_because(problem, CAUSE_SERVER_ROOMS);
        close_room(rooms, lobby->finished);
    }
    return true;
}

// Clients that give an instance are those that report their lag.
static Command arrival(CommandKind kind, Seat seat, const Peer *peer) {
    return (Command){
        .kind = kind, .seat = seat, .is_online = peer, .reports_lag = peer && peer->instance};
}

LiveRoom *rooms_open(Rooms *rooms, const RoomSpec *spec, RoomCode code, Seat seat,
                     ShownRating rating, const Reply *reply) {
    LiveRoom *live = must_alloc(sizeof *live);
    room_make(&live->room, spec, lease_take_serial(&rooms->commit->lease), code, &rooms->terms);
    lobby_add(&rooms->lobby, live);
    if (reply)
        member_attach(rooms, live, reply->peer, seat);
    Command command = arrival(COMMAND_OPEN, seat, reply ? reply->peer : NULL);
    command.ratings[seat == SEAT_O] = rating;
    rooms_impose(rooms, live, &command, reply);
    return live;
}

static void count_spectators(Rooms *rooms, LiveRoom *live) {
    rooms_impose(rooms, live,
                 &(Command){.kind = COMMAND_COUNT_SPECTATORS, .spectators = audience_count(live)},
                 NULL);
}

void rooms_exit(Rooms *rooms, Member *member, bool is_let_down) {
    LiveRoom *live = member->live;
    Command command = {.kind = COMMAND_DEPART,
                       .seat = member->seat,
                       .is_let_down = is_let_down,
                       .stopped_at = peer_heard_until(member->peer, rooms->time->now)};
    member_detach(rooms, member);
    if (command.seat == SEAT_SPECTATOR)
        count_spectators(rooms, live);
    else
        rooms_impose(rooms, live, &command, NULL);
}

void rooms_exit_all(Rooms *rooms, Peer *peer, bool is_let_down) {
    while (peer->memberships)
        rooms_exit(rooms, peer->memberships, is_let_down);
}

bool rooms_await_word_of_mover(const Rooms *rooms, const LiveRoom *live) {
    const Member *mover = live->sides[side_of(room_turn(&live->room))].holder;
    Millis now = rooms->time->now, deadline = room_turn_deadline(&live->room);
    return mover && deadline <= now && peer_heard_until(mover->peer, now) < deadline;
}

// A player may find out that their server is dead before this one does.
static void replace_holder(Rooms *rooms, Member *older) {
    Millis now = rooms->time->now;
    members_send_notice(rooms, older->live, older->peer, MESSAGE_REPLACED);
    if (now - peer_heard_until(older->peer, now) >= UNUSUAL_SILENCE_MS)
        rooms_exit(rooms, older, true);
    else
        member_detach(rooms, older);
}

// A peer has one place in a room, and a seat has one holder.
static void take_place(Rooms *rooms, LiveRoom *live, Peer *peer, Seat seat) {
    Member *own = member_find(live, peer);
    if (own)
        rooms_exit(rooms, own, false);
    Member *older = seat == SEAT_SPECTATOR ? NULL : live->sides[seat == SEAT_O].holder;
    if (older)
        replace_holder(rooms, older);
    member_attach(rooms, live, peer, seat);
}

void rooms_sit(Rooms *rooms, LiveRoom *live, const Occupant *occupant, ShownRating rating,
               const Reply *reply) {
    Command command = arrival(COMMAND_SIT, seat_of(room_free_mark(&live->room)), reply->peer);
    command.occupant = occupant;
    command.ratings[command.seat == SEAT_O] = rating;
    take_place(rooms, live, reply->peer, command.seat);
    rooms_impose(rooms, live, &command, reply);
}

void rooms_enter(Rooms *rooms, LiveRoom *live, Seat seat, const Reply *reply) {
    Peer *peer = reply->peer;
    Member *own = member_find(live, peer);
    bool stays = own && own->seat == seat;
    if (!stays)
        take_place(rooms, live, peer, seat);
    Command command = arrival(COMMAND_ARRIVE, seat, peer);
    if (seat == SEAT_SPECTATOR && !stays)
        command = (Command){.kind = COMMAND_COUNT_SPECTATORS, .spectators = audience_count(live)};
    bool is_told = rooms_impose(rooms, live, &command, reply);
    if (stays && seat == SEAT_SPECTATOR)
        audience_catch_up(rooms, own); // so that nothing older follows the state below
    if (!is_told)
        members_send_state(rooms, live, peer);
}

void rooms_close_moved(Rooms *rooms, LiveRoom *live, const Peer *mover) {
    Member *holder = live->sides[side_of(MARK_X)].holder;
    if (holder) {
        live->batch = commit_promise(rooms->commit); // the notice tells of the close below
        if (holder->peer != mover)
            members_send_notice(rooms, live, holder->peer, MESSAGE_MOVED);
        member_detach(rooms, holder);
    }
    close_room(rooms, live);
}

void rooms_move_seeker(Rooms *rooms, LiveRoom *from, LiveRoom *to) {
    Command command = arrival(COMMAND_SIT, SEAT_O, NULL);
    command.occupant = &from->room.setup.chairs[side_of(MARK_X)].occupant;
    command.ratings[side_of(MARK_O)] = from->room.play.ratings[side_of(MARK_X)];
    rooms_close_moved(rooms, from, NULL);
    rooms_impose(rooms, to, &command, NULL);
}
