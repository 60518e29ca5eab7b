#include "client/screen/screen.h"

#include <stdio.h>
#include <stdlib.h>

#include "client/output/print.h"
#include "client/screen/tty/terminal.h"
#include "client/screen/view.h"

enum { TICK_MS = 200 };

typedef struct {
    uv_loop_t loop;
    uv_timer_t painter;
    Terminal *terminal; // NULL once it is restored
    Canvas canvas;      // the frame on show, which also tells what a click means
    View view;
    bool is_interrupted; // by a signal, or the loss of the terminal
    int exit_code;
} Screen;

// The score, or what went wrong, stays on the terminal afterwards.
static void finish(Screen *screen) {
    View *view = &screen->view;
    terminal_close(screen->terminal);
    screen->terminal = NULL;
    uv_close((uv_handle_t *)&screen->painter, NULL);
    Phrase failure = !view->has_menu ? view->model->failure : (Phrase){""};
    view->is_leaving = true;
    session_close(view->session, screen->is_interrupted ? LEAVE_INTERRUPTED : LEAVE_KEEPING_SEAT);
    print_text(stdout, view->farewell.text);
    fflush(stdout);
    if (*failure.text)
        print_problem(failure);
    screen->exit_code = *failure.text ? EXIT_FAILURE : EXIT_SUCCESS;
}

static void paint(uv_timer_t *painter) {
    Screen *screen = painter->data;
    View *view = &screen->view;
    view->now_ms = uv_now(&screen->loop);
    view_follow(view);
    if (view->is_done) {
        finish(screen);
        return;
    }
    terminal_begin_frame(screen->terminal, &screen->canvas);
    view_draw(view, &screen->canvas);
    terminal_show(screen->terminal, &screen->canvas);
    if (view_is_ticking(view))
        uv_timer_start(painter, paint, TICK_MS, 0);
}

// However many things have happened, one frame follows.
static void paint_soon(void *context) {
    Screen *screen = context;
    if (screen->terminal)
        uv_timer_start(&screen->painter, paint, 0, 0);
}

static void on_press(void *context, Press press) {
    Screen *screen = context;
    if (press.key == PRESS_CLICK) {
        const Tile *tile = canvas_tile(&screen->canvas, press.x, press.y);
        press.key = tile && tile->key ? tile->key : PRESS_CLICK;
    }
    screen->view.now_ms = uv_now(&screen->loop);
    if (!screen->view.is_done)
        view_press(&screen->view, press);
    paint_soon(screen);
}

static void on_stop(void *context) {
    Screen *screen = context;
    screen->is_interrupted = screen->view.is_done = true;
    paint_soon(screen);
}

static void on_notice(void *context, NoticeKind kind, const char *text) {
    Screen *screen = context;
    if (kind == NOTICE_BELL && screen->terminal)
        terminal_ring(screen->terminal);
    screen->view.now_ms = uv_now(&screen->loop);
    view_hear(&screen->view, kind, text);
    paint_soon(screen);
}

static void play(Screen *screen, const Options *options) {
    static const SessionEvents EVENTS = {on_notice, paint_soon};
    uv_timer_init(&screen->loop, &screen->painter);
    screen->painter.data = screen;
    Session *session = session_new(&screen->loop, options, true, &EVENTS, screen);
    view_start(&screen->view, session, &options->plan);
    paint_soon(screen);
    uv_run(&screen->loop, UV_RUN_DEFAULT);
}

int screen_run(const Options *options) {
    Screen *screen = must_alloc(sizeof *screen);
    screen->exit_code = SCREEN_UNUSABLE;
    uv_loop_init(&screen->loop);
    screen->terminal =
        terminal_open(&screen->loop, (TerminalEvents){on_press, paint_soon, on_stop, screen});
    if (screen->terminal)
        play(screen, options);
    uv_loop_close(&screen->loop);
    int exit_code = screen->exit_code;
    canvas_free(&screen->canvas);
    free(screen);
    return exit_code;
}
