// How things stand in a room, for phrases.h.
#include "client/words/language.h"
#include "client/words/phrases.h"
#include "common/rules/notation.h"

Phrase phrase_turn(const Model *model) {
    const State *state = &model->room.state;
    Mark turn = model->room.board.turn;
    if (state->status == STATUS_WAITING)
        return phrase_of("%s", model->room.is_seeking ? _("Looking for an opponent.")
                                                      : _("Waiting for a second player."));
    if (!turn)
        return (Phrase){0};
    if (turn == model_our_mark(model))
        return phrase_of(_("Your turn (%s)."), phrase_mark(turn));
    return phrase_of(_("%s is to move."), phrase_side(state->players, turn).text);
}

Phrase phrase_open_boards(const Board *board) {
    int count = 0, open = 0;
    for (int small = 0; small < SMALL_BOARDS; small++) {
        count += board->is_small_open[small];
        open = board->is_small_open[small] ? small : open;
    }
    if (count != 1)
        return count ? phrase_of(_("Any open board may be played in.")) : (Phrase){0};
    return phrase_of(_("The next move goes in the %s board (%s to %s)."), phrase_small_board(open),
                     notation_name(ultimate_cell(open, 0), board->width).text,
                     notation_name(ultimate_cell(open, SMALL_BOARDS - 1), board->width).text);
}

Phrase phrase_line(const Board *board) {
    if (board->line_length == 0)
        return (Phrase){0};
    int start = board->line[0], end = board->line[board->line_length - 1];
    if (board->is_ultimate)
        return phrase_of(_("The line runs from the %s board to the %s one."),
                         phrase_small_board(start), phrase_small_board(end));
    return phrase_of(_("The line runs from %s to %s."), phrase_cell(board, start).text,
                     phrase_cell(board, end).text);
}

static Phrase name_winner(const Player *winner, Mark mark, Mark ours, int turns) {
    if (mark == ours)
        return phrase_of(ngettext("You won in %d turn.", "You won in %d turns.", turns), turns);
    if (ours && winner && winner->computer)
        return phrase_of(ngettext("You have been defeated by a computer in %d turn.",
                                  "You have been defeated by a computer in %d turns.", turns),
                         turns);
    return phrase_of(ngettext("%s won in %d turn.", "%s won in %d turns.", turns),
                     phrase_name(winner), turns);
}

static Phrase explain_loss(Reason reason, RulesKind rules, const char *loser, bool is_ours) {
    if (reason == REASON_RESIGNED)
        return is_ours ? phrase_of(_("You resigned.")) : phrase_of(_("%s resigned."), loser);
    if (reason == REASON_TIMEOUT)
        return is_ours ? phrase_of(_("You ran out of time."))
                       : phrase_of(_("%s ran out of time."), loser);
    if (reason == REASON_ABANDONED)
        return is_ours ? phrase_of(_("You were offline for too long."))
                       : phrase_of(_("%s was offline for too long."), loser);
    if (reason == REASON_LINE && rules == RULES_MISERE)
        return is_ours ? phrase_of(_("You made three in a row."))
                       : phrase_of(_("%s made three in a row."), loser);
    return reason == REASON_COUNT ? phrase_of(_("The count of small boards decided it."))
                                  : (Phrase){0};
}

Phrase phrase_ending(const Result *result, const Players *players, const Board *board, Mark ours) {
    Mark winner = result->winner;
    if (!winner && result->reason == REASON_ABORTED)
        return phrase_of(_("The game was called off, since a first move did not come in time."));
    if (!winner && result->reason == REASON_AGREED)
        return phrase_of(_("It's a tie by agreement: a cat's game."));
    if (!winner)
        return result->reason ? phrase_of(_("It's a tie: a cat's game."))
                              : phrase_of(_("Nobody won."));
    Mark loser = mark_other(winner);
    Phrase phrase = name_winner(player_of(players, winner), winner, ours, board->move_count);
    phrase_add(&phrase, "%s",
               explain_loss(result->reason, board->rules.kind,
                            phrase_name(player_of(players, loser)), loser == ours)
                   .text);
    return phrase;
}

Phrase phrase_result(const Model *model) {
    const State *state = &model->room.state;
    if (!state->result)
        return (Phrase){0};
    return phrase_ending(state->result, state->players, &model->room.board, model_our_mark(model));
}

Phrase phrase_offer(const Model *model) {
    const State *state = &model->room.state;
    if (!state->offer)
        return (Phrase){0};
    bool is_ours = state->offer->by == model_our_mark(model);
    const char *name = phrase_name(player_of(state->players, state->offer->by));
    switch (state->offer->kind) {
    case OFFER_REMATCH:
        return is_ours ? phrase_of(_("You have offered another game."))
                       : phrase_of(_("%s offers another game."), name);
    case OFFER_DRAW:
        return is_ours ? phrase_of(_("You have offered a draw."))
                       : phrase_of(_("%s offers a draw."), name);
    case OFFER_TAKEBACK:
        return is_ours ? phrase_of(_("You have asked to take your move back."))
                       : phrase_of(_("%s asks to take a move back."), name);
    default:
        return phrase_of(_("%s makes an offer that this gato does not know."), name);
    }
}

Phrase phrase_score(const Model *model) {
    const State *state = &model->room.state;
    if (!state->score)
        return (Phrase){0};
    return phrase_of(_("Score: %s %d, %s %d, ties %d."), phrase_side(state->players, MARK_X).text,
                     state->score->x, phrase_side(state->players, MARK_O).text, state->score->o,
                     state->score->draws);
}

Phrase phrase_overall(const Model *model) {
    const State *state = &model->room.state;
    const Score *score = state->score;
    if (!score)
        return (Phrase){0};
    if (!score->overall)
        return phrase_of(_("There is no overall winner."));
    const Player *winner = player_of(state->players, score->overall);
    Fastest fastest = score->fastest ? *score->fastest : (Fastest){0};
    int turns = score->overall == MARK_X ? fastest.x : fastest.o;
    Phrase phrase = turns ? phrase_of(_("Overall winner: %s, with a win in %d turns."),
                                      phrase_name(winner), turns)
                          : phrase_of(_("Overall winner: %s."), phrase_name(winner));
    if (winner && winner->computer && fastest.x == fastest.o && (turns || score->x == score->o))
        phrase_add(&phrase, _("A tie goes to the computer."));
    return phrase;
}

Phrase phrase_connection(const Model *model) {
    switch (model->connection) {
    case CONNECTION_UP:
        return phrase_of(_("Connected"));
    case CONNECTION_LOST:
        return phrase_of(_("Reconnecting..."));
    case CONNECTION_PRIVATE:
        return phrase_of(_("On this machine"));
    default:
        return phrase_of(_("Not connected"));
    }
}

Phrase phrase_absence(const Model *model, Mark mark, uint64_t now_ms) {
    const Players *players = model->room.state.players;
    const Player *player = players ? player_of(players, mark) : NULL;
    if (!player || (player->online && !player->left))
        return (Phrase){0};
    if (player->left)
        return phrase_of(_("%s has left."), phrase_name(player));
    Phrase phrase = phrase_of(_("%s is offline."), phrase_name(player));
    int wait = player == model_opponent(model) ? model_claim_in_ms(model, mark, now_ms) : -1;
    if (wait > 0)
        phrase_add(&phrase, _("You may claim the win in %s."), phrase_time(wait).text);
    else if (wait == 0)
        phrase_add(&phrase, _("You may claim the win now."));
    return phrase;
}

Phrase phrase_pause(const Model *model) {
    if (!model->room.is_hosted)
        return (Phrase){0};
    return phrase_of(_("You are the host, so nobody can play until you are back."));
}

Phrase phrase_deadline(const Model *model, uint64_t now_ms) {
    int ms = model_abort_in_ms(model, now_ms);
    if (ms < 0)
        return (Phrase){0};
    return model_is_our_turn(model)
               ? phrase_of(_("Move within %s, or the game is called off."), phrase_time(ms).text)
               : phrase_of(_("With no move in %s, the game is called off."), phrase_time(ms).text);
}

Phrase phrase_retry_cost(const Model *model) {
    const Player *opponent = model_opponent(model);
    bool has_rival =
        opponent && !opponent->computer && !opponent->left && model->connection != CONNECTION_NONE;
    Phrase cost = {0};
    if (has_rival)
        phrase_add(&cost, _("A retry takes you out of your room with %s."), phrase_name(opponent));
    if (model->room.is_hosted && (has_rival || model->room.state.spectators > 0))
        phrase_add(&cost, _("You are the host, so the room closes for everyone."));
    return cost;
}
