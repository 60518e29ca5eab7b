#include "common/engine/level.h"

enum { MEDIUM_STRENGTH = 3, FIRST_NEAR_BEST = 8 };

Level level_named(Level level) {
    int strength = level_strength(level);
    if (!strength)
        return level;
    return strength < MEDIUM_STRENGTH   ? LEVEL_EASY
           : strength < FIRST_NEAR_BEST ? LEVEL_MEDIUM
                                        : LEVEL_BEST;
}

// With a shorter run a careful starter always wins, and with a longer one or less room, any two
// careful players draw.
bool rules_have_strengths(Rules rules) {
    enum { RUN = 5, LEAST_SIDE = 11 };
    return rules_are_ultimate(rules) ||
           (rules.run == RUN && rules.width >= LEAST_SIDE && rules.height >= LEAST_SIDE);
}

Level level_on_board(Level level, Rules rules) {
    return rules_have_strengths(rules) ? level : level_named(level);
}

int level_rung(Level level) {
    static const int RUNGS[] = {
        [LEVEL_EASY] = 1, [LEVEL_MEDIUM] = MEDIUM_STRENGTH, [LEVEL_BEST] = STRENGTH_COUNT};
    return level <= LEVEL_BEST ? RUNGS[level] : level_strength(level);
}

Level level_step(Level level, Rules rules, bool is_up) {
    int step = is_up ? 1 : -1;
    if (!rules_have_strengths(rules)) {
        int next = (int)level_named(level) + step;
        return next >= LEVEL_EASY && next <= LEVEL_BEST ? (Level)next : LEVEL_NONE;
    }
    int next = level_rung(level) + step;
    return next >= 1 && next <= STRENGTH_COUNT ? level_of(LEVEL_NONE, next) : LEVEL_NONE;
}
