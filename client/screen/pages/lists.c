#include "client/screen/pages/lists.h"

#include <stdio.h>
#include <string.h>

#include "client/screen/draw/typeset.h"
#include "client/screen/view.h"
#include "client/screen/widgets/list.h"
#include "client/words/language.h"
#include "client/words/phrases.h"

#define SEPARATOR "  "

enum { WIDEST_LIST = 110, RULES_COLUMNS = 16 };

typedef Phrase LineMaker(const View *view, int index);

// A line is a code, the rules and the rest, with two spaces between them.
static void draw_columns(Canvas *canvas, Rect line, Phrase phrase, Style style) {
    static const int WIDTHS[] = {ROOM_CODE_LENGTH, RULES_COLUMNS};
    char *rest = phrase.text;
    for (int i = 0; i < COUNT_OF(WIDTHS); i++) {
        char *end = strstr(rest, SEPARATOR);
        if (!end)
            break;
        *end = '\0';
        int used = typeset_left(canvas, line, rest, style);
        cut_left(&line, larger(used, WIDTHS[i]) + strlen(SEPARATOR));
        rest = end + strlen(SEPARATOR);
    }
    typeset_left(canvas, line, rest, style);
}

static void draw_lines(const View *view, Canvas *canvas, Rect body, LineMaker *line_of, int count,
                       int chosen) {
    Rect area = rect_inset(rect_centre(body, WIDEST_LIST, body.height), 0, body.height > 10);
    for (int i = list_first_shown(chosen, count, area.height); i < count && area.height > 0; i++)
        draw_columns(canvas, list_line(canvas, cut_top(&area, 1), i, i == chosen), line_of(view, i),
                     list_style(i == chosen));
}

static bool picks_a_line(Press press) {
    return press.key == PRESS_ENTER || press_index(press.key, PRESS_ITEM) >= 0;
}

static int chosen_room(const View *view) {
    const RoomPage *page = &view->model->rooms;
    for (int i = 0; i < page->rooms.count; i++)
        if (strcmp(page->rooms.items[i].room, view->lists.room.text) == 0)
            return i;
    return 0;
}

static Phrase room_line(const View *view, int index) {
    return phrase_listed_room(&view->model->rooms.rooms.items[index]);
}

static Buttons rooms_keys(const View *view) {
    const RoomPage *page = &view->model->rooms;
    Buttons keys = {0};
    bool is_any = page->rooms.count > 0;
    bool has_seat = is_any && page->rooms.items[chosen_room(view)].status == STATUS_WAITING;
    if (is_any)
        buttons_add(&keys, PRESS_ENTER, has_seat ? _("join") : _("watch"));
    if (has_seat)
        buttons_add(&keys, 'w', _("watch"));
    buttons_add(&keys, 'c', _("open a room"));
    buttons_add(&keys, '?', _("keys"));
    buttons_add(&keys, 'q', _("back"));
    return keys;
}

void rooms_draw(const View *view, Canvas *canvas) {
    PageAreas areas = page_areas(canvas);
    int count = view->model->rooms.rooms.count;
    page_draw_heading(canvas, areas.heading, _("Rooms"), phrase_connection(view->model).text,
                      plain(INK_FAINT));
    draw_lines(view, canvas, areas.body, room_line, count, chosen_room(view));
    if (count == 0)
        typeset_centre(canvas, rect_centre(areas.body, areas.body.width, 1),
                       _("No rooms yet. New ones appear here by themselves."), plain(INK_TEXT));
    Buttons keys = rooms_keys(view);
    page_draw_keys(canvas, areas.keys, &keys);
    page_draw_notice(view, canvas, areas.notice, "");
}

static void open_a_room(View *view) {
    static const MenuChoice CHOICE = {GOAL_CREATE, N_("Open a room"), "",
                                      ASKS_RULES | ASKS_MARK | ASKS_CLOCK, NULL};
    view_leave(view, LEAVE_KEEPING_SEAT);
    setup_open(view, &CHOICE);
}

void rooms_press(View *view, Press press) {
    const RoomPage *page = &view->model->rooms;
    if (press.is_pasted)
        return;
    int chosen = list_move(chosen_room(view), page->rooms.count, press.key);
    if (page->rooms.count > 0)
        snprintf(view->lists.room.text, sizeof view->lists.room.text, "%s",
                 page->rooms.items[chosen].room);
    if (page->rooms.count > 0 && (picks_a_line(press) || press.key == 'w'))
        session_enter_listed(view->session, chosen, press.key == 'w');
    else if (press.key == 'c')
        open_a_room(view);
    else if (press.key == '?')
        view->dialog.kind = DIALOG_HELP;
    else if (press_goes_back(press))
        view_leave(view, LEAVE_KEEPING_SEAT);
}

void seats_open(View *view) {
    view->lists.seat_count = seats_list(view->lists.seats);
    view->lists.seat_choice = 0;
    if (view->lists.seat_count > 1)
        view->page = PAGE_SEATS;
    else
        view_carry_out(view, &(Plan){.goal = GOAL_RESUME});
}

static Phrase seat_line(const View *view, int index) {
    return phrase_saved_seat(&view->lists.seats[index]);
}

void seats_draw(const View *view, Canvas *canvas) {
    PageAreas areas = page_areas(canvas);
    Buttons keys = {{{PRESS_ENTER, _("resume")}, {'q', _("back")}}, 2};
    page_draw_heading(canvas, areas.heading, _("Games to resume"), "", plain(INK_FAINT));
    draw_lines(view, canvas, areas.body, seat_line, view->lists.seat_count,
               view->lists.seat_choice);
    page_draw_keys(canvas, areas.keys, &keys);
    page_draw_notice(view, canvas, areas.notice, "");
}

void seats_press(View *view, Press press) {
    Lists *lists = &view->lists;
    if (press.is_pasted)
        return;
    lists->seat_choice = list_move(lists->seat_choice, lists->seat_count, press.key);
    if (picks_a_line(press) || press_goes_back(press))
        view->page = PAGE_MENU;
    if (picks_a_line(press)) {
        Plan plan = {.goal = GOAL_RESUME};
        snprintf(plan.target, sizeof plan.target, "%s", lists->seats[lists->seat_choice].room.text);
        view_carry_out(view, &plan);
    }
}
