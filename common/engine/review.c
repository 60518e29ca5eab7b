#include "common/engine/review.h"

#include <assert.h>

#include "common/engine/analysis.h"
#include "common/memory.h"

// An estimate counts as a win or a loss when the chances are this far from even.
static const double CLEAR_LEAD = 0.25;
// A smaller fall in the chances may be noise, and is never called a mistake.
static const double CLEAR_FALL = 0.2;
// Only a proof shows as certain.
static const double LEAST_DOUBT = 0.02;

// Moves are judged from the last to the first, so that each search knows what came of the move.
struct Review {
    Game game;
    int steps_done;
    bool is_exact;
    int later_score; // of the position after the move that is judged next
    MoveVerdict verdicts[MAX_CELLS];
};

Review *review_new(const Game *game) {
    Review *review = must_alloc(sizeof(Review));
    review->game = *game;
    review->is_exact = solver_takes(game->rules);
    return review;
}

void review_free(Review *review) {
    free(review);
}

static double chance_of(int score) {
    if (score_is_proved(score))
        return score > 0;
    return fmax(LEAST_DOUBT, fmin(score_chance(score), 1 - LEAST_DOUBT));
}

static Outlook outlook_of(int score) {
    double lead = chance_of(score) - 0.5;
    return lead >= CLEAR_LEAD ? OUTLOOK_WIN : lead <= -CLEAR_LEAD ? OUTLOOK_LOSS : OUTLOOK_DRAW;
}

// The plainest reason comes first. Where a line wins, a win in three plies is always a fork.
static Why explain(Rules rules, int best, int played) {
    bool is_misere = rules.kind == RULES_MISERE;
    bool has_forks = !is_misere && !rules_are_ultimate(rules);
    if (best == score_win_in(1))
        return WHY_MISSED_WIN;
    if (is_misere && played == score_loss_in(1))
        return WHY_MADE_LINE;
    if (played == score_loss_in(2))
        return WHY_MISSED_BLOCK;
    if (has_forks && played == score_loss_in(4))
        return WHY_ALLOWED_FORK;
    if (has_forks && best == score_win_in(3))
        return WHY_MISSED_FORK;
    if (score_is_loss(played))
        return WHY_ALLOWED_FORCED_WIN;
    return score_is_win(best) ? WHY_MISSED_FORCED_WIN : WHY_LOST_GROUND;
}

static MoveVerdict verdict_of(Rules rules, int cell, int best, int played) {
    MoveVerdict verdict = {.cell = cell, .after = outlook_of(played), .chance = chance_of(played)};
    bool fell = chance_of(best) - verdict.chance >= CLEAR_FALL;
    verdict.before = fell ? outlook_of(best) : verdict.after;
    if (verdict.after < verdict.before)
        verdict.why = explain(rules, best, played);
    return verdict;
}

static MoveVerdict judge_exactly(Review *review, Engine *engine, const Game *position, int cell,
                                 const SearchLimits *limits) {
    SolvedMove moves[MAX_SMALL_CELLS];
    int count = engine_solve(engine, position, limits, moves);
    int best = -SCORE_INFINITE;
    int played = 0;
    for (int i = 0; i < count; i++) {
        review->is_exact &= moves[i].is_exact;
        best = max_of(best, moves[i].score);
        played = moves[i].cell == cell ? moves[i].score : played;
    }
    MoveVerdict verdict = verdict_of(position->rules, cell, best, played);
    for (int i = 0; i < count; i++)
        if (outlook_of(moves[i].score) == verdict.before)
            verdict.best[verdict.best_count++] = moves[i].cell;
    return verdict;
}

static MoveVerdict judge_by_estimate(Review *review, Engine *engine, const Game *position, int cell,
                                     const SearchLimits *limits) {
    Analysis analysis = engine_analyse(engine, position, cell, limits);
    Choice best = analysis.best;
    int played = analysis.played_score;
    int with_hindsight = score_delayed(-review->later_score, 1);
    if (score_is_proved(with_hindsight) && !score_is_proved(played))
        played = with_hindsight;
    // With no better move to name, the move cannot be blamed.
    if (best.move == cell || played > best.score) {
        review->later_score = score_is_win(played) ? played : best.score;
        best = (Choice){cell, played};
    } else {
        review->later_score = best.score;
    }
    MoveVerdict verdict = verdict_of(position->rules, cell, best.score, played);
    verdict.best[verdict.best_count++] = verdict.why == WHY_NONE ? cell : best.move;
    return verdict;
}

void review_step(Review *review, Engine *engine, const SearchLimits *limits) {
    assert(review->steps_done < review->game.move_count);
    int index = review->game.move_count - ++review->steps_done;
    int cell = review->game.moves[index];
    Game position = review->game;
    game_rewind(&position, index);
    review->verdicts[index] = solver_takes(position.rules)
                                  ? judge_exactly(review, engine, &position, cell, limits)
                                  : judge_by_estimate(review, engine, &position, cell, limits);
}

int review_steps_done(const Review *review) {
    return review->steps_done;
}

int review_steps_total(const Review *review) {
    return review->game.move_count;
}

bool review_is_exact(const Review *review) {
    return review->is_exact;
}

const MoveVerdict *review_verdicts(const Review *review) {
    return review->verdicts;
}
