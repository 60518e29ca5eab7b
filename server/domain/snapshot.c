#include "server/domain/snapshot.h"

#include "protocol/describe.h"
#include "server/domain/permission.h"
#include "server/domain/waiting.h"

static void add_rating(Player *shown, const RoomPlay *play, int side) {
    int now = play->ratings[side].hundredths, before = play->hundredths_before[side];
    shown->rating = (MaybeNumber){now != 0, now / 100.0};
    shown->provisional = play->ratings[side].is_provisional;
    shown->rating_change = (MaybeNumber){before != 0, (now - before) / 100.0};
}

static Player *player(const Room *room, Mark mark, Millis now, Arena *arena) {
    const Chair *chair = &room->setup.chairs[side_of(mark)];
    if (!chair->is_taken)
        return NULL;
    Player shown = describe_identity(&chair->occupant.who);
    shown.online = shown.computer || room->attendance[side_of(mark)].is_online;
    shown.left = chair->has_left;
    shown.host = chair->occupant.is_host;
    if (player_id_is_set(&chair->occupant.player))
        shown.player = arena_strdup(arena, player_id_text(&chair->occupant.player).text);
    add_rating(&shown, &room->play, side_of(mark));
    if (!shown.online && room->play.status == STATUS_PLAYING && !room->setup.policy.days &&
        !room_plays_a_pairing(room))
        shown.claim_in_ms = some_int(room_claim_wait_ms(room, mark, now));
    return arena_copy(arena, &shown, sizeof shown);
}

static const Player *player_in_state(const Room *room, Mark mark, Millis now, Arena *arena) {
    Player *shown = player(room, mark, now, arena);
    if (shown && room_seats_a_person(room, mark))
        shown->may = room_permissions(room, room->setup.policy.is_hotseat ? room_turn(room) : mark);
    return shown;
}

static const Score *score(const Room *room, Arena *arena) {
    const Tally *tally = &room->play.tally;
    const Fastest *fastest = NULL;
    if (tally->fastest[0] || tally->fastest[1])
        fastest = ARENA_NEW(arena, Fastest, tally->fastest[0], tally->fastest[1]);
    return ARENA_NEW(arena, Score, tally->wins[0], tally->wins[1], tally->draws, fastest,
                     room_overall_winner(room));
}

static const Clock *clocks(const Room *room, Millis now, Arena *arena) {
    ClockSetting setting = room->setup.policy.clock;
    if (!setting.initial_ms)
        return NULL;
    const GameClock *clock = &room->play.clock;
    Mark mover = room_timed_mover(room);
    bool is_held = room_holds_clocks(room);
    Clock shown = {
        .x_ms = clock_left(clock, MARK_X, mover, now),
        .o_ms = clock_left(clock, MARK_O, mover, now),
        .initial_ms = setting.initial_ms,
        .increment_ms = setting.increment_ms,
        .running = is_held ? MARK_NONE : mover,
    };
    if (room->play.status == STATUS_PLAYING && !mover && !is_held)
        shown.abort_in_ms =
            some_int((int)later(FIRST_MOVE_MS - stopwatch_read(clock->turn, now), 0));
    return arena_copy(arena, &shown, sizeof shown);
}

static const TimeControl *time_control(ClockSetting clock, Arena *arena) {
    return clock.initial_ms
               ? ARENA_NEW(arena, TimeControl, clock.initial_ms, some_int(clock.increment_ms))
               : NULL;
}

static const Offer *offer(const Room *room, Arena *arena) {
    StandingOffer standing = room->play.offer;
    if (!standing.kind)
        return NULL;
    Offer *shown = ARENA_NEW(arena, Offer, standing.kind, standing.by, .number = standing.number);
    const GameTerms *terms = &room->setup.proposal;
    if (standing.is_proposal) {
        shown->rules = arena_strdup(arena, rules_name(terms->rules).text);
        shown->clock = time_control(terms->clock, arena);
        shown->days = terms->days;
    }
    return shown;
}

static const char *tournament_code(const Room *room, Arena *arena) {
    if (!room_plays_a_pairing(room))
        return NULL;
    return arena_strdup(arena, room_code_text(room->setup.fixture.tournament).text);
}

static const TournamentRoom *tournament(const Room *room, Arena *arena) {
    const Fixture *fixture = &room->setup.fixture;
    if (!room_plays_a_pairing(room))
        return NULL;
    bool is_decider = room->play.game_number > fixture->games;
    return ARENA_NEW(arena, TournamentRoom, tournament_code(room, arena), fixture->round,
                     fixture->games, is_decider ? fixture->draw_favours : MARK_NONE,
                     fixture->has_chat, fixture->verdict.result, fixture->verdict.ending,
                     fixture->verdict.missing);
}

static const NextLevel *next_level(const Room *room, Arena *arena) {
    Mark computer = room_computer(room), winner = room->play.winner;
    if (!computer || !winner)
        return NULL;
    bool is_harder = winner != computer;
    Level next =
        level_step(room_player(room, computer)->computer, room->setup.policy.rules, is_harder);
    return next ? ARENA_NEW(arena, NextLevel, level_named(next), level_strength(next), is_harder)
                : NULL;
}

static void add_board(State *state, const Game *game, Arena *arena) {
    char board[MAX_CELLS + 1];
    game_spell_cells(game, board);
    state->board = arena_strdup(arena, board);
    state->rules = arena_strdup(arena, rules_name(game->rules).text);
    state->width = game->rules.width;
    state->height = game->rules.height;
    state->first = game->first;
    if (rules_are_ultimate(game->rules)) {
        Step step = describe_small_boards(game, arena);
        state->boards = step.boards;
        state->active = (IntOrNull){true, step.active};
    }
}

State snapshot_state(const Room *room, Millis now, Arena *arena) {
    const RoomPolicy *policy = &room->setup.policy;
    const RoomPlay *play = &room->play;
    Countdown countdown = room_countdown(room, now);
    State state = {
        .room = arena_strdup(arena, room_code_text(room->setup.code).text),
        .game = play->game_number,
        .position = play->position,
        .status = play->status,
        .turn = play->status == STATUS_PLAYING ? room_turn(room) : MARK_NONE,
        .spectators = room->spectators,
        .score = score(room, arena),
        .players = ARENA_NEW(arena, Players, player_in_state(room, MARK_X, now, arena),
                             player_in_state(room, MARK_O, now, arena)),
        .offer = offer(room, arena),
        .clock = clocks(room, now, arena),
        .opening = policy->opening,
        .hotseat = policy->is_hotseat,
        .countdown = countdown.kind ? arena_copy(arena, &countdown, sizeof countdown) : NULL,
        .dropped_offer = room->dropped_offer.kind ? &room->dropped_offer : NULL,
        .seeking = policy->is_seeking && play->status == STATUS_WAITING,
        .rated = policy->is_rated,
        .days = policy->days,
        .tournament = tournament(room, arena),
        .next_level = next_level(room, arena),
        .moves = {room->moves, room->move_count},
    };
    Game game;
    room_game(room, &game);
    add_board(&state, &game, arena);
    if (play->status == STATUS_OVER)
        state.result = describe_result(&game, play->winner, play->reason, arena);
    return state;
}

RoomSummary snapshot_summary(const Room *room, Millis now, Arena *arena) {
    const RoomPolicy *policy = &room->setup.policy;
    return (RoomSummary){
        .room = arena_strdup(arena, room_code_text(room->setup.code).text),
        .rules = arena_strdup(arena, rules_name(room->setup.policy.rules).text),
        .status = room->play.status,
        .players = ARENA_NEW(arena, Players, player(room, MARK_X, now, arena),
                             player(room, MARK_O, now, arena)),
        .spectators = room->spectators,
        .clock = time_control(policy->clock, arena),
        .days = policy->days,
        .rated = policy->is_rated,
        .private = policy->is_private,
        .tournament = tournament_code(room, arena),
    };
}
