#include "server/domain/spec.h"

#include <string.h>

static int play_opening(const RoomSpec *spec, Game *game) {
    const RoomPolicy *policy = &spec->policy;
    game_start(game, policy->rules, policy->always_first ? policy->always_first : MARK_X);
    return game_play_all(game, spec->opening, policy->opening);
}

bool room_policy_check(const RoomPolicy *policy, Problem *problem) {
    if (policy->days && policy->clock.initial_ms)
        return refuse(problem, ERROR_BAD_REQUEST,
                      "The fields \"days\" and \"clock\" cannot both time a game.");
    return !policy->is_rated ||
           (rules_are_rated(policy->rules) && !policy->opening && !policy->is_hotseat) ||
           refuse_because(problem, CAUSE_NOT_RATABLE);
}

bool room_strength_check(Level computer, int strength, Problem *problem) {
    return !strength || computer ||
           refuse(problem, ERROR_BAD_REQUEST,
                  "The field \"strength\" needs \"computer\" beside it.");
}

bool room_spec_check(const RoomSpec *spec, Problem *problem) {
    if (!room_policy_check(&spec->policy, problem))
        return false;
    Game game;
    int played = play_opening(spec, &game);
    if (game_is_over(&game))
        refuse(problem, ERROR_BAD_REQUEST, "The field \"moves\" must not end the game.");
    else if (played < spec->policy.opening)
        refuse(problem, ERROR_BAD_REQUEST,
               "The field \"moves\" is illegal at its move %d, cell %d.", played + 1,
               spec->opening[played]);
    else
        return true;
    problem->cause = CAUSE_BAD_OPENING;
    return false;
}

static void make_empty(Room *room, const RoomTerms *terms) {
    memset(room, 0, sizeof *room);
    room->terms = terms;
    room->recount_at = NEVER;
    room->attendance[0].absence = room->attendance[1].absence = STOPWATCH_AT_ZERO;
}

void room_make(Room *room, const RoomSpec *spec, int64_t serial, RoomCode code,
               const RoomTerms *terms) {
    make_empty(room, terms);
    room->setup = (RoomSetup){
        .serial = serial, .code = code, .policy = spec->policy, .fixture = spec->fixture};
    for (int side = 0; side < 2; side++)
        if (spec->reserved[side])
            room->setup.chairs[side] = (Chair){.is_taken = true, .occupant = *spec->reserved[side]};
    room->setup.proposal.rules = spec->policy.rules;
    room_set_moves(room, (Cells){spec->opening, spec->policy.opening});
    Mark first = spec->policy.always_first ? spec->policy.always_first : MARK_X;
    room->play = (RoomPlay){.game_number = 1, .first = first, .empty_since = NEVER};
    clock_reset(&room->play.clock, spec->policy.clock);
}

void room_load(Room *room, const RoomImage *image, const RoomTerms *terms) {
    make_empty(room, terms);
    room->setup = image->setup;
    room->play = image->play;
    room_set_moves(room, image->moves);
}
