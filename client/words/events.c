#include "client/words/events.h"

#include "client/words/language.h"
#include "client/words/phrases.h"

Phrase phrase_arrival(const Model *model) {
    const RoomView *room = &model->room;
    const char *code = room->state.room;
    if (!model_is_seated(model))
        return room->state.status == STATUS_WAITING
                   ? phrase_of(_("You are watching room %s, where the game has not started yet."),
                               code)
                   : phrase_of(_("You are watching room %s."), code);
    if (room->is_seeking)
        return phrase_of(_("Looking for an opponent. You can also invite one to room %s: %s"), code,
                         room->link.text);
    if (room->state.status == STATUS_WAITING)
        return phrase_of(_("Room %s is open. Invite a friend with this link: %s"), code,
                         room->link.text);
    return *room->link.text ? phrase_of(_("You are in room %s."), code) : (Phrase){0};
}

static void add_clock(Phrase *phrase, const Clock *clock) {
    if (clock && clock->initial_ms && clock->increment_ms)
        phrase_add(phrase, _("Each side has %s, and gains %g s a move."),
                   phrase_time(clock->initial_ms).text, clock->increment_ms / 1000.0);
    else if (clock && clock->initial_ms)
        phrase_add(phrase, _("Each side has %s."), phrase_time(clock->initial_ms).text);
}

Phrase phrase_game(const Model *model) {
    const State *state = &model->room.state;
    Phrase phrase = phrase_of(
        _("Game %d, %s: %s is X and %s is O."), state->game, phrase_rules_named(state->rules).text,
        phrase_player(state->players->x).text, phrase_player(state->players->o).text);
    if (model_our_mark(model))
        phrase_add(&phrase, _("You play %s."), phrase_mark(model_our_mark(model)));
    add_clock(&phrase, state->clock);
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

Phrase phrase_move(const Model *model, int index) {
    const State *state = &model->room.state;
    const Board *board = &model->room.board;
    Mark mover = mark_of_move(state->first, index);
    int cell = state->moves.items[index];
    Phrase phrase = mover == model_our_mark(model)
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

Phrase phrase_presence(const Model *model, Mark mark, const Player *was) {
    const Player *player = player_of(model->room.state.players, mark);
    if (!player || seat_holds(model->room.seat, mark))
        return (Phrase){0};
    bool was_online = !was || was->online;
    bool had_left = was && was->left;
    if (player->left ? !had_left : was_online && !player->online)
        return phrase_absence(model, mark, model->room.heard_ms);
    if (!was_online && player->online)
        return phrase_of(_("%s is back."), phrase_name(player));
    return (Phrase){0};
}

Phrase phrase_audience(int spectators) {
    if (spectators == 0)
        return phrase_of(_("Nobody is watching now."));
    return phrase_of(ngettext("%d person is watching.", "%d people are watching.", spectators),
                     spectators);
}

// The role comes first, so that no name can pass for a player's or for one of gato's sentences.
Phrase phrase_chat(const Chat *chat) {
    const char *role = chat->seat == SEAT_X      ? "X"
                       : chat->seat == SEAT_O    ? "O"
                       : chat->seat == SEAT_BOTH ? "XO"
                                                 : _("spectator");
    return phrase_of(_("[%s] %s says: %s"), role, chat->name, chat->text);
}

Phrase phrase_hint(const Board *board, Cells cells) {
    int open_count = 0;
    for (int cell = 0; cell < board->width * board->height; cell++)
        open_count += board->is_open[cell];
    if (cells.count == 0 || (cells.count == open_count && open_count > 1))
        return phrase_of(_("Hint: every move is as good as any other."));
    return phrase_of(_("Hint: try %s."), phrase_cells(board, cells).text);
}
