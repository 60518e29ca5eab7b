// A player is charged only for time in which they could play: from when they were sent the
// position, while the server ran, and not while they had yet to come back from its own faults.

#include "server/domain/waiting.h"
#include "tests/sim/sim.h"

static int left_ms(const Clock *clock, Mark mark) {
    return mark == MARK_X ? clock->x_ms : clock->o_ms;
}

void clocks_pass(Sim *sim, int64_t ms) {
    for (RoomEntry *room = sim->rooms; room < sim->rooms + LEDGER_ROOMS; room++) {
        TurnEntry *turn = &room->turn;
        turn->playable_ms += later(ms - turn->excused_ms, 0);
        turn->excused_ms = later(turn->excused_ms - ms, 0);
    }
}

void clocks_excuse(RoomEntry *room, Seat seat, int notice_ms) {
    if (!seat_holds(seat, room->turn.mover))
        return;
    room->turn.playable_ms += notice_ms;
    room->turn.excused_ms = RETURN_MS;
}

void clocks_prolong_excuses(Sim *sim, int64_t ms) {
    for (RoomEntry *room = sim->rooms; room < sim->rooms + LEDGER_ROOMS; room++)
        if (room->turn.excused_ms == RETURN_MS)
            room->turn.excused_ms += ms;
}

void clocks_end_excuse(RoomEntry *room, Seat seat) {
    if (seat_holds(seat, room->turn.mover) || (seat && room->is_hotseat))
        room->turn.excused_ms = 0;
}

static void check_charge(Sim *sim, const RoomEntry *room, const State *state) {
    const TurnEntry *turn = &room->turn;
    bool has_moved = state->position == turn->position + 1 && state->game == turn->number &&
                     state->moves.count == turn->move_count + 1;
    if (!turn->mover || (state->position != turn->position && !has_moved))
        return;
    // Until a server's silence is noticed, a clock runs on whose time is then given back.
    if (sim->is_troubled && !has_moved && state->clock->running)
        return;
    bool was_timed = turn->move_count - state->opening >= 2;
    int64_t charged = turn->left_ms - left_ms(state->clock, turn->mover) +
                      (has_moved && was_timed ? state->clock->increment_ms : 0);
    if (!has_moved && state->result && state->result->reason == REASON_ABORTED)
        charged = FIRST_MOVE_MS;
    sim->totals->charges += charged > 0;
    INVARIANT(sim, charged <= turn->playable_ms,
              "in room %s, a player was charged %lld ms, and could play for %lld", room->code.text,
              (long long)charged, (long long)turn->playable_ms);
}

// Only a mover who was there when the turn began shows when it did.
void clocks_take_state(Sim *sim, RoomEntry *room, const Place *place, const State *state) {
    if (!state->clock)
        return;
    // Time is not given back to a mover whose opponent has resigned before a silence was noticed.
    if (sim->is_troubled && state->result && state->result->reason == REASON_RESIGNED &&
        state->result->winner == room->turn.mover)
        room->turn.mover = MARK_NONE;
    check_charge(sim, room, state);
    room->is_hotseat = state->hotseat;
    if (place->position >= 0 && state->position == place->position + 1 &&
        seat_holds(place->seat, state->turn))
        room->turn = (TurnEntry){state->turn,
                                 state->position,
                                 state->game,
                                 state->moves.count,
                                 .left_ms = left_ms(state->clock, state->turn),
                                 .playable_ms = sim->unheard_ms};
    room->is_timed = true;
}
