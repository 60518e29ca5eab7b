#include "client/screen/pages/review.h"

#include "client/screen/draw/marks.h"
#include "client/screen/draw/typeset.h"
#include "client/screen/view.h"
#include "client/screen/widgets/graph.h"
#include "client/words/language.h"
#include "client/words/names.h"
#include "client/words/standing.h"
#include "client/words/verdicts.h"

enum {
    MOVE_COLUMNS = 8,
    MOVE_ROWS = 5,
    ONE_ROW_COLUMNS = 130,
    LOWEST_GRAPH = 4,
    TALLEST_GRAPH = 12,
    ROOMY_ROWS = 14,
    PAGE_MOVES = 10,
};

static bool has_mistake_at(const ShownReview *review, int step) {
    return review_is_mistake(review, step - 1);
}

static const char *retry_label(const ShownReview *review) {
    return review_retry_mark(review) == MARK_X ? _("retry as X") : _("retry as O");
}

static void draw_move(Canvas *canvas, Rect place, const ShownReview *review, int step) {
    Mark mark = mark_of_move(review->replay.first, step - 1);
    bool is_shown = step == review->step;
    Phrase cell = phrase_cell(&review->board, review->replay.moves.items[step - 1]);
    canvas_bind(canvas, place, PRESS_ITEM + step);
    typeset_run(canvas, &place, is_shown ? ">" : " ", bold(INK_YELLOW));
    typeset_run(canvas, &place, phrase_of("%s %s", phrase_mark(mark), cell.text).text,
                is_shown ? reversed(mark_ink(mark)) : plain(mark_ink(mark)));
    typeset_run(canvas, &place, has_mistake_at(review, step) ? "?" : "", bold(INK_RED));
}

// The moves in pairs, so that each side keeps to its columns. It scrolls to the one shown.
static void draw_moves(Canvas *canvas, Rect area, const ShownReview *review) {
    int count = review->replay.moves.count;
    int per_row = larger(2, area.width / (2 * MOVE_COLUMNS) * 2);
    int rows = (count + per_row - 1) / per_row;
    int first_row = clamp((review->step - 1) / per_row - area.height / 2, 0, rows - area.height);
    Rect line = {0};
    for (int index = first_row * per_row; index < count; index++) {
        if (index % per_row == 0)
            line = cut_top(&area, 1);
        draw_move(canvas, cut_left(&line, MOVE_COLUMNS), review, index + 1);
    }
}

static void draw_variation(Canvas *canvas, Rect *area, const ShownReview *review) {
    typeset_paragraph(canvas, area, phrase_review_step(review).text, bold(INK_TEAL));
    typeset_paragraph(canvas, area, phrase_review_variation(review).text, plain(INK_TEXT));
    typeset_paragraph(canvas, area, phrase_review_lesson(review).text, plain(INK_FAINT));
    Buttons buttons = {0};
    if (review->variation_step < review_variation(review)->moves.count)
        buttons_add(&buttons, 'w', _("go on"));
    buttons_add(&buttons, 'q', _("back to the game"));
    buttons_draw(canvas, area, &buttons);
}

static void draw_verdict(Canvas *canvas, Rect *area, const ShownReview *review) {
    typeset_paragraph(canvas, area, phrase_review_step(review).text, bold(INK_WHITE));
    if (review_is_deciding(review, review->step - 1))
        typeset_paragraph(canvas, area, _("This decided the game."), bold(INK_YELLOW));
    if (review->verdicts && review->step > 0)
        typeset_paragraph(canvas, area, phrase_review_verdict(review, review->step - 1).text,
                          plain(has_mistake_at(review, review->step) ? INK_YELLOW : INK_TEXT));
    if (review->step == review->replay.moves.count) // the heading may have no room for it
        typeset_paragraph(canvas, area, phrase_review_ending(review).text, plain(INK_TEXT));
    Buttons buttons = {0};
    if (review_variation(review))
        buttons_add(&buttons, 'w', _("show why"));
    if (has_mistake_at(review, review->step))
        buttons_add(&buttons, 'r',
                    review_retry_mark(review) == MARK_X ? _("try it again as X")
                                                        : _("try it again as O"));
    if (review_find_mistake(review, +1))
        buttons_add(&buttons, 'n', _("next mistake"));
    buttons_draw(canvas, area, &buttons);
}

// The overview keeps to the bottom, so that it stays still while the words above it change.
static void draw_panel(Canvas *canvas, Rect area, const ShownReview *review) {
    bool is_roomy = area.height >= ROOMY_ROWS;
    bool is_estimate = review->verdicts && !review->verdicts->exact;
    int rows = clamp(area.height / 5 * 2, LOWEST_GRAPH, TALLEST_GRAPH);
    if (board_is_numbered(&review->board)) // it has no graph, so its moves stay near the words
        area.height = smaller(area.height, ROOMY_ROWS + MOVE_ROWS);
    if (!review->verdicts && review->total > 0)
        graph_draw_progress(canvas, cut_bottom(&area, 1), review->done, review->total);
    (review->variation_step ? draw_variation : draw_verdict)(canvas, &area, review);
    if (is_estimate && area.height > LOWEST_GRAPH) {
        graph_draw_chances(canvas, cut_bottom(&area, smaller(rows, area.height - 1) / 2 * 2),
                           review);
        typeset_left(canvas, cut_bottom(&area, 1), _("Winning chances of X"), plain(INK_FAINT));
    }
    if (is_roomy && area.height > MOVE_ROWS + 1) {
        cut_bottom(&area, 1);
        draw_moves(canvas, cut_bottom(&area, MOVE_ROWS), review);
    }
}

// Whether the review is exact or an estimate must never be cut short, so it may take two rows.
static void draw_trust(const View *view, Canvas *canvas, PageAreas *areas) {
    Phrase trust = phrase_review_trust(&view->model->review);
    Rect rows = areas->notice;
    if (rows.height > 0 && rows.width < ONE_ROW_COLUMNS) {
        cut_bottom(&areas->body, 1);
        rows = (Rect){rows.x, rows.y - 1, rows.width, 2};
    }
    rows = cut_bottom(&rows, typeset_rows(trust.text, rows.width));
    rows = rect_centre(rows, typeset_width(trust.text), rows.height);
    if (!*view->notice.text)
        typeset_paragraph(canvas, &rows, trust.text, plain(INK_FAINT));
}

static void draw_call_back(Canvas *canvas, Rect *body, const ShownRoom *room) {
    Phrase call = phrase_call_back(room);
    if (!*call.text)
        return;
    phrase_add(&call, "[q] %s", _("back"));
    Rect line = cut_top(body, 1);
    canvas_fill(canvas, line, L' ', reversed(INK_YELLOW));
    canvas_bind(canvas, line, 'q');
    typeset_centre(canvas, line, call.text, reversed(INK_YELLOW));
}

static Buttons keys_of(const ShownReview *review) {
    Buttons keys = {{{PRESS_LEFT, ""}, {PRESS_RIGHT, _("step")}}, 2};
    buttons_add(&keys, 'r', retry_label(review));
    if (review->earlier_game)
        buttons_add(&keys, '<', review->later_game ? "" : _("previous game"));
    if (review->later_game)
        buttons_add(&keys, '>', review->earlier_game ? _("other games") : _("next game"));
    buttons_add(&keys, 'e', _("export"));
    if (*review->link.text)
        buttons_add(&keys, '+', _("link"));
    buttons_add(&keys, '?', _("keys"));
    buttons_add(&keys, 'q', _("back"));
    return keys;
}

void review_draw(const View *view, Canvas *canvas) {
    const ShownReview *review = &view->model->review;
    PageAreas areas = page_areas(canvas);
    Buttons keys = keys_of(review);
    bool is_one_of_many = review->earlier_game || review->later_game;
    Phrase title = is_one_of_many ? phrase_of(_("Game %d"), review->game) : phrase_of(_("Review"));
    page_draw_heading(canvas, areas.heading, title.text, phrase_review_title(review).text,
                      plain(INK_TEXT));
    draw_call_back(canvas, &areas.body, &view->model->room);
    draw_trust(view, canvas, &areas);
    draw_panel(canvas, page_draw_board(view, canvas, areas.body, &review->board, NO_CELL), review);
    page_draw_keys(canvas, areas.keys, &keys);
    page_draw_notice(view, canvas, areas.notice, "");
}

// The step that a key leads to, or -1.
static int step_for(const ShownReview *review, int key) {
    for (int i = 0; i < review->replay.moves.count; i++)
        if (key == PRESS_CELL + review->replay.moves.items[i])
            return i + 1;
    switch (key) {
    case PRESS_LEFT:
    case PRESS_BACKSPACE:
        return larger(review->step - 1, 0);
    case PRESS_RIGHT:
    case PRESS_ENTER:
    case ' ':
        return review->step + 1;
    case PRESS_PAGE_UP:
        return larger(review->step - PAGE_MOVES, 0);
    case PRESS_PAGE_DOWN:
        return review->step + PAGE_MOVES;
    case PRESS_HOME:
        return 0;
    case PRESS_END:
        return review->replay.moves.count;
    default:
        return press_index(key, PRESS_ITEM);
    }
}

static void retry(View *view) {
    if (*phrase_retry_cost(&view->model->room).text)
        view->dialog.kind = DIALOG_RETRY;
    else
        session_review_retry(view->session);
}

// How many moves of the variation a key puts on the board, or -1 if it is not about that. Stepping
// stops at its end, so that a held key does not run on into the game.
static int variation_step_for(const ShownReview *review, Press press, int key) {
    int step = review->variation_step;
    if (step == 0)
        return key == 'w' ? 1 : -1;
    int last = review_variation(review)->moves.count;
    if (key == 'w' || key == PRESS_RIGHT || key == PRESS_ENTER || key == ' ' || key == PRESS_END)
        return key == PRESS_END ? last : smaller(step + 1, last);
    if (key == PRESS_LEFT || key == PRESS_BACKSPACE)
        return step - 1;
    return press_goes_back(press) ? 0 : -1;
}

void review_press(View *view, Press press) {
    const ShownReview *review = &view->model->review;
    int key = press.is_pasted ? PRESS_NONE : press_as_arrow(press.key);
    view->notice.text[0] = '\0';
    if (variation_step_for(review, press, key) >= 0)
        session_review_play_out(view->session, variation_step_for(review, press, key));
    else if (step_for(review, key) >= 0)
        session_review_go(view->session, step_for(review, key));
    else if (key == 'n' || key == PRESS_DOWN)
        session_review_find_mistake(view->session, 1);
    else if (key == 'p' || key == PRESS_UP)
        session_review_find_mistake(view->session, -1);
    else if (key == 'r')
        retry(view);
    else if (key == '<' || key == '>')
        session_review_other_game(view->session,
                                  key == '<' ? review->earlier_game : review->later_game);
    else if (key == 'e')
        dialog_ask(view, DIALOG_EXPORT);
    else if (key == '+' && *review->link.text)
        view->dialog.kind = DIALOG_LINK;
    else if (key == '?')
        view->dialog.kind = DIALOG_HELP;
    else if (press_goes_back(press))
        session_review_close(view->session);
}
