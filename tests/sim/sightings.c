#include <string.h>

#include "tests/sim/judge.h"
#include "tests/sim/sim.h"

Sighting sighting_of_state(const State *state) {
    Sighting seen = {.position = state->position,
                     .number = state->game,
                     .status = state->status,
                     .winner = state->result ? state->result->winner : MARK_NONE,
                     .reason = state->result ? state->result->reason : REASON_NONE,
                     .score = {state->score->x, state->score->o, state->score->draws}};
    replay_moves(&seen.game, state->rules, state->first, state->moves);
    return seen;
}

Sighting sighting_of_image(const RoomImage *image) {
    const RoomPlay *play = &image->play;
    Sighting seen = {.position = play->position,
                     .number = play->game_number,
                     .status = play->status,
                     .winner = play->winner,
                     .reason = play->reason,
                     .score = {play->tally.wins[0], play->tally.wins[1], play->tally.draws}};
    game_start(&seen.game, image->setup.policy.rules, play->first);
    game_play_all(&seen.game, image->moves.items, image->moves.count);
    return seen;
}

bool is_before(int position, Status status, const Sighting *other) {
    return position < other->position || (position == other->position && status < other->status);
}

// Each position is one move, or one takeback of up to two.
static bool is_reachable(const Game *from, const Game *to, int positions) {
    int kept = 0;
    while (kept < from->move_count && kept < to->move_count && from->moves[kept] == to->moves[kept])
        kept++;
    int fewest = (from->move_count - kept + 1) / 2 + to->move_count - kept;
    return fewest <= positions && (positions != 1 || fewest == 1);
}

const char *sighting_objection(const Sighting *old, const Sighting *seen) {
    if (is_before(seen->position, seen->status, old) || seen->number < old->number)
        return "an acknowledged change was lost";
    for (int i = 0; i < COUNT_OF(seen->score); i++)
        if (seen->score[i] < old->score[i])
            return "the score went down";
    if (seen->number != old->number)
        return NULL;
    if (!is_reachable(&old->game, &seen->game, seen->position - old->position))
        return "the moves do not follow from those before";
    bool is_same = seen->position == old->position && seen->winner == old->winner &&
                   seen->reason == old->reason &&
                   !memcmp(seen->score, old->score, sizeof old->score);
    return old->status != STATUS_OVER || is_same ? NULL : "a finished game changed";
}
