#include "client/screen/pages/panel.h"

#include "client/screen/draw/emblems.h"
#include "client/screen/draw/marks.h"
#include "client/screen/draw/typeset.h"
#include "client/screen/view.h"
#include "client/words/language.h"
#include "client/words/names.h"
#include "client/words/people.h"
#include "client/words/results.h"
#include "client/words/standing.h"
#include "client/words/tournament.h"

enum { SHORT_OF_TIME_MS = 10000, ROOMY_ROWS = 14, LEAST_ROWS_WITH_PLAYERS = 6 };

typedef struct {
    const View *view;
    const Model *model;
    Canvas *canvas;
    Rect area;     // what is left of it
    bool is_roomy; // there are rows to spare for gaps
} Panel;

static void gap(Panel *panel) {
    cut_top(&panel->area, panel->is_roomy);
}

static void say(Panel *panel, const char *text, Style style) {
    typeset_paragraph(panel->canvas, &panel->area, text, style);
}

static void draw_count(Panel *panel, Rect *line, int count, Style style) {
    Phrase number = phrase_of(" %d", count);
    typeset_left(panel->canvas, cut_right(line, typeset_width(number.text)), number.text, style);
}

static void draw_clock(Panel *panel, Rect *line, Mark mark) {
    int ms = room_clock_ms(&panel->model->room, mark, panel->view->now_ms);
    if (ms < 0)
        return;
    Ink ink = ms < SHORT_OF_TIME_MS ? INK_RED : INK_TEXT;
    const ShownRoom *room = &panel->model->room;
    bool is_guess = room->is_in_doubt && room->state.status == STATUS_PLAYING;
    bool is_running = room->state.clock->running == mark && !is_guess;
    Phrase time = phrase_of(" %s%s", phrase_time(ms).text, is_guess ? "?" : " ");
    cut_right(line, 1);
    typeset_left(panel->canvas, cut_right(line, typeset_width(time.text)), time.text,
                 is_running ? reversed(ink) : plain(ink));
    cut_right(line, 1);
}

// A long name is cut short before its badges are.
static void draw_name(Panel *panel, Rect line, Mark mark, Style style) {
    const ShownRoom *room = &panel->model->room;
    Phrase badges = phrase_badges(player_of(room->state.players, mark));
    Phrase you = room->seat == seat_of(mark) ? phrase_of(" %s", _("(you)")) : (Phrase){0};
    Rect name = line;
    cut_right(&name, typeset_width(you.text) + (*badges.text ? typeset_width(badges.text) + 1 : 0));
    cut_left(&line,
             typeset_left(panel->canvas, name, phrase_name(room->state.players, mark).text, style));
    cut_left(&line, *badges.text != '\0');
    typeset_run(panel->canvas, &line, badges.text, bold(INK_TEAL));
    typeset_left(panel->canvas, line, you.text, plain(INK_FAINT));
}

static void draw_player(Panel *panel, Mark mark) {
    const State *state = &panel->model->room.state;
    const Player *player = player_of(state->players, mark);
    bool is_to_move = state->turn == mark;
    Rect line = cut_top(&panel->area, 1);
    if (is_to_move)
        canvas_fill(panel->canvas, line, L' ', (Style){INK_TEXT, INK_LIT, 0});
    typeset_run(panel->canvas, &line, is_to_move ? "> " : "  ", bold(INK_YELLOW));
    typeset_left(panel->canvas, cut_left(&line, 2), phrase_mark(mark), bold(mark_ink(mark)));
    draw_count(panel, &line, mark == MARK_X ? state->score->x : state->score->o, bold(INK_TEXT));
    draw_clock(panel, &line, mark);
    if (!player) {
        typeset_left(panel->canvas, line, _("(free seat)"), plain(INK_FAINT));
        return;
    }
    draw_name(panel, line, mark, is_to_move ? bold(INK_WHITE) : plain(INK_TEXT));
    line = cut_top(&panel->area, player->rating.set);
    cut_left(&line, 4);
    typeset_left(panel->canvas, line,
                 phrase_of(_("Rating %s"), phrase_player_rating(player).text).text,
                 player->rating_change.set ? bold(INK_TEAL) : plain(INK_FAINT));
}

static void draw_players(Panel *panel) {
    const State *state = &panel->model->room.state;
    draw_player(panel, MARK_X);
    draw_player(panel, MARK_O);
    Rect line = cut_top(&panel->area, 1);
    cut_left(&line, 4);
    draw_count(panel, &line, state->score->draws, plain(INK_FAINT));
    typeset_left(panel->canvas, line, _("Ties"), plain(INK_FAINT));
    line = cut_top(&panel->area, state->spectators > 0);
    cut_left(&line, 4);
    typeset_left(panel->canvas, line, phrase_spectators(state->spectators).text, plain(INK_FAINT));
    gap(panel);
}

static void draw_turn(Panel *panel) {
    const Model *model = panel->model;
    say(panel, phrase_turn(&model->room).text,
        room_is_our_turn(&model->room) ? bold(INK_YELLOW) : plain(INK_TEXT));
    say(panel, phrase_open_boards(&model->room.board).text, plain(INK_TEXT));
    say(panel, phrase_draw_rule(&model->room).text, plain(INK_ORANGE));
    say(panel, phrase_pause(&model->room).text, plain(INK_ORANGE));
    if (model->room.awaits_hint)
        say(panel, _("Looking for a hint..."), plain(INK_FAINT));
}

static void draw_result(Panel *panel) {
    const Result *result = panel->model->room.state.result;
    Rect banner = cut_top(&panel->area, 1);
    canvas_fill(panel->canvas, banner, L' ', reversed(INK_YELLOW));
    typeset_centre(panel->canvas, banner, _("Game over"), reversed(INK_YELLOW));
    say(panel, phrase_result(&panel->model->room).text, bold(INK_WHITE));
    say(panel, phrase_pairing_end(&panel->model->room).text, bold(INK_TEAL));
    if (result && !result->winner && result->reason != REASON_ABORTED &&
        panel->area.height >= CAT_ROWS + 8)
        emblem_draw_cat(panel->canvas, cut_top(&panel->area, CAT_ROWS));
}

static void draw_warnings(Panel *panel) {
    const ShownRoom *room = &panel->model->room;
    Phrase warnings = phrase_doubt(room);
    for (Mark mark = MARK_X; mark <= MARK_O && !room->is_in_doubt; mark++)
        phrase_add(&warnings, "%s", phrase_absence(room, mark).text);
    say(panel, warnings.text, plain(INK_ORANGE));
    say(panel, phrase_countdown(room, panel->view->now_ms).text, plain(INK_ORANGE));
}

static Buttons answers_to(const View *view) {
    const ShownRoom *room = &view->model->room;
    if (room->state.tournament && room->state.status == STATUS_OVER)
        return (Buttons){{{room_yes_key(view), _("ready")}},
                         room_allows(room, ACTION_REMATCH) || room_allows(room, ACTION_ACCEPT)};
    if (room_allows(room, ACTION_ACCEPT))
        return (Buttons){{{room_yes_key(view), _("accept")}, {'n', _("decline")}}, 2};
    if (room_allows(room, ACTION_DECLINE))
        return (Buttons){{{'n', _("withdraw")}}, 1};
    if (room_allows(room, ACTION_REMATCH))
        return (Buttons){{{room_yes_key(view), _("yes")}, {'n', _("no")}}, 2};
    return (Buttons){0};
}

// An offer, or after a game whether to play again. The keys that answer appear once they work.
static void draw_question(Panel *panel) {
    const View *view = panel->view;
    const ShownRoom *room = &panel->model->room;
    Phrase question = phrase_offer(room);
    Buttons answers = answers_to(view);
    if (!*question.text && answers.count > 0 && !room->state.tournament)
        question = phrase_of("%s", _("Play again?"));
    if (room_allows(room, ACTION_CLAIM))
        buttons_add(&answers, 'w', _("claim the win"));
    Phrase next_level = phrase_next_level(room);
    if (*next_level.text)
        buttons_add(&answers, room_next_level(room)->harder ? '>' : '<', next_level.text);
    if (room->may_change_terms)
        buttons_add(&answers, 'b', _("another board"));
    if (room_has_finished_game(room))
        buttons_add(&answers, 'r', _("review the game"));
    if (*question.text || answers.count > 0)
        gap(panel);
    say(panel, question.text, bold(INK_TEXT));
    if (guard_holds_answers(&view->guard, view->now_ms))
        cut_top(&panel->area, buttons_rows(&answers, panel->area.width));
    else
        buttons_draw(panel->canvas, &panel->area, &answers);
}

static void draw_chat(Panel *panel) {
    if (panel->view->chat.count == 0)
        return;
    gap(panel);
    canvas_fill(panel->canvas, cut_top(&panel->area, panel->is_roomy), L'─', plain(INK_GRID));
    chat_log_draw(panel->canvas, panel->area, &panel->view->chat);
}

void panel_draw(const View *view, Canvas *canvas, Rect area) {
    Panel panel = {view, view->model, canvas, area, area.height >= ROOMY_ROWS};
    bool is_over = view->model->room.state.status == STATUS_OVER;
    if (area.height >= LEAST_ROWS_WITH_PLAYERS + 2 * is_over)
        draw_players(&panel);
    if (is_over)
        draw_result(&panel);
    else
        draw_turn(&panel);
    draw_warnings(&panel);
    draw_question(&panel);
    if (is_over && view->chat.count == 0 && view->model->room.state.game > 1 &&
        !view->model->room.state.tournament) {
        gap(&panel);
        say(&panel, phrase_overall(&view->model->room.state).text, plain(INK_FAINT));
    }
    draw_chat(&panel);
}
