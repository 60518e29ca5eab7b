#include "client/line/commands.h"
#include "client/line/view.h"
#include "client/words/language.h"
#include "client/words/phrases.h"
#include "client/words/refusals.h"

#define SAY_WORDS N_("say chat")
#define RESIGN_WORDS N_("resign")

// Showing.

static void show_clocks(View *view) {
    uint64_t now = uv_now(view->loop);
    int x_ms = model_clock_ms(view->model, MARK_X, now);
    if (x_ms >= 0)
        console_say(view->console,
                    phrase_of(_("Time left: X %s, O %s."), phrase_time(x_ms).text,
                              phrase_time(model_clock_ms(view->model, MARK_O, now)).text));
}

static bool is_computers_turn(const Model *model) {
    const Player *opponent = model_opponent(model);
    return opponent && opponent->computer && model->room.board.turn && !model_is_our_turn(model);
}

static void show_position(View *view) {
    const Model *model = view->model;
    const Board *board = &model->room.board;
    line_draw(view, board);
    console_say(view->console, phrase_line(board));
    if (is_computers_turn(model))
        return;
    console_say(view->console, phrase_open_boards(board));
    show_clocks(view);
    if (!model_is_our_turn(model))
        console_say(view->console, phrase_turn(model));
    console_say(view->console, phrase_deadline(model, uv_now(view->loop)));
}

static void show_invitation(View *view) {
    const char *link = view->model->room.link.text;
    QrCode code;
    if (qr_encode(link, &code))
        console_show_qr(view->console, &code);
    console_say(view->console, phrase_of(_("It opens in a browser, or with: gato join %s"), link));
    if (!view->model->room.is_seeking)
        console_say(view->console, phrase_turn(view->model));
}

static void introduce_game(View *view) {
    const Board *board = &view->model->room.board;
    if (view->room.has_seen_game)
        return;
    view->room.has_seen_game = true;
    if (board->rules.kind != RULES_CLASSIC)
        console_say(view->console, phrase_rules(board->rules));
    if (!model_is_mid_game(view->model))
        return;
    Phrase advice = phrase_move_forms(board);
    if (board->is_ultimate)
        phrase_add(&advice, _("A + marks each cell that is open."));
    phrase_add(&advice, _("Type help for more."));
    console_say(view->console, advice);
}

void line_room_follow_notice(View *view, NoticeKind kind, Phrase sentence) {
    const Model *model = view->model;
    console_say(view->console, sentence);
    if (kind == NOTICE_GAME) {
        view->room.wants_rematch = false;
        introduce_game(view);
    }
    // A large board that the computer is about to change would only push the news off the screen.
    bool is_passing = is_computers_turn(model) && !board_is_numbered(&model->room.board);
    if ((kind == NOTICE_GAME || kind == NOTICE_MOVE) && !is_passing)
        show_position(view);
    else if (kind == NOTICE_INVITATION)
        show_invitation(view);
    else if (kind == NOTICE_BELL)
        console_ring(view->console);
}

// Asking.

static Phrase prompt_after_game(View *view) {
    const Model *model = view->model;
    if (session_can(view->session, ACTION_REMATCH))
        return phrase_of(_("Play again? (y/n, or r to review)"));
    if (!model_is_deserted(model))
        return (Phrase){0};
    if (console_is_interactive(view->console) ||
        (model_is_seated(model) && !view->room.wants_rematch))
        return phrase_of(_("Type r to review the game, or q to leave:"));
    session_leave(view->session, LEAVE_FOR_GOOD);
    return (Phrase){0};
}

static Phrase prompt_in_game(View *view) {
    const Model *model = view->model;
    Mark turn = model->room.board.turn;
    if (model_is_our_turn(model)) {
        view->room.is_waiting_for_turn = false;
        if (model->room.seat == SEAT_BOTH)
            return phrase_of(_("%s, your move:"),
                             phrase_side(model->room.state.players, turn).text);
        return model_offer_to_us(model)
                   ? phrase_of(_("Your move (%s), or answer the offer (y/n):"), phrase_mark(turn))
                   : phrase_of(_("Your move (%s):"), phrase_mark(turn));
    }
    if (view->room.is_waiting_for_turn)
        return (Phrase){0};
    if (model_offer_to_us(model))
        return phrase_of(_("Accept the offer? (y/n)"));
    if (session_can(view->session, ACTION_CLAIM))
        return phrase_of(_("Claim the win? (y/n)"));
    return (Phrase){0};
}

Phrase line_room_prompt(View *view) {
    const Model *model = view->model;
    bool is_interactive = console_is_interactive(view->console);
    if (view->room.is_quitting && model_is_mid_game(model))
        return phrase_of(_("Resign (r), keep your seat for later (k), or go on playing (Enter)?"));
    view->room.is_quitting = false;
    if (model->is_busy && !(is_interactive && model->connection == CONNECTION_LOST))
        return (Phrase){0};
    Phrase prompt =
        model->room.state.status == STATUS_OVER ? prompt_after_game(view) : prompt_in_game(view);
    return *prompt.text || !is_interactive || model->scene != SCENE_ROOM ? prompt : phrase_of(">");
}

// Answering.

static const char *const ACTION_WORDS[ACTION_COUNT] = {
    [ACTION_REMATCH] = N_("again rematch"),  [ACTION_DRAW] = N_("draw"),
    [ACTION_TAKEBACK] = N_("takeback undo"), [ACTION_ACCEPT] = N_("accept"),
    [ACTION_DECLINE] = N_("decline"),        [ACTION_CLAIM] = N_("claim"),
    [ACTION_RESIGN] = RESIGN_WORDS,          [ACTION_HINT] = N_("hint h"),
    [ACTION_REVIEW] = N_("review r"),        [ACTION_SEAT_LINK] = N_("seat"),
};

static void show_board(View *view) {
    if (view->model->room.state.status == STATUS_WAITING)
        console_say(view->console, phrase_turn(view->model));
    else
        show_position(view);
}

static void show_status(View *view) {
    const Model *model = view->model;
    console_say(view->console, phrase_score(model));
    show_clocks(view);
    console_say(view->console, phrase_offer(model));
    for (Mark mark = MARK_X; mark <= MARK_O; mark++)
        console_say(view->console, phrase_absence(model, mark, uv_now(view->loop)));
    console_say(view->console, phrase_of("%s, %s.", phrase_connection(model).text,
                                         phrase_spectators(model->room.state.spectators).text));
}

static void show_rules(View *view) {
    console_say(view->console, phrase_rules(view->model->room.board.rules));
}

static void show_link(View *view) {
    const char *link = view->model->room.link.text;
    console_say(view->console, *link ? phrase_of(_("The room's link: %s"), link)
                                     : phrase_of(_("This game is only on this machine.")));
}

static const struct {
    const char *words, *meaning;
    void (*show)(View *view);
} QUERIES[] = {
    {N_("board"), N_("show the board again"), show_board},
    {N_("status score clock"), N_("show the score, the clocks and the connection"), show_status},
    {N_("rules"), N_("tell the rules"), show_rules},
    {N_("link"), N_("show the room's link"), show_link},
};

static void show_help(View *view) {
    Console *console = view->console;
    if (model_is_seated(view->model))
        console_say(console, phrase_move_forms(&view->model->room.board));
    console_say(console, phrase_of(_("Commands:")));
    for (int action = 0; action < ACTION_COUNT; action++)
        if (model_is_seated(view->model) || action == ACTION_REVIEW)
            command_explain(console, ACTION_WORDS[action], "", phrase_action(action));
    command_explain(console, SAY_WORDS, _("TEXT"), _("chat with the room"));
    for (int i = 0; i < COUNT_OF(QUERIES); i++)
        command_explain(console, QUERIES[i].words, "", _(QUERIES[i].meaning));
    command_explain_quit(console, _("leave the room"));
}

void line_room_quit(View *view) {
    view->room.is_quitting = model_has_stake(view->model);
    if (view->room.is_quitting)
        console_say(view->console, phrase_pause(view->model));
    else
        session_leave(view->session, LEAVE_FOR_GOOD);
}

static void answer_quitting(View *view, const char *line) {
    if (command_is(line, RESIGN_WORDS) || command_is(line, "r"))
        session_leave(view->session, LEAVE_FOR_GOOD);
    else if (command_is(line, N_("keep k")) || command_is_quit(line))
        session_leave(view->session, LEAVE_KEEPING_SEAT);
    else if (*line && !command_is_no(line))
        return;
    view->room.is_quitting = false;
}

static void act(View *view, Action action) {
    view->room.wants_rematch |= action == ACTION_REMATCH && model_is_seated(view->model) &&
                                view->model->room.state.status == STATUS_OVER;
    session_act(view->session, action);
}

static void answer_yes_or_no(View *view, bool is_yes) {
    const Model *model = view->model;
    if (model->room.state.status == STATUS_OVER) {
        if (is_yes)
            act(view, ACTION_REMATCH);
        else
            line_room_quit(view);
    } else if (model_offer_to_us(model) || !session_can(view->session, ACTION_CLAIM)) {
        act(view, is_yes ? ACTION_ACCEPT : ACTION_DECLINE);
    } else if (is_yes) {
        act(view, ACTION_CLAIM);
    } else {
        view->room.is_waiting_for_turn = true;
    }
}

static bool take_command(View *view, const char *line) {
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (command_is(line, ACTION_WORDS[action])) {
            act(view, action);
            return true;
        }
    }
    for (int i = 0; i < COUNT_OF(QUERIES); i++) {
        if (command_is(line, QUERIES[i].words)) {
            QUERIES[i].show(view);
            return true;
        }
    }
    return false;
}

// A script's next move is kept for its turn, so that an offer cannot swallow it.
static void take_move(View *view, const char *line) {
    const Model *model = view->model;
    if (model->room.state.status == STATUS_OVER && model_is_seated(model)) {
        console_say(
            view->console,
            phrase_of("%s", session_can(view->session, ACTION_REMATCH)
                                ? _("The game is over. Answer y or n, or type help.")
                                : _("The game is over. Type r to review it, or q to leave.")));
    } else if (!console_is_interactive(view->console) && !model_is_our_turn(model)) {
        view->room.is_waiting_for_turn = true;
        console_unread(view->console, line);
    } else {
        session_move_typed(view->session, line);
    }
}

void line_room_answer(View *view, const char *line) {
    const char *chat = command_match(line, SAY_WORDS);
    if (view->room.is_quitting)
        answer_quitting(view, line);
    else if (chat)
        session_chat(view->session, chat);
    else if (command_is_help(line))
        show_help(view);
    else if (command_is_quit(line))
        line_room_quit(view);
    else if (command_is_yes(line) || command_is_no(line))
        answer_yes_or_no(view, command_is_yes(line));
    else if (*line && !take_command(view, line))
        take_move(view, line);
}
