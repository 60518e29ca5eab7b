// What presses do in a room. While a game runs the commands keep clear of the columns' letters, so
// that those can start a move such as "d4".
#include "client/screen/pages/room.h"

#include <stdio.h>
#include <string.h>

#include "client/screen/view.h"
#include "client/words/language.h"
#include "client/words/refusals.h"
#include "common/rules/notation.h"

enum { LONGEST_MOVE = 8, SCROLL_LINES = 3 };

static const struct {
    int key;
    Action action;
    const char *label;
} ACTION_KEYS[] = {
    {'w', ACTION_CLAIM, N_("claim")},   {'!', ACTION_HINT, N_("hint")},
    {'u', ACTION_TAKEBACK, N_("undo")}, {'=', ACTION_DRAW, N_("draw")},
    {'x', ACTION_RESIGN, N_("resign")},
};

static bool is_column_key(const View *view, int key) {
    int column = press_in_lower_case(key) - 'a';
    return room_is_mid_game(&view->model->room) && column >= 0 &&
           column < view->model->room.board.width;
}

int room_yes_key(const View *view) {
    return is_column_key(view, page_yes_key()) ? 'y' : page_yes_key();
}

Buttons room_keys(const View *view) {
    Buttons keys = {0};
    const State *state = &view->model->room.state;
    if (view->model->has_chat)
        buttons_add(&keys, is_column_key(view, 't') ? '/' : 't', _("talk"));
    for (int i = 0; i < COUNT_OF(ACTION_KEYS); i++)
        if (room_allows(&view->model->room, ACTION_KEYS[i].action))
            buttons_add(&keys, ACTION_KEYS[i].key, _(ACTION_KEYS[i].label));
    buttons_add(&keys, '?', _("keys"));
    buttons_add(&keys, is_column_key(view, 'q') ? PRESS_ESCAPE : 'q',
                state->seeking && room_is_seated(&view->model->room) ? _("cancel") : _("leave"));
    return keys;
}

static int middle_of(const Board *board) {
    return board->height / 2 * board->width + board->width / 2;
}

// In Ultimate the cursor goes where the next move has to be.
static int cursor_in_open_board(const Board *board, int cursor) {
    if (!board->is_ultimate || board->is_small_open[ultimate_board_of(cursor)])
        return cursor;
    for (int i = 0; i < SMALL_BOARDS; i++) {
        int small = (i + SMALL_BOARDS / 2) % SMALL_BOARDS;
        if (board->is_small_open[small])
            return ultimate_cell(small, SMALL_BOARDS / 2);
    }
    return cursor;
}

void room_follow(View *view) {
    RoomPageState *page = &view->room;
    const State *state = &view->model->room.state;
    const Board *board = &view->model->room.board;
    if (strcmp(page->code.text, state->room) != 0) {
        *page = (RoomPageState){.position = -1, .opened_at = view->now_ms};
        snprintf(page->code.text, sizeof page->code.text, "%s", state->room);
        view->chat.count = view->chat.hidden = 0;
        view->farewell.text[0] = '\0';
    }
    if (page->game != state->game || page->cursor >= board->width * board->height)
        page->cursor = middle_of(board);
    if (page->position != state->position)
        page->cursor = cursor_in_open_board(board, page->cursor);
    page->game = state->game;
    page->position = state->position;
    if (state->status != STATUS_PLAYING && page->typing == TYPING_MOVE)
        page->typing = TYPING_NOTHING;
    guard_follow(&view->guard, &view->model->room, view->now_ms);
}

static void point_at_typed_move(View *view) {
    const Board *board = &view->model->room.board;
    int cell;
    if (notation_parse(field_text(&view->room.field).text, board->width, board->height, &cell) ==
        NOTATION_OK)
        view->room.cursor = cell;
}

static void start_typing(View *view, Typing typing, const char *text) {
    view->room.typing = typing;
    field_start(&view->room.field, text, typing == TYPING_CHAT ? FIELD_CAPACITY : LONGEST_MOVE);
    if (typing == TYPING_MOVE)
        point_at_typed_move(view);
}

// A line of chat that could not be sent stays to be sent again.
static void send_typed(View *view) {
    RoomPageState *page = &view->room;
    FieldText typed = field_text(&page->field);
    const char *text = text_trim(typed.text);
    if (page->typing == TYPING_CHAT)
        page->last_chat = page->field;
    if (*text)
        (page->typing == TYPING_CHAT ? session_chat : session_move_typed)(view->session, text);
    if (page->typing == TYPING_MOVE || !view->is_notice_a_problem)
        page->typing = TYPING_NOTHING;
}

// True if the key was for the field.
static bool type(View *view, Press press) {
    RoomPageState *page = &view->room;
    int key = press.key;
    if (key == PRESS_ENTER)
        send_typed(view);
    else if (key == PRESS_ESCAPE)
        page->typing = TYPING_NOTHING;
    else if (key == PRESS_UP && page->typing == TYPING_CHAT && !page->field.length &&
             page->last_chat.length)
        page->field = page->last_chat;
    else if (press.is_click || !field_press(&page->field, key))
        return false;
    if (page->typing == TYPING_MOVE)
        point_at_typed_move(view);
    if (page->typing == TYPING_MOVE && page->field.length == 0)
        page->typing = TYPING_NOTHING;
    return true;
}

static void play_at(View *view, int cell) {
    view->room.cursor = cell;
    if (view->room.typing == TYPING_MOVE)
        view->room.typing = TYPING_NOTHING;
    session_move(view->session, cell);
}

static bool move_cursor(View *view, int key) {
    const Board *board = &view->model->room.board;
    int arrow = press_as_arrow(key);
    int column = view->room.cursor % board->width + (arrow == PRESS_RIGHT) - (arrow == PRESS_LEFT);
    int row = view->room.cursor / board->width + (arrow == PRESS_DOWN) - (arrow == PRESS_UP);
    view->room.cursor =
        clamp(row, 0, board->height - 1) * board->width + clamp(column, 0, board->width - 1);
    return arrow >= PRESS_UP && arrow <= PRESS_LEFT;
}

static void play_in_lit_board(View *view, int place) {
    int small = board_only_open_small(&view->model->room.board);
    if (small == ANY_BOARD)
        view_complain(view, phrase_several_boards().text);
    else
        play_at(view, ultimate_cell(small, place));
}

// True if the key was about the board.
static bool play(View *view, int key, int column_letter) {
    const Board *board = &view->model->room.board;
    bool is_digit = key >= '1' && key <= '9';
    if (move_cursor(view, key))
        return true;
    if (press_index(key, PRESS_CELL) >= 0)
        play_at(view, press_index(key, PRESS_CELL));
    else if (key == PRESS_ENTER || key == ' ')
        play_at(view, view->room.cursor);
    else if (is_digit && (key - '0') * 10 > board->width * board->height &&
             board_is_numbered(board))
        play_at(view, key - '1');
    else if (is_digit && column_letter)
        start_typing(view, TYPING_MOVE, (char[]){column_letter, key, '\0'});
    else if (is_digit && board->is_ultimate)
        play_in_lit_board(view, key - '1');
    else if (is_digit || is_column_key(view, key))
        start_typing(view, TYPING_MOVE, (char[]){key, '\0'});
    else
        return false;
    return true;
}

static void leave(View *view) {
    if (room_needs_farewell(&view->model->room))
        view->dialog.kind = DIALOG_LEAVE;
    else if (!session_return_to_standings(view->session))
        view_leave(view, LEAVE_KEEPING_SEAT);
}

// True if a question stood, and the key answers it.
static bool answer(View *view, int key) {
    const ShownRoom *room = &view->model->room;
    bool is_over = room->state.status == STATUS_OVER;
    bool is_yes =
        (key == 'y' || key == room_yes_key(view)) && (is_over || room_allows(room, ACTION_ACCEPT));
    bool is_no = key == 'n' && (is_over || room_allows(room, ACTION_DECLINE));
    if (!is_yes && !is_no)
        return false;
    if (guard_holds_answers(&view->guard, view->now_ms))
        view_complain(view, _("The question has just changed, so that answer was not taken."));
    else if (is_yes)
        session_act(view->session,
                    room_allows(room, ACTION_ACCEPT) ? ACTION_ACCEPT : ACTION_REMATCH);
    else if (room_allows(room, ACTION_DECLINE))
        session_act(view->session, ACTION_DECLINE);
    else
        leave(view);
    return true;
}

static void show_seat_link(View *view) {
    view->dialog.seat_link = session_seat_link(view->session);
    if (*view->dialog.seat_link.text)
        view->dialog.kind = DIALOG_SEAT_LINK;
}

static void show_room_link(View *view) {
    if (*view->model->room.link.text)
        view->dialog.kind = DIALOG_LINK;
    else
        view_complain(view, _("This game is only on this machine."));
}

static void act(View *view, int key) {
    for (int i = 0; i < COUNT_OF(ACTION_KEYS); i++)
        if (key == ACTION_KEYS[i].key)
            session_act(view->session, ACTION_KEYS[i].action);
}

static void command(View *view, int key) {
    if (key == 'x' && room_allows(&view->model->room, ACTION_RESIGN))
        view->dialog.kind = DIALOG_RESIGN;
    else if (key == '?')
        view->dialog.kind = DIALOG_HELP;
    else if (key == PRESS_ESCAPE || key == 'q')
        leave(view);
    else if (key == 'r' && view->model->room.state.status == STATUS_OVER)
        session_review_open(view->session);
    else if ((key == 't' || key == '/') && !view->room.typing)
        start_typing(view, TYPING_CHAT, "");
    else if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
        chat_log_scroll(&view->chat, key == PRESS_PAGE_UP ? SCROLL_LINES : -SCROLL_LINES);
    else if (key == 'b' && view->model->room.state.status == STATUS_OVER)
        session_choose_terms(view->session);
    else if (key == '<' || key == '>')
        session_step_level(view->session, key == '>');
    else if (key == '-')
        session_choose_muted(view->session);
    else if (key == '+')
        show_room_link(view);
    else if (key == '@')
        show_seat_link(view);
    else if (key == 'z')
        view_switch_theme(view);
    else if (press_index(key, PRESS_CELL) >= 0 || (key >= '1' && key <= '9'))
        session_move(view->session, 0); // to be told why there is no playing now
    else
        act(view, key);
}

// A tournament's game opens by itself, under a press that may have been meant for the standings.
static bool was_meant_for_last_page(const View *view, Press press) {
    return room_is_mid_pairing(&view->model->room) &&
           view->now_ms < view->room.opened_at + READING_MS &&
           (press.key == PRESS_ENTER || press.is_click);
}

void room_press(View *view, Press press) {
    if (was_meant_for_last_page(view, press))
        return;
    int column_letter = view->room.column_letter;
    view->room.column_letter = 0;
    if ((view->room.typing && type(view, press)) || press.is_pasted)
        return;
    view->room.column_letter = is_column_key(view, press.key) ? press.key : 0;
    if (answer(view, press_in_lower_case(press.key)))
        return;
    if (!room_is_mid_game(&view->model->room) || !play(view, press.key, column_letter))
        command(view, press_in_lower_case(press.key));
}
