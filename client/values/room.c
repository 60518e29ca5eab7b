#include "client/values/room.h"

static WordSet permissions_of(const State *state, Seat seat) {
    WordSet may = 0;
    for (Mark mark = MARK_X; mark <= MARK_O; mark++) {
        const Player *player = player_of(state->players, mark);
        may |= player && seat_holds(seat, mark) ? player->may : 0;
    }
    return may;
}

void room_take_state(ShownRoom *room, const State *state, uint64_t heard_at) {
    room->state = *state;
    board_of_state(state, &room->board);
    room->may = permissions_of(state, room->seat);
    room->offer = state->offer ? *state->offer : (Offer){0};
    room->countdown = state->countdown ? *state->countdown : (Countdown){0};
    room->heard_at = heard_at;
}

bool room_allows(const ShownRoom *room, Action action) {
    static const Permission NEEDS[ACTION_COUNT] = {
        [ACTION_REMATCH] = MAY_REMATCH,   [ACTION_DRAW] = MAY_DRAW,
        [ACTION_TAKEBACK] = MAY_TAKEBACK, [ACTION_ACCEPT] = MAY_ACCEPT,
        [ACTION_DECLINE] = MAY_DECLINE,   [ACTION_CLAIM] = MAY_CLAIM,
        [ACTION_RESIGN] = MAY_RESIGN,     [ACTION_HINT] = MAY_HINT,
    };
    return !room->is_gone &&
           (word_set_holds(room->may, NEEDS[action]) ||
            (action == ACTION_DECLINE && word_set_holds(room->may, MAY_WITHDRAW)));
}

bool room_is_seated(const ShownRoom *room) {
    return room->state.players &&
           (seat_holds(room->seat, MARK_X) || seat_holds(room->seat, MARK_O));
}

Mark room_our_mark(const ShownRoom *room) {
    return room->seat == SEAT_X ? MARK_X : room->seat == SEAT_O ? MARK_O : MARK_NONE;
}

const Player *room_opponent(const ShownRoom *room) {
    Mark ours = room_our_mark(room);
    return ours && room->state.players ? player_of(room->state.players, mark_other(ours)) : NULL;
}

bool room_is_solitary(const ShownRoom *room) {
    const Player *opponent = room_opponent(room);
    return room->seat == SEAT_BOTH || (opponent && opponent->computer);
}

bool room_is_deserted(const ShownRoom *room) {
    const Players *players = room->state.players;
    return players && ((players->x && players->x->left) || (players->o && players->o->left));
}

bool room_is_our_turn(const ShownRoom *room) {
    return seat_holds(room->seat, room->board.turn);
}

bool room_is_mid_game(const ShownRoom *room) {
    return room_is_seated(room) && room->state.status == STATUS_PLAYING;
}

bool room_has_finished_game(const ShownRoom *room) {
    return room->state.status == STATUS_OVER && room->state.result;
}

static bool have_we_moved(const ShownRoom *room) {
    const State *state = &room->state;
    for (int index = state->opening; index < state->moves.count; index++)
        if (seat_holds(room->seat, mark_of_move(state->first, index)))
            return true;
    return false;
}

bool room_is_mid_pairing(const ShownRoom *room) {
    const TournamentRoom *pairing = room->state.tournament;
    return room_is_seated(room) && pairing && !pairing->result;
}

bool room_has_stake(const ShownRoom *room) {
    if (room->state.tournament)
        return room_is_mid_pairing(room);
    return room_is_mid_game(room) &&
           (!room_is_solitary(room) || room->state.game > 1 || have_we_moved(room));
}

bool room_waits_for_days(const ShownRoom *room) {
    bool is_unfinished = room->state.status != STATUS_OVER;
    bool has_offered = room_our_offer(room) == OFFER_REMATCH;
    int days = has_offered && room->offer.rules ? room->offer.days : room->state.days;
    return room_is_seated(room) && days && (is_unfinished || has_offered);
}

const NextLevel *room_next_level(const ShownRoom *room) {
    const NextLevel *next = room->state.next_level;
    return next && next->computer && room_allows(room, ACTION_REMATCH) ? next : NULL;
}

Replay room_replay(const ShownRoom *room) {
    const State *state = &room->state;
    return (Replay){.rules = state->rules,
                    .first = state->first,
                    .moves = state->moves,
                    .players = state->players,
                    .result = state->result,
                    .opening = state->opening};
}

OfferKind room_our_offer(const ShownRoom *room) {
    return seat_holds(room->seat, room->offer.by) ? room->offer.kind : OFFER_NONE;
}

static int time_left(const ShownRoom *room, int ms_when_heard, uint64_t now) {
    uint64_t passed = now > room->heard_at ? now - room->heard_at : 0;
    return passed < (uint64_t)ms_when_heard ? ms_when_heard - (int)passed : 0;
}

int room_clock_ms(const ShownRoom *room, Mark mark, uint64_t now) {
    const Clock *clock = room->state.clock;
    if (!clock)
        return -1;
    int ms = mark == MARK_X ? clock->x_ms : clock->o_ms;
    return clock->running == mark ? time_left(room, ms, now) : ms;
}

int room_countdown_ms(const ShownRoom *room, uint64_t now) {
    return room->countdown.kind ? time_left(room, room->countdown.ms, now) : -1;
}

bool state_is_same_game(const State *before, const State *now) {
    return before->players && before->status != STATUS_WAITING && before->game == now->game;
}

int state_moves_in_common(const State *a, const State *b) {
    int count = 0;
    while (count < a->moves.count && count < b->moves.count &&
           a->moves.items[count] == b->moves.items[count])
        count++;
    return count;
}
