// Games and reviews as the protocol shows them. The results point into their arguments and into
// the arena.
#pragma once

#include "protocol/record.h"

Player describe_identity(const Identity *identity);
const Result *describe_result(const Game *game, Mark winner, Reason reason, Arena *arena);
Step describe_small_boards(const Game *game, Arena *arena);
const Players *describe_players(const Record *record, Arena *arena);

// All but `room` and `game`.
Replay describe_record(const Record *record, Arena *arena);

ReviewedMove describe_verdict(const MoveVerdict *verdict, bool is_exact);

// Of a review that is done.
GameReview describe_review(const Review *review, const Record *record, Arena *arena);

// Fills in the turning points, the deciding move and the focus of a review that has its verdicts.
void describe_turning(GameReview *review, const Record *record, Arena *arena);
