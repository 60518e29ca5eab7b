#include "server/domain/command.h"

#include <string.h>

#include "server/domain/acts.h"
#include "server/domain/fixture.h"
#include "server/domain/series.h"
#include "server/domain/waiting.h"

enum { RECOUNT_MS = 10 };

// The commands that come from the server. None can be refused.

static void set_online(Room *room, const Command *command, bool is_online) {
    for (Mark mark = MARK_X; mark <= MARK_O; mark++) {
        Attendance *seat = &room->attendance[side_of(mark)];
        if (!seat_holds(command->seat, mark))
            continue;
        seat->is_online = is_online;
        seat->reports_lag = command->reports_lag;
        if (is_online) {
            room->play.is_unseen_by[side_of(mark)] = false;
            seat->awaited_until = 0;
            seat->absence = STOPWATCH_AT_ZERO;
        }
    }
}

static void take_ratings(Room *room, const Command *command) {
    for (int side = 0; side < 2; side++) {
        if (!player_id_is_set(&room->setup.chairs[side].occupant.player)) // they were forgotten
            continue;
        if (command->ratings[side].hundredths)
            room->play.ratings[side] = command->ratings[side];
        if (command->game == room->play.game_number)
            room->play.hundredths_before[side] = command->hundredths_before[side];
    }
}

static void relabel(Room *room, const Command *command) {
    for (Mark mark = MARK_X; mark <= MARK_O; mark++) {
        Occupant *occupant = &room->setup.chairs[side_of(mark)].occupant;
        if (!seat_holds(command->seat, mark))
            continue;
        if (command->token)
            occupant->spare_token = *command->token;
        if (command->name)
            strncpy(occupant->who.name, command->name, sizeof occupant->who.name - 1);
        if (command->kind != COMMAND_FORGET)
            continue;
        occupant->player = (PlayerId){{0}};
        room->play.ratings[side_of(mark)] = (ShownRating){0};
        room->play.hundredths_before[side_of(mark)] = 0;
    }
}

static void take_seats(Room *room, const Command *command) {
    if (command->occupant)
        room->setup.chairs[command->seat == SEAT_O] =
            (Chair){.is_taken = true, .occupant = *command->occupant};
    take_ratings(room, command);
    set_online(room, command, command->is_online);
    room->play.status = STATUS_WAITING;
    if (!room_free_mark(room))
        series_start_game(room);
}

// Strangers who come and go must not be able to flood a room. And telling a crowd of each
// newcomer would cost the square of its size, so the wait grows with it.
static void count_spectators(Room *room, int count, Millis now) {
    room->spectators = count;
    room->recount_at = earlier(room->recount_at, now + RECOUNT_MS + count / 2);
}

static void await_return(Room *room, Seat seat, Millis now) {
    for (Mark mark = MARK_X; mark <= MARK_O; mark++)
        if (seat_holds(seat, mark) && room_seats_a_person(room, mark) &&
            room->setup.policy.clock.initial_ms)
            room->attendance[side_of(mark)].awaited_until = now + RETURN_MS;
}

static void depart(Room *room, const Command *command, Millis now) {
    set_online(room, command, false);
    if (!command->is_let_down)
        return;
    await_return(room, command->seat, now);
    if (room_holds_clocks(room))
        stopwatch_run(&room->play.clock.turn, false, command->stopped_at);
}

static void recover(Room *room, Millis stopped_at, Millis now) {
    stopwatch_run(&room->play.clock.turn, false, stopped_at);
    room->is_turn_sent = true;
    await_return(room, SEAT_BOTH, now);
}

static void tick(Room *room, const Command *command, Millis now) {
    for (Attendance *seat = room->attendance; seat < room->attendance + 2; seat++)
        if (seat->awaited_until <= now)
            seat->awaited_until = 0;
    if (room->recount_at <= now)
        room->recount_at = NEVER;
    bool is_moving = seat_holds(command->seat, room_turn(room));
    // A tournament needs a result, so there a first move that is overdue loses too.
    bool can_be_lost = room_moves_played(room) >= 2 || room_plays_a_pairing(room);
    Mark late = room_limits_turns(room) && can_be_lost ? room_turn(room) : MARK_NONE;
    if (room_turn_deadline(room) <= now ||
        (is_moving && room_move_is_late(room, command->think_ms, now)))
        series_finish_game(room, late ? mark_other(late) : MARK_NONE,
                           late ? REASON_TIMEOUT : REASON_ABORTED, now);
    fixture_tick(room, now);
    room->is_closed |= room_expiry(room) <= now;
}

static bool carry_out(Room *room, const Command *command, Millis now, Problem *problem) {
    switch (command->kind) {
    case COMMAND_OPEN:
    case COMMAND_SIT:
        take_seats(room, command);
        return true;
    case COMMAND_ARRIVE:
        set_online(room, command, true);
        return true;
    case COMMAND_DEPART:
        depart(room, command, now);
        return true;
    case COMMAND_COUNT_SPECTATORS:
        count_spectators(room, command->spectators, now);
        return true;
    case COMMAND_ADD_TOKEN:
    case COMMAND_RENAME:
    case COMMAND_FORGET:
        relabel(room, command);
        return true;
    case COMMAND_RATE:
        take_ratings(room, command);
        return true;
    case COMMAND_RECOVER:
        recover(room, command->stopped_at, now);
        return true;
    case COMMAND_SENT:
        room->is_turn_sent |= command->position.value == room->play.position;
        return true;
    case COMMAND_TICK:
        tick(room, command, now);
        return true;
    case COMMAND_AMEND:
        fixture_amend(room, command, now);
        return true;
    case COMMAND_CLOSE:
        if (room->play.status == STATUS_PLAYING)
            series_finish_game(room, MARK_NONE, REASON_ABORTED, now);
        room->is_closed = true;
        return true;
    default:
        return room_act(room, command, now, problem);
    }
}

// Starts and stops the room's stopwatches. This is the only place that does, so a player is
// charged exactly while these conditions hold.
static void run_stopwatches(Room *room, Millis now) {
    RoomPlay *play = &room->play;
    bool is_playing = play->status == STATUS_PLAYING;
    stopwatch_run(&play->clock.turn,
                  is_playing && room_limits_turns(room) && room->is_turn_sent &&
                      !room_holds_clocks(room),
                  now);
    for (Mark mark = MARK_X; mark <= MARK_O; mark++) {
        Attendance *seat = &room->attendance[side_of(mark)];
        bool is_absent = is_playing && !seat->is_online && room_is_between_people(room) &&
                         !room->setup.policy.days && !room_plays_a_pairing(room);
        stopwatch_run(&seat->absence,
                      is_absent && room->attendance[side_of(mark_other(mark))].is_online, now);
        seat->is_claimable = is_absent && room_claim_wait_ms(room, mark, now) == 0;
    }
    bool is_empty =
        !room->attendance[0].is_online && !room->attendance[1].is_online && !room->spectators;
    bool never_expires = is_playing && room->setup.policy.days;
    play->empty_since = is_empty && !never_expires ? earlier(play->empty_since, now) : NEVER;
}

// Effects.

// What a state shows of the part that is not stored.
static unsigned visible_attendance(const Room *room) {
    const Attendance *x = &room->attendance[0], *o = &room->attendance[1];
    return x->is_online | o->is_online << 1 | x->is_claimable << 2 | o->is_claimable << 3 |
           (room->play.status == STATUS_PLAYING && room_holds_clocks(room)) << 4;
}

// The image's setup was copied byte for byte, so padding differs only where something was written.
static bool has_new_setup(const Room *room, const RoomImage *before) {
    return memcmp((const char *)&room->setup, (const char *)&before->setup, sizeof room->setup) !=
           0;
}

static bool is_newly_rated(const RoomPlay *play, const RoomPlay *before) {
    return play->ratings[0].hundredths != before->ratings[0].hundredths ||
           play->ratings[1].hundredths != before->ratings[1].hundredths ||
           play->hundredths_before[0] != before->hundredths_before[0];
}

static Saving saving_for(const Room *room, const RoomPlay *before) {
    const RoomPlay *play = &room->play;
    if (play->position != before->position || play->status != before->status ||
        play->offer.number != before->offer.number || room->is_closed)
        return SAVE_BEFORE_TOLD;
    if (play->empty_since != before->empty_since || is_newly_rated(play, before) ||
        memcmp(play->is_unseen_by, before->is_unseen_by, sizeof play->is_unseen_by) != 0)
        return SAVE_SOON;
    return play->clock.turn.started != before->clock.turn.started ? SAVE_WITH_NEXT : SAVE_NOTHING;
}

bool room_apply(Room *room, const Command *command, Millis now, Effects *effects,
                Problem *problem) {
    RoomImage *before = &effects->before;
    *before = room_image(room, now);
    memcpy(&before->setup, &room->setup, sizeof room->setup);
    before->moves.items =
        memcpy(effects->moves_before, room->moves, before->moves.count * sizeof *room->moves);
    unsigned attendance_before = visible_attendance(room);
    bool awaited_recount = room->recount_at != NEVER;

    if (!carry_out(room, command, now, problem))
        return false;
    fixture_follow_up(room, command, now);
    run_stopwatches(room, now);

    effects->has_new_setup = !before->play.status || has_new_setup(room, before);
    effects->saving = effects->has_new_setup ? SAVE_BEFORE_TOLD : saving_for(room, &before->play);
    effects->finishes_game = room->play.status == STATUS_OVER && before->play.status != STATUS_OVER;
    effects->ends_pairing =
        room->setup.fixture.verdict.result && !before->setup.fixture.verdict.result;
    bool is_unshown = command->kind == COMMAND_CLOSE || command->kind == COMMAND_ADD_TOKEN;
    effects->tells_room = (effects->saving == SAVE_BEFORE_TOLD && !is_unshown) ||
                          effects->finishes_game || is_newly_rated(&room->play, &before->play) ||
                          visible_attendance(room) != attendance_before ||
                          (awaited_recount && room->recount_at == NEVER);
    if (effects->tells_room)
        room->recount_at = NEVER;
    effects->next_due = room_next_due(room);
    return true;
}
