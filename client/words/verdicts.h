// A review in words.
#pragma once

#include "client/values/review.h"
#include "client/words/phrase.h"

Phrase phrase_review_title(const ShownReview *review);  // who played what, and how it ended
Phrase phrase_review_ending(const ShownReview *review); // only how it ended
Phrase phrase_review_trust(const ShownReview *review);  // progress; then exact, or an estimate
Phrase phrase_review_step(const ShownReview *review);   // "Move 4 of 7: Ana (X) played 2."
Phrase phrase_review_verdict(const ShownReview *review, int index); // of that move, from 0

// Of a mistake that is on show: what its motif teaches, and "X wins by force: h8 [h9] h7."
Phrase phrase_review_lesson(const ShownReview *review);
Phrase phrase_review_variation(const ShownReview *review);

// "Move 4 turned a draw into a loss: it allowed a fork. Any edge would have held.", or for a
// sound move what it kept. `before` is the position in which it was played.
Phrase phrase_reviewed_move(const Board *before, const ReviewedMove *move, bool is_exact);
