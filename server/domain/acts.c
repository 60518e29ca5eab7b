#include "server/domain/acts.h"

#include "server/domain/permission.h"
#include "server/domain/series.h"
#include "server/domain/spec.h"
#include "server/domain/waiting.h"

// A draw and a takeback replace each other, so without a limit they could be made to flash.
static const RateLimit OFFER_LIMIT = {.interval_us = 10000000, .burst = 6};

typedef struct {
    Room *room;
    const Command *command;
    Mark mark; // that acts
    Millis now;
    Problem *problem;
} Act;

static bool may(const Act *act, Permission what) {
    Cause objection = room_objection(act->room, act->mark, what);
    return !objection || refuse_because(act->problem, objection);
}

static bool check_cell(const Game *game, int cell, Problem *problem) {
    switch (game_check(game, cell)) {
    case MOVE_OFF_BOARD:
        return refuse(problem, ERROR_ILLEGAL_MOVE, "Cell %d is off the board: cells are 0 to %d.",
                      cell, rules_cell_count(game->rules) - 1);
    case MOVE_WRONG_BOARD:
        return refuse(problem, ERROR_ILLEGAL_MOVE,
                      "Cell %d is outside small board %d, where the last move sent you.", cell,
                      game->active);
    case MOVE_BOARD_CLOSED:
        return refuse(problem, ERROR_ILLEGAL_MOVE, "Cell %d is in a closed small board.", cell);
    case MOVE_CELL_TAKEN:
        return refuse(problem, ERROR_CELL_TAKEN, "Cell %d already holds an %c.", cell,
                      mark_letter(game->cells[cell]));
    default:
        return true;
    }
}

static bool move(const Act *act) {
    const Command *command = act->command;
    if (!may(act, MAY_MOVE))
        return false;
    if (room_move_is_late(act->room, command->think_ms, act->now))
        return refuse_because(act->problem, CAUSE_GAME_OVER);
    Game game;
    room_game(act->room, &game);
    if (!check_cell(&game, command->cell, act->problem))
        return false;
    act->room->attendance[side_of(act->mark)].reports_lag |= command->think_ms.set;
    series_move(act->room, &game, command->cell, command->think_ms, act->now);
    return true;
}

static bool resign(const Act *act) {
    int meant = act->command->game, current = act->room->play.game_number;
    if (meant && meant != current)
        return refuse(act->problem, ERROR_STALE, "The room is at game %d, not %d.", current, meant);
    if (!may(act, MAY_RESIGN))
        return false;
    series_finish_game(act->room, mark_other(act->mark), REASON_RESIGNED, act->now);
    return true;
}

static bool claim(const Act *act) {
    if (!may(act, MAY_CLAIM))
        return false;
    // Nobody loses rating in a game that they never saw begin.
    bool is_void = act->room->setup.policy.is_rated &&
                   act->room->play.is_unseen_by[side_of(mark_other(act->mark))];
    series_finish_game(act->room, is_void ? MARK_NONE : act->mark,
                       is_void ? REASON_ABORTED : REASON_ABANDONED, act->now);
    return true;
}

static bool leave(const Act *act) {
    Room *room = act->room;
    if (room->play.status == STATUS_PLAYING && act->command->unless_playing)
        return refuse_because(act->problem, CAUSE_GAME_RUNNING);
    if (room->play.status == STATUS_PLAYING)
        series_finish_game(room, mark_other(act->mark), REASON_RESIGNED, act->now);
    room->play.offer = (StandingOffer){0};
    for (Mark mark = MARK_X; mark <= MARK_O; mark++)
        if (seat_holds(act->command->seat, mark)) {
            room->setup.chairs[side_of(mark)].has_left = true;
            room->attendance[side_of(mark)].is_online = false;
        }
    room->is_closed = !room_seats_a_person(room, MARK_X) && !room_seats_a_person(room, MARK_O);
    return true;
}

// Offers. One is part of the room, so two that cross make one agreement, and none outlives the
// position that it was made in.

static bool pay_for_offer(const Act *act) {
    Bucket *bucket = &act->room->attendance[side_of(act->mark)].offers;
    return !act->room->terms->limits_offers || bucket_try_spend(bucket, OFFER_LIMIT, act->now) ||
           refuse_for_now(act->problem, CAUSE_TOO_MANY_OFFERS,
                          bucket_wait_ms(bucket, OFFER_LIMIT, act->now));
}

static bool grant(const Act *act, OfferKind kind, Mark asker, const GameTerms *terms) {
    if (terms)
        series_change_terms(act->room, *terms);
    if (terms || act->command->level)
        series_change_level(act->room, act->command->level);
    if (kind == OFFER_REMATCH)
        series_next_game(act->room);
    else if (kind == OFFER_DRAW)
        series_finish_game(act->room, MARK_NONE, REASON_AGREED, act->now);
    else
        series_take_back(act->room, room_moves_to_undo(act->room, asker));
    return true;
}

static bool may_propose(const Act *act, const GameTerms *terms) {
    if (room_plays_a_pairing(act->room))
        return refuse_because(act->problem, CAUSE_TERMS_FIXED);
    RoomPolicy policy = act->room->setup.policy;
    policy.rules = terms->rules;
    policy.clock = terms->clock;
    policy.days = terms->days;
    return room_policy_check(&policy, act->problem);
}

// Whether the standing offer is the one that this command makes, by that side.
static bool stands(const Act *act, Mark by) {
    const GameTerms *wanted = act->command->terms, *offered = &act->room->setup.proposal;
    if (!room_offer_stands(act->room, act->command->offer, by) ||
        act->room->play.offer.is_proposal != (wanted != NULL))
        return false;
    return !wanted ||
           (wanted->rules.kind == offered->rules.kind &&
            rules_equivalent(wanted->rules, offered->rules) && wanted->days == offered->days &&
            wanted->clock.initial_ms == offered->clock.initial_ms &&
            wanted->clock.increment_ms == offered->clock.increment_ms);
}

static bool offer(const Act *act) {
    Room *room = act->room;
    OfferKind kind = act->command->offer;
    const GameTerms *terms = act->command->terms;
    if (act->command->level && !room_computer(room))
        return refuse(act->problem, ERROR_BAD_REQUEST,
                      "The field \"computer\" is only for a room where the computer plays.");
    if (!act->command->is_own && stands(act, mark_other(act->mark)))
        return grant(act, kind, mark_other(act->mark), terms);
    if (!may(act, permission_to_offer(kind)) || (terms && !may_propose(act, terms)))
        return false;
    if (!room_is_between_people(room))
        return grant(act, kind, act->mark, terms);
    if (stands(act, act->mark))
        return true;
    // A first offer of a rematch is never limited. Replacing or withdrawing one is.
    if ((kind != OFFER_REMATCH || room->play.offer.kind) && !pay_for_offer(act))
        return false;
    if (terms)
        room->setup.proposal = *terms;
    room->play.offer = (StandingOffer){kind, act->mark, ++room->play.offers_made, terms != NULL};
    room->dropped_offer = (DroppedOffer){0};
    return true;
}

static bool names_standing_offer(const Act *act) {
    int meant = act->command->offer_number;
    return !meant || meant == act->room->play.offer.number ||
           refuse_because(act->problem, CAUSE_OFFER_GONE);
}

static bool accept_offer(const Act *act) {
    StandingOffer standing = act->room->play.offer;
    return names_standing_offer(act) && may(act, MAY_ACCEPT) &&
           grant(act, standing.kind, standing.by,
                 standing.is_proposal ? &act->room->setup.proposal : NULL);
}

static bool decline(const Act *act) {
    StandingOffer standing = act->room->play.offer;
    bool is_withdrawn = standing.by == act->mark;
    if (!names_standing_offer(act) || !may(act, is_withdrawn ? MAY_WITHDRAW : MAY_DECLINE) ||
        (is_withdrawn && standing.kind == OFFER_REMATCH && !pay_for_offer(act)))
        return false;
    act->room->dropped_offer = (DroppedOffer){standing.kind, standing.by, !is_withdrawn};
    act->room->play.offer = (StandingOffer){0};
    return true;
}

bool room_act(Room *room, const Command *command, Millis now, Problem *problem) {
    static bool (*const ACTS[])(const Act *) = {
        [COMMAND_MOVE] = move,           [COMMAND_RESIGN] = resign,   [COMMAND_OFFER] = offer,
        [COMMAND_ACCEPT] = accept_offer, [COMMAND_DECLINE] = decline, [COMMAND_CLAIM] = claim,
        [COMMAND_LEAVE] = leave,
    };
    if (command->position.set && command->position.value != room->play.position)
        return refuse(problem, ERROR_STALE, "The room is at position %d, not %d.",
                      room->play.position, command->position.value);
    Act act = {room, command, room_acting_mark(room, command->seat), now, problem};
    return ACTS[command->kind](&act);
}
