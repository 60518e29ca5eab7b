#include "server/domain/series.h"

#include <assert.h>

static void clear_offers(Room *room) {
    room->play.offer = (StandingOffer){0};
    room->dropped_offer = (DroppedOffer){0};
}

// The new turn's time starts once its mover has been sent it.
static void begin_turn(Room *room) {
    clear_offers(room);
    room->play.clock.turn = STOPWATCH_AT_ZERO;
    room->is_turn_sent = false;
}

// A game that starts without one of its players waits for them, however long, unless it is slow.
void series_start_game(Room *room) {
    RoomPlay *play = &room->play;
    play->status = STATUS_PLAYING;
    play->winner = MARK_NONE;
    play->reason = REASON_NONE;
    play->hundredths_before[0] = play->hundredths_before[1] = 0;
    clock_reset(&play->clock, room->setup.policy.clock);
    begin_turn(room);
    for (Mark mark = MARK_X; mark <= MARK_O; mark++) {
        Attendance *seat = &room->attendance[side_of(mark)];
        seat->absence = STOPWATCH_AT_ZERO;
        bool is_away = room_seats_a_person(room, mark) && !seat->is_online;
        seat->awaited_until = 0;
        play->is_unseen_by[side_of(mark)] = is_away && !room->setup.policy.days;
    }
}

// The fewest turns to a win mean nothing on another board, and nor do its ratings.
void series_change_terms(Room *room, GameTerms terms) {
    RoomPolicy *policy = &room->setup.policy;
    if (terms.rules.kind != policy->rules.kind || !rules_equivalent(terms.rules, policy->rules)) {
        policy->opening = 0;
        policy->rules = terms.rules;
        room_set_moves(room, (Cells){0});
        room->play.tally.fastest[0] = room->play.tally.fastest[1] = 0;
        room->play.ratings[0] = room->play.ratings[1] = (ShownRating){0};
    }
    policy->clock = terms.clock;
    policy->days = terms.days;
}

void series_change_level(Room *room, Level level) {
    Mark computer = room_computer(room);
    if (!computer)
        return;
    Level *held = &room->setup.chairs[side_of(computer)].occupant.who.computer;
    *held = level_on_board(level ? level : *held, room->setup.policy.rules);
}

void series_next_game(Room *room) {
    const RoomPolicy *policy = &room->setup.policy;
    RoomPlay *play = &room->play;
    play->first = policy->always_first ? policy->always_first : mark_other(play->first);
    room->move_count = policy->opening;
    play->game_number++;
    play->position++;
    series_start_game(room);
}

// The computer pays for its search and not for its wait in the queue, and never its last
// millisecond.
static void charge_move(Room *room, Mark mover, MaybeInt think_ms, Millis now) {
    GameClock *clock = &room->play.clock;
    int lag = clock_lag(clock, mover, think_ms, now);
    Millis charged = stopwatch_read(clock->turn, now) - lag;
    if (room_player(room, mover)->computer)
        charged = earlier(think_ms.value, clock->left_ms[side_of(mover)] - 1);
    clock_press(clock, room->setup.policy.clock, mover, (int)charged, lag);
}

void series_move(Room *room, Game *game, int cell, MaybeInt think_ms, Millis now) {
    if (room_timed_mover(room))
        charge_move(room, game->turn, think_ms, now);
    game_play(game, cell);
    room->moves[room->move_count++] = cell;
    room->play.position++;
    room->play.has_seen_a_move = true;
    begin_turn(room);
    if (game_is_over(game))
        series_finish_game(room, game->winner, reason_of(game->ending), now);
}

void series_take_back(Room *room, int count) {
    assert(count > 0 && count <= room_moves_played(room));
    ClockSetting setting = room->setup.policy.clock;
    for (int undone = 1; undone <= count && setting.initial_ms; undone++)
        if (room_moves_played(room) - undone >= 2) // it was made on a running clock
            clock_take_back(&room->play.clock, setting,
                            mark_of_move(room->play.first, room->move_count - undone));
    room->move_count -= count;
    room->play.position++;
    begin_turn(room);
}

static void count_result(RoomPlay *play, int move_count) {
    Tally *tally = &play->tally;
    if (!play->winner) {
        tally->draws += play->reason != REASON_ABORTED;
        return;
    }
    tally->wins[side_of(play->winner)]++;
    int *fastest = &tally->fastest[side_of(play->winner)];
    bool is_on_the_board = play->reason == REASON_LINE || play->reason == REASON_COUNT;
    if (is_on_the_board && (!*fastest || move_count < *fastest))
        *fastest = move_count;
}

void series_finish_game(Room *room, Mark winner, Reason reason, Millis now) {
    RoomPlay *play = &room->play;
    assert(play->status == STATUS_PLAYING);
    Mark mover = room_timed_mover(room);
    if (mover)
        play->clock.left_ms[side_of(mover)] = clock_left(&play->clock, mover, mover, now);
    play->clock.turn = STOPWATCH_AT_ZERO;
    play->clock.history_count = 0;
    play->status = STATUS_OVER;
    play->winner = winner;
    play->reason = reason;
    clear_offers(room);
    count_result(play, room->move_count);
}
