#include "client/screen/pages/waiting.h"

#include "client/screen/draw/marks.h"
#include "client/screen/draw/typeset.h"
#include "client/screen/view.h"
#include "client/words/language.h"

enum { MARK_COUNT = 3, MARK_MS = 400, MARK_COLUMNS = 8, MARK_ROWS = 3 };

// A sentence under three marks that fill in as time passes.
static void draw_activity(const View *view, Canvas *canvas, Rect area, const char *activity) {
    int rows = typeset_rows(activity, area.width);
    area = rect_centre(area, area.width, rows + MARK_ROWS + 1);
    Rect words = rect_centre(cut_bottom(&area, rows), typeset_width(activity), rows);
    typeset_paragraph(canvas, &words, activity, plain(INK_TEXT));
    Rect marks = rect_centre(area, MARK_COUNT * MARK_COLUMNS, MARK_ROWS);
    int shown = view->now_ms / MARK_MS % MARK_COUNT + 1;
    for (int i = 0; i < shown && marks.height == MARK_ROWS; i++)
        mark_draw(canvas, cut_left(&marks, MARK_COLUMNS), mark_of_move(MARK_X, i), false);
}

void waiting_draw(const View *view, Canvas *canvas) {
    PageAreas areas = page_areas(canvas);
    Buttons keys = {{{PRESS_ESCAPE, _("cancel")}}, 1};
    page_draw_heading(canvas, areas.heading, "", "", plain(INK_FAINT));
    draw_activity(view, canvas, areas.body, view->model->activity.text);
    page_draw_keys(canvas, areas.keys, &keys);
    page_draw_notice(view, canvas, areas.notice, "");
}

void waiting_press(View *view, Press press) {
    if (press_goes_back(press))
        view_leave(view, LEAVE_KEEPING_SEAT);
}
