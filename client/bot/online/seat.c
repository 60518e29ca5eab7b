#include "client/bot/online/seat.h"

#include <stdio.h>
#include <string.h>

#include "client/net/token.h"

void bot_seat_renew(BotSeat *seat, bool keeps_room) {
    token_make(seat->token);
    seat->standing = TOKEN_PROPOSED;
    if (!keeps_room)
        *seat->room.text = '\0';
    bot_seat_file_write(&seat->file, seat->token);
}

BotSeat bot_seat_new(const Plan *plan, const Destination *destination, const char *name) {
    BotSeat seat = {*plan, destination->room, .standing = TOKEN_GIVEN};
    seat.plan.goal = plan->level ? GOAL_PLAY : GOAL_QUICK;
    memcpy(seat.token, destination->token, sizeof seat.token);
    if (*seat.room.text && !*seat.token) {
        seat.file = bot_seat_file_open(destination, name, seat.token);
        seat.standing = TOKEN_INHERITED;
    }
    if (!*seat.token)
        bot_seat_renew(&seat, true);
    return seat;
}

Request bot_seat_request(const BotSeat *seat) {
    const char *room = seat->room.text;
    if (seat->standing == TOKEN_UNNEEDED)
        return (Request){REQUEST_JOIN, .body.join = {room, .mine = true}};
    if (seat->standing != TOKEN_PROPOSED)
        return (Request){
            REQUEST_JOIN,
            .body.join = {room, seat->token, .unless_moved = seat->standing == TOKEN_CONFIRMED}};
    if (*room)
        return (Request){REQUEST_JOIN, .body.join = {room, .new_token = seat->token}};
    return plan_request(&seat->plan, seat->token);
}

void bot_seat_confirm(BotSeat *seat, const Joined *joined) {
    snprintf(seat->room.text, sizeof seat->room.text, "%s", joined->room);
    if (joined->token && strcmp(joined->token, seat->token) != 0) {
        snprintf(seat->token, sizeof seat->token, "%s", joined->token);
        bot_seat_file_write(&seat->file, seat->token);
    }
    seat->standing = TOKEN_CONFIRMED;
    seat->mark = joined->seat == SEAT_O ? MARK_O : MARK_X;
}

void bot_seat_reserve(BotSeat *seat, RoomCodeText room) {
    seat->room = room;
    seat->standing = TOKEN_UNNEEDED;
}

void bot_seat_close(BotSeat *seat, bool is_kept) {
    bot_seat_file_close(&seat->file, is_kept);
}
