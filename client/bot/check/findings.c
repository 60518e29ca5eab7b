#include "client/bot/check/findings.h"

static int key_of(const Game *game) {
    int key = 0;
    for (int cell = 0; cell < PROOF_CELLS; cell++)
        key = key * 3 + game->cells[cell];
    return key;
}

// The best example is the shortest, and of those the one with the lowest cells.
static bool is_simpler(const Game *game, int length, const Game *other, int other_length) {
    if (length != other_length)
        return length < other_length;
    for (int i = 0; i < length; i++)
        if (game->moves[i] != other->moves[i])
            return game->moves[i] < other->moves[i];
    return false;
}

static void note_answer(Findings *findings, const Game *position, int cell) {
    uint8_t *earlier = &findings->answers[key_of(position)];
    const Game *example = &findings->fickle_position;
    if (*earlier && *earlier != cell + 1 &&
        (!findings->is_sample || position->move_count < example->move_count)) {
        findings->is_sample = true;
        findings->fickle_position = *position;
        findings->fickle_cells[0] = *earlier - 1;
        findings->fickle_cells[1] = cell;
    }
    *earlier = cell + 1;
}

static void note_slip(Findings *findings, const Game *position, const Blunder *slip) {
    const Blunder *first = &findings->first_slip;
    if (!findings->slip_count || is_simpler(&slip->game, slip->index, &first->game, first->index))
        findings->first_slip = *slip;
    bool *has_slipped = &findings->has_slipped[key_of(position)];
    findings->slip_count += !*has_slipped;
    *has_slipped = true;
}

static void note_loss(Findings *findings, const Blunder *loss) {
    const Game *shortest = &findings->shortest_loss.game;
    if (!findings->has_loss ||
        is_simpler(&loss->game, loss->game.move_count, shortest, shortest->move_count))
        findings->shortest_loss = *loss;
    findings->has_loss = true;
}

void findings_add_game(Findings *findings, Engine *engine, const Game *game, Mark bot) {
    Review *review = review_new(game);
    while (review_steps_done(review) < review_steps_total(review))
        review_step(review, engine);
    Blunder losing = {0};
    for (int index = bot != game->first; index < game->move_count; index += 2) {
        Blunder move = {*game, bot, index, review_verdicts(review)[index]};
        Game position = *game;
        game_rewind(&position, index);
        note_answer(findings, &position, move.verdict.cell);
        if (move.verdict.before == OUTLOOK_WIN && move.verdict.after != OUTLOOK_WIN)
            note_slip(findings, &position, &move);
        if (move.verdict.before != OUTLOOK_LOSS && move.verdict.after == OUTLOOK_LOSS)
            losing = move;
    }
    review_free(review);
    if (game->winner == mark_other(bot))
        note_loss(findings, &losing);
}
