#include <limits.h>
#include <string.h>

#include "client/line/commands.h"
#include "client/line/drawing.h"
#include "client/line/telling.h"
#include "client/words/language.h"
#include "client/words/names.h"
#include "client/words/standing.h"
#include "client/words/verdicts.h"

enum { NO_STEP = -1, QUARTERS = 4 };

static void show_graph(View *view) {
    const ShownReview *review = &view->model->review;
    if (!review->verdicts) {
        console_say(view->console, phrase_review_trust(review));
        return;
    }
    Buffer lines = {0};
    draw_chances(review, &lines);
    console_say(view->console, phrase_of(_("Winning chances, move by move (@ is this position):")));
    console_print(view->console, lines.bytes);
    buffer_free(&lines);
}

// The deciding move comes first.
static void show_mistakes(View *view) {
    const ShownReview *review = &view->model->review;
    int count = review->replay.moves.count, listed = 0;
    bool has_lead = false;
    console_say(view->console, phrase_review_trust(review));
    for (int index = 0; index < count; index++) {
        if (!review_is_deciding(review, index))
            continue;
        has_lead = true;
        console_say(view->console, phrase_of(_("The game was decided at move %d."), index + 1));
        console_say(view->console, phrase_review_verdict(review, index));
    }
    for (int index = 0; index < count; index++) {
        if (review_is_deciding(review, index) ||
            !(review_is_mistake(review, index) || review_is_steepest_fall(review, index)))
            continue;
        if (has_lead && listed++ == 0)
            console_say(view->console, phrase_of(_("Other turning points:")));
        console_say(view->console, phrase_review_verdict(review, index));
    }
}

static void show_step(View *view) {
    const ShownReview *review = &view->model->review;
    tell_picture(view, &review->board);
    console_say(view->console, phrase_review_step(review));
    view->review.shown_step = review->step;
    if (review->variation_step) {
        console_say(view->console, phrase_review_variation(review));
        return;
    }
    console_say(view->console, phrase_review_verdict(review, review->step - 1));
    Phrase lesson = phrase_review_lesson(review);
    if (review_variation(review))
        phrase_add(&lesson, _("Type why to see it played out."));
    console_say(view->console, lesson);
}

static void show_link(View *view) {
    const char *link = view->model->review.link.text;
    console_say(view->console,
                *link ? phrase_of(_("The game's link: %s"), link)
                      : phrase_of(_("This game is only on this machine. Type save to keep it.")));
}

static void show_record(View *view) {
    console_print(view->console, view->model->review.replay.record);
}

static void introduce(View *view) {
    const ShownReview *review = &view->model->review;
    console_say(view->console, phrase_review_title(review));
    if (*review->link.text)
        show_link(view);
    view->review =
        (ReviewState){.is_introduced = true, .game = review->game, .shown_step = NO_STEP};
}

// Small boards are solved in an instant.
static void show_progress(View *view) {
    const ShownReview *review = &view->model->review;
    int quarters = 1 + QUARTERS * review->done / review->total;
    if (board_is_numbered(&review->board) || quarters <= view->review.told_quarters ||
        quarters > QUARTERS)
        return;
    view->review.told_quarters = quarters;
    console_say(view->console, phrase_review_trust(review));
}

static void show_other_games(View *view) {
    const ShownReview *review = &view->model->review;
    int other = review->later_game ? review->later_game : review->earlier_game;
    if (other)
        console_say(view->console,
                    phrase_of(_("This is game %d of its room. For another, type: game %d"),
                              review->game, other));
}

// The question lapses if what it warned of changes.
static bool is_asking_to_retry(View *view) {
    Phrase *told = &view->review.retry_cost;
    if (strcmp(told->text, phrase_retry_cost(&view->model->room).text) != 0)
        told->text[0] = '\0';
    return *told->text;
}

static Phrase ask_for_command(const View *view) {
    Phrase prompt = {0};
    if (room_is_mid_game(&view->model->room))
        prompt = phrase_of(_("A new game is running: q goes back to it."));
    phrase_add(&prompt, "%s",
               view->model->review.variation_step
                   ? _("Playing it out (n next, p previous, q back to the game):")
                   : _("Review (n next, p previous, m mistake, retry, help, q):"));
    return prompt;
}

Phrase line_review_prompt(View *view) {
    const ShownReview *review = &view->model->review;
    if (view->options->prints_record) {
        show_record(view);
        session_leave(view->session, LEAVE_KEEPING_SEAT);
        return (Phrase){0};
    }
    if (session_is_busy(view->session) && !console_is_interactive(view->console))
        return (Phrase){0};
    if (is_asking_to_retry(view))
        return phrase_of(_("Leave the room and retry? (y/n)"));
    if (!view->review.is_introduced || view->review.game != review->game)
        introduce(view);
    if (!review->verdicts) {
        show_progress(view);
        if (!console_is_interactive(view->console) || board_is_numbered(&review->board))
            return (Phrase){0};
    } else if (!view->review.has_verdicts) {
        view->review.has_verdicts = true;
        show_mistakes(view);
        // A large board below the graph would push it off the screen, so it waits for a key.
        (review->verdicts->exact ? show_step : show_graph)(view);
        show_other_games(view);
    }
    return ask_for_command(view);
}

static bool is_step_shown(const View *view) {
    return view->model->review.step == view->review.shown_step;
}

static void go_to(View *view, int step) {
    if (step < 0 || step > view->model->review.replay.moves.count) {
        console_say(view->console, phrase_of("%s", step < 0 ? _("This is the start of the game.")
                                                            : _("That was the last move.")));
        return;
    }
    session_review_go(view->session, step);
    show_step(view);
}

static void play_out(View *view, int moves) {
    session_review_play_out(view->session, moves);
    if (review_variation(&view->model->review))
        show_step(view);
}

static void play_out_further(View *view) {
    play_out(view, view->model->review.variation_step + 1);
}

static void go_on(View *view) {
    if (view->model->review.variation_step)
        play_out_further(view);
    else
        go_to(view, view->model->review.step + is_step_shown(view));
}

static void go_back(View *view) {
    const ShownReview *review = &view->model->review;
    if (review->variation_step)
        play_out(view, review->variation_step - 1);
    else
        go_to(view, review->step - 1);
}

static void go_to_start(View *view) {
    go_to(view, 0);
}

static void go_to_end(View *view) {
    go_to(view, view->model->review.replay.moves.count);
}

static void go_to_mistake(View *view) {
    const ShownReview *review = &view->model->review;
    if (is_step_shown(view) || !review_is_mistake(review, review->step - 1))
        session_review_find_mistake(view->session, +1);
    if (!is_step_shown(view))
        show_step(view);
}

static void retry(View *view) {
    const ShownReview *review = &view->model->review;
    console_say(view->console, phrase_of(_("You play %s against the computer, from move %d."),
                                         phrase_mark(review_retry_mark(review)),
                                         review_retry_opening(review) + 1));
    session_review_retry(view->session);
    view->room = (RoomState){0};
}

static void ask_to_retry(View *view) {
    Phrase cost = phrase_retry_cost(&view->model->room);
    console_say(view->console, cost);
    view->review.retry_cost = cost;
    if (!*cost.text)
        retry(view);
}

static void answer_retrying(View *view, const char *line) {
    if (command_is_yes(line))
        retry(view);
    else if (*line && !command_is_no(line) && !command_is_quit(line))
        return;
    view->review.retry_cost.text[0] = '\0';
}

#define SAVE_WORDS N_("save export")
#define GAME_WORDS N_("game")

static const struct {
    const char *words, *meaning;
    void (*run)(View *view);
} COMMANDS[] = {
    {N_("next n"), N_("show the next move, as Enter does"), go_on},
    {N_("previous p back"), N_("show the move before"), go_back},
    {N_("first start"), N_("go to the start"), go_to_start},
    {N_("last end"), N_("go to the end"), go_to_end},
    {N_("mistake m"), N_("go to the next move that changed the outcome"), go_to_mistake},
    {N_("why"), N_("play out the line that shows why this move was a mistake"), play_out_further},
    {N_("summary"), N_("list the moves that changed the outcome"), show_mistakes},
    {N_("graph chances"), N_("draw the winning chances"), show_graph},
    {N_("retry"), N_("play this move again, against the computer"), ask_to_retry},
    {N_("link"), N_("show the game's link"), show_link},
    {N_("record"), N_("print the game as a text record"), show_record},
};

static void show_help(View *view) {
    Console *console = view->console;
    console_say(console, phrase_of(_("Type a move's number to go there, or a command:")));
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        command_explain(console, COMMANDS[i].words, "", _(COMMANDS[i].meaning));
    command_explain(console, SAVE_WORDS, _("[FILE]"),
                    _("write that record to a file; gomoku also as .sgf"));
    command_explain(console, GAME_WORDS, "N", _("review another game of the same room"));
    command_explain_quit(console, _("close the review"));
}

static void take_command(View *view, const char *line) {
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (command_is(line, COMMANDS[i].words)) {
            COMMANDS[i].run(view);
            return;
        }
    }
    int last = view->model->review.replay.moves.count;
    int step = command_number(line, 0, last);
    const char *path = command_match(line, SAVE_WORDS);
    const char *game = command_match(line, GAME_WORDS);
    if (!*line)
        go_on(view);
    else if (step >= 0)
        go_to(view, step);
    else if (game)
        session_review_other_game(view->session, command_number(game, 1, INT_MAX));
    else if (path)
        session_review_export(view->session, path);
    else if (command_is_help(line))
        show_help(view);
    else if (command_is_quit(line) && view->model->review.variation_step)
        play_out(view, 0);
    else if (command_is_quit(line))
        session_review_close(view->session);
    else
        console_say(
            view->console,
            phrase_of(_("Type a move's number (0 to %d) or a command. help lists them."), last));
}

void line_review_answer(View *view, const char *line) {
    (is_asking_to_retry(view) ? answer_retrying : take_command)(view, line);
}
