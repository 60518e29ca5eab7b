// A review as the protocol shows it, with where it turns and where it should open.

#include "protocol/describe.h"

static const double LEAST_FALL_NAMED = 0.05;

ReviewedMove describe_verdict(const MoveVerdict *verdict, bool is_exact) {
    return (ReviewedMove){
        .cell = verdict->cell,
        .before = verdict->before,
        .after = verdict->after,
        .best = {verdict->best, verdict->best_count},
        .why = verdict->why,
        .chance = {!is_exact, verdict->chance},
        .motif = verdict->motif,
    };
}

static const ShownVariation *describe_variation(const Variation *variation, Game game, int index,
                                                Arena *arena) {
    ShownVariation *shown =
        ARENA_NEW(arena, ShownVariation, .moves = {variation->moves, variation->length},
                  .instead = variation->is_instead);
    game_rewind(&game, index + !variation->is_instead);
    int step_count = rules_are_ultimate(game.rules) ? variation->length : 0;
    Step *steps = step_count ? arena_alloc(arena, step_count * sizeof *steps) : NULL;
    for (int i = 0; i < variation->length; i++) {
        game_play(&game, variation->moves[i]);
        if (steps)
            steps[i] = describe_small_boards(&game, arena);
    }
    shown->steps.items = steps;
    shown->steps.count = step_count;
    if (variation->is_proof)
        shown->result = describe_result(&game, game.winner, reason_of(game.ending), arena);
    return shown;
}

static Cells find_turning_points(const GameReview *review, const Record *record, Arena *arena) {
    uint16_t *points = arena_alloc(arena, review->moves.count * sizeof *points);
    int count = 0;
    for (int i = record->opening; i < review->moves.count; i++)
        if (review->moves.items[i].after < review->moves.items[i].before)
            points[count++] = i;
    return (Cells){points, count};
}

static MaybeInt find_steepest_fall(const GameReview *review, const Record *record) {
    const ReviewedMove *moves = review->moves.items;
    MaybeInt steepest = {0};
    double deepest = LEAST_FALL_NAMED;
    for (int i = record->opening; i < review->moves.count && record->winner; i++) {
        if (!moves[i].chance.set || mark_of_move(record->game.first, i) == record->winner)
            continue;
        double fall = (i ? 1 - moves[i - 1].chance.value : 0.5) - moves[i].chance.value;
        if (fall > deepest) {
            deepest = fall;
            steepest = some_int(i);
        }
    }
    return steepest;
}

static bool stands_level(const ReviewedMove *move) {
    return move->chance.set ? move->chance.value >= 0.5 : move->after != OUTLOOK_LOSS;
}

// Who stands lost after the last move. It need not be who lost on time or by resigning.
static Mark lost_at_end(const GameReview *review, const Record *record) {
    int last = review->moves.count - 1;
    Outlook outlook = last < 0 ? OUTLOOK_DRAW : review->moves.items[last].after;
    return outlook == OUTLOOK_DRAW
               ? MARK_NONE
               : mark_of_move(record->game.first, outlook == OUTLOOK_LOSS ? last : last + 1);
}

static MaybeInt find_losing_move(const GameReview *review, const Record *record, Mark loser) {
    for (int i = review->moves.count - 1; i >= record->opening; i--) {
        const ReviewedMove *move = &review->moves.items[i];
        if (mark_of_move(record->game.first, i) != loser)
            continue;
        if (move->after == OUTLOOK_LOSS && move->before > move->after)
            return some_int(i);
        if (stands_level(move))
            break;
    }
    return (MaybeInt){0};
}

static MaybeInt find_deciding_move(const GameReview *review, const Record *record) {
    Mark loser = lost_at_end(review, record);
    if (loser && loser == record->winner)
        return (MaybeInt){0};
    if (loser)
        return find_losing_move(review, record, loser);
    bool is_drawn = record->reason == REASON_FULL || record->reason == REASON_AGREED;
    for (int i = review->turning_points.count - 1; i >= 0 && is_drawn; i--)
        if (review->moves.items[review->turning_points.items[i]].before == OUTLOOK_WIN)
            return some_int(review->turning_points.items[i]);
    return (MaybeInt){0};
}

// Failing a deciding move, the reader's first slip, or else a person's, or else anyone's.
static MaybeInt find_focus(const GameReview *review, const Record *record, Mark reader) {
    if (review->deciding_move.set)
        return review->deciding_move;
    MaybeInt focus = review->steepest_fall;
    int best_rank = 0;
    for (int i = 0; i < review->turning_points.count; i++) {
        int index = review->turning_points.items[i];
        Mark mover = mark_of_move(record->game.first, index);
        int rank = mover == reader ? 3 : record->players[side_of(mover)].computer ? 1 : 2;
        if (rank > best_rank) {
            best_rank = rank;
            focus = some_int(index);
        }
    }
    return focus;
}

void describe_turning(GameReview *review, const Record *record, Arena *arena) {
    review->turning_points = find_turning_points(review, record, arena);
    review->steepest_fall = (MaybeInt){0};
    if (!review->turning_points.count)
        review->steepest_fall = find_steepest_fall(review, record);
    review->deciding_move = find_deciding_move(review, record);
    review->focus =
        ARENA_NEW(arena, Focus, find_focus(review, record, MARK_X),
                  find_focus(review, record, MARK_O), find_focus(review, record, MARK_NONE));
}

GameReview describe_review(const Review *review, const Record *record, Arena *arena) {
    GameReview shown = {.exact = review_is_exact(review), .moves.count = record->game.move_count};
    ReviewedMove *moves = arena_alloc(arena, shown.moves.count * sizeof *moves);
    for (int i = 0; i < shown.moves.count; i++) {
        const MoveVerdict *verdict = &review_verdicts(review)[i];
        moves[i] = describe_verdict(verdict, shown.exact);
        if (verdict->variation)
            moves[i].variation = describe_variation(verdict->variation, record->game, i, arena);
    }
    shown.moves.items = moves;
    describe_turning(&shown, record, arena);
    return shown;
}
