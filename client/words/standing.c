#include "client/words/standing.h"

#include "client/words/language.h"
#include "client/words/names.h"
#include "client/words/people.h"
#include "common/rules/notation.h"

static Phrase name_opponent(const ShownRoom *room) {
    return phrase_name(room->state.players, mark_other(room_our_mark(room)));
}

Phrase phrase_turn(const ShownRoom *room) {
    const State *state = &room->state;
    Mark turn = room->board.turn;
    if (state->status == STATUS_WAITING)
        return phrase_of("%s", state->seeking ? _("Looking for an opponent.")
                                              : _("Waiting for a second player."));
    if (!turn)
        return (Phrase){0};
    if (room->is_in_doubt && room->pending_move.set)
        return phrase_of(_("Your move, %s, is not confirmed yet."),
                         phrase_cell(&room->board, room->pending_move.value).text);
    if (turn == room_our_mark(room))
        return phrase_of(_("Your turn (%s)."), phrase_mark(turn));
    return phrase_of(_("%s is to move."), phrase_side(state->players, turn).text);
}

Phrase phrase_open_boards(const Board *board) {
    int open = board_only_open_small(board);
    if (!board->is_ultimate || !board->turn)
        return (Phrase){0};
    if (open == ANY_BOARD)
        return phrase_of(_("Any open board may be played in."));
    return phrase_of(_("The next move goes in the %s board (%s to %s)."), phrase_small_board(open),
                     notation_name(ultimate_cell(open, 0), board->width).text,
                     notation_name(ultimate_cell(open, SMALL_BOARDS - 1), board->width).text);
}

Phrase phrase_offer(const ShownRoom *room) {
    if (!room->offer.by)
        return (Phrase){0};
    bool is_ours = room->offer.by == room_our_mark(room);
    Phrase shown = phrase_name(room->state.players, room->offer.by);
    const char *name = shown.text;
    const Offer *offer = &room->offer;
    if (offer->kind == OFFER_REMATCH && room->state.tournament)
        return is_ours ? phrase_of(_("You are ready.")) : phrase_of(_("%s is ready."), name);
    if (offer->kind == OFFER_REMATCH && offer->rules) {
        Phrase terms = phrase_terms(offer->rules, offer->clock, offer->days, false);
        return is_ours ? phrase_of(_("You have offered another game: %s."), terms.text)
                       : phrase_of(_("%s offers another game: %s."), name, terms.text);
    }
    switch (offer->kind) {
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

Phrase phrase_absence(const ShownRoom *room, Mark mark) {
    const Player *player = room->state.players ? player_of(room->state.players, mark) : NULL;
    if (!player || (player->online && !player->left))
        return (Phrase){0};
    Phrase name = phrase_name(room->state.players, mark);
    return player->left ? phrase_of(_("%s has left."), name.text)
                        : phrase_of(_("%s is offline."), name.text);
}

static Phrase count_down_to_claim(const ShownRoom *room, const char *time) {
    Mark claimant = mark_other(room->countdown.mark);
    if (claimant == room_our_mark(room))
        return phrase_of(_("You may claim the win in %s."), time);
    return phrase_of(_("%s may claim the win in %s."),
                     phrase_name(room->state.players, claimant).text, time);
}

Phrase phrase_countdown(const ShownRoom *room, uint64_t now) {
    if (room->is_in_doubt)
        return (Phrase){0};
    if (room_allows(room, ACTION_CLAIM))
        return phrase_of(_("You may claim the win now."));
    Phrase time = phrase_time_left(room_countdown_ms(room, now));
    if (room->countdown.kind == COUNTDOWN_NEXT_GAME)
        return phrase_of(_("The next game starts in %s."), time.text);
    if (!room->countdown.kind || !room->countdown.mark)
        return (Phrase){0};
    Phrase shown = phrase_name(room->state.players, room->countdown.mark);
    const char *name = shown.text;
    switch (room->countdown.kind) {
    case COUNTDOWN_ABORT:
        return seat_holds(room->seat, room->countdown.mark)
                   ? phrase_of(_("Move within %s, or the game is called off."), time.text)
                   : phrase_of(_("With no move in %s, the game is called off."), time.text);
    case COUNTDOWN_CLAIM:
        return count_down_to_claim(room, time.text);
    case COUNTDOWN_MOVE:
        return seat_holds(room->seat, room->countdown.mark)
                   ? phrase_of(_("You have %s for this move."), time.text)
                   : phrase_of(_("%s has %s for this move."), name, time.text);
    case COUNTDOWN_FORFEIT:
        return phrase_of(_("%s forfeits unless they are here within %s."), name, time.text);
    case COUNTDOWN_FIRST_MOVE:
        return seat_holds(room->seat, room->countdown.mark)
                   ? phrase_of(_("Move within %s, or you lose this game."), time.text)
                   : phrase_of(_("With no move in %s, %s loses this game."), time.text, name);
    case COUNTDOWN_FLAG:
        return phrase_of(_("%s runs out of time in %s."), name, time.text);
    default:
        return phrase_of(_("The clock waits for %s for up to %s."), name, time.text);
    }
}

const char *phrase_connection(Connection connection) {
    static const char *const NAMES[] = {
        [CONNECTION_NONE] = N_("Not connected"),   [CONNECTION_PRIVATE] = N_("On this machine"),
        [CONNECTION_UP] = N_("Connected"),         [CONNECTION_QUIET] = N_("No answer..."),
        [CONNECTION_LOST] = N_("Reconnecting..."),
    };
    return _(NAMES[connection]);
}

Phrase phrase_doubt(const ShownRoom *room) {
    if (!room->is_in_doubt || room->state.status != STATUS_PLAYING)
        return (Phrase){0};
    return phrase_of("%s", room->state.clock ? _("The board and the clocks may be out of date.")
                                             : _("The board may be out of date."));
}

Phrase phrase_keeping(const ShownRoom *room) {
    if (room->is_hosted)
        return phrase_of(_("You are the host, so nobody can play until you are back."));
    if (room->state.tournament)
        return phrase_of(_("If you resign, or are away for %s, you lose what is left of this "
                           "pairing."),
                         phrase_duration(room->limits.grace_ms).text);
    if (room_waits_for_days(room))
        return room->state.status == STATUS_WAITING
                   ? phrase_of(_("The invitation stays open: %s"), room->link.text)
                   : phrase_countdown(room, room->heard_at);
    const Limits *limits = &room->limits;
    bool is_unplayed = room->state.game == 1 && room->state.moves.count <= room->state.opening;
    int kept_ms = is_unplayed ? limits->unplayed_kept_ms : limits->kept_ms;
    Phrase phrase = {0};
    if (kept_ms)
        phrase_add(&phrase, _("The server keeps an empty room for %s."),
                   phrase_duration(kept_ms).text);
    if (!room_is_mid_game(room) || !*room->link.text)
        return phrase;
    if (room->state.clock)
        phrase_add(&phrase, _("The clock keeps running."));
    if (!room_is_solitary(room))
        phrase_add(&phrase, _("%s may claim the win once you have been away for %s."),
                   name_opponent(room).text, phrase_duration(limits->grace_ms).text);
    return phrase;
}

Phrase phrase_retry_cost(const ShownRoom *room) {
    const Player *opponent = room_opponent(room);
    bool has_rival = opponent && !opponent->computer && !opponent->left && !room->is_gone;
    Phrase cost = {0};
    if (has_rival)
        phrase_add(&cost, _("A retry takes you out of your room with %s."),
                   name_opponent(room).text);
    if (has_rival && room_is_mid_game(room))
        phrase_add(&cost, _("Your new game there goes on without you."));
    if (room->is_hosted && (has_rival || room->state.spectators > 0))
        phrase_add(&cost, _("You are the host, so the room closes for everyone."));
    return cost;
}

Phrase phrase_call_back(const ShownRoom *room) {
    if (room->state.status == STATUS_PLAYING)
        return phrase_of(_("Game %d has begun. %s"), room->state.game, phrase_turn(room).text);
    return room_allows(room, ACTION_ACCEPT) ? phrase_offer(room) : (Phrase){0};
}

Phrase phrase_next_level(const ShownRoom *room) {
    const NextLevel *next = room_next_level(room);
    return next ? phrase_of(next->harder ? _("harder: %s") : _("easier: %s"),
                            phrase_level(level_of(next->computer, next->strength)).text)
                : (Phrase){0};
}
