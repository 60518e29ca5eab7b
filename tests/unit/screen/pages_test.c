// Whole pages, drawn from a model that is put together here.
#include <stdlib.h>
#include <string.h>

#include "client/screen/view.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/unit/engine/sketch.h"
#include "tests/unit/screen/picture.h"

SUITE(screen_pages);

typedef struct {
    Path home;
    uv_loop_t loop;
    Options options;
    Model model;
    View view;
    Game game;
    ReviewedMove verdicts[MAX_CELLS];
    GameReview coach;
} Stage;

static void ignore_notice(void *view, NoticeKind kind, const char *text) {
    (void)view, (void)kind, (void)text;
}

static void ignore_change(void *view) {
    (void)view;
}

static Stage *stage_new(void) {
    static const SessionEvents EVENTS = {ignore_notice, ignore_change};
    Stage *stage = must_alloc(sizeof *stage);
    stage->home = scratch_new();
    setenv("XDG_STATE_HOME", stage->home.text, true);
    uv_loop_init(&stage->loop);
    Session *session = session_new(&stage->loop, &stage->options, false, &EVENTS, NULL);
    view_start(&stage->view, session, &stage->options.plan);
    stage->model = *session_model(session);
    stage->view.model = &stage->model;
    return stage;
}

static void stage_free(Stage *stage) {
    session_close(stage->view.session, LEAVE_KEEPING_SEAT);
    uv_run(&stage->loop, UV_RUN_DEFAULT);
    uv_loop_close(&stage->loop);
    scratch_remove(&stage->home);
    free(stage);
}

static const Player ANA = {.name = "Ana", .online = true};
static const Player ABSENT = {.name = "猫猫猫猫猫猫猫猫猫猫猫猫猫猫猫猫猫猫猫猫猫猫猫猫"};
static const Players PLAYERS = {&ANA, &ABSENT};

// With as much on show at once as a room can have.
static void enter_room(Stage *stage, const char *rules, const char *moves) {
    static const Score SCORE = {.x = 2, .o = 1, .draws = 3};
    static const Offer OFFER = {OFFER_DRAW, MARK_O, .number = 1};
    static const Clock CLOCK = {.x_ms = 125000, .o_ms = 61000, .running = MARK_X};
    stage->game = game_after(rules, moves);
    stage->model.scene = SCENE_ROOM;
    stage->model.connection = CONNECTION_UP;
    stage->model.room = (ShownRoom){
        .state = {.room = "K7QM2P",
                  .rules = rules,
                  .game = 7,
                  .status = STATUS_PLAYING,
                  .turn = stage->game.turn,
                  .spectators = 12,
                  .score = &SCORE,
                  .players = &PLAYERS,
                  .offer = &OFFER,
                  .clock = &CLOCK},
        .board = board_of_game(&stage->game),
        .may = word_set_of(MAY_ACCEPT) | word_set_of(MAY_DECLINE) | word_set_of(MAY_RESIGN),
        .offer = OFFER,
        .countdown = {COUNTDOWN_CLAIM, MARK_O, 42000},
        .seat = SEAT_X,
        .link = {"http://192.168.100.200:4286/r/K7QM2P"},
    };
    view_follow(&stage->view);
    stage->view.now_ms = stage->model.room.heard_at = stage->view.now_ms + READING_MS;
}

// X's second move throws a win away.
static void enter_review(Stage *stage, const char *rules, const char *moves) {
    static const Result RESULT = {.winner = MARK_O, .reason = REASON_RESIGNED};
    static const uint16_t TURNING_POINTS[] = {2};
    static const Players PAIR = {&ANA, &ANA};
    const Game *game = &stage->game;
    stage->game = game_after(rules, moves);
    for (int i = 0; i < game->move_count; i++)
        stage->verdicts[i] = (ReviewedMove){game->moves[i],
                                            OUTLOOK_WIN,
                                            i == 2 ? OUTLOOK_LOSS : OUTLOOK_WIN,
                                            {game->moves + 3, 1},
                                            i == 2 ? WHY_ALLOWED_FORK : WHY_NONE,
                                            .chance = {true, i == 2 ? 0 : 1}};
    stage->coach = (GameReview){.moves = {stage->verdicts, game->move_count},
                                .turning_points = {TURNING_POINTS, 1}};
    stage->model.scene = SCENE_REVIEW;
    stage->model.review = (ShownReview){
        .replay = {.rules = rules,
                   .first = MARK_X,
                   .moves = {game->moves, game->move_count},
                   .players = &PAIR,
                   .result = &RESULT},
        .step = 3,
        .board = board_of_game(game),
        .verdicts = &stage->coach,
        .total = game->move_count,
    };
}

static Picture look(const Stage *stage, int width, int height) {
    Canvas canvas = canvas_of(width, height, IN_MONOCHROME);
    view_draw(&stage->view, &canvas);
    return picture_take(&canvas);
}

static void expect_shown(const Picture *picture, const char *text) {
    cr_assert(strstr(picture->text, text), "no \"%s\" in\n%s", text, picture->text);
}

Test(screen_pages, every_board_fits_80x24_beside_all_that_there_is_to_know) {
    static const char *const RULES[] = {"classic", "4x4k4", "ultimate", "gomoku", "20x20k5"};
    static const char *const FACTS[] = {"K7QM2P", "Game 7",     "Connected",   "> X Ana (you)",
                                        "2:05",   "1:01",       "12 watching", "Your turn (X).",
                                        "0:42",   "[y] accept", "Beto: hola"};
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        Stage *stage = stage_new();
        enter_room(stage, RULES[i], "a1 b2");
        view_hear(&stage->view, NOTICE_CHAT, "Beto: hola");
        Picture picture = look(stage, 80, 24);
        for (int fact = 0; fact < COUNT_OF(FACTS); fact++)
            expect_shown(&picture, FACTS[fact]);
        cr_assert_null(strstr(picture.text, "too small"), "%s", RULES[i]);
        stage_free(stage);
    }
}

Test(screen_pages, clocks_and_the_wait_for_a_claim_run_between_states) {
    Stage *stage = stage_new();
    enter_room(stage, "classic", "");
    stage->view.now_ms += 10000;
    cr_assert(view_is_ticking(&stage->view));
    Picture picture = look(stage, 120, 30);
    expect_shown(&picture, "1:55");
    expect_shown(&picture, "1:01");
    expect_shown(&picture, "0:32");
    stage_free(stage);
}

Test(screen_pages, with_the_link_down_nothing_is_shown_as_known) {
    Stage *stage = stage_new();
    enter_room(stage, "classic", "");
    stage->model.connection = CONNECTION_LOST;
    stage->model.room.is_in_doubt = true;
    stage->model.room.pending_move = some_int(4);
    Picture picture = look(stage, 160, 30);
    expect_shown(&picture, "Reconnecting...");
    expect_shown(&picture, "2:05?");
    expect_shown(&picture, "Your move, 5, is not confirmed yet.");
    expect_shown(&picture, "clocks may be out");
    cr_assert_null(strstr(picture.text, "claim"));
    stage_free(stage);
}

static void press(Stage *stage, int key, int after_ms) {
    stage->view.now_ms += after_ms;
    view_press(&stage->view, (Press){.key = key});
}

Test(screen_pages, a_changed_offer_takes_no_answer_until_its_keys_are_shown) {
    Stage *stage = stage_new();
    enter_room(stage, "classic", "");
    stage->model.room.offer = (Offer){OFFER_TAKEBACK, MARK_O, .number = 2};
    view_follow(&stage->view);
    press(stage, 'y', 100);
    Picture picture = look(stage, 80, 24);
    expect_shown(&picture, "! The question has just changed");
    cr_assert_null(strstr(picture.text, "[y] accept"));
    press(stage, 'y', READING_MS);
    cr_assert_str_empty(stage->view.notice.text);
    picture = look(stage, 80, 24);
    expect_shown(&picture, "[y] accept");
    stage_free(stage);
}

Test(screen_pages, a_double_press_does_not_land_on_what_its_first_half_opened) {
    Stage *stage = stage_new();
    stage->view.menu_choice = 3; // to join, which then wants a code
    press(stage, PRESS_ENTER, 1000);
    press(stage, PRESS_ENTER, DOUBLE_PRESS_MS - 1);
    press(stage, PRESS_ENTER, DOUBLE_PRESS_MS - 1);
    cr_assert(stage->view.page == PAGE_SETUP && !stage->view.is_notice_a_problem);
    press(stage, PRESS_ENTER, DOUBLE_PRESS_MS);
    cr_assert(stage->view.is_notice_a_problem);
    press(stage, PRESS_ESCAPE, 0);
    press(stage, '4', 0);
    press(stage, '4', 0); // the start of a code
    cr_assert_eq(stage->view.setup.form.fields[QUESTION_TARGET].length, 1);
    stage_free(stage);
}

Test(screen_pages, a_question_about_one_game_does_not_stand_over_the_next) {
    Stage *stage = stage_new();
    enter_room(stage, "classic", "");
    for (const char *key = "qx"; *key; key++) {
        press(stage, *key, 1000);
        cr_assert_neq(stage->view.dialog.kind, DIALOG_NONE);
        stage->model.room.state.game++;
        view_follow(&stage->view);
        cr_assert_eq(stage->view.dialog.kind, DIALOG_NONE);
    }
    stage_free(stage);
}

Test(screen_pages, a_line_of_the_list_that_has_just_changed_is_not_picked) {
    Stage *stage = stage_new();
    RoomSummary room = {"K7QM2P", "classic", STATUS_WAITING, &PLAYERS, 0, .clock = NULL};
    stage->model.scene = SCENE_ROOMS;
    stage->model.rooms = (RoomPage){.rooms = {&room, 1}};
    view_follow(&stage->view);
    room.room = "ZZZZZZ";
    press(stage, PRESS_ENTER, 1000);
    cr_assert_str_eq(stage->view.notice.text, "The list has just changed. Choose again.");
    cr_assert_eq(session_model(stage->view.session)->scene, SCENE_MENU);
    press(stage, PRESS_ENTER, READING_MS);
    cr_assert_eq(session_model(stage->view.session)->scene, SCENE_WAITING);
    stage_free(stage);
}

Test(screen_pages, a_new_line_of_chat_leaves_a_scrolled_log_where_it_is) {
    Stage *stage = stage_new();
    enter_room(stage, "classic", "");
    for (int i = 1; i <= 9; i++)
        view_hear(&stage->view, NOTICE_CHAT, phrase_of("line %d.", i).text);
    press(stage, PRESS_PAGE_UP, 0);
    view_hear(&stage->view, NOTICE_CHAT, "line 10.");
    Picture picture = look(stage, 120, 40);
    expect_shown(&picture, "line 6.");
    expect_shown(&picture, "4 newer lines");
    cr_assert_null(strstr(picture.text, "line 7."));
    stage_free(stage);
}

Test(screen_pages, a_review_shows_that_a_new_game_has_begun) {
    Stage *stage = stage_new();
    enter_room(stage, "classic", "");
    enter_review(stage, "classic", "1 5 9 3");
    Picture picture = look(stage, 80, 24);
    expect_shown(&picture, "Game 7 has begun. Your turn (X). [q] back");
    stage_free(stage);
}

Test(screen_pages, a_long_name_gives_way_to_the_word_you) {
    Stage *stage = stage_new();
    enter_room(stage, "classic", "");
    stage->model.room.seat = SEAT_O;
    Picture picture = look(stage, 80, 24);
    expect_shown(&picture, "猫… (you)");
    stage_free(stage);
}

Test(screen_pages, the_end_of_a_game_clears_an_offer_from_the_bottom_line_but_not_a_move) {
    Stage *stage = stage_new();
    enter_room(stage, "classic", "");
    view_hear(&stage->view, NOTICE_OFFER, "Beto offers a draw.");
    view_hear(&stage->view, NOTICE_RESULT, "Game over.");
    cr_assert_str_empty(stage->view.notice.text);
    view_hear(&stage->view, NOTICE_MOVE, "You played 5.");
    view_hear(&stage->view, NOTICE_RESULT, "Game over.");
    cr_assert_str_eq(stage->view.notice.text, "You played 5.");
    stage_free(stage);
}

Test(screen_pages, an_estimate_says_so_and_has_its_graph_and_before_that_its_progress) {
    Stage *stage = stage_new();
    enter_review(stage, "gomoku", "h8 a1 h9 b2");
    Picture picture = look(stage, 80, 24);
    expect_shown(&picture, "estimate");
    expect_shown(&picture, "Winning chances of X");
    expect_shown(&picture, "50% █████████····");
    expect_shown(&picture, "[r] try it again as X");
    stage->model.review.verdicts = NULL;
    stage->model.review.done = 2;
    picture = look(stage, 80, 24);
    expect_shown(&picture, "█░");
    expect_shown(&picture, "50%");
    stage_free(stage);
}

static void check_tiles(const Canvas *canvas) {
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        const Tile *tile = &canvas->tiles[i];
        bool is_ascii = tile->glyph[0] >= ' ' && tile->glyph[0] <= '~' && !tile->glyph[1];
        if ((!canvas->can.unicode && !is_ascii) || !tile->style.ink || !tile->style.ground)
            cr_assert_fail("tile %d of %dx%d", i, canvas->width, canvas->height);
    }
    cr_assert(!canvas->shows_caret || canvas_tile(canvas, canvas->caret_x, canvas->caret_y));
}

static void draw_at_many_sizes(const Stage *stage) {
    static const int WIDTHS[] = {1, 2, 3, 5, 9, 20, 33, 50, 80, 300};
    static const int HEIGHTS[] = {1, 2, 3, 6, 11, 17, 24, 45};
    Canvas canvas = canvas_of(0, 0, IN_ASCII);
    for (int i = 0; i < 2 * COUNT_OF(WIDTHS); i++)
        for (int j = 0; j < COUNT_OF(HEIGHTS); j++) {
            canvas_reset(&canvas, WIDTHS[i / 2], HEIGHTS[j], i % 2 ? IN_ASCII : IN_COLOUR);
            view_draw(&stage->view, &canvas);
            check_tiles(&canvas);
        }
    canvas_free(&canvas);
}

Test(screen_pages, the_menus_pages_take_any_size_and_keep_to_ascii) {
    Stage *stage = stage_new();
    draw_at_many_sizes(stage);
    for (int i = 0; i < MENU_CHOICE_COUNT; i++) {
        setup_open(&stage->view, &MENU_CHOICES[i]);
        draw_at_many_sizes(stage);
    }
    for (Scene scene = SCENE_WAITING; scene <= SCENE_ROOMS; scene++) {
        stage->model.scene = scene;
        draw_at_many_sizes(stage);
    }
    stage_free(stage);
}

Test(screen_pages, rooms_reviews_and_dialogs_take_any_size_and_keep_to_ascii) {
    Stage *stage = stage_new();
    stage->model.settings.theme = THEME_GUAJOLOTERO;
    enter_review(stage, "ultimate", "e5 d4 b2 e4 e2 f4");
    draw_at_many_sizes(stage);
    enter_review(stage, "gomoku", "h8 a1 h9 b1 h10 c1 h11 d1 h12");
    draw_at_many_sizes(stage);
    enter_room(stage, "classic", "5 1 3 2 7");
    for (DialogKind kind = DIALOG_NONE; kind <= DIALOG_EXPORT; kind++) {
        dialog_ask(&stage->view, kind);
        draw_at_many_sizes(stage);
    }
    stage->view.dialog.kind = DIALOG_NONE;
    stage->model.room.state.status = STATUS_WAITING;
    draw_at_many_sizes(stage);
    stage_free(stage);
}

Test(screen_pages, a_size_of_ones_own_always_makes_legal_rules) {
    Stage *stage = stage_new();
    Form *form = &stage->view.setup.form;
    setup_open(&stage->view, &MENU_CHOICES[0]);
    form_change(form, QUESTION_BOARD, -1);
    for (int i = 0; i < 500; i++) {
        form_change(form, QUESTION_COLUMNS + i * i % 7 % 3, i % 5 < 3 ? 1 : -1);
        Rules rules = form_plan(form).rules, parsed;
        cr_assert(rules.kind == RULES_CUSTOM && rules_parse(rules_name(rules).text, &parsed));
    }
    stage_free(stage);
}
