#include "client/words/events.h"

#include "client/words/language.h"
#include "client/words/names.h"
#include "client/words/people.h"
#include "client/words/standing.h"
#include "client/words/tournament.h"

Phrase phrase_arrival(const ShownRoom *room) {
    const char *code = room->state.room;
    if (room->state.tournament && room_is_seated(room))
        return (Phrase){0};
    if (!room_is_seated(room))
        return room->state.status == STATUS_WAITING
                   ? phrase_of(_("You are watching room %s, where the game has not started yet."),
                               code)
                   : phrase_of(_("You are watching room %s."), code);
    if (room->state.seeking)
        return phrase_of(_("Looking for an opponent. You can also invite one to room %s: %s"), code,
                         room->link.text);
    if (room->state.status == STATUS_WAITING && room->state.days)
        return phrase_of(
            _("Room %s stays open after you leave. Invite a friend with this link: %s"), code,
            room->link.text);
    if (room->state.status == STATUS_WAITING)
        return phrase_of(_("Room %s is open. Invite a friend with this link: %s"), code,
                         room->link.text);
    return *room->link.text ? phrase_of(_("You are in room %s."), code) : (Phrase){0};
}

static void add_clock(Phrase *phrase, const Clock *clock) {
    if (clock && clock->initial_ms && clock->increment_ms)
        phrase_add(phrase, _("Each side has %s, and gains %s a move."),
                   phrase_time(clock->initial_ms).text, phrase_duration(clock->increment_ms).text);
    else if (clock && clock->initial_ms)
        phrase_add(phrase, _("Each side has %s."), phrase_time(clock->initial_ms).text);
}

Phrase phrase_game(const ShownRoom *room) {
    const State *state = &room->state;
    Phrase stage =
        state->tournament ? phrase_pairing_stage(room) : phrase_of(_("Game %d"), state->game);
    Phrase phrase = phrase_of(_("%s, %s: %s is X and %s is O."), stage.text,
                              phrase_rules_named(state->rules).text,
                              phrase_player_among(state->players, MARK_X).text,
                              phrase_player_among(state->players, MARK_O).text);
    if (room_our_mark(room))
        phrase_add(&phrase, _("You play %s."), phrase_mark(room_our_mark(room)));
    add_clock(&phrase, state->clock);
    phrase_add(&phrase, "%s", phrase_draw_rule(room).text);
    phrase_add(&phrase, "%s", phrase_pause(room).text);
    if (state->days)
        phrase_add(&phrase, _("It is a slow game: %s."), phrase_days(state->days).text);
    if (state->rated)
        phrase_add(&phrase, _("It is rated: X %s, O %s."),
                   phrase_player_rating(state->players->x).text,
                   phrase_player_rating(state->players->o).text);
    return phrase;
}

static void add_small_board(Phrase *phrase, const Board *board, int cell) {
    int small = ultimate_board_of(cell);
    if (board->small[small] == BOARD_DRAWN)
        phrase_add(phrase, _("The %s board is tied."), phrase_small_board(small));
    else if (board->small[small])
        phrase_add(phrase, _("%s takes the %s board."), phrase_mark(board->small[small]),
                   phrase_small_board(small));
}

Phrase phrase_move(const ShownRoom *room, int index) {
    const State *state = &room->state;
    const Board *board = &room->board;
    Mark mover = mark_of_move(state->first, index);
    int cell = state->moves.items[index];
    Phrase phrase = mover == room_our_mark(room)
                        ? phrase_of(_("You played %s."), phrase_cell(board, cell).text)
                        : phrase_of(_("%s played %s."), phrase_side(state->players, mover).text,
                                    phrase_cell(board, cell).text);
    if (board->is_ultimate && index == state->moves.count - 1)
        add_small_board(&phrase, board, cell);
    return phrase;
}

Phrase phrase_taken_back(int count) {
    return phrase_of(ngettext("%d move was taken back.", "%d moves were taken back.", count),
                     count);
}

Phrase phrase_dropped_offer(const DroppedOffer *dropped) {
    return phrase_of("%s", !dropped            ? _("That offer no longer stands.")
                           : dropped->declined ? _("The offer was declined.")
                                               : _("The offer was withdrawn."));
}

Phrase phrase_presence(const ShownRoom *room, Mark mark, const Player *was) {
    const Player *player = player_of(room->state.players, mark);
    if (!player || seat_holds(room->seat, mark))
        return (Phrase){0};
    // A tournament's room is there before its players are, and its countdown tells of that.
    if (room->state.tournament && room->state.game == 1 &&
        room->state.moves.count <= room->state.opening && !player->left)
        return (Phrase){0};
    bool was_online = !was || was->online;
    bool had_left = was && was->left;
    if (player->left ? !had_left : was_online && !player->online)
        return phrase_absence(room, mark);
    if (!was_online && player->online)
        return phrase_of(_("%s is back."), phrase_name(room->state.players, mark).text);
    return (Phrase){0};
}

Phrase phrase_new_ratings(const ShownRoom *room) {
    const Players *players = room->state.players;
    Mark ours = room_our_mark(room);
    if (!ours)
        return phrase_of(_("The ratings are now X %s, O %s."),
                         phrase_player_rating(players->x).text,
                         phrase_player_rating(players->o).text);
    Phrase phrase =
        phrase_of(_("Your rating is now %s."), phrase_player_rating(player_of(players, ours)).text);
    if (player_of(players, ours)->provisional)
        phrase_add(&phrase, _("A ? marks a rating that is still provisional."));
    return phrase;
}

Phrase phrase_audience(int spectators) {
    if (spectators == 0)
        return phrase_of(_("Nobody is watching now."));
    return phrase_of(ngettext("%d person is watching.", "%d people are watching.", spectators),
                     spectators);
}

// The role comes first, so that no name can pass for a player's or for one of gato's sentences.
Phrase phrase_chat(const Chat *chat, bool has_namesake) {
    const char *role = chat->seat == SEAT_X      ? "X"
                       : chat->seat == SEAT_O    ? "O"
                       : chat->seat == SEAT_BOTH ? "XO"
                                                 : _("spectator");
    if (chat->spectators_only)
        role = _("spectator, hidden from the players");
    Phrase roles = chat->host ? phrase_of("%s, %s", role, _("host")) : phrase_of("%s", role);
    return phrase_of(_("[%s] %s says: %s"), roles.text,
                     phrase_tagged_name(chat->name, has_namesake ? chat->speaker : NULL).text,
                     chat->text);
}

Phrase phrase_hint(const Board *board, const Hint *hint) {
    int open_count = 0;
    for (int cell = 0; cell < board->width * board->height; cell++)
        open_count += board->is_open[cell];
    bool are_all_alike = !hint->cells.count || (hint->cells.count == open_count && open_count > 1);
    Phrase cells = phrase_cells(board, hint->cells);
    if (!hint->lost)
        return are_all_alike ? phrase_of(_("Hint: every move is as good as any other."))
                             : phrase_of(_("Hint: try %s."), cells.text);
    Phrase phrase = phrase_of(_("Hint: every move loses against best play."));
    if (!are_all_alike)
        phrase_add(&phrase, _("Playing %s holds out longest."), cells.text);
    return phrase;
}
