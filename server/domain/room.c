#include "server/domain/room.h"

#include <stdlib.h>

void room_release(Room *room) {
    free(room->moves);
    room->moves = NULL;
}

void room_game(const Room *room, Game *game) {
    game_start(game, room->setup.policy.rules, room->play.first);
    game_restore(game, room->moves, room->move_count);
}

void room_set_moves(Room *room, Cells moves) {
    room->moves =
        must_realloc(room->moves, rules_cell_count(room->setup.policy.rules) * sizeof *room->moves);
    for (room->move_count = 0; room->move_count < moves.count; room->move_count++)
        room->moves[room->move_count] = moves.items[room->move_count];
}

RoomImage room_image(const Room *room, Millis now) {
    return (RoomImage){room->setup, room->play, {room->moves, room->move_count}, now};
}

bool room_image_is_sound(const RoomImage *image, Game *game) {
    const RoomPlay *play = &image->play;
    const Chair *chairs = image->setup.chairs;
    if (!play->status || !play->first || play->game_number < 1)
        return false;
    game_start(game, image->setup.policy.rules, play->first);
    bool is_over = play->status == STATUS_OVER;
    return game_play_all(game, image->moves.items, image->moves.count) == image->moves.count &&
           image->moves.count >= image->setup.policy.opening &&
           is_over == (play->reason != REASON_NONE) && (is_over || !game_is_over(game)) &&
           (play->status != STATUS_WAITING) == (chairs[0].is_taken && chairs[1].is_taken);
}

void room_record(const Room *room, Record *record) {
    *record = (Record){.players = {*room_player(room, MARK_X), *room_player(room, MARK_O)},
                       .opening = room->setup.policy.opening,
                       .winner = room->play.winner,
                       .reason = room->play.reason};
    room_game(room, &record->game);
}

Mark room_free_mark(const Room *room) {
    for (Mark mark = MARK_X; mark <= MARK_O; mark++)
        if (!room->setup.chairs[side_of(mark)].is_taken)
            return mark;
    return MARK_NONE;
}

bool room_seats_a_person(const Room *room, Mark mark) {
    const Chair *chair = &room->setup.chairs[side_of(mark)];
    return chair->is_taken && !chair->has_left && !chair->occupant.who.computer;
}

Seat room_seat_of_token(const Room *room, const Digest *token) {
    for (Mark mark = MARK_X; mark <= MARK_O; mark++) {
        const Occupant *occupant = &room->setup.chairs[side_of(mark)].occupant;
        if (room_seats_a_person(room, mark) &&
            (digest_equal(&occupant->token, token) || digest_equal(&occupant->spare_token, token)))
            return room_whole_seat(room, seat_of(mark));
    }
    return SEAT_NONE;
}

Seat room_seat_of_player(const Room *room, const PlayerId *player) {
    Mark found = MARK_NONE;
    for (int i = 0; i < 2; i++) {
        Mark mark = mark_of_move(room_turn(room), i);
        if (room_seats_a_person(room, mark) &&
            player_id_is_same(&room->setup.chairs[side_of(mark)].occupant.player, player) &&
            (!found || room->attendance[side_of(found)].is_online >
                           room->attendance[side_of(mark)].is_online))
            found = mark;
    }
    return found ? room_whole_seat(room, seat_of(found)) : SEAT_NONE;
}

Mark room_computer(const Room *room) {
    for (Mark mark = MARK_X; mark <= MARK_O; mark++)
        if (room_player(room, mark)->computer)
            return mark;
    return MARK_NONE;
}

bool room_is_between_people(const Room *room) {
    return !room->setup.policy.is_hotseat && !room_computer(room);
}

Mark room_overall_winner(const Room *room) {
    const Tally *tally = &room->play.tally;
    int x_lead = tally->wins[0] - tally->wins[1];
    if (tally->fastest[0] && tally->fastest[1])
        x_lead = tally->fastest[1] - tally->fastest[0];
    else if (tally->fastest[0] || tally->fastest[1])
        x_lead = tally->fastest[0] ? 1 : -1;
    if (x_lead != 0)
        return x_lead > 0 ? MARK_X : MARK_O;
    return tally->wins[0] ? room_computer(room) : MARK_NONE;
}

Mark room_acting_mark(const Room *room, Seat seat) {
    if (seat == SEAT_BOTH)
        return room_turn(room);
    return seat == SEAT_X ? MARK_X : MARK_O;
}

Mark room_timed_mover(const Room *room) {
    bool runs = room->setup.policy.clock.initial_ms && room->play.status == STATUS_PLAYING &&
                room_moves_played(room) >= 2;
    return runs ? room_turn(room) : MARK_NONE;
}

void room_image_shift(RoomImage *image, Millis by) {
    RoomPlay *play = &image->play;
    play->empty_since = shifted(play->empty_since, by);
    play->clock.turn.started = shifted(play->clock.turn.started, by);
    image->time += by;
}

static Rank rank_of(const Room *room) {
    if (room->is_closed || room->setup.policy.is_private)
        return RANK_UNLISTED;
    if (!room->attendance[0].is_online && !room->attendance[1].is_online)
        return RANK_DESERTED;
    return room->play.status == STATUS_WAITING ? RANK_JOINABLE : RANK_ATTENDED;
}

Turnout room_turnout(const Room *room) {
    return (Turnout){rank_of(room),
                     {room->attendance[0].is_online, room->attendance[1].is_online},
                     room->spectators};
}
