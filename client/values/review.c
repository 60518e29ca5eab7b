#include "client/values/review.h"

bool review_is_mistake(const ShownReview *review, int index) {
    Cells points = review->verdicts ? review->verdicts->turning_points : (Cells){0};
    for (int i = 0; i < points.count; i++)
        if (points.items[i] == index)
            return index < review->verdicts->moves.count;
    return false;
}

bool review_is_deciding(const ShownReview *review, int index) {
    return review_is_mistake(review, index) && review->verdicts->deciding_move.set &&
           review->verdicts->deciding_move.value == index;
}

const ShownVariation *review_variation(const ShownReview *review) {
    int index = review->step - 1;
    const ShownVariation *variation =
        review_is_mistake(review, index) ? review->verdicts->moves.items[index].variation : NULL;
    return variation && variation->moves.count > 0 ? variation : NULL;
}

bool review_is_steepest_fall(const ShownReview *review, int index) {
    return review->verdicts && review->verdicts->steepest_fall.set &&
           review->verdicts->steepest_fall.value == index;
}

bool review_is_opening(const ShownReview *review, int index) {
    return index < review->replay.opening;
}

int review_find_mistake(const ShownReview *review, int direction) {
    for (int step = review->step + direction; step >= 1 && step <= review->replay.moves.count;
         step += direction)
        if (review_is_mistake(review, step - 1))
            return step;
    return 0;
}

int review_focus(const ShownReview *review, Seat seat) {
    const Focus *focus = review->verdicts ? review->verdicts->focus : NULL;
    if (!focus)
        return 0;
    MaybeInt index = seat == SEAT_X ? focus->x : seat == SEAT_O ? focus->o : focus->other;
    return index.set ? index.value + 1 : 0;
}

int review_retry_opening(const ShownReview *review) {
    return review->step > 0 ? review->step - 1 : 0;
}

Mark review_retry_mark(const ShownReview *review) {
    return mark_of_move(review->replay.first, review_retry_opening(review));
}

static double score_of(Outlook outlook) {
    return outlook == OUTLOOK_WIN ? 1 : outlook == OUTLOOK_LOSS ? 0 : 0.5;
}

double review_chance_of_x(const ShownReview *review, int step) {
    if (!review->verdicts || review->verdicts->moves.count == 0)
        return score_of(OUTLOOK_DRAW);
    int index = step > 0 ? step - 1 : 0;
    const ReviewedMove *move = &review->verdicts->moves.items[index];
    double chance = step == 0          ? score_of(move->before)
                    : move->chance.set ? move->chance.value
                                       : score_of(move->after);
    return mark_of_move(review->replay.first, index) == MARK_X ? chance : 1 - chance;
}
