#include "client/words/verdicts.h"

#include <math.h>

#include "client/words/language.h"
#include "client/words/names.h"
#include "client/words/people.h"
#include "client/words/results.h"

enum { CORNERS = 0505, EDGES = 0252, CENTRE = 0020 }; // of a 3x3 board, a bit for each cell

static const char *name_outlook(Outlook outlook) {
    return outlook == OUTLOOK_WIN    ? _("a win")
           : outlook == OUTLOOK_LOSS ? _("a loss")
                                     : _("a draw");
}

static const char *name_why(Why why) {
    static const char *const REASONS[] = {
        [WHY_MISSED_WIN] = N_("it missed a win on the spot"),
        [WHY_MISSED_BLOCK] = N_("it let the opponent win on the next move"),
        [WHY_ALLOWED_FORK] = N_("it allowed a fork"),
        [WHY_MISSED_FORK] = N_("it missed a fork"),
        [WHY_MADE_LINE] = N_("it made a line that could have been avoided"),
        [WHY_ALLOWED_FORCED_WIN] = N_("it let the opponent force a win"),
        [WHY_MISSED_FORCED_WIN] = N_("it missed a forced win"),
        [WHY_LOST_GROUND] = N_("it lost ground"),
    };
    return why && (int)why < COUNT_OF(REASONS) ? _(REASONS[why]) : NULL;
}

// "Any edge" where the better cells are exactly the free edges, and so on.
static Phrase name_better_cells(const Board *board, Cells best) {
    unsigned cells = 0, free = 0;
    bool is_small = board->width == 3 && board->height == 3;
    for (int cell = 0; is_small && cell < SMALL_BOARDS; cell++)
        free |= (unsigned)(board->cells[cell] == MARK_NONE) << cell;
    for (int i = 0; is_small && i < best.count; i++)
        cells |= 1U << best.items[i] % SMALL_BOARDS;
    if (cells == CENTRE)
        return phrase_of(_("The centre"));
    if (is_small && best.count > 1 && cells == (free & EDGES))
        return phrase_of(_("Any edge"));
    if (is_small && best.count > 1 && cells == (free & CORNERS))
        return phrase_of(_("Any corner"));
    return phrase_of(_("Playing %s"), phrase_cells(board, best).text);
}

static Phrase explain_mistake(const Board *before, const ReviewedMove *move, bool is_exact) {
    int number = before->move_count + 1;
    const char *from = name_outlook(move->before), *to = name_outlook(move->after);
    Phrase phrase = is_exact ? phrase_of(_("Move %d turned %s into %s"), number, from, to)
                             : phrase_of(_("Move %d probably turned %s into %s"), number, from, to);
    const char *why = move->motif ? _(motif_clause(move->motif)) : name_why(move->why);
    phrase = phrase_of("%s%s%s.", phrase.text, why ? ": " : "", why ? why : "");
    if (move->best.count == 0)
        return phrase;
    Phrase better = name_better_cells(before, move->best);
    if (!is_exact)
        phrase_add(&phrase, _("%s looks better."), better.text);
    else if (move->before == OUTLOOK_WIN)
        phrase_add(&phrase, _("%s would have won."), better.text);
    else
        phrase_add(&phrase, _("%s would have held."), better.text);
    return phrase;
}

static Phrase explain_sound_move(int number, Outlook outlook) {
    if (outlook == OUTLOOK_WIN)
        return phrase_of(_("Move %d kept the win."), number);
    if (outlook == OUTLOOK_DRAW)
        return phrase_of(_("Move %d kept the draw."), number);
    return outlook ? phrase_of(_("At move %d the game was lost already."), number) : (Phrase){0};
}

Phrase phrase_reviewed_move(const Board *before, const ReviewedMove *move, bool is_exact) {
    Phrase phrase = {0};
    if (move->after && move->after < move->before)
        phrase = explain_mistake(before, move, is_exact);
    else if (is_exact)
        phrase = explain_sound_move(before->move_count + 1, move->after);
    if (!is_exact && move->chance.set)
        phrase_add(&phrase, _("Estimated chances for %s: %ld%%."), phrase_mark(before->turn),
                   lround(100 * move->chance.value));
    return phrase;
}

static Board board_after(const Replay *replay, int move_count) {
    Rules rules = rules_of(RULES_CLASSIC);
    rules_parse(replay->rules, &rules);
    Game game;
    game_start(&game, rules, replay->first);
    game_play_all(&game, replay->moves.items, move_count);
    return board_of_game(&game);
}

Phrase phrase_review_verdict(const ShownReview *review, int index) {
    if (!review->verdicts || index < 0 || index >= review->verdicts->moves.count)
        return (Phrase){0};
    if (review_is_opening(review, index))
        return phrase_of(_("Neither player chose it in this game."));
    const GameReview *verdicts = review->verdicts;
    Board before = board_after(&review->replay, index);
    Phrase phrase = {0};
    if (review_is_steepest_fall(review, index))
        phrase = phrase_of(_("Move %d cost the most."), index + 1);
    phrase_add(&phrase, "%s",
               phrase_reviewed_move(&before, &verdicts->moves.items[index], verdicts->exact).text);
    return phrase;
}

// A record with no result reads as aborted, which a server does only for want of a first move.
Phrase phrase_review_ending(const ShownReview *review) {
    const Replay *replay = &review->replay;
    if (replay->result->reason == REASON_ABORTED && !review->game)
        return phrase_of(_("The game is unfinished."));
    Board last = board_after(replay, replay->moves.count);
    return phrase_ending(replay->result, replay->players, &last, MARK_NONE);
}

Phrase phrase_review_title(const ShownReview *review) {
    const Replay *replay = &review->replay;
    return phrase_of(_("%s: %s against %s. %s"), phrase_rules_named(replay->rules).text,
                     phrase_side(replay->players, MARK_X).text,
                     phrase_side(replay->players, MARK_O).text, phrase_review_ending(review).text);
}

Phrase phrase_review_trust(const ShownReview *review) {
    if (!review->verdicts)
        return phrase_of(_("The coach is thinking: %d%%."),
                         review->total ? 100 * review->done / review->total : 0);
    int mistakes = 0;
    for (int index = 0; index < review->verdicts->moves.count; index++)
        mistakes += review_is_mistake(review, index);
    Phrase phrase =
        review->verdicts->exact
            ? phrase_of(_("This review is exact."))
            : phrase_of(_("This board is too large to solve, so the review is an estimate."));
    if (mistakes == 0)
        phrase_add(&phrase, _("No move changed the outcome."));
    else
        phrase_add(
            &phrase,
            ngettext("%d move changed the outcome.", "%d moves changed the outcome.", mistakes),
            mistakes);
    return phrase;
}

Phrase phrase_review_lesson(const ShownReview *review) {
    int index = review->step - 1;
    Motif motif =
        review_is_mistake(review, index) ? review->verdicts->moves.items[index].motif : MOTIF_NONE;
    return phrase_of("%s", motif ? _(motif_lesson(motif)) : "");
}

static Mark variation_starter(const ShownReview *review) {
    return mark_of_move(review->replay.first, review->step - review_variation(review)->instead);
}

Phrase phrase_review_variation(const ShownReview *review) {
    const ShownVariation *variation = review_variation(review);
    if (!variation)
        return (Phrase){0};
    Phrase moves = {0};
    for (int i = 0; i < variation->moves.count; i++)
        phrase_add(&moves, i + 1 == review->variation_step ? "[%s]" : "%s",
                   phrase_cell(&review->board, variation->moves.items[i]).text);
    const char *starter = phrase_mark(variation_starter(review));
    if (!variation->result)
        return phrase_of(_("The coach expects this, with %s to move: %s."), starter, moves.text);
    return phrase_of(variation->instead ? _("%s could have won by force: %s.")
                                        : _("%s wins by force: %s."),
                     starter, moves.text);
}

static Phrase variation_step(const ShownReview *review) {
    const ShownVariation *variation = review_variation(review);
    int step = review->variation_step;
    return phrase_of(variation->instead ? _("In place of move %d, %d of %d: %s plays %s.")
                                        : _("What could follow move %d, %d of %d: %s plays %s."),
                     review->step, step, variation->moves.count,
                     phrase_mark(mark_of_move(variation_starter(review), step - 1)),
                     phrase_cell(&review->board, review->board.last_move).text);
}

Phrase phrase_review_step(const ShownReview *review) {
    const Replay *replay = &review->replay;
    if (review->variation_step)
        return variation_step(review);
    if (review->step == 0)
        return phrase_of(_("The start: %s moves first."),
                         phrase_side(replay->players, replay->first).text);
    Mark mover = mark_of_move(replay->first, review->step - 1);
    Phrase cell = phrase_cell(&review->board, review->board.last_move);
    if (review_is_opening(review, review->step - 1))
        return phrase_of(_("Move %d of %d: the game was set up with %s in %s."), review->step,
                         replay->moves.count, phrase_mark(mover), cell.text);
    return phrase_of(_("Move %d of %d: %s played %s."), review->step, replay->moves.count,
                     phrase_side(replay->players, mover).text, cell.text);
}
