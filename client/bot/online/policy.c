#include "client/bot/online/policy.h"

enum { ABSENCE_MS = 60000 }; // of an opponent between games

Situation situation_of(const State *state, Mark mark, int age_ms) {
    const Player *own = player_of(state->players, mark);
    const DroppedOffer *dropped = state->dropped_offer;
    return (Situation){
        state,
        mark,
        own ? own->may : 0,
        dropped && dropped->kind == OFFER_REMATCH && dropped->by == mark && dropped->declined,
        .age_ms = age_ms,
    };
}

static NextStep during_game(const Situation *situation) {
    if (word_set_holds(situation->may, MAY_MOVE))
        return (NextStep){.kind = STEP_MOVE};
    if (word_set_holds(situation->may, MAY_DECLINE) && situation->state->offer)
        return (NextStep){.kind = STEP_DECLINE};
    if (word_set_holds(situation->may, MAY_CLAIM))
        return (NextStep){.kind = STEP_CLAIM};
    return (NextStep){STEP_WAIT, situation->recheck_ms};
}

static NextStep between_games(const Situation *situation, const Player *opponent) {
    const Offer *offer = situation->state->offer;
    // Its program may know only this board, so other terms are declined.
    if (word_set_holds(situation->may, MAY_ACCEPT) && offer && offer->kind == OFFER_REMATCH)
        return (NextStep){.kind = offer->rules ? STEP_DECLINE : STEP_ACCEPT_REMATCH};
    // In a tournament a rematch means "ready", and the server sees to absence.
    if (situation->state->tournament)
        return (NextStep){.kind = word_set_holds(situation->may, MAY_REMATCH) ? STEP_OFFER_REMATCH
                                                                              : STEP_WAIT};
    if (opponent->left || situation->was_rematch_declined)
        return (NextStep){.kind = STEP_GIVE_UP};
    if (word_set_holds(situation->may, MAY_REMATCH))
        return (NextStep){.kind = STEP_OFFER_REMATCH};
    if (opponent->online)
        return (NextStep){.kind = STEP_WAIT};
    int left_ms = ABSENCE_MS - situation->age_ms;
    return (NextStep){left_ms > 0 ? STEP_WAIT : STEP_GIVE_UP, left_ms};
}

NextStep policy_next_step(const Situation *situation) {
    const State *state = situation->state;
    const Player *opponent = player_of(state->players, mark_other(situation->mark));
    if (opponent && state->status == STATUS_PLAYING)
        return during_game(situation);
    if (opponent && state->status == STATUS_OVER)
        return between_games(situation, opponent);
    return (NextStep){.kind = STEP_WAIT};
}
