// What a seated player does. Each request becomes one command.

#include "server/domain/spec.h"
#include "server/hub/requests/handlers.h"
#include "server/hub/rooms/audience.h"
#include "server/hub/rooms/members.h"
#include "server/hub/rooms/seats.h"

// A flag that is down falls first, whether or not its timer has fired.
static bool play(Call *call, Command command) {
    if (room_limits_turns(&call->live->room) &&
        !rooms_await_word_of_mover(call->rooms, call->live)) {
        Command tick = {.kind = COMMAND_TICK, .think_ms = command.think_ms};
        tick.seat = command.kind == COMMAND_MOVE ? call->member->seat : SEAT_NONE;
        rooms_impose(call->rooms, call->live, &tick, NULL);
    }
    return call_apply(call, command);
}

bool handle_move(Call *call) {
    const MoveRequest *move = &call->request.body.move;
    return play(call, (Command){COMMAND_MOVE, .cell = move->cell, .think_ms = move->think_ms});
}

bool handle_resign(Call *call) {
    return play(call, (Command){COMMAND_RESIGN, .game = call->request.body.resign.game});
}

// A client of release 1 cannot follow the room to a large board. As an opponent it stops the
// offer, and as a spectator it is told that the room has closed.
static bool can_players_follow(Call *call) {
    const LiveSide *sides = call->live->sides;
    call->peer->reads_large_boards = true;
    for (int side = 0; side < 2; side++)
        if (sides[side].holder && !sides[side].holder->peer->reads_large_boards)
            return refuse_because(&call->problem, CAUSE_UPGRADE_NEEDED);
    return true;
}

static void send_old_spectators_out(Call *call) {
    LiveRoom *live = call->live;
    for (Member *member = live->audience ? live->audience->members : NULL, *next; member;
         member = next) {
        next = member->next;
        if (member->peer->reads_large_boards)
            continue;
        audience_catch_up(call->rooms, member);
        members_send_notice(call->rooms, live, member->peer, MESSAGE_CLOSED);
        rooms_exit(call->rooms, member, false);
    }
}

// A rated game's result is kept for ever, so none starts once its address has played too many.
static bool may_play_on(Call *call) {
    const LiveRoom *live = call->live;
    return !live->room.setup.policy.is_rated || live->room.play.status != STATUS_OVER ||
           !live->address ||
           call_may_spend(call, &live->address->games, GAME_LIMIT, CAUSE_TOO_MANY_GAMES);
}

bool handle_rematch(Call *call) {
    const RematchRequest *rematch = &call->request.body.rematch;
    const Room *room = &call->live->room;
    GameTerms terms = {rematch->rules.kind ? rematch->rules : room->setup.policy.rules,
                       .days = rematch->days};
    if (rematch->clock)
        terms.clock =
            (ClockSetting){rematch->clock->initial_ms, rematch->clock->increment_ms.value};
    bool is_proposal = rematch->rules.kind || rematch->clock || rematch->days;
    bool is_large = rules_are_large(terms.rules) && room->play.status == STATUS_OVER;
    if (!room_strength_check(rematch->computer, rematch->strength, &call->problem) ||
        !may_play_on(call) || (is_large && !can_players_follow(call)))
        return false;
    if (is_large && !room_is_between_people(room)) // where the board changes at once
        send_old_spectators_out(call);
    Command command = {COMMAND_OFFER, .offer = OFFER_REMATCH, .terms = is_proposal ? &terms : NULL,
                       .level = level_of(rematch->computer, rematch->strength)};
    if (!play(call, command))
        return false;
    if (is_large)
        send_old_spectators_out(call);
    return true;
}

bool handle_draw(Call *call) {
    return play(call, (Command){COMMAND_OFFER, .offer = OFFER_DRAW});
}

bool handle_takeback(Call *call) {
    bool is_own = call->request.body.takeback.own;
    return play(call, (Command){COMMAND_OFFER, .offer = OFFER_TAKEBACK, .is_own = is_own});
}

bool handle_accept(Call *call) {
    return may_play_on(call) &&
           play(call, (Command){COMMAND_ACCEPT, .offer_number = call->request.body.accept.offer});
}

bool handle_decline(Call *call) {
    return play(call, (Command){COMMAND_DECLINE, .offer_number = call->request.body.decline.offer});
}

bool handle_claim(Call *call) {
    return play(call, (Command){.kind = COMMAND_CLAIM});
}

bool handle_leave(Call *call) {
    bool unless_playing = call->request.body.leave.unless_playing;
    if (call->member->seat != SEAT_SPECTATOR)
        return play(call, (Command){COMMAND_LEAVE, .unless_playing = unless_playing});
    rooms_exit(call->rooms, call->member, false);
    return call_ok(call);
}
