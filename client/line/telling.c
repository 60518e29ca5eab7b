#include "client/line/telling.h"

#include "client/line/drawing.h"
#include "client/words/language.h"
#include "client/words/names.h"
#include "client/words/people.h"
#include "client/words/refusals.h"
#include "client/words/results.h"
#include "client/words/standing.h"

void tell_picture(View *view, const Board *board) {
    Buffer lines = {0};
    buffer_append_text(&lines, "\n");
    draw_board(board, &lines);
    buffer_append_text(&lines, "\n");
    console_print(view->console, lines.bytes);
    buffer_free(&lines);
}

static void show_clocks(View *view) {
    uint64_t now = uv_now(view->loop);
    int x_ms = room_clock_ms(&view->model->room, MARK_X, now);
    if (x_ms >= 0)
        console_say(view->console,
                    phrase_of(_("Time left: X %s, O %s."), phrase_time(x_ms).text,
                              phrase_time(room_clock_ms(&view->model->room, MARK_O, now)).text));
}

static bool is_computers_turn(const Model *model) {
    const Player *opponent = room_opponent(&model->room);
    return opponent && opponent->computer && model->room.board.turn &&
           !room_is_our_turn(&model->room);
}

static void show_position(View *view) {
    const Model *model = view->model;
    const Board *board = &model->room.board;
    tell_picture(view, board);
    console_say(view->console, phrase_line(board));
    if (is_computers_turn(model))
        return;
    console_say(view->console, phrase_open_boards(board));
    show_clocks(view);
    if (!room_is_our_turn(&model->room))
        console_say(view->console, phrase_turn(&model->room));
    console_say(view->console, phrase_doubt(&model->room));
}

static void show_invitation(View *view) {
    const char *link = view->model->room.link.text;
    QrCode code;
    if (qr_encode(link, &code))
        console_show_qr(view->console, &code);
    console_say(view->console, phrase_of(_("It opens in a browser, or with: gato join %s"), link));
    if (!view->model->room.state.seeking)
        console_say(view->console, phrase_turn(&view->model->room));
}

static void introduce_game(View *view) {
    const Board *board = &view->model->room.board;
    if (view->room.has_seen_game)
        return;
    view->room.has_seen_game = true;
    if (board->rules.kind != RULES_CLASSIC)
        console_say(view->console, phrase_rules(board->rules));
    if (!room_is_mid_game(&view->model->room))
        return;
    Phrase advice = phrase_move_forms(board);
    if (board->is_ultimate)
        phrase_add(&advice, _("A + marks each cell that is open."));
    if (board->is_ultimate && console_is_interactive(view->console))
        phrase_add(&advice, _("Where one board is open, 1 to 9 are its cells."));
    phrase_add(&advice, _("Type help for more."));
    console_say(view->console, advice);
}

static void suggest_level(View *view) {
    const NextLevel *next = room_next_level(&view->model->room);
    if (next)
        console_say(view->console,
                    phrase_of(next->harder ? _("For the next step up, %s, type harder.")
                                           : _("For the next step down, %s, type easier."),
                              phrase_level(level_of(next->computer, next->strength)).text));
}

void tell_notice(View *view, NoticeKind kind, Phrase sentence) {
    const Model *model = view->model;
    console_say(view->console, sentence);
    if (kind == NOTICE_GAME) {
        view->room.wants_rematch = false;
        if (view->took_numbers && room_is_mid_pairing(&model->room))
            view->room.movable_at = uv_now(view->loop) + READING_MS;
        view->took_numbers = false;
        introduce_game(view);
    }
    // A large board that the computer is about to change would only push the news off the screen.
    bool is_passing = is_computers_turn(model) && !board_is_numbered(&model->room.board);
    if ((kind == NOTICE_GAME || kind == NOTICE_MOVE) && !is_passing)
        show_position(view);
    else if (kind == NOTICE_INVITATION)
        show_invitation(view);
    else if (kind == NOTICE_RESULT)
        suggest_level(view);
    else if (kind == NOTICE_BELL)
        console_ring(view->console);
}

void tell_board(View *view) {
    if (view->model->room.state.status == STATUS_WAITING)
        console_say(view->console, phrase_turn(&view->model->room));
    else
        show_position(view);
}

void tell_status(View *view) {
    const Model *model = view->model;
    console_say(view->console, phrase_score(&model->room.state));
    show_clocks(view);
    console_say(view->console, phrase_offer(&model->room));
    for (Mark mark = MARK_X; mark <= MARK_O; mark++)
        console_say(view->console, phrase_absence(&model->room, mark));
    console_say(view->console, phrase_countdown(&model->room, uv_now(view->loop)));
    console_say(view->console, phrase_doubt(&model->room));
    console_say(view->console, phrase_of("%s, %s.", phrase_connection(model->connection),
                                         phrase_spectators(model->room.state.spectators).text));
}

void tell_rules(View *view) {
    console_say(view->console, phrase_rules(view->model->room.board.rules));
}

void tell_link(View *view) {
    const char *link = view->model->room.link.text;
    console_say(view->console, *link ? phrase_of(_("The room's link: %s"), link)
                                     : phrase_of(_("This game is only on this machine.")));
}

void tell_seat_link(View *view) {
    ShareLink link = session_seat_link(view->session);
    if (*link.text)
        console_say(view->console,
                    phrase_of("%s %s", _("Whoever opens this private link takes over your seat:"),
                              link.text));
}
