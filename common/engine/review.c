#include "common/engine/review.h"

#include <assert.h>

#include "common/engine/analysis.h"
#include "common/engine/chance.h"
#include "common/memory.h"

// An estimate counts as a win or a loss when the chances are this far from even.
static const double CLEAR_LEAD = 0.25;
// A smaller fall in the chances may be noise, and is never called a mistake.
static const double CLEAR_FALL = 0.15;

enum {
    // For a first look at each move. A node of Ultimate is much the cheaper.
    ULTIMATE_NODES = 60000,
    LINE_NODES = 20000,
    LONGEST_AT_FULL_DEPTH = 100, // a longer game shares the nodes of so many moves
    SECOND_LOOK = 4,             // times as many, before a move is blamed
    MAX_VARIATIONS = 48,         // which keeps a review within one message
};

// For the mover: of the position before a move, and of the move.
typedef struct {
    Choice best;
    int played;
} Scores;

// Moves are judged from the last to the first, so that each search knows what came of the move.
struct Review {
    Game game;
    uint64_t nodes;
    int steps_done;
    Scores scores[MAX_CELLS];
    MoveVerdict verdicts[MAX_CELLS];
    int variation_count;
    Variation variations[MAX_VARIATIONS];
};

Review *review_new_with_nodes(const Game *game, uint64_t nodes) {
    Review *review = must_alloc(sizeof(Review));
    review->game = *game;
    review->nodes = nodes;
    return review;
}

Review *review_new(const Game *game) {
    uint64_t nodes = rules_are_ultimate(game->rules) ? ULTIMATE_NODES : LINE_NODES;
    return review_new_with_nodes(game, nodes * LONGEST_AT_FULL_DEPTH /
                                           max_of(game->move_count, LONGEST_AT_FULL_DEPTH));
}

void review_free(Review *review) {
    free(review);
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

// A five or a fork that is passed over, or allowed, is worth telling however the rest looks.
static bool is_plain_slip(int best, int played) {
    return (best >= score_win_in(3) && !score_is_win(played)) ||
           (played <= score_loss_in(4) && !score_is_loss(best));
}

static MoveVerdict verdict_of(Rules rules, int cell, int best, int played) {
    MoveVerdict verdict = {.cell = cell, .after = outlook_of(played), .chance = chance_of(played)};
    bool fell = chance_of(best) - verdict.chance >= CLEAR_FALL || is_plain_slip(best, played);
    verdict.before = fell ? outlook_of(best) : verdict.after;
    // Beside a proof, a mere lead leaves the game open.
    if (fell && verdict.before == verdict.after && score_is_win(best))
        verdict.after = OUTLOOK_DRAW;
    else if (fell && verdict.before == verdict.after && score_is_loss(played))
        verdict.before = OUTLOOK_DRAW;
    if (verdict.after < verdict.before)
        verdict.why = explain(rules, best, played);
    return verdict;
}

static Game position_before(const Review *review, int index) {
    Game position = review->game;
    game_rewind(&position, index);
    return position;
}

static bool is_a_miss(Why why) {
    return why == WHY_MISSED_WIN || why == WHY_MISSED_FORK || why == WHY_MISSED_FORCED_WIN;
}

// Gives a verdict that is a mistake its variation and its motif.
static void illustrate(Review *review, Engine *engine, int index) {
    MoveVerdict *verdict = &review->verdicts[index];
    if (verdict->why == WHY_NONE)
        return;
    Game before = position_before(review, index);
    int better = review->scores[index].best.move;
    Variation variation = {.is_instead = is_a_miss(verdict->why)};
    Game start = variation.is_instead ? before : position_before(review, index + 1);
    if (variation.is_instead)
        variation.moves[variation.length++] = better;
    variation_trace(&variation, engine, &start, verdict->why != WHY_LOST_GROUND, review->nodes);
    if (!solver_takes(before.rules))
        verdict->motif = motif_of((Mistake){&before, verdict->cell, better, &variation});
    if (variation.length > 0 && review->variation_count < MAX_VARIATIONS) {
        review->variations[review->variation_count] = variation;
        verdict->variation = &review->variations[review->variation_count++];
    }
}

static void judge_exactly(Review *review, Engine *engine, int index) {
    Game position = position_before(review, index);
    int cell = review->game.moves[index];
    SolvedMove moves[MAX_SMALL_CELLS];
    int count = engine_solve(engine, &position, NULL, moves);
    Scores scores = {{NO_MOVE, -SCORE_INFINITE}, 0};
    for (int i = 0; i < count; i++) {
        if (moves[i].score > scores.best.score)
            scores.best = (Choice){moves[i].cell, moves[i].score};
        if (moves[i].cell == cell)
            scores.played = moves[i].score;
    }
    MoveVerdict verdict = verdict_of(position.rules, cell, scores.best.score, scores.played);
    for (int i = 0; i < count; i++)
        if (outlook_of(moves[i].score) == verdict.before)
            verdict.best[verdict.best_count++] = moves[i].cell;
    review->verdicts[index] = verdict;
    review->scores[index] = scores;
}

static Analysis analyse(const Review *review, Engine *engine, int index, uint64_t nodes) {
    Game position = position_before(review, index);
    Analysis analysis =
        engine_analyse_repeatably(engine, &position, review->game.moves[index], nodes);
    analysis.best.score = score_calibrated(position.rules, analysis.best.score);
    analysis.played_score = score_calibrated(position.rules, analysis.played_score);
    return analysis;
}

static void conclude(Review *review, int index, Choice best, int played) {
    int cell = review->game.moves[index];
    // With no better move to name, the move cannot be blamed.
    if (played > best.score)
        best = (Choice){cell, played};
    MoveVerdict verdict =
        verdict_of(review->game.rules, cell, best.move == cell ? played : best.score, played);
    verdict.best[verdict.best_count++] = verdict.why == WHY_NONE ? cell : best.move;
    review->verdicts[index] = verdict;
    review->scores[index] = (Scores){best, played};
}

// A win came to light only when the move before was judged. The engine still holds the proof.
static void judge_again(Review *review, Engine *engine, int index) {
    Analysis analysis = analyse(review, engine, index, review->nodes);
    int played = analysis.played_score;
    if (!score_is_win(analysis.best.score))
        return;
    conclude(review, index, analysis.best,
             score_is_proved(played) ? played : review->scores[index].played);
    illustrate(review, engine, index);
}

static void look_at(Review *review, Engine *engine, int index, uint64_t nodes) {
    Analysis analysis = analyse(review, engine, index, nodes);
    int played = analysis.played_score;
    if (index + 1 < review->game.move_count) {
        int with_hindsight = score_delayed(-review->scores[index + 1].best.score, 1);
        if (score_is_loss(played) && !score_is_loss(with_hindsight))
            judge_again(review, engine, index + 1);
        else if (score_is_proved(with_hindsight) && !score_is_proved(played))
            played = with_hindsight;
    }
    conclude(review, index, analysis.best, played);
}

// Often the better move only loses further off, which a deeper search shows.
static void judge_by_estimate(Review *review, Engine *engine, int index) {
    engine_start_afresh(engine);
    look_at(review, engine, index, review->nodes);
    if (review->verdicts[index].why != WHY_NONE)
        look_at(review, engine, index, SECOND_LOOK * review->nodes);
}

// A game can slip away with no one clear fall. Its loser is then shown the costliest move since
// last standing level. `index` is the loser's last move.
static void name_turning_point(Review *review, Engine *engine, int index) {
    int costliest = NO_MOVE;
    double greatest_fall = 0;
    for (; index >= 0 && review->verdicts[index].chance < 0.5; index -= 2) {
        const MoveVerdict *verdict = &review->verdicts[index];
        if (verdict->why != WHY_NONE && verdict->after == OUTLOOK_LOSS)
            return;
        Choice best = review->scores[index].best;
        double fall = chance_of(best.score) - verdict->chance;
        if (best.move != verdict->cell && fall > greatest_fall) {
            costliest = index;
            greatest_fall = fall;
        }
    }
    if (costliest == NO_MOVE || review->verdicts[costliest].why != WHY_NONE)
        return;
    MoveVerdict *verdict = &review->verdicts[costliest];
    Scores scores = review->scores[costliest];
    verdict->before = OUTLOOK_DRAW;
    verdict->after = OUTLOOK_LOSS;
    verdict->why = explain(review->game.rules, scores.best.score, scores.played);
    verdict->best[0] = scores.best.move;
    illustrate(review, engine, costliest);
}

// A game that stopped short was lost by the side that stood lost.
static void explain_any_loss(Review *review, Engine *engine) {
    int last = review->game.move_count - 1;
    Outlook at_end = review->verdicts[last].after;
    if (at_end != OUTLOOK_DRAW)
        name_turning_point(review, engine, at_end == OUTLOOK_LOSS ? last : last - 1);
}

void review_step(Review *review, Engine *engine) {
    assert(review->steps_done < review->game.move_count);
    int index = review->game.move_count - ++review->steps_done;
    (review_is_exact(review) ? judge_exactly : judge_by_estimate)(review, engine, index);
    illustrate(review, engine, index);
    if (index == 0 && !review_is_exact(review))
        explain_any_loss(review, engine);
}

int review_steps_done(const Review *review) {
    return review->steps_done;
}

int review_steps_total(const Review *review) {
    return review->game.move_count;
}

bool review_is_exact(const Review *review) {
    return solver_takes(review->game.rules);
}

const MoveVerdict *review_verdicts(const Review *review) {
    return review->verdicts;
}
